#include "core/base/task.h"

#include "core/base/thread_group.h"

#include <algorithm>

namespace ks {

void parallelFor(std::size_t count, const Task& task, const std::function<void(std::size_t)>& work)
{
    std::atomic<std::size_t> next = 0;
    ThreadGroup group;
    const auto drain = [&] {
        for (std::size_t index = next++; index < count && !task.stopped() && !group.failed(); index = next++) {
            work(index);
        }
    };
    for (std::size_t i = 1; i < std::min<std::size_t>(std::thread::hardware_concurrency(), count); ++i) {
        if (!group.start(drain)) {
            break;
        }
    }
    group.runHere(drain);
    group.finish();
}

} // namespace ks
