#include "core/tensor/format.h"

#include "core/base/strings.h"

#include <array>
#include <bit>
#include <map>

namespace ks::tensor {
namespace {

/// By ge::Format number.
constexpr auto formatNames =
    std::to_array<std::string_view>({"NCHW", "NHWC", "ND", "NC1HWC0", "FRACTAL_Z", "NC1C0HWPAD", "NHWC1C0", "FSR_NCHW",
        "FRACTAL_DECONV", "C1HWNC0", "FRACTAL_DECONV_TRANSPOSE", "FRACTAL_DECONV_SP_STRIDE_TRANS", "NC1HWC0_C04",
        "FRACTAL_Z_C04", "CHWN", "FRACTAL_DECONV_SP_STRIDE8_TRANS", "HWCN", "NC1KHKWHWC0", "BN_WEIGHT", "FILTER_HWCK",
        "HASHTABLE_LOOKUP_LOOKUPS", "HASHTABLE_LOOKUP_KEYS", "HASHTABLE_LOOKUP_VALUE", "HASHTABLE_LOOKUP_OUTPUT",
        "HASHTABLE_LOOKUP_HITS", "C1HWNCoC0", "MD", "NDHWC", "FRACTAL_ZZ", "FRACTAL_NZ", "NCDHW", "DHWCN", "NDC1HWC0",
        "FRACTAL_Z_3D", "CN", "NC", "DHWNC", "FRACTAL_Z_3D_TRANSPOSE", "FRACTAL_ZN_LSTM", "FRACTAL_Z_G", "RESERVED",
        "ALL", "NULL", "ND_RNN_BIAS", "FRACTAL_ZN_RNN", "NYUV", "NYUV_A", "NCL", "FRACTAL_Z_WINO", "C1HWC0",
        "FRACTAL_NZ_C0_16", "FRACTAL_NZ_C0_32", "FRACTAL_NZ_C0_2", "FRACTAL_NZ_C0_4", "FRACTAL_NZ_C0_8"});

std::map<std::string, std::uint32_t> allFormatSpellings()
{
    // What GE's logs call some of them.
    std::map<std::string, std::uint32_t> spellings{{"DECONV_SP_STRIDE8_TRANS", 15}, {"LOOKUP_LOOKUPS", 20},
        {"LOOKUP_KEYS", 21}, {"LOOKUP_VALUE", 22}, {"LOOKUP_OUTPUT", 23}, {"LOOKUP_HITS", 24}, {"UNDEFINED", 40}};
    for (std::uint32_t number = 0; number < formatNames.size(); ++number) {
        spellings.emplace(uppered(formatNames.at(number)), number);
    }
    return spellings;
}

/// The format and sub-format bits of "NAME" or "NAME:n".
std::optional<std::uint32_t> valueOf(std::string_view name)
{
    static const auto spellings = allFormatSpellings();
    const std::size_t colon = name.find(':');
    const std::string upper = uppered(name.substr(0, colon));
    const auto found = spellings.find(upper.substr(upper.starts_with("FORMAT_") ? 7 : 0));
    const auto subFormat = colon == std::string_view::npos ? std::optional<std::uint16_t>(0)
                                                           : parseNumber<std::uint16_t>(name.substr(colon + 1));
    const std::optional<std::uint32_t> primary =
        found != spellings.end() ? std::optional(found->second) : parseNumber<std::uint32_t>(upper);
    if (!primary || !subFormat) {
        return std::nullopt;
    }
    return *primary | static_cast<std::uint32_t>(*subFormat) << 8U;
}

bool isC0(std::uint64_t c0)
{
    return c0 == 0 || (std::has_single_bit(c0) && c0 <= 1U << 14U);
}

/// The 16 of "NAME@16".
std::optional<std::uint32_t> c0Ending(std::string_view name)
{
    const std::size_t at = name.rfind('@');
    const auto c0 = at == std::string_view::npos ? std::nullopt : parseNumber<std::uint32_t>(name.substr(at + 1));
    return c0 && isC0(*c0) ? c0 : std::nullopt;
}

} // namespace

Format Format::named(std::string_view name)
{
    // No name keeps an ending that reads as a C0, or fullName() would not read back. Of several, the last counts.
    std::optional<std::uint32_t> c0;
    for (name = trimmed(name); const auto ending = c0Ending(name); name = trimmed(name.substr(0, name.rfind('@')))) {
        if (!c0) {
            c0 = ending;
        }
    }
    Format format;
    if (const auto value = valueOf(name)) {
        format = numbered(*value);
    } else {
        format.m_name = name;
    }
    format.m_c0 = c0.value_or(format.m_c0);
    return format;
}

Format Format::numbered(std::uint32_t value)
{
    const std::uint32_t primary = value & 0xFFU;
    const std::uint32_t subFormat = (value >> 8U) & 0xFFFFU;
    const std::uint32_t c0Code = (value >> 24U) & 0xFU;
    Format format;
    if (value >> 28U != 0) {
        format.m_name = std::to_string(value);
        return format;
    }
    format.m_name = primary < formatNames.size() ? std::string(formatNames.at(primary)) : std::to_string(primary);
    if (subFormat != 0) {
        format.m_name += ":" + std::to_string(subFormat);
    }
    format.m_c0 = c0Code != 0 ? 1U << (c0Code - 1) : 0;
    return format;
}

std::string Format::fullName() const
{
    return m_c0 != 0 ? m_name + "@" + std::to_string(m_c0) : m_name;
}

std::optional<Format> Format::withC0(std::uint64_t c0) const
{
    if (!isC0(c0)) {
        return std::nullopt;
    }
    Format format = *this;
    format.m_c0 = static_cast<std::uint32_t>(c0);
    return format;
}

std::optional<std::uint32_t> Format::number() const
{
    const auto value = valueOf(m_name);
    return value ? std::optional(*value | static_cast<std::uint32_t>(std::bit_width(m_c0)) << 24U) : std::nullopt;
}

} // namespace ks::tensor
