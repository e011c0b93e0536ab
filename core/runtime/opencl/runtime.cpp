#include "core/runtime/opencl/runtime.h"

#include "core/runtime/opencl/devices.h"
#include "core/runtime/opencl/driver_list.h"
#include "core/runtime/opencl/open_device.h"
#include "core/runtime/opencl/pocl_cache.h"
#include "core/runtime/opencl/refusal.h"
#include "core/runtime/opencl/worker_log.h"

#include <map>

namespace ks::runtime::opencl {

class Runtime::State {
public:
    State(SetDeadline setDeadline, SetWaiting setWaiting)
        : m_setDeadline(std::move(setDeadline))
        , m_setWaiting(std::move(setWaiting))
    {
    }

    static Result<Reply> answer(const Hello& /*request*/) { return Hello(); }
    static Result<Reply> answer(const ListDrivers& /*request*/) { return listDrivers(); }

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
        OpenDevice& device = open(request.device);
        // The compiler needs the cores on which a CPU device is being timed.
        std::optional<DeviceLease::Share> held;
        if (device.info().type == DeviceType::Cpu) {
            held.emplace(device.lease());
        }
        const auto start = std::chrono::steady_clock::now();
        KS_TRY(outcome, buildProgram(device.context(), device.device(), request.source));
        const std::chrono::nanoseconds took = std::chrono::steady_clock::now() - start;
        Built built{
            .log = outcome.log, .buildNs = static_cast<std::uint64_t>(took.count()), .failure = outcome.failure};
        if (outcome.program) {
            built.program = ++m_lastHandle;
            built.kernels = outcome.program->kernels;
            m_programs.emplace(m_lastHandle, std::move(*outcome.program));
        } else if (isPocl(device.info().platform)) {
            KS_CHECK(checkPoclCache());
        }
        return built;
    }

    Result<Reply> answer(const Allocate& request)
    {
        OpenDevice& device = open(request.device);
        const DeviceLease::Share held(device.lease());
        const cl::CommandQueue queue(device.context(), device.device(), CL_QUEUE_PROFILING_ENABLE);
        const auto memory = std::make_shared<MemorySet>(MemorySet{.device = request.device, .queue = queue});
        std::uint64_t bytes = 0;
        for (const BufferPlan& buffer : request.buffers) {
            try {
                memory->buffers.emplace_back(queue, buffer, request.guarded);
            } catch (const cl::Error& error) {
                logFailure(error);
                Refused refused = refusalOf(error, Allocate());
                refused.message = Text::tr("the device cannot make %1, of %2 bytes, beside %3 of other buffers: %4",
                    buffer.name, buffer.bytes(), bytes, refused.message);
                return refused;
            }
            bytes += buffer.bytes();
        }
        // A driver may grant more than the device holds, and then move buffers in and out during the timing.
        if (2 * bytes > device.info().globalMemory) {
            memory->doWithoutCopies();
        }
        m_memories.emplace(++m_lastHandle, memory);
        std::erase_if(m_memoriesInUse, [](const std::weak_ptr<MemorySet>& each) { return each.expired(); });
        m_memoriesInUse.emplace_back(memory);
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
        OpenDevice& device = open(launch.device());
        const DeviceLease::Share held(device.lease());
        const Timing timing = launch.launch(limitsOn(device, request.timeoutMs));
        return Ran{.timing = timing, .buffers = launch.inspect(request)};
    }

    Result<Reply> answer(const GetBinary& request)
    {
        const auto binaries = m_programs.at(request.program).program.getInfo<CL_PROGRAM_BINARIES>();
        return ProgramBinary{{binaries.at(0).begin(), binaries.at(0).end()}};
    }

    Result<Reply> answer(const TestClock& request) { return open(request.device).testClock(); }

    Result<Reply> answer(const Time& request)
    {
        Launch& launch = m_launches.at(request.launch);
        OpenDevice& device = open(launch.device());
        if (const auto failure = device.lease().failure()) {
            return fail(ErrorKind::Device, *failure);
        }
        try {
            device.prepareFor(request.caches);
        } catch (const cl::Error& error) {
            logFailure(error);
            Refused refused = refusalOf(error, Allocate());
            refused.message = Text::tr(
                "cold caches need one more buffer, of %1 bytes: %2", device.info().bytesPastCache(), refused.message);
            return refused;
        }
        return device.time(launch, request, limitsOn(device, request.timeoutMs));
    }

