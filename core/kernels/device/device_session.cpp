#include "core/kernels/device/device_session.h"

#include "core/base/strings.h"
#include "core/kernels/device/device_choice.h"
#include "core/kernels/launch/launch_rules.h"
#include "core/kernels/launch/signature.h"
#include "core/kernels/sources/built_texts.h"
#include "core/kernels/sources/diagnostics.h"
#include "core/kernels/sources/extensions.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace ks::kernels {
namespace {

Text nameAndSizes(const StagedLaunch& launch)
{
    const runtime::Dispatch& dispatch = launch.plan.dispatches.front();
    if (launch.resources.size() > 1) {
        return Text::of(launch.kernel);
    }
    return dispatch.local.empty()
        ? Text::tr("%1 (global %2)", dispatch.kernel, sizeText(dispatch.global))
        : Text::tr("%1 (global %2, local %3)", dispatch.kernel, sizeText(dispatch.global), sizeText(dispatch.local));
}

os::Invocation workerFor(const DeviceOptions& options)
{
    os::Invocation invocation = options.simulator.value_or(os::Invocation{Worker::programOn(options.host)});
    if (options.simulator) {
        invocation.arguments.push_back(Worker::programOn(options.host).utf8());
    }
    if (options.wantsRegisters) {
        invocation.environment.emplace("CUDA_CACHE_DISABLE", "1");
    }
    return invocation;
}

} // namespace

DeviceSession::DeviceSession(Worker worker, runtime::DeviceInfo device, DeviceOptions options, Task task)
    : m_worker(std::move(worker))
    , m_device(std::move(device))
    , m_options(std::move(options))
    , m_task(std::move(task))
{
}

Result<DeviceSession> DeviceSession::open(const DeviceOptions& options, const Task& task)
{
    task.report({Text::tr("Starting the device")});
    KS_TRY(worker, Worker::start(options.host, workerFor(options), task));
    KS_TRY(device, chooseDevice(worker, options.device, task));
    return DeviceSession(std::move(worker), std::move(device), options, task);
}

Result<runtime::Built> DeviceSession::buildOnce(const runtime::ProgramSource& source)
{
    const auto known = std::ranges::find(m_programs, source, &std::pair<runtime::ProgramSource, runtime::Built>::first);
    if (known != m_programs.end()) {
        m_programs.splice(m_programs.begin(), m_programs, known);
        return known->second;
    }
    if (m_programs.size() == keptPrograms) {
        KS_CHECK(release(m_programs.back().second.program.value_or(0)));
        m_programs.pop_back();
    }
    m_task.report({Text::tr("Building")});
    KS_TRY(built, m_worker.call(runtime::Build{m_device.index, source}, m_options.buildLimit, m_task));
    return m_programs.emplace_front(source, std::move(built)).second;
}

Result<runtime::Built> DeviceSession::build(const runtime::ProgramSource& source, const SourceMap& map)
{
    m_diagnostics.clear();
    if (trimmed(source.text).empty()) {
        return fail(ErrorKind::Build, Text::tr("the source is empty"), {map.spans.back().path});
    }
    // Options copied from a oneDNN log hold Intel's own, on which other drivers fail with an empty build log.
    static const QRegularExpression intelOptions(R"((^|\s)-cl-intel-\S+)");
    runtime::ProgramSource sent = source;
    if (m_device.platform.find("Intel") == std::string::npos) {
        sent.options = text::toQString(sent.options).remove(intelOptions).toStdString();
    }
    auto built = buildOnce(sent);
    if (!built) {
        if (built.error().kind == ErrorKind::Crash || built.error().kind == ErrorKind::Timeout) {
            return fail(built.error().kind, Text::tr("the driver's compiler failed: %1", built.error().message));
        }
        return built;
    }
    m_diagnostics = parseBuildLog(built->log, map);
    nameMissingExtensions(m_diagnostics, map, m_device.extensions, m_device.name);
    if (sent.options != source.options) {
        m_diagnostics.push_back(
            {Severity::Note, Text::tr("the -cl-intel options are left out, as this is not Intel's driver")});
    }
    if (!built->program) {
        return Failure(buildError(m_diagnostics, built->log));
    }
    std::ranges::for_each(map.sourceDigests, noteTextBuilt);
    return built;
}

Result<std::string> DeviceSession::binaryOf(runtime::Handle program)
{
    KS_TRY(binary, m_worker.call(runtime::GetBinary{program}, m_options.buildLimit, m_task));
    return std::move(binary.bytes);
}

