#pragma once

#include <tsl/robin_map.h>

#include <cstdint>

namespace ks::caches {

/// Finds numbered things by their hashes, where the caller holds the things themselves. It is one flat table, as a node
/// for each of 100,000 descriptors shows in the time to fill it, and to free it.
class IdsByHash {
public:
    /// The earlier number for which `isSame` holds. If there is none, `id` is added and returned.
    template <class IsSame>
    std::uint32_t findOrAdd(std::size_t hash, std::uint32_t id, const IsSame& isSame)
    {
        // Things that differ and have one hash take the following hashes.
        for (;; ++hash) {
            const auto [known, isNew] = m_ids.try_emplace(hash, id);
            if (isNew || isSame(known->second)) {
                return known->second;
            }
        }
    }

private:
    tsl::robin_map<std::size_t, std::uint32_t> m_ids;
};

} // namespace ks::caches
