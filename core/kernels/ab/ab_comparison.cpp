#include "core/kernels/ab/ab_comparison.h"

#include "core/kernels/launch/launch_rules.h"
#include "core/kernels/measure/history.h"
#include "core/kernels/verify/blind_spots.h"
#include "core/kernels/verify/perturbation.h"
#include "core/os/timestamp.h"

#include <algorithm>

namespace ks::kernels {
namespace {

/// Makes the baseline expect what it has just given, and gives the challenger's buffers the same plans. Equal plans
/// share memory.
Result<> shareExpectations(RunResult& run, runtime::Plan& challenger, const TuneSpec& tune)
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

        const auto position = twinOf(buffers, index, challenger.buffers);
        runtime::BufferPlan* twin = position ? &challenger.buffers[*position] : nullptr;
        if (twin && isSameInput(buffer, *twin)) {
            *twin = buffer;
        } else if (twin && twin->type == buffer.type && twin->count == buffer.count) {
            twin->expected = outcome.writable ? buffer.expected : twin->expected;
        } else if (outcome.writable) {
            return fail(ErrorKind::Launch,
                Text::tr("the second launch has no buffer like the first's %1 (%2 of %3), so their outputs cannot be "
                         "compared",
                    buffer.name, buffer.count, tensor::nameOf(buffer.type)));
        }
    }
    return {};
}

Result<> timeBoth(
    DeviceSession& session, const std::array<const StagedLaunch*, 2>& launches, Attempt& attempt, const Task& task)
{
    for (const StagedLaunch* launch : launches) {
        KS_CHECK(timeExactly(session, *launch, 3));
    }
    const auto launch = [&](std::size_t index) {
        return session.time(*launches.at(index), 1).map([](const runtime::Timed& timed) {
            return timed.timings.front();
        });
    };
    // Short kernels are the noisiest, and more rounds of them cost little.
    KS_TRY(times, timeInterleaved(2, launch, std::chrono::steady_clock::now() + std::chrono::seconds(3), task));
    attempt.baselineNs = std::move(times[0]);
    attempt.challengerNs = std::move(times[1]);
    return {};
}

Text sizesOfSide(const PlannedLaunch& launch)
{
    std::vector<runtime::Dispatch> steps = launch.plan.dispatches;
    steps.erase(std::ranges::unique(steps, {}, &runtime::Dispatch::step).begin(), steps.end());
    Text all;
    for (const runtime::Dispatch& step : steps) {
        const Text sizes = step.local.empty()
            ? Text::tr("%1 (global %2)", step.kernel, sizeText(step.global))
            : Text::tr("%1 (global %2, local %3)", step.kernel, sizeText(step.global), sizeText(step.local));
        all = all.empty() ? sizes : Text::tr("%1, %2", all, sizes);
    }
    return all;
}

