#include "core/kernels/tuning/trial_runner.h"

#include "core/kernels/measure/profiler.h"
#include "core/kernels/verify/blind_spots.h"

#include <algorithm>

namespace ks::kernels {
namespace {

/// The launch that verifies is not timed either, which makes three.
constexpr std::uint64_t trialWarmUps = 2;
/// Drivers keep a part of every build until their process ends.
constexpr std::uint64_t trialsOfOneWorker = 150;

Result<> expectReference(std::vector<runtime::BufferPlan>& buffers, const Reference& reference)
{
    bool verifiable = std::ranges::none_of(reference.outputs, [](const auto& each) { return each.second.changed; });
    for (const auto& [index, output] : reference.outputs) {
        if (buffers[index].valueBytes() == output.expectation.values.data->size()) {
            buffers[index].expected = output.expectation;
            verifiable = verifiable || output.changed;
        }
    }
    if (!verifiable) {
        return fail(ErrorKind::Launch,
            Text::tr("it cannot be verified, as no output has the size of the untuned launch's; add an \"expect\""));
    }
    return {};
}

} // namespace

template <class Action>
auto TrialRunner::persistently(const Action& action)
{
    bool wasKilled = false;
    while (true) {
        const auto attempt = std::chrono::steady_clock::now();
        auto outcome = action();
        const bool busy = !outcome && outcome.error().reason == busyReason;
        const bool killed = !outcome && outcome.error().kind == ErrorKind::Killed;
        if (!busy && (!killed || std::exchange(wasKilled, true))) {
            return outcome;
        }
        // Ending the worker frees its memory, and its context may not have outlived the failure.
        m_session.reset();
        m_hasLeft = busy && m_mayLeave && m_mayLeave();
        if (busy && (m_hasLeft || !m_busyWait.pauseAfter(attempt, m_task))) {
            return outcome;
        }
    }
}

TrialRunner::TrialRunner(const LaunchPlanner& planner, DeviceOptions device, Task task)
    : m_planner(planner)
    , m_device(std::move(device))
    , m_task(std::move(task))
{
    m_device.waitsWhileBusy = false;
}

void TrialRunner::setMayLeave(std::function<bool()> mayLeave)
{
    m_mayLeave = std::move(mayLeave);
    m_hasLeft = false;
}

Result<DeviceSession*> TrialRunner::session()
{
    if (!m_session || m_session->isStale()) {
        m_session.reset();
        auto opened = DeviceSession::open(m_device, m_task.onlyWaits());
        if (!opened && m_task.stopped()) {
            return cancelled();
        }
        if (!opened) {
            opened.error().kind = ErrorKind::Device;
            return Failure(opened.error());
        }
        m_session.emplace(std::move(*opened));
        m_uses = 0;
    }
    return &*m_session;
}

Result<runtime::DeviceInfo> TrialRunner::device()
{
    return session().map([](const DeviceSession* opened) { return opened->device(); });
}

Result<runtime::TimeSource> TrialRunner::clock()
{
    KS_TRY(
        clock, persistently([&] { return session().and_then([](DeviceSession* opened) { return opened->clock(); }); }));
    m_device.clock = clock;
    return clock;
}

Result<Reference> TrialRunner::takeReference(const Configuration& untuned)
{
    KS_TRY(planned, m_planner.plan(untuned));
    Reference reference;
    KS_CHECK(session());
    auto run = persistently([&] {
        return session().and_then([&](DeviceSession* opened) { return runLaunch(*opened, planned, wholeBuffers); });
    });
    if (run && run->overran()) {
        run = fail(ErrorKind::Launch, run->faults().front());
    }
    if (!run
        && (run.error().kind == ErrorKind::Device || (run.error().reason == busyReason && !planned.plan.verifies()))) {
        return Failure(run.error());
    }
    if (!run && planned.plan.verifies()) {
        // It was run only to learn what goes unverified, and other configurations may still work.
        m_session.reset();
        return reference;
    }
    if (!run) {
        return fail(run.error().kind,
            Text::tr("with no \"expect\", outputs are verified against the untuned launch, which fails: %1",
                run.error().text()));
    }
    reference.warnings = unverifiedOutputsOf(*run);
    if (const auto spot = blindSpotOf(*run)) {
        reference.warnings.push_back(*spot);
    }
    const TuneSpec tune = m_planner.file().tune.value_or(TuneSpec());
    for (std::size_t index = 0; !planned.plan.verifies() && index < run->ran.buffers.size(); ++index) {
        if (runtime::BufferOutcome& outcome = run->ran.buffers[index]; outcome.writable) {
            reference.outputs[index].changed = run->changed(index, {});
            reference.outputs[index].expectation = {
                {.kind = runtime::Contents::Kind::Data,
                    .data = std::make_shared<const std::string>(std::move(outcome.bytes))},
                tune.toleranceFor(run->launch.plan.buffers[index].type)};
        }
    }
    KS_CHECK(m_session->release(run->launch.handle));
    return reference;
}

Result<> TrialRunner::perturb(const Configuration& untuned, Reference& reference, InputCheck& inputs)
{
    KS_TRY(planned, m_planner.plan(untuned));
    KS_CHECK(expectReference(planned.plan.buffers, reference));
    KS_SET(reference.perturbation, persistently([&] {
        return session().and_then(
            [&](DeviceSession* opened) { return Perturbation::prepare(*opened, planned, inputs); });
    }));
    if (!inputs.dropped.empty()) {
        m_session.reset();
    }
    return {};
}

Result<StagedLaunch> TrialRunner::stage(const Configuration& configuration, const Reference& reference)
{
    KS_TRY(planned, m_planner.plan(configuration));
    KS_CHECK(expectReference(planned.plan.buffers, reference));
    KS_TRY(opened, session());
    return opened->stage(std::move(planned));
}

Result<Trial> TrialRunner::settled(Trial trial, const Result<>& outcome)
{
    if (outcome) {
        return trial;
    }
    Error error = outcome.error();
    const auto status = statusOf(error.kind);
    if (!status) {
        return Failure(error);
    }
    if (status == TrialStatus::Crash || status == TrialStatus::Timeout) {
        m_session.reset();
    }
    // A row names a file only with a line in it, and never its folder.
    error.location.path = error.location.line > 0 ? error.location.path.fileName() : Path();
    return Trial{.configuration = std::move(trial.configuration),
        .status = *status,
        .message = error.text(),
        .killed = error.kind == ErrorKind::Killed,
        .deviceWasBusy = error.reason == busyReason};
}

Result<> TrialRunner::launchOnce(Trial& trial, const Reference& reference)
{
    KS_TRY(staged, stage(trial.configuration, reference));
    KS_TRY(ran, m_session->run(staged, {}));
    const VerifiedRun run{{}, std::move(staged), std::move(ran)};
    if (run.passed()) {
        // By the host's clock, a first launch includes whatever the driver still had to compile.
        trial.score = m_device.clock == runtime::TimeSource::Device ? static_cast<double>(run.ran.timing.deviceNs) : 0;
        trial.buildNs = run.launch.buildNs;
        KS_CHECK(m_session->release(run.launch.handle));
        return launchPerturbed(trial, run.launch, reference.perturbation);
    }
    trial.status = TrialStatus::Wrong;
    trial.message = run.faults().front();
    if (run.overran()) {
        // On a CPU the overrun may have reached the driver's own memory, so the worker is replaced.
        m_session.reset();
        return {};
    }
    KS_CHECK(m_session->release(run.launch.handle));
    return m_session->forgetMemory();
}

Result<> TrialRunner::launchPerturbed(Trial& trial, const PlannedLaunch& launch, const Perturbation& perturbation)
{
    if (!perturbation.serves(launch.plan)) {
        return {};
    }
    KS_TRY(fault, perturbation.faultOf(*m_session, launch));
    if (fault) {
        trial = {.configuration = trial.configuration, .status = TrialStatus::Wrong, .message = *fault};
        m_session.reset();
    }
    return {};
}

Result<Trial> TrialRunner::verify(const Configuration& configuration, const Reference& reference)
{
    if (++m_uses > trialsOfOneWorker) {
        m_session.reset();
    }
    Trial trial{configuration};
    const Result<> outcome = persistently([&] {
        trial = {configuration};
        return launchOnce(trial, reference);
    });
    return settled(std::move(trial), outcome);
}

Result<> TrialRunner::sample(Trial& trial, const Reference& reference, std::optional<std::uint64_t> samples)
{
    KS_TRY(staged, stage(trial.configuration, reference));
    KS_CHECK(timeExactly(*m_session, staged, trialWarmUps));
    KS_TRY(timed, m_session->time(staged, samples.value_or(25)));
    std::vector<std::uint64_t>& times = timed.samplesNs;
    KS_TRY(rest, timeExactly(*m_session, staged, std::max(samples.value_or(3), times.size()) - times.size()));
    times.insert(times.end(), rest.begin(), rest.end());
    trial.samplesNs = std::move(times);
    m_hasDrifted = m_hasDrifted || m_session->cautions().drifted;
    trial.score = medianIntervalOf(trial.samplesNs).median;
    return m_session->release(staged.handle);
}

Result<Trial> TrialRunner::time(Trial trial, const Reference& reference, std::optional<std::uint64_t> samples)
{
    const Result<> outcome = persistently([&] { return sample(trial, reference, samples); });
    return settled(std::move(trial), outcome);
}

void TrialRunner::endTurn()
{
    if (m_session && !m_session->endTiming()) {
        m_session.reset();
    }
}

Result<std::vector<Finalist>> TrialRunner::interleave(
    const std::vector<Trial*>& trials, const Reference& reference, std::size_t& current)
{
    std::vector<StagedLaunch> launches;
    for (current = 0; current < trials.size(); ++current) {
        KS_TRY(staged, stage(trials[current]->configuration, reference));
        KS_CHECK(timeExactly(*m_session, staged, trialWarmUps + 1));
        launches.push_back(std::move(staged));
    }
    const auto launch = [&](std::size_t index) {
        current = index;
        return m_session->time(launches[index], 1).map([](const runtime::Timed& timed) {
            return timed.samplesNs.front();
        });
    };
    KS_TRY(times, timeInterleaved(trials.size(), launch, os::Deadline(), m_task));
    m_hasDrifted = m_hasDrifted || m_session->cautions().drifted;
    std::vector<Finalist> finalists;
    finalists.reserve(trials.size());
    for (std::size_t index = 0; index < trials.size(); ++index) {
        finalists.push_back({trials[index]->configuration, std::move(times[index])});
    }
    return finalists;
}

Result<std::vector<Finalist>> TrialRunner::timeFinalists(std::vector<Trial*> trials, const Reference& reference)
{
    while (trials.size() > 1) {
        std::size_t current = 0;
        auto finalists = persistently([&] { return interleave(trials, reference, current); });
        if (finalists) {
            return finalists;
        }
        m_session.reset();
        const ErrorKind kind = finalists.error().kind;
        if (kind == ErrorKind::Killed) {
            return fail(ErrorKind::Device, finalists.error().message);
        }
        // Any other error is from holding them all at once, and no fault of this one.
        if (kind == ErrorKind::Crash || kind == ErrorKind::Timeout || !statusOf(kind)) {
            KS_SET(*trials[current], settled(*trials[current], Failure(finalists.error())));
        }
        trials.erase(trials.begin() + static_cast<std::ptrdiff_t>(current));
    }
    return {};
}

} // namespace ks::kernels
