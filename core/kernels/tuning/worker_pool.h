#pragma once

#include "core/kernels/tuning/tune.h"
#include "core/runtime/protocol/messages.h"

namespace ks::kernels {

/// One worker of a tuning.
struct PoolWorker {
    DeviceOptions device;
    /// Which device lease it must hold to time. Workers that would disturb each other's timings share one.
    std::size_t lease = 0;
};

/// The first works on `chosen`, which is the request's device. A machine with no device like it is a problem.
Result<std::vector<PoolWorker>> planWorkerPool(const TuneRequest& request, const runtime::DeviceInfo& chosen,
    const runtime::Plan& plan, Problems& problems, const Task& task);

} // namespace ks::kernels
