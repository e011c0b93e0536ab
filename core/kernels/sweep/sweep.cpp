#include "core/kernels/sweep/sweep.h"

#include "core/base/strings.h"
#include "core/kernels/ab/ab_comparison.h"
#include "core/kernels/device/device_session.h"
#include "core/kernels/launch/define_value.h"
#include "core/kernels/measure/profiler.h"
#include "core/kernels/verify/verified_run.h"

namespace ks::kernels {
namespace {

Result<std::vector<Defines>> sweptPoints(const std::vector<TuningAxis>& over)
{
    std::vector<Defines> points(1);
    for (const TuningAxis& axis : over) {
        if (points.front().contains(axis.name)) {
            return fail(ErrorKind::Usage, Text::tr("%1 is swept twice", axis.name));
        }
        if (points.size() * axis.values.size() > maxSweepPoints) {
            return fail(ErrorKind::Limit, Text::tr("a sweep is limited to %1 points", maxSweepPoints));
        }
        for (const Defines& before : std::exchange(points, {})) {
            for (const std::string& value : axis.values) {
                points.emplace_back(before)[axis.name] = value;
            }
        }
    }
    return points;
}

bool followsSweep(const Formulas& formulas, const LaunchFile& launch, const std::vector<TuningAxis>& over)
{
    return std::ranges::any_of(formulas, [&](const Formula& formula) {
        const std::set<std::string> used = namesUsedBy(formula.text, launch.defines);
        return std::ranges::any_of(over, [&](const TuningAxis& axis) { return used.contains(axis.name); });
    });
}

/// A file has one size. It may still fill a buffer whose count is given and stays the same, such as a filter's.
Result<> checkNoFixedData(const LaunchFile& launch, const std::vector<TuningAxis>& over)
{
    std::vector<const ArgumentSpec*> arguments;
    bool resizes = false;
    for (const StepSpec& step : launch.steps) {
        for (const ArgumentSpec& argument : step.arguments) {
            arguments.push_back(&argument);
            resizes = resizes || followsSweep(formulasOf(argument), launch, over);
        }
    }
    for (const ArgumentSpec* argument : arguments) {
        const auto* memory = std::get_if<MemorySpec>(&argument->value);
        if (!memory || !resizes) {
            continue;
        }
        const auto* buffer = std::get_if<BufferForm>(&memory->form);
        const bool mustGrow = (buffer && !buffer->count) || followsSweep(formulasOf(*argument), launch, over);
        if (memory->init && !memory->init->file.empty() && mustGrow) {
            return badInput(Text::tr("%1 starts from %2, which has one size; give it random values to sweep",
                                argument->name, memory->init->file.fileName()),
                {launch.path});
        }
        if (memory->expect && !memory->expect->values.file.empty()) {
            return badInput(
                Text::tr("%1 expects %2, which is of one size; sweep with a Python reference, or without it",
                    argument->name, memory->expect->values.file.fileName()),
                {launch.path});
        }
    }
    return {};
}

class Sweeper {
public:
    Sweeper(const SweepRequest& request, Sweep& result, JobDiagnostics& diagnostics, const Task& task)
        : m_request(request)
        , m_result(result)
        , m_diagnostics(diagnostics)
        , m_task(task.onlyWaits())
    {
    }

    Result<> measure(const AbSides& sides, const Result<PlannedLaunch>& planned, SweepPoint& point)
    {
        Result<> outcome = planned.and_then([&](const PlannedLaunch& launch) {
            point.workload = launch.workload;
            return m_result.hasOriginal ? compare(sides, point) : time(launch, point);
        });
        if (outcome) {
            return {};
        }
        m_session.reset();
        const auto status = statusOf(outcome.error().kind);
        if (!status || outcome.error().reason == busyReason) {
            return outcome;
        }
        point.status = *status;
        point.message = outcome.error().message;
        return {};
    }

private:
    Result<> time(const PlannedLaunch& launch, SweepPoint& point)
    {
        if (!m_session) {
            KS_TRY(opened, DeviceSession::open(m_request.sides.device, m_task));
            m_result.device = m_session.emplace(std::move(opened)).device().name;
        }
        auto outcome = runLaunch(*m_session, launch, 0);
        if (!m_diagnostics.reachedDevice) {
            m_diagnostics.addBuild(m_session->diagnostics());
        }
        KS_TRY(run, std::move(outcome));
        point.verified = run.verified();
        if (!run.passed()) {
            point.status = TrialStatus::Wrong;
            point.message = run.faults().front();
            m_session.reset();
            return {};
        }
        KS_TRY(profile, profileRun(*m_session, run, {.samples = m_request.samples}, m_task));
        point.timeNs = medianIntervalOf(profile.samplesNs);
        KS_CHECK(m_session->endTiming());
        return m_session->release(run.launch.handle);
    }

