#include "core/caches/match/field_group_index.h"

#include <utility>

namespace ks::caches {

FieldGroupIndex::FieldGroupIndex(const Matcher& matcher, std::span<const Test> fields)
    : m_matcher(matcher)
    , m_fields(fields.begin(), fields.end())
{
}

void FieldGroupIndex::catchUp(std::span<const DescriptorId> entries)
{
    for (const DescriptorId entry : entries.subspan(m_earlier.size())) {
        const auto number = static_cast<std::uint32_t>(m_earlier.size() + 1);
        m_earlier.push_back(std::exchange(m_newest[digestOf(m_matcher.pool().words(entry))], number));
    }
}

std::uint32_t FieldGroupIndex::digestOf(const Word* words)
{
    m_key.clear();
    for (const Test& field : m_fields) {
        m_key.push_back(m_matcher.keyOf(field, words[*field.entry]));
    }
    return static_cast<std::uint32_t>(hashOf(m_key));
}

} // namespace ks::caches
