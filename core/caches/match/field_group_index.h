#pragma once

#include "core/caches/match/matcher.h"

#include <tsl/robin_map.h>

namespace ks::caches {

/// Entries by their values in several fields at once. Where many sizes vary, thousands of entries share a request's
/// batch or width, but few share both.
class FieldGroupIndex {
public:
    /// The tests are for equality, between descriptors of one layout.
    FieldGroupIndex(const Matcher& matcher, std::span<const Test> fields);

    /// Calls `visit` on those of `entries` that may agree with the request in all the fields, newest first, until it
    /// returns false. Between calls, `entries` may only grow.
    template <class Visit>
    void forEachAgreeing(std::span<const DescriptorId> entries, const Word* request, Visit visit)
    {
        catchUp(entries);
        const auto newest = m_newest.find(digestOf(request));
        std::uint32_t number = newest != m_newest.end() ? newest->second : 0;
        while (number > 0 && visit(entries[number - 1])) {
            number = m_earlier[number - 1];
        }
    }

private:
    void catchUp(std::span<const DescriptorId> entries);
    std::uint32_t digestOf(const Word* words);

    const Matcher& m_matcher;
    std::vector<Test> m_fields;
    std::vector<Word> m_key;
    // Chains of the entries with one digest, by their numbers from 1. A vector for each would take five times the room.
    tsl::robin_map<std::uint32_t, std::uint32_t> m_newest;
    std::vector<std::uint32_t> m_earlier;
};

} // namespace ks::caches
