#include "core/runtime/simulation/sample_order.h"

#include <numbers>
#include <numeric>
#include <utility>

namespace ks::runtime {

SampleOrder::SampleOrder(std::uint64_t count, std::uint64_t first)
    : m_count(count)
    , m_step(static_cast<std::uint64_t>(static_cast<double>(count) / std::numbers::phi))
    , m_next(first)
{
    while (std::gcd(m_step, count) != 1) {
        ++m_step;
    }
}

std::uint64_t SampleOrder::next()
{
    return std::exchange(m_next, (m_next + m_step) % m_count);
}

} // namespace ks::runtime
