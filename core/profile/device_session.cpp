#include "core/profile/device_session.h"

#include "core/base/strings.h"
#include "core/device/device_choice.h"
#include "core/launch/launch_rules.h"
#include "core/launch/signature.h"
#include "core/library/diagnostics.h"

namespace ks {
namespace {

std::vector<BufferPlan> withoutContents(std::vector<BufferPlan>& buffers)
{
    std::vector<BufferPlan> described;
    for (const BufferPlan& buffer : buffers) {
        described.push_back({buffer.name, buffer.type, buffer.count, buffer.shape, {buffer.initial.kind}});
        if (buffer.expected) {
            described.back().expected = {{buffer.expected->values.kind}, buffer.expected->tolerance};
        }
    }
    return described;
}

Text launchText(const Dispatch& dispatch)
{
    return dispatch.local.empty()
        ? Text::tr("%1 (global %2)", dispatch.kernel, sizeText(dispatch.global))
        : Text::tr("%1 (global %2, local %3)", dispatch.kernel, sizeText(dispatch.global), sizeText(dispatch.local));
}

} // namespace

DeviceSession::DeviceSession(Worker worker, DeviceInfo device, std::chrono::milliseconds timeout, Task task)
    : m_worker(std::move(worker))
    , m_device(std::move(device))
    , m_timeout(timeout)
    , m_task(std::move(task))
{
}

Result<DeviceSession> DeviceSession::open(const DeviceOptions& options, const Task& task)
{
    task.report({Text::tr("Starting the device")});
    KS_TRY(worker, Worker::start(task));
    KS_TRY(devices, listDevices(worker, task));
    KS_TRY(device, chooseDevice(devices, options.device));
    return DeviceSession(std::move(worker), std::move(device), options.timeout, task);
}

Result<Built> DeviceSession::build(const ProgramSource& source, const SourceMap& map)
{
    m_task.report({Text::tr("Building")});
    if (trimmed(source.text).empty()) {
        return fail(ErrorKind::Build, Text::tr("the source is empty"), {map.spans.back().path.native()});
    }
    auto built = m_worker.call(Build{m_device.index, source}, buildTimeout, m_task);
    if (!built) {
        const bool died = built.error().kind == ErrorKind::Crash || built.error().kind == ErrorKind::Timeout;
        return died ? fail(built.error().kind, Text::tr("the driver's compiler failed: %1", built.error().message))
                    : built;
    }
    m_diagnostics = parseBuildLog(built->log, map);
    return built->program ? built : Failure(buildError(m_diagnostics, built->log));
}

Result<StagedLaunch> DeviceSession::stage(PlannedLaunch launch)
{
    Plan& plan = launch.plan;
    KS_CHECK(inFile(checkBuffers(plan.buffers, m_device), launch.path));
    KS_TRY(built, build(plan.program, launch.map));
    for (Dispatch& dispatch : plan.dispatches) {
        KS_TRY(kernel, inFile(findKernel(built.kernels, dispatch.kernel), launch.path));
        KS_CHECK(inFile(fitDispatch(dispatch, kernel, m_device), launch.path));
        for (Text& doubt : doubtsAbout(dispatch, kernel, plan.buffers)) {
            m_diagnostics.push_back({Severity::Warning, std::move(doubt), {launch.path.native()}});
        }
    }
    m_task.report({Text::tr("Filling buffers")});
    StagedLaunch staged{0, launch.path, digestOf(plan.program), built.buildNs, withoutContents(plan.buffers),
        plan.dispatches, launch.dataFiles};
    KS_TRY(prepared,
        m_worker.call(
            Prepare{*built.program, std::move(plan.buffers), std::move(plan.dispatches)}, buildTimeout, m_task));
    staged.handle = prepared.launch;
    return staged;
}

template <class Ask>
Result<typename Ask::Reply> DeviceSession::launchWith(const Ask& request, const StagedLaunch& launch)
{
    auto reply = m_worker.call(request, m_timeout + 2 * firstLaunchGrace, m_task);
    if (!reply && reply.error().kind == ErrorKind::Crash) {
        return fail(ErrorKind::Crash,
            Text::tr("the kernel %1 crashed: %2. Look for an index out of bounds, or a barrier that only some "
                     "work-items reach.",
                launchText(launch.dispatches.front()), reply.error().message));
    }
    if (!reply && reply.error().kind == ErrorKind::Timeout) {
        return fail(ErrorKind::Timeout,
            Text::tr("the kernel %1 timed out after %2 s and was stopped. Look for an endless loop, or raise the time "
                     "limit.",
                launchText(launch.dispatches.front()), shortest(static_cast<double>(m_timeout.count()) / 1000)));
    }
    return reply;
}

Result<Ran> DeviceSession::run(const StagedLaunch& launch, std::uint64_t readBackBytes)
{
    m_task.report({Text::tr("Running")});
    KS_TRY(ran, launchWith(Run{launch.handle, static_cast<std::uint64_t>(m_timeout.count()), readBackBytes}, launch));
    if (ran.buffers.size() != launch.buffers.size()) {
        return fail(ErrorKind::Crash, Text::tr("a message between Kernelscope and its worker is garbled"));
    }
    return std::move(ran);
}

Result<std::vector<Timing>> DeviceSession::time(const StagedLaunch& launch, std::uint64_t count)
{
    constexpr std::uint64_t sliceMs = 100;
    KS_TRY(
        timed, launchWith(Time{launch.handle, static_cast<std::uint64_t>(m_timeout.count()), count, sliceMs}, launch));
    return std::move(timed.timings);
}

Result<std::string> draftFromSource(
    DeviceSession& session, const Path& source, const Path& writtenPath, std::string kernel, const Overrides& overrides)
{
    KS_TRY(library, loadLibrary({source}, {}, kernel, overrides));
    const AssembledProgram program = assemble(library, {}, {});
    KS_TRY(built, session.build(program.source, program.map));
    if (kernel.empty() && built.kernels.size() > 1) {
        return fail(ErrorKind::Usage,
            Text::tr("has several kernels; name one of %1",
                joined(built.kernels, ", ", [](const KernelInfo& each) { return each.name; })),
            {source.native()});
    }
    if (kernel.empty() && !built.kernels.empty()) {
        kernel = built.kernels.front().name;
    }
    KS_TRY(found, inFile(findKernel(built.kernels, kernel), source));
    return inFile(draftLaunch(found, writtenPath), source);
}

} // namespace ks
