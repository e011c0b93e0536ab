#include "core/opencl/launch.h"

#include "core/base/overloaded.h"

#include <algorithm>
#include <thread>

namespace ks::opencl {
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

bool canBeWritten(std::uint64_t buffer, const Program& program, const std::vector<Dispatch>& dispatches)
{
    for (const Dispatch& dispatch : dispatches) {
        const auto kernel = std::ranges::find(program.kernels, dispatch.kernel, &KernelInfo::name);
        for (std::size_t index = 0; index < dispatch.arguments.size(); ++index) {
            const auto* argument = std::get_if<BufferArgument>(&dispatch.arguments[index].value);
            const bool readOnly = kernel != program.kernels.end() && index < kernel->parameters.size()
                && kernel->parameters[index].readOnly;
            if (argument && argument->buffer == buffer && !readOnly) {
                return true;
            }
        }
    }
    return false;
}

std::uint64_t deviceTime(const std::vector<cl::Event>& events)
{
    std::uint64_t total = 0;
    for (const cl::Event& event : events) {
        const cl_ulong start = event.getProfilingInfo<CL_PROFILING_COMMAND_START>();
        const cl_ulong end = event.getProfilingInfo<CL_PROFILING_COMMAND_END>();
        if (end <= start) {
            return 0;
        }
        total += end - start;
    }
    return total;
}

} // namespace

Result<Launch> Launch::prepare(const Program& program, Prepare request)
{
    Launch launch;
    launch.m_queue = cl::CommandQueue(program.context, program.device, CL_QUEUE_PROFILING_ENABLE);
    for (BufferPlan& buffer : request.buffers) {
        const bool writable = canBeWritten(launch.m_buffers.size(), program, request.dispatches);
        launch.m_buffers.emplace_back(launch.m_queue, std::move(buffer), writable);
    }
    for (const Dispatch& dispatch : request.dispatches) {
        KS_CHECK(launch.addStep(program, dispatch));
    }
    return launch;
}

Result<> Launch::addStep(const Program& program, const Dispatch& dispatch)
{
    cl::Kernel kernel(program.program, dispatch.kernel.c_str());
    for (cl_uint index = 0; index < dispatch.arguments.size(); ++index) {
        try {
            std::visit(
                Overloaded{
                    [&](const BufferArgument& buffer) { kernel.setArg(index, m_buffers.at(buffer.buffer).memory()); },
                    [&](const LocalArgument& local) { kernel.setArg(index, cl::Local(local.bytes)); },
                    [&](const ValueArgument& value) { kernel.setArg(index, value.bytes.size(), value.bytes.data()); }},
                dispatch.arguments[index].value);
        } catch (const cl::Error& error) {
            return fail(ErrorKind::Launch,
                Text::tr("argument %1 (%2): %3", index, dispatch.arguments[index].name, describe(error)));
        }
    }
    m_steps.push_back({kernel, rangeOf(dispatch.offset), rangeOf(dispatch.global), rangeOf(dispatch.local)});
    return {};
}

Timing Launch::launch(std::chrono::milliseconds timeout, const SetDeadline& setDeadline)
{
    const bool first = !std::exchange(m_launchedBefore, true);
    for (const GuardedBuffer& buffer : m_buffers) {
        buffer.restore(m_queue);
    }
    m_queue.finish();

    setDeadline(first ? timeout + firstLaunchGrace : timeout);
    std::vector<cl::Event> events(m_steps.size());
    const auto start = Clock::now();
    for (std::size_t index = 0; index < m_steps.size(); ++index) {
        const Step& step = m_steps[index];
        m_queue.enqueueNDRangeKernel(step.kernel, step.offset, step.global, step.local, nullptr, &events[index]);
    }
    if (first && !events.empty()) {
        // Some drivers finish compiling now, which is no part of the user's time limit.
        m_queue.flush();
        while (events.front().getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>() > CL_RUNNING) {
            std::this_thread::sleep_for(std::chrono::microseconds(200));
        }
        setDeadline(timeout);
    }
    m_queue.finish();
    const auto hostTime = std::chrono::nanoseconds(Clock::now() - start);
    setDeadline(std::nullopt);
    for (const cl::Event& event : events) {
        if (const cl_int status = event.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>(); status < 0) {
            throw cl::Error(status, "the kernel");
        }
    }
    return {deviceTime(events), static_cast<std::uint64_t>(hostTime.count())};
}

std::vector<BufferOutcome> Launch::inspect(std::uint64_t readBackBytes) const
{
    std::vector<BufferOutcome> outcomes;
    outcomes.reserve(m_buffers.size());
    for (const GuardedBuffer& buffer : m_buffers) {
        outcomes.push_back(buffer.inspect(m_queue, readBackBytes));
    }
    return outcomes;
}

} // namespace ks::opencl
