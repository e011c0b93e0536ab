#include "core/kernels/ab/ab_comparison.h"

#include "core/kernels/device/device_session.h"
#include "core/kernels/launch/launch_rules.h"
#include "core/kernels/measure/profiler.h"
#include "core/kernels/verify/blind_spots.h"
#include "core/kernels/verify/perturbation.h"
#include "core/os/timestamp.h"
#include "core/present/report.h"

#include <algorithm>

namespace ks::kernels {
namespace {

/// Makes the baseline expect what it has just given, and gives the candidate's buffers the same plans. Equal plans
/// share memory.
Result<> shareExpectations(VerifiedRun& run, runtime::Plan& candidate, const TuneSpec& tune)
{
    std::vector<runtime::BufferPlan>& buffers = run.launch.plan.buffers;
    for (std::size_t index = 0; index < buffers.size(); ++index) {
        runtime::BufferPlan& buffer = buffers[index];
        runtime::BufferOutcome& outcome = run.ran.buffers[index];
        const tensor::Tolerance tolerance =
            buffer.expected ? buffer.expected->tolerance : tune.toleranceFor(buffer.type);
        const runtime::Contents given{.kind = runtime::Contents::Kind::Data,
            .data = std::make_shared<const std::string>(std::move(outcome.bytes))};
        buffer.expected = {outcome.writable ? given : buffer.initial, tolerance};

        const auto position = twinOf(buffers, index, candidate.buffers);
        runtime::BufferPlan* twin = position ? &candidate.buffers[*position] : nullptr;
        if (twin && isSameInput(buffer, *twin)) {
            *twin = buffer;
        } else if (twin && twin->type == buffer.type && twin->count == buffer.count) {
            if (outcome.writable) {
                twin->expected = buffer.expected;
            }
        } else if (outcome.writable) {
            return fail(ErrorKind::Launch,
                Text::tr("the second launch has no buffer like the first's %1 (%2 of %3), so their outputs cannot be "
                         "compared",
                    buffer.name, buffer.count, tensor::nameOf(buffer.type)));
        }
    }
    return {};
}

Result<> timeBoth(DeviceSession& session, const std::array<const StagedLaunch*, 2>& launches, AbComparison& comparison,
    const Task& task)
{
    for (const StagedLaunch* launch : launches) {
        KS_CHECK(timeExactly(session, *launch, 3));
    }
    const auto launch = [&](std::size_t index) {
        return session.time(*launches.at(index), 1).map([](const runtime::Timed& timed) {
            return timed.samplesNs.front();
        });
    };
    // Short kernels are the noisiest, and more rounds of them cost little.
    KS_TRY(times, timeInterleaved(2, launch, std::chrono::steady_clock::now() + std::chrono::seconds(3), task));
    comparison.cautions = session.cautions();
    comparison.baselineNs = std::move(times[0]);
    comparison.candidateNs = std::move(times[1]);
    return {};
}

Text sizesOfSide(const PlannedLaunch& launch)
{
    std::vector<runtime::Dispatch> steps = launch.plan.dispatches;
    steps.erase(std::ranges::unique(steps, {}, &runtime::Dispatch::step).begin(), steps.end());
    std::vector<Text> sizes;
    for (const runtime::Dispatch& step : steps) {
        if (step.local.empty()) {
            sizes.push_back(Text::tr("%1 (global %2)", step.kernel, sizeText(step.global)));
        } else {
            sizes.push_back(
                Text::tr("%1 (global %2, local %3)", step.kernel, sizeText(step.global), sizeText(step.local)));
        }
    }
    return present::phrases(sizes);
}

/// How many wrong elements of a buffer that was read back the baseline has left as they started.
std::uint64_t countUnwritten(const VerifiedRun& candidate, std::size_t index)
{
    const runtime::BufferPlan& buffer = candidate.launch.plan.buffers[index];
    const std::string start = runtime::materialise(buffer.initial, buffer.type, buffer.count);
    const std::string wanted = runtime::materialise(buffer.expected->values, buffer.expectedType(), buffer.count);
    const std::string& got = candidate.ran.buffers[index].bytes;
    const std::size_t size = tensor::sizeOf(buffer.type);
    std::uint64_t count = 0;
    for (std::size_t at = 0; start.size() == wanted.size() && at < std::min(got.size(), start.size()); at += size) {
        if (start.compare(at, size, wanted, at, size) == 0
            && !tensor::elementPasses(buffer.type, &got[at], &wanted[at], buffer.expected->tolerance)) {
            ++count;
        }
    }
    return count;
}

/// A faster kernel counts only if it is right, so the candidate passes three checks before it is timed:
///  1. On the launch's own data, it gives what the baseline has just given.
///  2. It meets the launch's `expect`, if there is one.
///  3. Where inputs are too uniform to show a wrong index, it also agrees with the baseline on random values.
/// The first check that fails ends the comparison, and says how the outputs differ.
class CandidateTest {
public:
    CandidateTest(DeviceSession session, ComparedLaunches& result, JobDiagnostics& diagnostics, const Task& task)
        : m_session(std::move(session))
        , m_result(result)
        , m_comparison(result.comparison)
        , m_diagnostics(diagnostics)
        , m_task(task)
    {
    }