    Result<Reply> answer(const EndTiming& /*request*/)
    {
        for (auto& [index, device] : m_open) {
            device.endTiming();
        }
        return Kept();
    }

    Reply answerOnce(const WorkerRequest& request)
    {
        takeDriverMessages();
        try {
            auto reply = std::visit([this](const auto& each) { return answer(each); }, request);
            if (!reply) {
                return Refused{reply.error().kind, reply.error().message};
            }
            if (std::holds_alternative<Ran>(*reply) || std::holds_alternative<Timed>(*reply)) {
                m_lackOfMemory.reset();
            }
            return std::move(*reply);
        } catch (const cl::Error& error) {
            m_setDeadline(std::nullopt);
            logFailure(error);
            return refusalAfter(error, request);
        } catch (const std::bad_alloc&) {
            m_setDeadline(std::nullopt);
            return Refused{ErrorKind::Limit, Text::tr("the worker has run out of memory")};
        } catch (const std::out_of_range&) {
            return Refused{ErrorKind::Device,
                Text::tr("the worker was asked for a device, program or buffer that it does not have")};
        }
    }

    /// True if that frees memory on the device.
    bool doWithoutCopies() const
    {
        bool freed = false;
        for (const std::weak_ptr<MemorySet>& each : m_memoriesInUse) {
            if (const auto memory = each.lock()) {
                freed = memory->doWithoutCopies() || freed;
            }
        }
        return freed;
    }

private:
    const std::vector<cl::Device>& devices()
    {
        if (m_devices.empty()) {
            m_devices = findDevices();
        }
        return m_devices;
    }

    OpenDevice& open(std::uint64_t device)
    {
        return m_open.try_emplace(device, devices(), device, m_setWaiting).first->second;
    }

    /// A kernel that ends for lack of memory may take the context with it. Whatever fails then is no news.
    Refused refusalAfter(const cl::Error& error, const WorkerRequest& request)
    {
        Refused refused = refusalOf(error, request);
        if (dynamic_cast<const KernelFault*>(&error) && refused.cause == Refused::Cause::DeviceBusy) {
            m_lackOfMemory = refused;
        }
        return m_lackOfMemory.value_or(refused);
    }

    LaunchLimits limitsOn(const OpenDevice& device, std::uint64_t timeoutMs) const
    {
        return {.timeout = std::chrono::milliseconds(timeoutMs), .grace = device.grace(), .setDeadline = m_setDeadline};
    }

    SetDeadline m_setDeadline;
    SetWaiting m_setWaiting;
    std::vector<cl::Device> m_devices;
    std::map<std::uint64_t, OpenDevice> m_open;
    std::map<Handle, Program> m_programs;
    std::map<Handle, std::shared_ptr<MemorySet>> m_memories;
    /// Also those that only a launch still keeps.
    std::vector<std::weak_ptr<MemorySet>> m_memoriesInUse;
    std::map<Handle, Launch> m_launches;
    Handle m_lastHandle = 0;
    /// Set until a launch has shown that the context still works.
    std::optional<Refused> m_lackOfMemory;
};

Runtime::Runtime(SetDeadline setDeadline, SetWaiting setWaiting)
    : m_state(std::make_unique<State>(std::move(setDeadline), std::move(setWaiting)))
{
}

Runtime::~Runtime() = default;

Reply Runtime::answer(const WorkerRequest& request)
{
    Reply reply = m_state->answerOnce(request);
    // The memory that is lacking may be held by our own copies, which only save time.
    if (const auto* refused = std::get_if<Refused>(&reply);
        refused && refused->cause == Refused::Cause::DeviceBusy && m_state->doWithoutCopies()) {
        return m_state->answerOnce(request);
    }
    return reply;
}

} // namespace ks::runtime::opencl
