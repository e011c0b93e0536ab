#include "core/base/task.h"

#include <algorithm>
#include <atomic>
#include <thread>

namespace ks {

void parallelFor(std::size_t count, const Task& task, const std::function<void(std::size_t)>& work)
{
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t index = next++; index < count && !task.stopped(); index = next++) {
            work(index);
        }
    };
    std::vector<std::jthread> helpers;
    for (std::size_t i = 1; i < std::min<std::size_t>(std::thread::hardware_concurrency(), count); ++i) {
        helpers.emplace_back(drain);
    }
    drain();
}

} // namespace ks