    Result<> verifyAndTime(VerifiedRun baseline, const LaunchPlanner& candidate)
    {
        KS_TRY(asWritten, candidate.plan());
        m_comparison.candidateSizes = sizesOfSide(asWritten);
        m_candidate = asWritten;
        const PlannedLaunch originalAsWritten = static_cast<const PlannedLaunch&>(baseline.launch);
        KS_CHECK(inFile(
            shareExpectations(baseline, m_candidate.plan, candidate.file().tune.value_or(TuneSpec())), asWritten.path));
        KS_CHECK(m_session->release(baseline.launch.handle));
        m_baseline = static_cast<const PlannedLaunch&>(baseline.launch);

        KS_CHECK(compareOutputs());
        if (matches() && asWritten.plan.verifies()) {
            KS_CHECK(checkExpect(std::move(asWritten)));
        } else if (!matches() && m_comparison.difference == Difference::Wrong && asWritten.plan.verifies()) {
            KS_CHECK(lookForFaultOfOriginal(originalAsWritten, std::move(asWritten)));
        }
        if (matches()) {
            KS_CHECK(compareOnPerturbedData());
        }
        if (!matches()) {
            return {};
        }
        KS_TRY(first, m_session->stage(m_baseline));
        KS_TRY(second, m_session->stage(m_candidate));
        return timeBoth(*m_session, {&first, &second}, m_comparison, m_task);
    }

private:
    using Difference = AbComparison::Difference;

    bool matches() const { return m_comparison.outcome != AbComparison::Outcome::Differs; }

    void reject(Difference difference, Text why)
    {
        m_comparison.outcome = AbComparison::Outcome::Differs;
        m_comparison.difference = difference;
        m_comparison.message = std::move(why);
    }

    void reject(const VerifiedRun& run, Text why)
    {
        m_result.tolerancesNeeded = run.tolerancesNeeded();
        reject(m_result.tolerancesNeeded.empty() ? Difference::Wrong : Difference::Rounding, std::move(why));
    }

    /// A buffer that is plainly wrong says more than one that is off by rounding.
    static Text worstFaultOf(VerifiedRun run)
    {
        const bool onlyRounding = !run.tolerancesNeeded().empty();
        for (runtime::BufferOutcome& outcome : run.ran.buffers) {
            if (!onlyRounding && outcome.mismatches && outcome.mismatches->toleranceNeeded) {
                outcome.mismatches.reset();
            }
        }
        return run.faults().front();
    }

    Result<> compareOutputs()
    {
        KS_TRY(again, runLaunch(*m_session, m_baseline, 0));
        auto outcome = runLaunch(*m_session, m_candidate, 0);
        m_diagnostics.addBuild(m_session->diagnostics());
        KS_TRY(run, std::move(outcome));
        if (run.passed()) {
            KS_CHECK(m_session->release(again.launch.handle));
            return m_session->release(run.launch.handle);
        }
        if (!again.passed()) {
            reject(run,
                Text::tr("%1. The original differs from itself between two runs too; give its outputs a tolerance.",
                    worstFaultOf(run)));
            return {};
        }
        reject(run, worstFaultOf(run));
        if (run.overran() || m_comparison.difference == Difference::Rounding) {
            return {};
        }
        return lookForUnwritten(std::move(run));
    }

    /// The original's sizes may be plain numbers that have not grown with the problem. It then leaves elements
    /// unwritten that the candidate rightly writes, and the fault is the original's.
    Result<> lookForUnwritten(VerifiedRun run)
    {
        KS_SET(run.ran, m_session->run(run.launch, {.readBackBytes = wholeBuffers}));
        std::uint64_t wrong = 0;
        std::uint64_t unwritten = 0;
        for (std::size_t index = 0; index < run.ran.buffers.size(); ++index) {
            if (const auto& mismatches = run.ran.buffers[index].mismatches; mismatches && mismatches->count > 0) {
                wrong += mismatches->count;
                unwritten += countUnwritten(run, index);
            }
        }
        if (unwritten == 0) {
            return {};
        }
        // With equal sizes, it is the candidate that writes where it should not, or a value stored over itself.
        const bool bySizes = unwritten == wrong && m_comparison.baselineSizes != m_comparison.candidateSizes;
        reject(bySizes ? Difference::Unwritten : Difference::Wrong,
            Text::tr("%1. Elements that B writes and the original leaves unwritten or unchanged: %2",
                m_comparison.message, unwritten));
        return {};
    }

