#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <tsl/robin_map.h>

namespace ks {

using NameId = std::uint32_t;

/// Each distinct text once, so that a million events cost a number each. The empty text is number 0.
class Names {
public:
    Names() { add(""); }
    Names(const Names& other)
    {
        for (const std::string& text : other.m_texts) {
            add(text);
        }
    }
    Names(Names&&) = default; // NOLINT(performance-noexcept-move-constructor): moving a deque allocates
    Names& operator=(const Names&) = delete;
    Names& operator=(Names&&) = default;
    ~Names() = default;

    NameId add(std::string_view text)
    {
        if (const auto known = m_ids.find(text); known != m_ids.end()) {
            return known->second;
        }
        const auto id = static_cast<NameId>(m_texts.size());
        m_ids.emplace(m_texts.emplace_back(text), id);
        return id;
    }
    const std::string& operator[](NameId id) const { return m_texts[id]; }
    std::size_t size() const { return m_texts.size(); }

private:
    /// A deque never moves its elements, so the keys of `m_ids` stay valid.
    std::deque<std::string> m_texts;
    tsl::robin_map<std::string_view, NameId> m_ids;
};

} // namespace ks
