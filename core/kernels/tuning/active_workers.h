#pragma once

#include "core/kernels/tuning/worker_pool.h"

#include <mutex>

namespace ks::kernels {

/// Which workers of a tuning still take part. One that a busy device refuses may leave, unless it is the last there.
/// Any thread may use it.
class ActiveWorkers {
public:
    explicit ActiveWorkers(std::span<const PoolWorker> pool);

    /// False, and it stays, if no other worker is left on its device.
    bool leave(std::size_t worker);
    std::vector<std::size_t> thoseWhoLeft() const;

private:
    std::span<const PoolWorker> m_pool;
    mutable std::mutex m_mutex;
    std::vector<std::size_t> m_left;
};

} // namespace ks::kernels
