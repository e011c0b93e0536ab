#pragma once

// Stands in front of the library's header, so that every unit of the program sees the two functions below.
//
// The library frees a list or an object through a stack that it allocates, inside a destructor. When memory has run
// out that ends the process, just as the exception is on its way to be reported. These free by recursion instead,
// which needs no memory, and is safe because parseJson refuses deep nesting.

#include_next <nlohmann/json.hpp>

namespace ks {

template <class Held>
void freeJsonValue(Held& held, nlohmann::json::value_t type)
{
    using Type = nlohmann::json::value_t;
    switch (type) {
    case Type::object: delete held.object; break;
    case Type::array: delete held.array; break;
    case Type::string: delete held.string; break;
    case Type::binary: delete held.binary; break;
    default: break;
    }
}

} // namespace ks

template <>
inline void nlohmann::json::json_value::destroy(value_t t)
{
    ks::freeJsonValue(*this, t);
}

template <>
inline void nlohmann::ordered_json::json_value::destroy(value_t t)
{
    ks::freeJsonValue(*this, t);
}