    /// The two differ, and the launch's `expect` can tell which is right.
    Result<> lookForFaultOfOriginal(const PlannedLaunch& original, PlannedLaunch candidate)
    {
        KS_TRY(edited, runLaunch(*m_session, std::move(candidate), 0));
        m_result.meetsExpectations = edited.passed();
        if (edited.passed()) {
            KS_TRY(before, runLaunch(*m_session, original, 0));
            if (!before.passed()) {
                reject(Difference::OriginalWrong, Text::tr("in the original, %1", worstFaultOf(before)));
            }
        }
        return {};
    }

    Result<> checkExpect(PlannedLaunch asWritten)
    {
        KS_TRY(run, runLaunch(*m_session, std::move(asWritten), 0));
        m_result.meetsExpectations = run.passed();
        if (!run.passed()) {
            reject(
                run, Text::tr("it agrees with the original, but not with the launch's expect: %1", worstFaultOf(run)));
            return {};
        }
        return m_session->release(run.launch.handle);
    }

    Result<> compareOnPerturbedData()
    {
        InputCheck& inputs = m_comparison.inputs;
        KS_TRY(perturbation, Perturbation::prepare(*m_session, m_baseline, inputs));
        if (!inputs.dropped.empty()) {
            const DeviceOptions device = m_session->options();
            m_session.reset();
            KS_TRY(fresh, DeviceSession::open(device, m_task));
            m_session.emplace(std::move(fresh));
        } else if (perturbation.serves(m_candidate.plan)) {
            KS_TRY(fault, perturbation.faultOf(*m_session, m_candidate));
            if (fault) {
                reject(Difference::OnPerturbedData, *fault);
            }
        } else if (inputs.perturbs) {
            inputs.perturbed.clear();
            inputs.dropped = Text::tr("the two launches start from different data");
        }
        return {};
    }

    std::optional<DeviceSession> m_session;
    ComparedLaunches& m_result;
    AbComparison& m_comparison;
    JobDiagnostics& m_diagnostics;
    const Task& m_task;
    /// Both expect the baseline's outputs.
    PlannedLaunch m_baseline;
    PlannedLaunch m_candidate;
};

void recordSources(AbComparison& comparison, const KernelLibrary& baseline, const KernelLibrary& candidate)
{
    const auto record = [&](const Path& path, const std::string& before, const std::string& text) {
        if (before != text) {
            comparison.sources[os::resolvedPath(path)] = text;
        } else {
            comparison.untouched.push_back(os::resolvedPath(path));
        }
    };
    for (std::size_t index = 0; index < std::min(baseline.sources.size(), candidate.sources.size()); ++index) {
        record(baseline.sources[index].path, baseline.sources[index].text, candidate.sources[index].text);
    }
    for (const SourceFile& header : candidate.headers) {
        const auto same = std::ranges::find(baseline.headers, header.path, &SourceFile::path);
        record(header.path, same != baseline.headers.end() ? same->text : readSource(header.path, {}).value_or(""),
            header.text);
    }
}

/// The baseline's outputs, read back whole.
Result<VerifiedRun> runBaseline(DeviceSession& session, PlannedLaunch launch, const Task& task)
{
    auto run = runLaunch(session, std::move(launch), wholeBuffers);
    if (run && run->overran()) {
        run = fail(ErrorKind::Launch, run->faults().front());
    }
    if (run) {
        return run;
    }
    if (task.stopped()) {
        return cancelled();
    }
    if (run.error().reason.empty()) {
        run.error().message = Text::tr("the original fails: %1", run.error().message);
    }
    return run;
}

} // namespace

Result<ComparedLaunches> compareLaunches(const LaunchPlanner& baseline, const LaunchPlanner& candidate,
    const ComparisonOptions& options, const Task& task, JobDiagnostics& diagnostics)
{
    KS_TRY(planned, baseline.plan());
    KS_TRY(session, DeviceSession::open(options.device, task));
    KS_TRY(reference, runBaseline(session, std::move(planned), task));

    const bool oneLaunch = os::resolvedPath(baseline.file().path) == os::resolvedPath(candidate.file().path);
    const LaunchFile& launch = oneLaunch ? candidate.file() : baseline.file();
    ComparedLaunches result;
    AbComparison& comparison = result.comparison;
    comparison = {
        .launch = launch.path,
        .kernel = launch.kernelNames(),
        .device = session.device().name,
        .taken = os::timestampOfNow(),
        .message = blindSpotOf(reference).value_or(Text()),
        .baselineSizes = sizesOfSide(reference.launch),
        .inputs = analyseInputs(reference.launch.plan, options.perturbing),
    };
    if (oneLaunch) {
        comparison.launchText = launch.text;
    }
    CandidateTest test(std::move(session), result, diagnostics, task);
    if (const auto tested = test.verifyAndTime(std::move(reference), candidate); !tested) {
        if (task.stopped()) {
            return cancelled();
        }
        if (tested.error().reason == busyReason) {
            return Failure(tested.error());
        }
        result.failure = tested.error();
        comparison.outcome = AbComparison::Outcome::Failed;
        comparison.message = tested.error().text();
    }
    recordSources(comparison, baseline.library(), candidate.library());
    return result;
}

} // namespace ks::kernels
