#pragma once

#include "core/kernels/device/device_session.h"

namespace ks::kernels {

/// One worker of a tuning.
struct PoolWorker {
    DeviceOptions device;
    /// Those that share this number would disturb each other's timings.
    std::size_t bench = 0;
};

struct WorkerPoolRequest {
    DeviceOptions device;
    /// The machines whose devices of the same model and driver join in. An empty name is this machine.
    std::vector<std::string> spread;
    /// For each device. By default one for each core, up to 8 on a machine, as far as the device's memory goes.
    std::optional<std::uint64_t> workers;
};

/// The first works on `chosen`, which is the order's device. A machine with no device like it is a problem.
Result<std::vector<PoolWorker>> planWorkerPool(const WorkerPoolRequest& order, const runtime::DeviceInfo& chosen,
    const runtime::Plan& plan, Problems& problems, const Task& task);

} // namespace ks::kernels
