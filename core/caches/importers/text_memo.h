#pragma once

#include <tsl/robin_map.h>
#include <xxhash.h>

#include <algorithm>
#include <deque>
#include <string_view>
#include <vector>

namespace ks::caches {

/// Remembers what a piece of text was read as, since most requests repeat earlier ones. It keeps a 128-bit digest in
/// place of the text, so it takes less memory than the descriptors that it leads to.
template <class Meaning>
class TextMemo {
public:
    /// Several threads may call this at once.
    Meaning* find(std::string_view text) const
    {
        const auto found = m_index.find(digestOf(text));
        return found != m_index.end() ? found->second : nullptr;
    }

    /// Calls `take` with the index of each text and what `find` gives for it. Lookups wait for memory, and in a row
    /// they do so together.
    template <class Range, class TextOf, class Take>
    void findEach(const Range& items, const TextOf& textOf, const Take& take) const
    {
        std::vector<Digest> digests;
        digests.reserve(items.size());
        std::ranges::transform(items, std::back_inserter(digests), digestOf, textOf);
        std::vector<Meaning*> meanings(items.size());
        for (std::size_t index = 0; index < items.size(); ++index) {
            if (const auto found = m_index.find(digests[index]); found != m_index.end()) {
                meanings[index] = found->second;
                __builtin_prefetch(found->second);
            }
        }
        for (std::size_t index = 0; index < items.size(); ++index) {
            take(index, meanings[index]);
        }
    }

    /// Stays where it is until `trim`.
    Meaning& add(std::string_view text, Meaning meaning)
    {
        Meaning& kept = m_known.emplace_back(std::move(meaning));
        m_index.emplace(digestOf(text), &kept);
        return kept;
    }

    /// Forgets everything once the texts far outnumber the distinct descriptors, as when each line has a timestamp.
    void trim(std::size_t descriptors)
    {
        if (m_known.size() > spareTexts + 4 * descriptors) {
            m_index.clear();
            m_known.clear();
        }
    }

    static constexpr std::size_t spareTexts = 400'000;

private:
    using Digest = std::pair<std::uint64_t, std::uint64_t>;

    struct FirstHalf {
        std::size_t operator()(const Digest& digest) const { return digest.first; }
    };

    static Digest digestOf(std::string_view text)
    {
        const XXH128_hash_t hash = XXH3_128bits(text.data(), text.size());
        return {hash.low64, hash.high64};
    }

    std::deque<Meaning> m_known;
    tsl::robin_map<Digest, Meaning*, FirstHalf> m_index;
};

} // namespace ks::caches
