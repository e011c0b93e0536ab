#pragma once

#include "core/text/json.h"

#include <nlohmann/json.hpp>

namespace ks::text {

template <class T>
JsonOut valueOrNull(const std::optional<T>& value)
{
    return value ? JsonOut(*value) : JsonOut();
}

inline JsonOut textOrNull(const std::string& text)
{
    return text.empty() ? JsonOut() : JsonOut(text);
}

} // namespace ks::text
