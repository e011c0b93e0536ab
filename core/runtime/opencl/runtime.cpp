#include "core/runtime/opencl/runtime.h"

#include "core/runtime/opencl/devices.h"
#include "core/runtime/opencl/launch.h"
#include "core/runtime/opencl/pocl_cache.h"
#include "core/runtime/opencl/worker_log.h"

#include <algorithm>
#include <map>

namespace ks::runtime::opencl {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

namespace {

/// Some drivers explain here what an error code leaves open.
void CL_CALLBACK logDriverMessage(const char* text, const void* /*details*/, std::size_t /*size*/, void* /*ours*/)
{
    if (text) {
        logText(std::string("the driver says: ") + text);
    }
}

bool launchesKernels(const WorkerRequest& request)
{
    return std::holds_alternative<Run>(request) || std::holds_alternative<Time>(request);
}

/// On a GPU, a kernel that faults takes its queue with it. The launch was accepted, and a later call fails.
bool showsKernelFault(const cl::Error& error)
{
    constexpr cl_int nvidiaIllegalAccess = -9999;
    constexpr std::array afterFault{CL_OUT_OF_RESOURCES, CL_INVALID_COMMAND_QUEUE,
        CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, nvidiaIllegalAccess};
    return std::string_view(error.what()) != "clEnqueueNDRangeKernel"
        && std::ranges::find(afterFault, error.err()) != afterFault.end();
}

} // namespace

class Runtime::State {
public:
    explicit State(SetDeadline setDeadline)
        : m_setDeadline(std::move(setDeadline))
    {
    }

    static Result<Reply> answer(const Hello& /*request*/) { return Hello(); }

    Result<Reply> answer(const ListDevices& /*request*/)
    {
        DeviceList list;
        for (const cl::Device& device : devices()) {
            list.devices.push_back(describe(device, list.devices.size()));
        }
        if (list.devices.empty()) {
            KS_CHECK(checkPoclCache());
        }
        return list;
    }

    Result<Reply> answer(const Build& request)
    {
        const cl::Device& device = devices().at(request.device);
        const cl::Context& context = contextOf(request.device);
        const auto start = Clock::now();
        KS_TRY(outcome, buildProgram(context, device, request.source));
        Built built{.log = outcome.log,
            .buildNs = static_cast<std::uint64_t>(std::chrono::nanoseconds(Clock::now() - start).count())};
        if (outcome.program) {
            built.program = ++m_lastHandle;
            built.kernels = outcome.program->kernels;
            m_programs.emplace(m_lastHandle, std::move(*outcome.program));
        } else if (isPocl(describe(device, request.device).platform)) {
            KS_CHECK(checkPoclCache());
        }
        return built;
    }

    Result<Reply> answer(Allocate& request)
    {
        const cl::CommandQueue queue(
            contextOf(request.device), devices().at(request.device), CL_QUEUE_PROFILING_ENABLE);
        const auto memory = std::make_shared<MemorySet>(MemorySet{.device = request.device, .queue = queue});
        for (BufferPlan& buffer : request.buffers) {
            const std::string name = buffer.name;
            try {
                memory->buffers.emplace_back(queue, std::move(buffer), request.guarded);
            } catch (const cl::Error& error) {
                logFailure(error);
                return fail(ErrorKind::Launch, Text::tr("the device cannot make %1: %2", name, describe(error)));
            }
        }
        m_memories.emplace(++m_lastHandle, memory);
        return Kept{m_lastHandle};
    }

    Result<Reply> answer(const Prepare& request)
    {
        KS_TRY(
            launch, Launch::prepare(m_programs.at(request.program), m_memories.at(request.memory), request.dispatches));
        m_launches.emplace(++m_lastHandle, std::move(launch));
        return Kept{m_lastHandle};
    }

    Result<Reply> answer(const Release& request)
    {
        m_launches.erase(request.handle);
        m_memories.erase(request.handle);
        m_programs.erase(request.handle);
        return Kept();
    }

    Result<Reply> answer(const Run& request)
    {
        Launch& launch = m_launches.at(request.launch);
        const Timing timing = launch.launch({.timeout = milliseconds(request.timeoutMs),
            .grace = milliseconds(request.graceMs),
            .setDeadline = m_setDeadline});
        return Ran{.timing = timing, .buffers = launch.inspect(request.readBackBytes)};
    }

    Result<Reply> answer(const GetBinary& request)
    {
        const auto binaries = m_programs.at(request.program).program.getInfo<CL_PROGRAM_BINARIES>();
        return ProgramBinary{{binaries.at(0).begin(), binaries.at(0).end()}};
    }

    Result<Reply> answer(const Time& request)
    {
        Launch& launch = m_launches.at(request.launch);
        const CacheSweeper* sweeper = nullptr;
        if (request.caches == Caches::Cold) {
            sweeper = &sweeperOf(launch.device());
        }
        const LaunchLimits limits{
            .timeout = milliseconds(request.timeoutMs), .grace = firstLaunchGrace, .setDeadline = m_setDeadline};
        const auto end = Clock::now() + milliseconds(request.sliceMs);
        Timed timed;
        do {
            timed.timings.push_back(launch.launch(limits, sweeper));
        } while (timed.timings.size() < request.count && Clock::now() < end);
        timed.spans = launch.spans();
        return timed;
    }

    void endDeadline() const { m_setDeadline(std::nullopt); }

private:
    const std::vector<cl::Device>& devices()
    {
        if (m_devices.empty()) {
            m_devices = findDevices();
        }
        return m_devices;
    }

    const cl::Context& contextOf(std::uint64_t device)
    {
        return m_contexts.try_emplace(device, devices().at(device), nullptr, logDriverMessage).first->second;
    }

    const CacheSweeper& sweeperOf(std::uint64_t device)
    {
        if (!m_sweepers.contains(device)) {
            m_sweepers.try_emplace(device, contextOf(device), describe(devices().at(device), device));
        }
        return m_sweepers.at(device);
    }

    SetDeadline m_setDeadline;
    std::vector<cl::Device> m_devices;
    std::map<std::uint64_t, cl::Context> m_contexts;
    std::map<Handle, Program> m_programs;
    std::map<std::uint64_t, CacheSweeper> m_sweepers;
    std::map<Handle, std::shared_ptr<MemorySet>> m_memories;
    std::map<Handle, Launch> m_launches;
    Handle m_lastHandle = 0;
};

Runtime::Runtime(SetDeadline setDeadline)
    : m_state(std::make_unique<State>(std::move(setDeadline)))
{
}

Runtime::~Runtime() = default;

Reply Runtime::answer(WorkerRequest request)
{
    const bool launching = launchesKernels(request);
    ErrorKind kind = ErrorKind::Device;
    if (launching || std::holds_alternative<Prepare>(request)) {
        kind = ErrorKind::Launch;
    }
    try {
        auto reply = std::visit([this](auto& each) { return m_state->answer(each); }, request);
        if (!reply) {
            return Refused{reply.error().kind, reply.error().message};
        }
        return std::move(*reply);
    } catch (const cl::Error& error) {
        m_state->endDeadline();
        logFailure(error);
        if (launching && showsKernelFault(error)) {
            kind = ErrorKind::Crash;
        }
        return Refused{kind, describe(error)};
    } catch (const std::bad_alloc&) {
        return Refused{ErrorKind::Limit, Text::tr("the worker has run out of memory")};
    } catch (const std::out_of_range&) {
        return Refused{kind, Text::tr("the worker was asked for a device, program or buffer that it does not have")};
    }
}

} // namespace ks::runtime::opencl
