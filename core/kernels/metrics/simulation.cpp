#include "core/kernels/metrics/simulation.h"

#include "core/base/strings.h"
#include "core/kernels/device/device_session.h"
#include "core/kernels/device/simulator.h"
#include "core/kernels/launch/launch_rules.h"
#include "core/kernels/launch/signature.h"
#include "core/kernels/verify/verified_run.h"
#include "core/runtime/simulation/sample_order.h"

#include <cmath>

namespace ks::kernels {
namespace {

/// Oclgrind keeps every result of a group until that ends, so this also bounds the memory.
constexpr std::uint64_t instructionLimit = 24'000'000;
/// Of the slices of one window.
constexpr std::uint64_t mostSampledDispatches = 8;

using Dispatches = std::vector<runtime::Dispatch>;

std::vector<Dispatches> stepsOf(const runtime::Plan& plan)
{
    std::vector<Dispatches> steps;
    for (const runtime::Dispatch& dispatch : plan.dispatches) {
        if (steps.empty() || steps.back().back().step != dispatch.step) {
            steps.emplace_back();
        }
        steps.back().push_back(dispatch);
    }
    return steps;
}

std::uint64_t groupCountOf(const runtime::Dispatch& dispatch)
{
    std::uint64_t groups = 1;
    for (std::size_t axis = 0; axis < dispatch.global.size(); ++axis) {
        const std::uint64_t size = axis < dispatch.local.size() ? std::max<std::uint64_t>(dispatch.local[axis], 1) : 1;
        groups *= (dispatch.global[axis] + size - 1) / size;
    }
    return groups;
}

std::uint64_t groupCountOf(const Dispatches& dispatches)
{
    std::uint64_t groups = 0;
    for (const runtime::Dispatch& dispatch : dispatches) {
        groups += groupCountOf(dispatch);
    }
    return groups;
}

std::uint64_t sampleSizeOf(const Dispatches& step, const SimulationOptions& options)
{
    return std::min<std::uint64_t>(step.size(), options.groups.value_or(mostSampledDispatches));
}

Dispatches sampleOf(const Dispatches& step, const SimulationOptions& options)
{
    const std::uint64_t count = sampleSizeOf(step, options);
    if (count == step.size()) {
        return step;
    }
    Dispatches sample;
    for (runtime::SampleOrder order(step.size(), step.size() / 2); sample.size() < count;) {
        sample.push_back(step[order.next()]);
    }
    return sample;
}

runtime::GroupSampling samplingFor(const std::vector<Dispatches>& steps, const SimulationOptions& options)
{
    std::uint64_t dispatches = 0;
    std::uint64_t mostInStep = 1;
    for (const Dispatches& step : steps) {
        dispatches += sampleSizeOf(step, options);
        mostInStep = std::max(mostInStep, sampleSizeOf(step, options));
    }
    if (options.groups) {
        return {.mostGroups = *options.groups / mostInStep};
    }
    return {.budget = options.budget / std::max<std::uint64_t>(dispatches, 1), .groupLimit = instructionLimit};
}

void addScaled(SimulatedStep& step, runtime::DispatchCounts counts, long double factor)
{
    const auto scale = [factor](auto&... values) {
        ((values = static_cast<std::uint64_t>(std::min<long double>(std::round(values * factor), INT64_MAX))), ...);
    };
    for (runtime::InstructionCounts& each : counts.instructions) {
        scale(each.warpExecutions, each.laneExecutions, each.singleOperations, each.doubleOperations,
            each.integerOperations, each.functionCalls, each.branches, each.divergent, each.idleLanes);
        step.instructions.push_back(std::move(each));
    }
    for (runtime::AccessCounts& each : counts.accesses) {
        scale(each.requests, each.bytes, each.cost, each.ideal, each.lanes, each.collisions);
        step.accesses.push_back(std::move(each));
    }
    for (runtime::BufferFootprint& each : counts.groupFootprints) {
        scale(each.sectorsRead, each.sectorsWritten);
        step.groupFootprints.push_back(std::move(each));
    }
    step.groups += std::max<std::uint64_t>(std::llround(counts.completedGroups * factor), 1);
    step.kernelLine = std::move(counts.kernelLine);
    step.footprint += counts.newSectors;
}

/// One attempt at a launch, in one worker.
class LaunchSimulation {
public:
    LaunchSimulation(PlannedLaunch launch, const SimulationOptions& options, const Task& task)
        : m_launch(std::move(launch))
        , m_options(options)
        , m_task(task)
    {
        // Skipped groups leave their outputs unwritten.
        for (runtime::BufferPlan& buffer : m_launch.plan.buffers) {
            buffer.expected.reset();
        }
    }

