#pragma once

#include "core/caches/match/descriptor_pool.h"

#include <map>

namespace ks::caches {

using DescriptorIds = std::vector<DescriptorId>;

/// Ranges sorted by their start within classes of similar width, so that finding those around a size visits few others.
class RangeColumn {
public:
    void add(tensor::DimRange range, DescriptorId entry);
    /// Appends the lists of entries whose range holds the size, and counts those entries. Stops early at `enough`.
    std::size_t collect(Word size, std::size_t enough, std::vector<const DescriptorIds*>& lists) const;

private:
    std::map<unsigned, std::map<std::pair<Word, Word>, DescriptorIds>> m_byWidth;
};

} // namespace ks::caches
