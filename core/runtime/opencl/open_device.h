#pragma once

#include "core/runtime/opencl/device_lease.h"
#include "core/runtime/opencl/spinner.h"
#include "core/runtime/opencl/stopwatch.h"

namespace ks::runtime::opencl {

/// The driver would not open the device, as it does in exclusive mode while another process has it.
struct DeviceTaken : cl::Error {
    explicit DeviceTaken(const cl::Error& error)
        : cl::Error(error)
    {
    }
};

/// One device with its context, its lease, and what is known of its speed.
class OpenDevice {
public:
    OpenDevice(const std::vector<cl::Device>& devices, std::uint64_t index, SetWaiting setWaiting);

    const cl::Device& device() const { return m_device; }
    const DeviceInfo& info() const { return m_info; }
    const cl::Context& context() const { return m_context; }
    DeviceLease& lease() { return m_lease; }

    /// How long a first launch may take to start.
    std::chrono::milliseconds grace() const;
    ClockTested testClock();
    /// Call it before `time`.
    void prepareFor(Caches caches);
    Timed time(Launch& launch, const Time& request, const LaunchLimits& limits);
    void endTiming();

private:
    Spinner& spinner();
    bool isWarm() const;

    cl::Device m_device;
    DeviceInfo m_info;
    DeviceLease m_lease;
    cl::Context m_context;
    std::optional<Spinner> m_spinner;
    std::optional<CacheSweeper> m_sweeper;
    std::optional<std::chrono::steady_clock::time_point> m_lastTimed;
};

/// What the driver has told a context's callback since the last call. Some explain a fault only there.
std::string takeDriverMessages();

} // namespace ks::runtime::opencl
