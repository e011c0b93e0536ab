#pragma once

#include "core/base/bytes.h"

namespace ks::artifacts {

/// A named stretch of a file, for colouring its bytes.
struct ByteField {
    enum class Role : std::uint8_t { Magic, Length, Scalar, Name, Body };

    ByteRange range;
    Role role = Role::Scalar;
    Text name;
};

/// Lays fields one after another, and keeps those that touch a window of the file.
class FieldCollector {
public:
    explicit FieldCollector(ByteRange window);

    FieldCollector& at(std::uint64_t offset);
    FieldCollector& next(std::uint64_t size, ByteField::Role role, Text name);

    ByteRange window() const { return m_window; }
    std::uint64_t position() const { return m_position; }
    std::vector<ByteField> take() { return std::move(m_fields); }

private:
    ByteRange m_window;
    std::uint64_t m_position = 0;
    std::vector<ByteField> m_fields;
};

} // namespace ks::artifacts
