#include "core/runtime/opencl/open_device.h"

#include "core/base/strings.h"
#include "core/runtime/opencl/clock_test.h"
#include "core/runtime/opencl/devices.h"
#include "core/runtime/opencl/pocl_cache.h"
#include "core/runtime/opencl/warm_up.h"
#include "core/runtime/opencl/worker_log.h"

#include <cstdio>
#include <mutex>

namespace ks::runtime::opencl {
namespace {

std::mutex driverMessagesMutex;
std::string driverMessages;

void CL_CALLBACK keepDriverMessage(const char* text, const void* /*details*/, std::size_t /*size*/, void* /*ours*/)
{
    constexpr std::size_t mostKept = 600;
    if (!text) {
        return;
    }
    logText(std::string("the driver says: ") + text);
    const std::scoped_lock lock(driverMessagesMutex);
    if (driverMessages.size() < mostKept) {
        driverMessages += abridged(trimmed(text), mostKept) + "\n";
    }
}

void CL_CALLBACK printKernelText(const char* text, std::size_t size, std::size_t /*complete*/, void* /*ours*/)
{
    static_cast<void>(std::fwrite(text, 1, size, stdout));
}

cl::Context makeContext(const cl::Device& device, const DeviceInfo& info, DeviceLease& lease)
{
    // Mali discards what kernels print unless the context has a callback for it.
    constexpr cl_context_properties printfCallbackArm = 0x40B0;
    constexpr cl_context_properties printfBufferSizeArm = 0x40B1;
    const std::array forPrintf{printfCallbackArm, reinterpret_cast<cl_context_properties>(&printKernelText),
        printfBufferSizeArm, static_cast<cl_context_properties>(maxKernelOutputBytes), cl_context_properties{0}};
    try {
        return {device, info.has("cl_arm_printf") ? forPrintf.data() : nullptr, keepDriverMessage};
    } catch (const cl::Error& error) {
        // In exclusive mode the holder may be another of our jobs, whose timing is worth waiting for.
        const DeviceLease::Share held(lease);
        throw DeviceTaken(error);
    }
}

} // namespace

OpenDevice::OpenDevice(const std::vector<cl::Device>& devices, std::uint64_t index, SetWaiting setWaiting)
    : m_device(devices.at(index))
    , m_info(describe(m_device, index))
    , m_lease(identityOf(devices, index), std::move(setWaiting))
    , m_context(makeContext(m_device, m_info, m_lease))
{
}

std::chrono::milliseconds OpenDevice::grace() const
{
    // PoCL compiles at the first launch, and then reports it as running. Other drivers may never report that.
    return isPocl(m_info.platform) ? firstLaunchGrace : std::chrono::seconds(0);
}

Spinner& OpenDevice::spinner()
{
    if (!m_spinner) {
        m_spinner.emplace(m_context, m_device);
    }
    return *m_spinner;
}

ClockTested OpenDevice::testClock()
{
    const DeviceLease::Share held(m_lease);
    return opencl::testClock(spinner(), m_info.timerResolutionNs);
}

bool OpenDevice::isWarm() const
{
    return m_lastTimed && std::chrono::steady_clock::now() < *m_lastTimed + restingPause;
}

void OpenDevice::prepareFor(Caches caches)
{
    if (caches == Caches::Cold && !m_sweeper) {
        const DeviceLease::Share held(m_lease);
        m_sweeper.emplace(m_context, m_info);
    }
}

Timed OpenDevice::time(Launch& launch, const Time& request, const LaunchLimits& limits)
{
    m_lease.holdAlone();
    Stopwatch::Settings settings{.clock = request.clock, .resolutionNs = m_info.timerResolutionNs};
    if (request.caches == Caches::Cold && m_sweeper) {
        settings.sweeper = &*m_sweeper;
    }
    Timed timed;
    if (request.warmsUp && !isWarm()) {
        Stopwatch discarded(launch, limits, settings);
        const auto keepBusy = [&](std::chrono::nanoseconds time) { spinner().keepBusy(time, request.clock); };
        timed.warmUp = warmUp(discarded, keepBusy, m_lease.wasLeftWarmWithin(restingPause));
    }
    Stopwatch stopwatch(launch, limits, settings);
    const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(request.sliceMs);
    do {
        timed.samplesNs.push_back(stopwatch.sample(std::max<std::uint64_t>(request.count - timed.samplesNs.size(), 1)));
    } while (timed.samplesNs.size() < request.count
        && (stopwatch.hasWaitingSamples() || std::chrono::steady_clock::now() < end));
    m_lastTimed = std::chrono::steady_clock::now();
    timed.hostNs = stopwatch.hostTimes();
    if (request.clock == TimeSource::Device) {
        timed.spans = launch.spans();
    }
    return timed;
}

void OpenDevice::endTiming()
{
    m_lease.giveBack(isWarm());
}

std::string takeDriverMessages()
{
    const std::scoped_lock lock(driverMessagesMutex);
    return std::string(trimmed(std::exchange(driverMessages, {})));
}

} // namespace ks::runtime::opencl
