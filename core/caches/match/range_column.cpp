#include "core/caches/match/range_column.h"

#include <bit>

namespace ks::caches {

void RangeColumn::add(tensor::DimRange range, DescriptorId entry)
{
    if (range.high != tensor::DimRange::unbounded && range.high < range.low) {
        return;
    }
    const std::uint64_t width = static_cast<std::uint64_t>(range.high) - static_cast<std::uint64_t>(range.low);
    const auto bits = range.high == tensor::DimRange::unbounded ? 64U : static_cast<unsigned>(std::bit_width(width));
    m_byWidth[bits][{range.low, range.high}].push_back(entry);
}

std::size_t RangeColumn::collect(Word size, std::size_t enough, std::vector<const DescriptorIds*>& lists) const
{
    std::size_t total = 0;
    for (const auto& [bits, ranges] : m_byWidth) {
        const bool wide = bits > 61 || size < INT64_MIN / 2;
        const Word earliest = wide ? INT64_MIN : size - static_cast<Word>(std::uint64_t{1} << bits);
        for (auto each = ranges.lower_bound({earliest, INT64_MIN});
            each != ranges.end() && each->first.first <= size && total < enough; ++each) {
            if (tensor::DimRange{each->first.first, each->first.second}.contains(size)) {
                lists.push_back(&each->second);
                total += each->second.size();
            }
        }
    }
    return total;
}

} // namespace ks::caches
