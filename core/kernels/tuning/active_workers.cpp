#include "core/kernels/tuning/active_workers.h"

#include <algorithm>

namespace ks::kernels {

ActiveWorkers::ActiveWorkers(std::span<const PoolWorker> pool)
    : m_pool(pool)
{
}

bool ActiveWorkers::leave(std::size_t worker)
{
    const std::scoped_lock lock(m_mutex);
    for (std::size_t other = 0; other < m_pool.size(); ++other) {
        if (other != worker && m_pool[other].lease == m_pool[worker].lease && std::ranges::count(m_left, other) == 0) {
            m_left.push_back(worker);
            return true;
        }
    }
    return false;
}

std::vector<std::size_t> ActiveWorkers::thoseWhoLeft() const
{
    const std::scoped_lock lock(m_mutex);
    return m_left;
}

} // namespace ks::kernels