    Result<Simulation> run(os::Invocation simulator, bool optimised, JobDiagnostics& diagnostics)
    {
        m_result = {.simulator = SimulatorPlugin::simulatorName(), .optimised = optimised};
        std::vector<Dispatches> steps = stepsOf(m_launch.plan);
        if (steps.empty()) {
            return fail(
                ErrorKind::Launch, Text::tr("the window is empty, so there is nothing to launch"), {m_launch.path});
        }
        // --quick keeps Oclgrind from listing every group before the plugin replaces that list.
        simulator.arguments.insert(simulator.arguments.end(), {"--quick", "--log", "/dev/null"});
        KS_TRY(plugin, SimulatorPlugin::addTo(simulator, {samplingFor(steps, m_options)}));
        // A budget ends the simulation by itself, however slow the machine is.
        const std::chrono::milliseconds timeout = m_options.groups ? m_options.device.timeout : buildTimeout;
        KS_TRY(session,
            DeviceSession::open({.timeout = timeout, .simulator = std::move(simulator), .notesBuilds = false}, m_task));

        PlannedLaunch simulated = m_launch;
        std::string& options = simulated.plan.program.options;
        options = simulatorOptions(options) + (optimised ? " -O2" : " -cl-opt-disable");
        const auto built = session.build(simulated.plan.program, simulated.map);
        if (!built && built.error().kind == ErrorKind::Build) {
            diagnostics.add(session.diagnostics());
        }
        KS_CHECK(built);
        for (Dispatches& step : steps) {
            KS_CHECK(chooseGroupSizes(step, *built));
            if (step.front().step != steps.front().front().step) {
                KS_CHECK(takeInputsFromDevice(simulated.plan.buffers, step.front().step));
            }
            simulated.plan.dispatches = sampleOf(step, m_options);
            KS_TRY(counts, countsOf(simulated, session, plugin));
            addStep(step, simulated.plan.dispatches, std::move(counts));
        }
        return finish();
    }

private:
    struct CountedStep {
        runtime::WorkSize local;
        /// All of the step's groups, over those of its sampled dispatches.
        long double factor = 1;
        std::vector<runtime::DispatchCounts> dispatches;
    };

    void caution(Text text)
    {
        if (std::ranges::count(m_result.cautions, text) == 0) {
            m_result.cautions.push_back(std::move(text));
        }
    }

    /// Left to itself, Oclgrind runs groups of one work-item.
    Result<> chooseGroupSizes(Dispatches& step, const runtime::Built& built)
    {
        KS_TRY(kernel, inFile(findKernel(built.kernels, step.front().kernel), m_launch.path));
        const bool isOpen = step.front().local.empty() && kernel.requiredGroup.empty();
        for (runtime::Dispatch& dispatch : step) {
            if (dispatch.local.empty()) {
                dispatch.local = isOpen ? likelyGroupSize(dispatch.global) : kernel.requiredGroup;
                dispatch.local.resize(dispatch.global.size(), 1);
            }
        }
        if (isOpen) {
            caution(Text::tr("the launch leaves the work-group size of %1 to the driver, and %2 is assumed",
                kernel.name, sizeText(step.front().local)));
        }
        return {};
    }

    /// The kernels before this one were only sampled, and where it reads and branches may depend on their outputs.
    Result<> takeInputsFromDevice(std::vector<runtime::BufferPlan>& buffers, std::uint64_t step)
    {
        PlannedLaunch before = m_launch;
        std::erase_if(before.plan.dispatches, [&](const runtime::Dispatch& each) { return each.step >= step; });
        if (!m_device) {
            m_device.emplace(DeviceSession::open(m_options.device, m_task));
        }
        auto run = m_device->and_then(
            [&](DeviceSession& session) { return runLaunch(session, std::move(before), wholeBuffers); });
        if (m_task.stopped()) {
            return cancelled();
        }
        if (!run) {
            caution(
                Text::tr("the later kernels saw the buffers as they start, since no device ran the earlier ones (%1)",
                    run.error().message));
            return {};
        }
        for (std::size_t index = 0; index < buffers.size(); ++index) {
            buffers[index].initial = {.kind = runtime::Contents::Kind::Data,
                .data = std::make_shared<const std::string>(std::move(run->ran.buffers[index].bytes))};
        }
        return {};
    }