/// How many wrong elements of a buffer that was read back the baseline has left as they started.
std::uint64_t countUnwritten(const RunResult& challenger, std::size_t index)
{
    const runtime::BufferPlan& buffer = challenger.launch.plan.buffers[index];
    const std::string start = runtime::materialise(buffer.initial, buffer.type, buffer.count);
    const std::string wanted = runtime::materialise(buffer.expected->values, buffer.expectedType(), buffer.count);
    const std::string& got = challenger.ran.buffers[index].bytes;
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

/// The challenger's checks in turn, and then the timing.
class Duel {
public:
    Duel(DeviceSession session, DeviceOptions device, Challenge& result, const Task& task)
        : m_session(std::move(session))
        , m_device(std::move(device))
        , m_result(result)
        , m_attempt(result.attempt)
        , m_task(task)
    {
    }

    Result<> fight(RunResult baseline, const LaunchPlanner& challenger)
    {
        KS_TRY(asWritten, challenger.plan());
        m_attempt.challengerSizes = sizesOfSide(asWritten);
        m_challenger = asWritten;
        KS_CHECK(inFile(shareExpectations(baseline, m_challenger.plan, challenger.file().tune.value_or(TuneSpec())),
            asWritten.path));
        KS_CHECK(m_session->release(baseline.launch.handle));
        m_baseline = static_cast<const PlannedLaunch&>(baseline.launch);

        KS_CHECK(compareOutputs());
        if (matches() && asWritten.plan.verifies()) {
            KS_CHECK(checkExpect(std::move(asWritten)));
        }
        if (matches()) {
            KS_CHECK(compareOnPerturbedData());
        }
        if (!matches()) {
            return {};
        }
        KS_TRY(first, m_session->stage(m_baseline));
        KS_TRY(second, m_session->stage(m_challenger));
        return timeBoth(*m_session, {&first, &second}, m_attempt, m_task);
    }

private:
    using Difference = Attempt::Difference;

    bool matches() const { return m_attempt.outcome != Attempt::Outcome::Differs; }

    void reject(Difference difference, Text why)
    {
        m_attempt.outcome = Attempt::Outcome::Differs;
        m_attempt.difference = difference;
        m_attempt.message = std::move(why);
    }

    void reject(const RunResult& run, Text why)
    {
        m_result.tolerancesNeeded = run.tolerancesNeeded();
        reject(m_result.tolerancesNeeded.empty() ? Difference::Wrong : Difference::Rounding, std::move(why));
    }

    /// A buffer that is plainly wrong says more than one that is off by rounding.
    static Text worstFaultOf(RunResult run)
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
        auto outcome = runLaunch(*m_session, m_challenger, 0);
        m_result.diagnostics = m_session->diagnostics();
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
        return run.overran() || m_attempt.difference == Difference::Rounding ? Result<>()
                                                                             : lookForUnwritten(std::move(run));
    }

    /// Sizes that are plain numbers do not grow with the problem, so the fault may be the original's.
    Result<> lookForUnwritten(RunResult run)
    {
        KS_SET(run.ran, m_session->run(run.launch, wholeBuffers));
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
        // With equal sizes, it is the challenger that writes where it should not, or a value stored over itself.
        const bool bySizes = unwritten == wrong && m_attempt.baselineSizes != m_attempt.challengerSizes;
        reject(bySizes ? Difference::Unwritten : Difference::Wrong,
            Text::tr("%1. Elements that B writes and the original leaves unwritten or unchanged: %2", m_attempt.message,
                unwritten));
        return {};
    }

    Result<> checkExpect(PlannedLaunch asWritten)
    {
        KS_TRY(run, runLaunch(*m_session, std::move(asWritten), 0));
        if (!run.passed()) {
            reject(
                run, Text::tr("it agrees with the original, but not with the launch's expect: %1", worstFaultOf(run)));
            return {};
        }
        return m_session->release(run.launch.handle);
    }

    Result<> compareOnPerturbedData()
    {
        InputCheck& inputs = m_attempt.inputs;
        KS_TRY(perturbation, Perturbation::prepare(*m_session, m_baseline, inputs));
        if (!inputs.dropped.empty()) {
            m_session.reset();
            KS_TRY(fresh, DeviceSession::open(m_device, m_task));
            m_session.emplace(std::move(fresh));
        } else if (perturbation.serves(m_challenger.plan)) {
            KS_TRY(fault, perturbation.faultOf(*m_session, m_challenger));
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
    DeviceOptions m_device;
    Challenge& m_result;
    Attempt& m_attempt;
    const Task& m_task;
    /// Both expect the baseline's outputs.
    PlannedLaunch m_baseline;
    PlannedLaunch m_challenger;
};

void recordSources(Attempt& attempt, const KernelLibrary& baseline, const KernelLibrary& challenger)
{
    const auto record = [&](const Path& path, const std::string& before, const std::string& text) {
        if (before != text) {
            attempt.sources[os::resolvedPath(path)] = text;
        } else {
            attempt.untouched.push_back(os::resolvedPath(path));
        }
    };
    for (std::size_t index = 0; index < std::min(baseline.sources.size(), challenger.sources.size()); ++index) {
        record(baseline.sources[index].path, baseline.sources[index].text, challenger.sources[index].text);
    }
    for (const SourceFile& header : challenger.headers) {
        const auto same = std::ranges::find(baseline.headers, header.path, &SourceFile::path);
        record(header.path, same != baseline.headers.end() ? same->text : readSource(header.path, {}).value_or(""),
            header.text);
    }
}

} // namespace

Result<Challenge> challenge(const LaunchPlanner& baseline, const LaunchPlanner& challenger, const DeviceOptions& device,
    Perturbing perturbing, const Task& task)
{
    KS_TRY(planned, baseline.plan());
    KS_TRY(session, DeviceSession::open(device, task));
    auto first = runLaunch(session, std::move(planned), wholeBuffers);
    if (first && first->overran()) {
        first = fail(ErrorKind::Launch, first->faults().front());
    }
    if (!first) {
        return task.stopped() ? cancelled()
                              : fail(first.error().kind, Text::tr("the original fails: %1", first.error().message),
                                    first.error().location);
    }
    const bool oneLaunch = os::resolvedPath(baseline.file().path) == os::resolvedPath(challenger.file().path);
    const LaunchFile& launch = oneLaunch ? challenger.file() : baseline.file();
    Challenge result{{launch.path, launch.kernelNames(), session.device().name, os::timestampOfNow()}};
    Attempt& attempt = result.attempt;
    attempt.launchText = oneLaunch ? std::optional(launch.text) : std::nullopt;
    attempt.baselineSizes = sizesOfSide(first->launch);
    attempt.inputs = surveyInputs(first->launch.plan, perturbing);
    attempt.message = blindSpotOf(*first).value_or(Text());
    if (const auto tried = Duel(std::move(session), device, result, task).fight(std::move(*first), challenger);
        !tried) {
        KS_CHECK(task.stopped() ? cancelled() : Result<>());
        result.failure = tried.error();
        attempt.outcome = Attempt::Outcome::Failed;
        attempt.message = tried.error().text();
    }
    recordSources(attempt, baseline.library(), challenger.library());
    if (!attempt.sources.empty() || launch.text != baseline.file().text) {
        std::ranges::move(addToHistory(attempt), std::back_inserter(result.diagnostics));
    }
    return result;
}

} // namespace ks::kernels
