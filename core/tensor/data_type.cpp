#include "core/tensor/data_type.h"

#include "core/base/strings.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace ks::tensor {
namespace {

/// By ge::DataType number; 5 is unused.
constexpr auto dataTypeNames = std::to_array<std::string_view>({"DT_FLOAT", "DT_FLOAT16", "DT_INT8", "DT_INT32",
    "DT_UINT8", "5", "DT_INT16", "DT_UINT16", "DT_UINT32", "DT_INT64", "DT_UINT64", "DT_DOUBLE", "DT_BOOL", "DT_STRING",
    "DT_DUAL_SUB_INT8", "DT_DUAL_SUB_UINT8", "DT_COMPLEX64", "DT_COMPLEX128", "DT_QINT8", "DT_QINT16", "DT_QINT32",
    "DT_QUINT8", "DT_QUINT16", "DT_RESOURCE", "DT_STRING_REF", "DT_DUAL", "DT_VARIANT", "DT_BF16", "DT_UNDEFINED",
    "DT_INT4", "DT_UINT1", "DT_INT2", "DT_UINT2", "DT_COMPLEX32", "DT_HIFLOAT8", "DT_FLOAT8_E5M2", "DT_FLOAT8_E4M3FN",
    "DT_FLOAT8_E8M0", "DT_FLOAT6_E3M2", "DT_FLOAT6_E2M3", "DT_FLOAT4_E2M1", "DT_FLOAT4_E1M2", "DT_HIFLOAT4"});

using Spelling = std::pair<std::string_view, std::size_t>;
constexpr auto shortNames = std::to_array<Spelling>({{"f32", 0}, {"f16", 1}, {"i8", 2}, {"i32", 3}, {"u8", 4},
    {"i16", 6}, {"u16", 7}, {"u32", 8}, {"i64", 9}, {"u64", 10}, {"f64", 11}});
constexpr auto aliases = std::to_array<Spelling>({{"float32", 0}, {"fp32", 0}, {"half", 1}, {"fp16", 1}, {"s8", 2},
    {"s32", 3}, {"s16", 6}, {"s64", 9}, {"float64", 11}, {"bfloat16", 27}, {"reserved", 28}});

std::map<std::string, std::size_t, std::less<>> allSpellings()
{
    std::map<std::string, std::size_t, std::less<>> spellings(shortNames.begin(), shortNames.end());
    spellings.insert(aliases.begin(), aliases.end());
    for (std::size_t number = 0; number < dataTypeNames.size(); ++number) {
        if (dataTypeNames.at(number).starts_with("DT_")) {
            spellings.emplace(lowered(dataTypeNames.at(number).substr(3)), number);
        }
    }
    return spellings;
}

} // namespace

DataType DataType::named(std::string_view name)
{
    static const auto spellings = allSpellings();
    name = trimmed(name);
    const std::string lower = lowered(name);
    if (const auto found = spellings.find(lower.substr(lower.starts_with("dt_") ? 3 : 0)); found != spellings.end()) {
        return DataType(dataTypeNames.at(found->second));
    }
    const auto number = parseNumber<std::int64_t>(name);
    return number ? numbered(*number) : DataType(name);
}

DataType DataType::numbered(std::int64_t number)
{
    const bool listed = number >= 0 && number < std::ssize(dataTypeNames);
    return listed ? DataType(dataTypeNames.at(static_cast<std::size_t>(number))) : DataType(std::to_string(number));
}

std::string DataType::shortName() const
{
    const auto known = number();
    if (!known || !m_name.starts_with("DT_")) {
        return m_name;
    }
    const auto* found = std::ranges::find(shortNames, static_cast<std::size_t>(*known), &Spelling::second);
    return found != shortNames.end() ? std::string(found->first) : lowered(m_name.substr(3));
}

std::optional<std::int32_t> DataType::number() const
{
    const auto* found = std::ranges::find(dataTypeNames, m_name);
    return found != dataTypeNames.end() ? static_cast<std::int32_t>(found - dataTypeNames.begin())
                                        : parseNumber<std::int32_t>(m_name);
}

std::optional<unsigned> DataType::bits() const
{
    // In the order of dataTypeNames, with 0 for a type that has no fixed size.
    constexpr auto widths = std::to_array<unsigned>({32, 16, 8, 32, 8, 0, 16, 16, 32, 64, 64, 64, 8, 0, 8, 8, 64, 128,
        8, 16, 32, 8, 16, 0, 0, 0, 0, 16, 0, 4, 1, 2, 2, 32, 8, 8, 8, 8, 6, 6, 4, 4, 4});
    static_assert(widths.size() == dataTypeNames.size());
    const auto known = number();
    if (!known || *known < 0 || std::cmp_greater_equal(*known, widths.size())
        || widths.at(static_cast<std::size_t>(*known)) == 0) {
        return std::nullopt;
    }
    return widths.at(static_cast<std::size_t>(*known));
}

} // namespace ks::tensor