Result<> DeviceSession::fitToKernels(StagedLaunch& launch, const runtime::Built& built)
{
    std::optional<std::uint64_t> lastStep;
    for (runtime::Dispatch& dispatch : launch.plan.dispatches) {
        KS_TRY(kernel, findKernel(built.kernels, dispatch.kernel));
        KS_CHECK(fitDispatch(dispatch, kernel, m_device, launch.plan.buffers));
        if (std::exchange(lastStep, dispatch.step) != dispatch.step) {
            std::ranges::move(
                warningsAbout(dispatch, kernel, launch.plan.buffers), std::back_inserter(launch.warnings));
            launch.resources.push_back({
                .kernel = kernel.name,
                .localBytes = localMemoryOf(dispatch, kernel),
                .privateBytes = kernel.privateMemory,
                .groupMultiple = kernel.groupMultiple,
                .largestGroup = kernel.largestGroup,
                .registers = registersIn(built.log, kernel.name),
            });
        }
    }
    for (const Text& warning : launch.warnings) {
        m_diagnostics.push_back({Severity::Warning, warning, {launch.path}});
    }
    return {};
}

Result<runtime::Handle> DeviceSession::memoryFor(const std::vector<runtime::BufferPlan>& buffers)
{
    if (!m_memory || m_memory->first != buffers) {
        KS_CHECK(forgetMemory());
        m_task.report({Text::tr("Filling buffers")});
        KS_TRY(kept,
            m_worker.call(runtime::Allocate{m_device.index, buffers, !m_options.simulator}, buildTimeout, m_task));
        m_memory = {buffers, kept.handle};
    }
    return m_memory->second;
}

Result<> DeviceSession::forgetMemory()
{
    if (const auto memory = std::exchange(m_memory, std::nullopt)) {
        return release(memory->second);
    }
    return {};
}

Result<> DeviceSession::release(runtime::Handle handle)
{
    KS_CHECK(m_worker.call(runtime::Release{handle}, buildTimeout, m_task));
    return {};
}

Result<StagedLaunch> DeviceSession::stage(PlannedLaunch launch)
{
    StagedLaunch staged{std::move(launch)};
    const runtime::Plan& plan = staged.plan;
    if (plan.dispatches.empty()) {
        return fail(ErrorKind::Launch, Text::tr("the window is empty, so there is nothing to launch"), {staged.path});
    }
    KS_CHECK(inFile(checkBuffers(plan.buffers, m_device), staged.path));
    KS_TRY(built, build(plan.program, staged.map));
    KS_CHECK(inFile(fitToKernels(staged, built), staged.path));
    KS_TRY(memory, memoryFor(plan.buffers));
    KS_TRY(kept, m_worker.call(runtime::Prepare{*built.program, memory, plan.dispatches}, buildTimeout, m_task));
    staged.handle = kept.handle;
    staged.buildNs = built.buildNs;
    return staged;
}

template <class Ask>
Result<typename Ask::Reply> DeviceSession::launchWith(const Ask& request, const StagedLaunch& launch)
{
    auto reply = m_worker.call(request, m_options.timeout + 2 * runtime::firstLaunchGrace, m_task);
    if (!reply && reply.error().kind == ErrorKind::Crash) {
        return fail(ErrorKind::Crash,
            Text::tr(
                "the kernel %1 crashed: %2. A check under Oclgrind can name the line: an index out of bounds, or a "
                "barrier that only some work-items reach.",
                nameAndSizes(launch), reply.error().message));
    }
    if (!reply && reply.error().kind == ErrorKind::Timeout) {
        return fail(ErrorKind::Timeout,
            Text::tr("the kernel %1 timed out after %2 s and was stopped. Look for an endless loop, or raise the time "
                     "limit.",
                nameAndSizes(launch), shortest(static_cast<double>(m_options.timeout.count()) / 1000)));
    }
    return reply;
}

Result<runtime::Ran> DeviceSession::run(const StagedLaunch& launch, std::uint64_t readBackBytes)
{
    m_task.report({Text::tr("Running")});
    runtime::Run request{launch.handle, static_cast<std::uint64_t>(m_options.timeout.count()), readBackBytes};
    // A simulator reports a kernel as queued for as long as it runs, so time in the queue counts toward the limit.
    if (m_options.simulator) {
        request.graceMs = 0;
    }
    KS_TRY(ran, launchWith(request, launch));
    if (ran.buffers.size() != launch.plan.buffers.size()) {
        return fail(ErrorKind::Crash, Text::tr("a message between Kernelscope and its worker is garbled"));
    }
    return std::move(ran);
}

Result<runtime::Timed> DeviceSession::time(const StagedLaunch& launch, std::uint64_t count, runtime::Caches caches)
{
    constexpr std::uint64_t sliceMs = 100;
    KS_TRY(timed,
        launchWith(
            runtime::Time{launch.handle, static_cast<std::uint64_t>(m_options.timeout.count()), count, sliceMs, caches},
            launch));
    if (timed.timings.empty() || timed.spans.size() > launch.plan.dispatches.size()) {
        return fail(ErrorKind::Crash, Text::tr("a message between Kernelscope and its worker is garbled"));
    }
    return std::move(timed);
}

} // namespace ks::kernels
