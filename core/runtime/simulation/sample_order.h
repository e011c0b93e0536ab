#pragma once

#include <cstdint>

namespace ks::runtime {

/// Gives each number below a count once, in such an order that the first few are always spread evenly over all.
///
/// It steps around the range by the golden section of its length. The step shares no factor with the length, so it
/// also visits all columns of a grid, whose first and last groups are its edges and the worst sample.
class SampleOrder {
public:
    SampleOrder(std::uint64_t count, std::uint64_t first);

    std::uint64_t next();

private:
    std::uint64_t m_count;
    std::uint64_t m_step;
    std::uint64_t m_next;
};

} // namespace ks::runtime
