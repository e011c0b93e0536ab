#include "core/runtime/opencl/launch.h"

#include "core/base/overloaded.h"
#include "core/runtime/opencl/worker_log.h"

#include <algorithm>
#include <span>
#include <thread>
#include <utility>

namespace ks::runtime::opencl {
namespace {

using Clock = std::chrono::steady_clock;

cl::NDRange rangeOf(const WorkSize& size)
{
    switch (size.size()) {
    case 0: return cl::NullRange;
    case 1: return {size[0]};
    case 2: return {size[0], size[1]};
    default: return {size[0], size[1], size[2]};
    }
}

bool canWrite(const Program& program, const Dispatch& dispatch, std::size_t argument)
{
    const auto kernel = std::ranges::find(program.kernels, dispatch.kernel, &KernelInfo::name);
    return kernel == program.kernels.end() || argument >= kernel->parameters.size()
        || !kernel->parameters[argument].readOnly;
}

} // namespace

bool MemorySet::doWithoutCopies()
{
    bool freed = false;
    for (DeviceMemory& buffer : buffers) {
        freed = buffer.doWithoutCopy() || freed;
    }
    return freed;
}

Result<Launch> Launch::prepare(
    const Program& program, std::shared_ptr<MemorySet> memory, const std::vector<Dispatch>& dispatches)
{
    Launch launch;
    launch.m_memory = std::move(memory);
    for (std::size_t index = 0; index < dispatches.size(); ++index) {
        const bool followsOtherKernel = index > 0 && dispatches[index].step != dispatches[index - 1].step;
        KS_CHECK(launch.addStep(program, dispatches[index], followsOtherKernel));
    }
    return launch;
}

void Launch::setArgument(cl::Kernel& kernel, cl_uint index, const Argument& argument)
{
    const cl::CommandQueue& queue = m_memory->queue;
    const auto setHandle = [&](const auto& object) {
        kernel.setArg(index, sizeof(void*), static_cast<const void*>(&object()));
    };
    std::visit(Overloaded{[&](const BufferArgument& each) {
                              const DeviceMemory& memory = m_memory->buffers.at(each.buffer);
                              if (each.byteOffset > 0) {
                                  setHandle(m_subBuffers.emplace_back(memory.from(each.byteOffset)));
                              } else {
                                  setHandle(memory.handle());
                              }
                          },
                   [&](const LocalArgument& each) { kernel.setArg(index, cl::Local(each.bytes)); },
                   [&](const ValueArgument& each) { kernel.setArg(index, each.bytes.size(), each.bytes.data()); },
                   [&](const ImageViewArgument& each) {
                       const cl::Buffer& buffer = m_memory->buffers.at(each.buffer).buffer();
                       setHandle(m_exports.try_emplace(each.buffer, queue, buffer, each).first->second.image());
                   },
                   [&](const Sampler& each) {
                       setHandle(m_samplers.emplace_back(makeSampler(queue.getInfo<CL_QUEUE_CONTEXT>(), each)));
                   }},
        argument.value);
}

Result<> Launch::addStep(const Program& program, const Dispatch& dispatch, bool followsOtherKernel)
{
    cl::Kernel kernel(program.program, dispatch.kernel.c_str());
    for (cl_uint index = 0; index < dispatch.arguments.size(); ++index) {
        const Argument& argument = dispatch.arguments[index];
        try {
            setArgument(kernel, index, argument);
            const auto* buffer = std::get_if<BufferArgument>(&argument.value);
            if (buffer && canWrite(program, dispatch, index)) {
                m_memory->buffers.at(buffer->buffer).expectWrites();
            }
        } catch (const cl::Error& error) {
            if (error.err() == CL_MEM_OBJECT_ALLOCATION_FAILURE) {
                throw;
            }
            logFailure(error);
            return fail(ErrorKind::Launch, Text::tr("argument %1 (%2): %3", index, argument.name, describe(error)));
        }
    }
    m_steps.push_back({.kernel = kernel,
        .offset = rangeOf(dispatch.offset),
        .global = rangeOf(dispatch.global),
        .local = rangeOf(dispatch.local),
        .followsOtherKernel = followsOtherKernel});
    return {};
}

void Launch::refreshImages() const
{
    for (const auto& [buffer, exported] : m_exports) {
        exported.refresh(m_memory->queue);
    }
}

std::uint64_t Launch::reset() const
{
    std::uint64_t restored = 0;
    for (DeviceMemory& buffer : m_memory->buffers) {
        restored += buffer.restore(m_memory->queue);
    }
    refreshImages();
    return restored;
}

void Launch::enqueue()
{
    for (std::size_t index = 0; index < m_steps.size(); ++index) {
        const Step& step = m_steps[index];
        if (step.followsOtherKernel) {
            refreshImages();
        }
        cl::Event event;
        try {
            m_memory->queue.enqueueNDRangeKernel(step.kernel, step.offset, step.global, step.local, nullptr, &event);
        } catch (const cl::Error& error) {
            // After a kernel has faulted, the driver refuses whatever comes next.
            if (!m_events.empty()) {
                awaitEnd();
            }
            throw DispatchRefused(error, index);
        }
        m_events.push_back(std::move(event));
    }
}

void Launch::awaitStart(const LaunchLimits& limits) const
{
    m_memory->queue.flush();
    while (m_events.front().getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>() > CL_RUNNING) {
        std::this_thread::sleep_for(std::chrono::microseconds(500));
    }
    limits.setDeadline(limits.timeout);
}

void Launch::awaitEnd() const
{
    const cl_int finished = ::clFinish(m_memory->queue());
    for (const cl::Event& event : m_events) {
        if (const cl_int status = event.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>(); status < 0) {
            throw KernelFault(status, "clEnqueueNDRangeKernel");
        }
    }
    if (finished != CL_SUCCESS) {
        throw KernelFault(finished, "clFinish");
    }
}

Timing Launch::launch(const LaunchLimits& limits, const CacheSweeper* sweeper)
{
    // Restoring must not count toward the launch's time, so it is waited for. But a small copy takes only microseconds,
    // and waiting for that would double the host's cost of a short launch.
    constexpr std::uint64_t worthWaitingFor = 65536;
    constexpr std::chrono::microseconds briefLaunch{200};
    const bool resetsSlowly = reset() > worthWaitingFor || !m_exports.empty();
    if (sweeper) {
        sweeper->sweep(m_memory->queue);
    } else if (resetsSlowly) {
        m_memory->queue.finish();
    }

    const bool compiles = !std::exchange(m_launchedBefore, true) && limits.grace.count() > 0;
    m_events.clear();
    limits.setDeadline(compiles ? limits.timeout + limits.grace : limits.timeout);
    const auto start = Clock::now();
    enqueue();
    if (compiles && !m_events.empty()) {
        awaitStart(limits);
    }
    awaitEnd();
    const auto hostTime = std::chrono::nanoseconds(Clock::now() - start);
    limits.setDeadline(std::nullopt);
    m_isBrief = hostTime < briefLaunch && !resetsSlowly && !sweeper;
    return {.deviceNs = deviceTime(0), .hostNs = static_cast<std::uint64_t>(hostTime.count())};
}

std::vector<std::uint64_t> Launch::launchInARow(const LaunchLimits& limits, std::size_t count)
{
    m_events.clear();
    limits.setDeadline(limits.timeout);
    for (std::size_t index = 0; index < count; ++index) {
        reset();
        enqueue();
    }
    awaitEnd();
    limits.setDeadline(std::nullopt);
    std::vector<std::uint64_t> times;
    times.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        times.push_back(deviceTime(index * m_steps.size()));
    }
    return times;
}

