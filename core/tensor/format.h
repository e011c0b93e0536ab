#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ks::tensor {

/// A tensor's memory layout: one of GE's, with its sub-format and C0, or any other name, kept as text.
class Format {
public:
    Format() = default;

    /// Takes "ND", "format_nd", "FRACTAL_Z:96", and "FRACTAL_Z:96@16" with C0 16.
    static Format named(std::string_view name);
    /// From GE's 32-bit value: the format in bits 0-7, the sub-format in 8-23, the C0 code in 24-27.
    static Format numbered(std::uint32_t value);

    /// As GE prints it, which leaves C0 out.
    const std::string& name() const { return m_name; }
    /// With "@16" where there is a C0.
    std::string fullName() const;
    /// 0 when there is none.
    std::uint32_t c0() const { return m_c0; }
    /// Nothing unless `c0` is 0 or a power of two that GE can encode.
    std::optional<Format> withC0(std::uint64_t c0) const;
    /// GE's 32-bit value, unless it is only a name.
    std::optional<std::uint32_t> number() const;

    bool operator==(const Format&) const = default;

private:
    std::string m_name = "ND";
    std::uint32_t m_c0 = 0;
};

} // namespace ks::tensor
