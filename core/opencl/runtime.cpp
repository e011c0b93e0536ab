#include "core/opencl/runtime.h"

#include "core/opencl/devices.h"
#include "core/opencl/launch.h"

#include <algorithm>
#include <map>

namespace ks::opencl {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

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
        return list;
    }

    Result<Reply> answer(const Build& request)
    {
        const cl::Device& device = devices().at(request.device);
        const cl::Context& context = m_contexts.try_emplace(request.device, device).first->second;
        const auto start = Clock::now();
        KS_TRY(outcome, buildProgram(context, device, request.source));
        Built built{.log = outcome.log,
            .buildNs = static_cast<std::uint64_t>(std::chrono::nanoseconds(Clock::now() - start).count())};
        if (outcome.program) {
            built.program = ++m_lastHandle;
            built.kernels = outcome.program->kernels;
            m_programs.emplace(m_lastHandle, std::move(*outcome.program));
        }
        return built;
    }

    Result<Reply> answer(Prepare& request)
    {
        const Program& program = m_programs.at(request.program);
        KS_TRY(launch, Launch::prepare(program, std::move(request)));
        m_launches.emplace(++m_lastHandle, std::move(launch));
        return Prepared{m_lastHandle};
    }

    Result<Reply> answer(const Run& request)
    {
        Launch& launch = m_launches.at(request.launch);
        const Timing timing = launch.launch(milliseconds(request.timeoutMs), m_setDeadline);
        return Ran{timing, launch.inspect(request.readBackBytes)};
    }

    Result<Reply> answer(const Time& request)
    {
        Launch& launch = m_launches.at(request.launch);
        const auto end = Clock::now() + milliseconds(request.sliceMs);
        Timed timed;
        do {
            timed.timings.push_back(launch.launch(milliseconds(request.timeoutMs), m_setDeadline));
        } while (timed.timings.size() < request.count && Clock::now() < end);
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

    SetDeadline m_setDeadline;
    std::vector<cl::Device> m_devices;
    std::map<std::uint64_t, cl::Context> m_contexts;
    std::map<Handle, Program> m_programs;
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
    const bool launching = std::holds_alternative<Run>(request) || std::holds_alternative<Time>(request);
    const ErrorKind kind =
        launching || std::holds_alternative<Prepare>(request) ? ErrorKind::Launch : ErrorKind::Device;
    try {
        auto reply = std::visit([this](auto& each) { return m_state->answer(each); }, request);
        return reply ? std::move(*reply) : Refused{reply.error().kind, reply.error().message};
    } catch (const cl::Error& error) {
        m_state->endDeadline();
        // On a GPU, a kernel that faults takes its queue with it, and later calls fail with one of these.
        constexpr std::array afterFault{
            CL_OUT_OF_RESOURCES, CL_INVALID_COMMAND_QUEUE, CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, -9999};
        const bool fault = launching && std::string_view(error.what()) != "clEnqueueNDRangeKernel"
            && std::ranges::find(afterFault, error.err()) != afterFault.end();
        return Refused{fault ? ErrorKind::Crash : kind, describe(error)};
    } catch (const std::bad_alloc&) {
        return Refused{ErrorKind::Limit, Text::tr("the worker has run out of memory")};
    } catch (const std::out_of_range&) {
        return Refused{kind, Text::tr("the worker was asked for a device, program or buffer that it does not have")};
    }
}

} // namespace ks::opencl