std::vector<DispatchSpan> Launch::spans() const
{
    std::vector<DispatchSpan> spans;
    cl_ulong origin = 0;
    for (const cl::Event& event : std::span(m_events).last(std::min(m_steps.size(), m_events.size()))) {
        const auto stamps = timestampsOf(event);
        if (!stamps || stamps->start < origin) {
            return {};
        }
        if (spans.empty()) {
            origin = stamps->start;
        }
        spans.push_back({.startNs = stamps->start - origin, .durationNs = stamps->duration()});
    }
    return spans;
}

std::uint64_t Launch::deviceTime(std::size_t firstEvent) const
{
    std::uint64_t total = 0;
    for (const cl::Event& event : std::span(m_events).subspan(firstEvent, m_steps.size())) {
        total += timestampsOf(event).value_or(Timestamps()).duration();
    }
    return total;
}

std::vector<BufferOutcome> Launch::inspect(const Run& request) const
{
    std::vector<BufferOutcome> outcomes;
    outcomes.reserve(m_memory->buffers.size());
    for (const DeviceMemory& buffer : m_memory->buffers) {
        outcomes.push_back(buffer.inspect(m_memory->queue, request.readBackBytes));
        if (request.marksChanges && outcomes.back().writable) {
            outcomes.back().changed = buffer.changedElements(m_memory->queue);
        }
    }
    return outcomes;
}

} // namespace ks::runtime::opencl
