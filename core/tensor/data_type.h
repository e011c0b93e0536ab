#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ks::tensor {

/// A tensor's data type as a compile cache sees it: one of GE's, or any other name, kept as text.
class DataType {
public:
    DataType() = default;

    /// Takes GE's names, msprof's, `atc --singleop`'s and our short ones (f16), in any letter case.
    static DataType named(std::string_view name);
    /// From ge::DataType, where 0 is DT_FLOAT.
    static DataType numbered(std::int64_t number);

    /// "DT_FLOAT16".
    const std::string& name() const { return m_name; }
    /// "f16".
    std::string shortName() const;
    /// Its ge::DataType number, unless it is only a name.
    std::optional<std::int32_t> number() const;
    /// Of one element. None for strings, resources and names that we do not know.
    std::optional<unsigned> bits() const;

    bool operator==(const DataType&) const = default;

private:
    explicit DataType(std::string_view name)
        : m_name(name)
    {
    }

    std::string m_name = "DT_UNDEFINED";
};

} // namespace ks::tensor
