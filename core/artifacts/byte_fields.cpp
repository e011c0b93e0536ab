#include "core/artifacts/byte_fields.h"

namespace ks::artifacts {

FieldCollector::FieldCollector(ByteRange window)
    : m_window(window)
{
}

FieldCollector& FieldCollector::at(std::uint64_t offset)
{
    m_position = offset;
    return *this;
}

FieldCollector& FieldCollector::next(std::uint64_t size, ByteField::Role role, Text name)
{
    if (size > 0 && m_position < m_window.end() && m_position + size > m_window.offset) {
        m_fields.push_back({{m_position, size}, role, std::move(name)});
    }
    m_position += size;
    return *this;
}

} // namespace ks::artifacts
