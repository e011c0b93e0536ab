#include "core/kernels/device/device_session.h"

#include "core/base/strings.h"
#include "core/kernels/device/clock_verdicts.h"
#include "core/kernels/device/device_choice.h"
#include "core/kernels/device/foreign_options.h"
#include "core/kernels/device/launch_failure.h"
#include "core/kernels/launch/launch_rules.h"
#include "core/kernels/launch/signature.h"
#include "core/kernels/sources/built_texts.h"
#include "core/kernels/sources/diagnostics.h"
#include "core/kernels/sources/extensions.h"
#include "core/runtime/protocol/journal.h"

#include <algorithm>
#include <utility>

namespace ks::kernels {
namespace {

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

constexpr std::chrono::minutes clockTestLimit{2};

/// When Kernelscope itself is captured, the capture should hold only the user's launches.
Result<runtime::ClockTested> askUnrecorded(const runtime::TestClock& request, const Task& task)
{
    KS_TRY(worker,
        Worker::start({}, {.program = Worker::programOn({}), .environment = {{runtime::captureVariable, ""}}}, task));
    return worker.call(request, clockTestLimit, task);
}

} // namespace

DeviceSession::DeviceSession(Worker worker, runtime::DeviceInfo device, DeviceOptions options, Task task)
    : m_worker(std::move(worker))
    , m_device(std::move(device))
    , m_options(std::move(options))
    , m_task(std::move(task))
    , m_warmsUp(m_device.type != runtime::DeviceType::Cpu)
{
}

template <class Ask>
Result<typename Ask::Reply> DeviceSession::ask(const Ask& request, std::chrono::milliseconds patience)
{
    while (true) {
        const auto attempt = std::chrono::steady_clock::now();
        auto reply = m_worker.call(request, patience, m_task);
        if (reply || reply.error().reason != busyReason || !m_options.waitsWhileBusy
            || !m_busyWait.pauseAfter(attempt, m_task)) {
            return reply;
        }
    }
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
    KS_TRY(built, ask(runtime::Build{m_device.index, source}, m_options.buildLimit));
    return m_programs.emplace_front(source, std::move(built)).second;
}

Result<runtime::Built> DeviceSession::build(const runtime::ProgramSource& source, const SourceMap& map)
{
    m_diagnostics.clear();
    if (trimmed(source.text).empty()) {
        return fail(ErrorKind::Build, Text::tr("the source is empty"), {map.spans.back().path});
    }
    runtime::ProgramSource sent = source;
    const Problems notes = dropForeignOptions(sent.options, m_device);
    auto built = buildOnce(sent);
    if (!built) {
        if (built.error().kind == ErrorKind::Crash || built.error().kind == ErrorKind::Timeout) {
            return fail(built.error().kind, Text::tr("the driver's compiler failed: %1", built.error().message));
        }
        return built;
    }
    m_diagnostics = parseBuildLog(built->log, map);
    nameMissingExtensions(m_diagnostics, map, m_device.extensions, m_device.name);
    std::ranges::copy(notes, std::back_inserter(m_diagnostics));
    if (built->failure) {
        m_diagnostics.insert(m_diagnostics.begin(), asProblem(unusualBuildError(*built->failure, built->log)));
    }
    if (!built->program) {
        return Failure(buildError(m_diagnostics, built->log));
    }
    if (m_options.notesBuilds) {
        std::ranges::for_each(map.sourceDigests, noteTextBuilt);
    }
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
        launch.groupLimits.try_emplace(kernel.name, groupLimitsOf(kernel, m_device, launch.plan.program.options));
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

Result<runtime::Handle> DeviceSession::memoryFor(const std::vector<runtime::BufferPlan>& buffers, const Path& launch)
{
    if (!m_memory || m_memory->first != buffers) {
        KS_CHECK(forgetMemory());
        m_task.report({Text::tr("Filling buffers")});
        const auto kept = ask(runtime::Allocate{m_device.index, buffers, !m_options.simulator}, buildTimeout);
        if (!kept && m_worker.refusal().cause == runtime::Refused::Cause::BufferSize) {
            KS_CHECK(inFile(checkLargestBuffer(buffers, m_device), launch));
        }
        KS_CHECK(kept);
        m_memory = {buffers, kept->handle};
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
    KS_TRY(memory, memoryFor(plan.buffers, staged.path));
    KS_TRY(kept, ask(runtime::Prepare{*built.program, memory, plan.dispatches}, buildTimeout));
    staged.handle = kept.handle;
    staged.buildNs = built.buildNs;
    return staged;
}

template <class Ask>
Result<typename Ask::Reply> DeviceSession::launchWith(const Ask& request, const StagedLaunch& launch)
{
    // A warm-up and the samples after it may each end with a launch that takes all of its time.
    auto reply = ask(request, 3 * m_options.timeout + 2 * runtime::firstLaunchGrace);
    if (!reply) {
        return Failure(explainFailure(reply.error(), m_worker.refusal(), launch, m_device));
    }
    return reply;
}

Result<runtime::ClockTested> DeviceSession::testClock()
{
    m_task.report({Text::tr("Testing the device's clock")});
    const runtime::TestClock request{m_device.index};
    const bool isCaptured = m_options.host.isLocal() && std::getenv(runtime::captureVariable);
    auto tested = isCaptured ? askUnrecorded(request, m_task) : ask(request, clockTestLimit);
    if (isCaptured && !tested && tested.error().reason == busyReason) {
        tested = ask(request, clockTestLimit);
    }
    if (tested) {
        m_options.clock = tested->trusted;
    } else if (tested.error().kind == ErrorKind::Crash || tested.error().kind == ErrorKind::Timeout) {
        return noDevice(Text::tr("the device cannot run even a kernel that does nothing (%1).", tested.error().message),
            m_options.host);
    }
    return tested;
}

Result<runtime::TimeSource> DeviceSession::clock()
{
    if (!m_options.clock) {
        m_options.clock = rememberedClock(m_device.model());
    }
    if (m_options.clock) {
        return *m_options.clock;
    }
    KS_TRY(tested, testClock());
    rememberClock(m_device.model(), tested.trusted);
    return tested.trusted;
}

Result<runtime::Ran> DeviceSession::run(const StagedLaunch& launch, const RunOptions& options)
{
    m_task.report({Text::tr("Running")});
    const runtime::Run request{.launch = launch.handle,
        .timeoutMs = static_cast<std::uint64_t>(options.timeout.value_or(m_options.timeout).count()),
        .readBackBytes = options.readBackBytes,
        .marksChanges = options.marksChanges};
    KS_TRY(ran, launchWith(request, launch));
    if (ran.buffers.size() != launch.plan.buffers.size()) {
        return fail(ErrorKind::Crash, Text::tr("a message between Kernelscope and its worker is garbled"));
    }
    return std::move(ran);
}

Result<runtime::Timed> DeviceSession::time(const StagedLaunch& launch, std::uint64_t count, runtime::Caches caches)
{
    KS_TRY(source, clock());
    const runtime::Time request{.launch = launch.handle,
        .timeoutMs = static_cast<std::uint64_t>(m_options.timeout.count()),
        .count = count,
        .sliceMs = 100,
        .caches = caches,
        .clock = source,
        .warmsUp = m_warmsUp};
    KS_TRY(timed, launchWith(request, launch));
    if (timed.samplesNs.empty() || timed.spans.size() > launch.plan.dispatches.size()) {
        return fail(ErrorKind::Crash, Text::tr("a message between Kernelscope and its worker is garbled"));
    }
    if (timed.warmUp && timed.warmUp->outcome != runtime::WarmUp::Outcome::Level) {
        m_hasDrifted = true;
    }
    return std::move(timed);
}

Result<> DeviceSession::endTiming()
{
    KS_CHECK(m_worker.call(runtime::EndTiming(), buildTimeout, m_task));
    return {};
}

} // namespace ks::kernels