    Result<> compare(const AbSides& sides, SweepPoint& point)
    {
        JobDiagnostics again;
        KS_TRY(compared,
            compareLaunches(sides.baseline, sides.candidate, {m_request.sides.device, m_request.sides.perturbing},
                m_task, m_diagnostics.reachedDevice ? again : m_diagnostics));
        const AbComparison& comparison = compared.comparison;
        m_result.device = comparison.device;
        point.verified = compared.meetsExpectations;
        if (compared.failure) {
            return Failure(*compared.failure);
        }
        if (comparison.outcome != AbComparison::Outcome::Timed) {
            point.status = TrialStatus::Wrong;
            point.message = comparison.message;
            return {};
        }
        point.timeNs = medianIntervalOf(comparison.candidateNs);
        point.originalNs = medianIntervalOf(comparison.baselineNs);
        point.speedup = comparison.speedup();
        point.verdict = comparison.verdict();
        return {};
    }

    const SweepRequest& m_request;
    Sweep& m_result;
    JobDiagnostics& m_diagnostics;
    Task m_task;
    std::optional<DeviceSession> m_session;
};

} // namespace

Result<TuningAxis> parseSweepAxis(std::string_view text)
{
    KS_TRY(define, parseDefine(text));
    TuningAxis axis{define.first};
    for (const std::string_view value : splitOutsideBrackets(define.second)) {
        const auto first = parseNumber<std::uint32_t>(trimmed(value.substr(0, value.find(".."))));
        const auto last = parseNumber<std::uint32_t>(trimmed(after(value, "..").value_or("")));
        if (!contains(value, "..")) {
            axis.values.emplace_back(value);
            continue;
        }
        if (!first || !last || *first == 0 || *first > *last) {
            return fail(
                ErrorKind::Usage, Text::tr("a range goes from one size up to another, as 64..4096, not %1", value));
        }
        for (std::uint64_t size = *first; size <= *last; size *= 2) {
            axis.values.push_back(std::to_string(size));
        }
    }
    if (!contains(text, "=") || axis.values.empty()) {
        return fail(ErrorKind::Usage, Text::tr("a sweep takes NAME=VALUE,VALUE,... or NAME=FIRST..LAST, not %1", text));
    }
    return axis;
}

std::vector<TuningAxis> usualSweepOf(const LaunchFile& launch)
{
    for (const auto& [name, value] : launch.defines) {
        constexpr std::uint64_t leastSize = 16;
        const std::uint64_t size = parseNumber<std::uint32_t>(value).value_or(0);
        if (size >= 2 * leastSize && followsSweep(launch.steps.front().global, launch, {{name}})) {
            TuningAxis axis{name};
            for (const std::uint64_t each : {size / 8, size / 4, size / 2, size, 2 * size}) {
                if (each >= leastSize) {
                    axis.values.push_back(std::to_string(each));
                }
            }
            return {axis};
        }
    }
    return {};
}

Result<Sweep> sweep(const SweepRequest& request, const Task& task, JobDiagnostics& diagnostics)
{
    KS_TRY(points, sweptPoints(request.over));
    Sweep result{.over = request.over};
    Sweeper sweeper(request, result, diagnostics, task);
    for (const Defines& defines : points) {
        task.report({Text::tr("Sweeping"), result.points.size(), points.size()});
        AbRequest sized = request.sides;
        for (const auto& [name, value] : defines) {
            sized.launch.overrides.defines[name] = value;
        }
        KS_TRY(sides, openSides(sized, task));
        if (result.points.empty()) {
            if (!sides.candidate.warnings().empty()) {
                return fail(ErrorKind::Usage, sides.candidate.warnings().front(), {sized.launch.file});
            }
            KS_CHECK(checkNoFixedData(sides.candidate.file(), request.over));
            result.kernel = sides.candidate.file().kernelNames();
            result.hasOriginal = sides.differ();
        }
        const auto planned = sides.candidate.plan();
        if (!planned && sized.launch.reference && planned.error().location.path == sized.launch.reference->file
            && result.points.empty()) {
            return Failure(planned.error());
        }
        KS_CHECK(sweeper.measure(sides, planned, result.points.emplace_back(SweepPoint{defines})));
    }
    return result;
}

present::CommandLine commandLine(const SweepRequest& request)
{
    present::CommandLine command = commandOnLaunch("sweep", request.sides.launch);
    for (const TuningAxis& axis : request.over) {
        command.option("--over", axis.name + "=" + joined(axis.values, ","));
    }
    addDeviceOptions(command, request.sides.device);
    return command.number("--samples", request.samples)
        .flag("--no-perturb", request.sides.perturbing == Perturbing::No);
}

} // namespace ks::kernels