    Result<std::vector<runtime::DispatchCounts>> countsOf(
        const PlannedLaunch& launch, DeviceSession& session, const SimulatorPlugin& plugin) const
    {
        KS_TRY(staged, session.stage(launch));
        m_task.report({Text::tr("Simulating %1", launch.plan.dispatches.front().kernel)});
        const auto ran = session.run(staged, {});
        if (!ran && ran.error().kind == ErrorKind::Timeout) {
            return fail(ErrorKind::Timeout,
                Text::tr("the simulation of %1 ran out of time. Ask for fewer work-groups, or raise the time limit.",
                    launch.kernel));
        }
        KS_CHECK(ran);
        KS_CHECK(session.release(staged.handle));
        KS_CHECK(session.forgetMemory());
        KS_TRY(records, plugin.takeRecords());
        std::vector<runtime::DispatchCounts> all;
        for (runtime::SimulationRecord& record : records) {
            if (auto* counts = std::get_if<runtime::DispatchCounts>(&record)) {
                KS_CHECK(checkCounts(*counts));
                all.push_back(std::move(*counts));
            }
        }
        if (all.size() != launch.plan.dispatches.size()) {
            return fail(
                ErrorKind::Device, Text::tr("Oclgrind has not loaded Kernelscope's plugin; --verbose says why"));
        }
        return all;
    }

    static Result<> checkCounts(const runtime::DispatchCounts& counts)
    {
        if (!counts.fault.empty()) {
            return Failure(simulatorGaveUp(counts.fault));
        }
        if (counts.instructions.empty() || (counts.completedGroups == 0 && !counts.cutShort)) {
            return fail(ErrorKind::Limit,
                Text::tr("not even one warp gets anywhere in the simulation's budget. If its loops do end, use a "
                         "smaller problem, or simulate a whole work-group (--groups 1)."));
        }
        return {};
    }

    void addStep(const Dispatches& step, const Dispatches& sample, std::vector<runtime::DispatchCounts> counts)
    {
        m_result.groups += groupCountOf(step);
        for (const runtime::DispatchCounts& each : counts) {
            m_result.simulatedGroups += each.completedGroups;
            m_result.partial = m_result.partial || each.cutShort;
            if (each.errors > 0) {
                caution(Text::tr("%1 makes bad accesses or has other faults, which Check names; bad accesses are not "
                                 "counted",
                    step.front().kernel));
            }
        }
        m_counted.push_back({.local = sample.front().local,
            .factor = static_cast<long double>(groupCountOf(step)) / groupCountOf(sample),
            .dispatches = std::move(counts)});
    }

    Simulation finish()
    {
        for (CountedStep& counted : m_counted) {
            SimulatedStep& step = m_result.steps.emplace_back(SimulatedStep{.local = counted.local});
            for (runtime::DispatchCounts& counts : counted.dispatches) {
                const long double factor =
                    m_result.partial ? 1 : counted.factor * counts.groups / counts.completedGroups;
                addScaled(step, std::move(counts), factor);
            }
        }
        if (m_result.partial) {
            caution(Text::tr("a work-group is too long for the budget, so the counts are only those of what ran: their "
                             "ratios hold that far, and the totals are unknown"));
        }
        if (!m_result.optimised) {
            caution(Text::tr("the code is not optimised, so every access that is written counts, even one that a "
                             "compiler would remove"));
        }
        return std::move(m_result);
    }

    PlannedLaunch m_launch;
    const SimulationOptions& m_options;
    const Task& m_task;
    std::optional<Result<DeviceSession>> m_device;
    std::vector<CountedStep> m_counted;
    Simulation m_result;
};

} // namespace

runtime::WorkSize likelyGroupSize(const runtime::WorkSize& global)
{
    runtime::WorkSize local;
    std::uint64_t room = 256;
    for (const std::uint64_t size : global) {
        std::uint64_t divisor = std::max<std::uint64_t>(std::min(size, room), 1);
        while (size % divisor != 0) {
            --divisor;
        }
        local.push_back(divisor);
        room /= divisor;
    }
    return local;
}

Result<Simulation> simulateLaunch(
    const PlannedLaunch& launch, const SimulationOptions& options, const Task& task, JobDiagnostics& diagnostics)
{
    KS_TRY(simulator, findSimulator({}));
    KS_CHECK(SimulatorPlugin::checkFits(simulator, task));
    if (!contains(launch.plan.program.options, "-cl-opt-disable")) {
        auto optimised = LaunchSimulation(launch, options, task).run(simulator, true, diagnostics);
        // Oclgrind cannot run all that its own optimiser makes.
        if (optimised || (optimised.error().kind != ErrorKind::Crash && optimised.error().kind != ErrorKind::Launch)) {
            return optimised;
        }
    }
    return LaunchSimulation(launch, options, task).run(simulator, false, diagnostics);
}

} // namespace ks::kernels
