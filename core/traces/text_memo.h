#pragma once

#include "core/platform/text_stream.h"

#include <tsl/robin_map.h>

#include <deque>

namespace ks {

/// Remembers what a piece of text was read as, since most requests repeat earlier ones. It forgets everything
/// when it grows large, as it does when no line repeats.
template <class Meaning>
class TextMemo {
public:
    /// Several threads may call this at once.
    Meaning* find(std::string_view text) const
    {
        const auto found = m_index.find(text);
        return found != m_index.end() ? found->second : nullptr;
    }

    /// Stays where it is until `trim`.
    Meaning& add(std::string_view text, Meaning meaning)
    {
        m_bytes += text.size() + 100;
        auto& [copy, kept] = m_known.emplace_back(text, std::move(meaning));
        m_index.emplace(copy, &kept);
        return kept;
    }

    void trim()
    {
        if (m_bytes > 64 * mebibyte) {
            m_index.clear();
            m_known.clear();
            m_bytes = 0;
        }
    }

private:
    std::deque<std::pair<std::string, Meaning>> m_known;
    /// Flat, and with the hashes inside: a look-up's time is all cache misses.
    tsl::robin_map<std::string_view, Meaning*, std::hash<std::string_view>, std::equal_to<>,
        std::allocator<std::pair<std::string_view, Meaning*>>, true>
        m_index;
    std::uint64_t m_bytes = 0;
};

} // namespace ks
