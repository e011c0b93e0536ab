#include "core/kernels/metrics/metrics.h"

#include "core/kernels/launch/plan_report.h"
#include "core/kernels/sources/program_lines.h"
#include "core/runtime/simulation/memory_model.h"

namespace ks::kernels {
namespace {

std::vector<LineMetrics> linesBy(
    runtime::CompiledLine runtime::CodePlace::* end, const Simulation& simulation, const PlannedLaunch& launch)
{
    std::map<std::pair<Path, std::uint64_t>, Counters> counted;
    const auto add = [&](const auto& counts) {
        const SourceLocation location = locationOf(counts.place.*end, launch.map);
        counted[{location.path, location.line}].add(counts);
    };
    for (const SimulatedStep& step : simulation.steps) {
        std::ranges::for_each(step.instructions, add);
        std::ranges::for_each(step.accesses, add);
    }
    const ProgramLines texts(launch.plan.program, launch.map);
    std::vector<LineMetrics> lines;
    for (auto& [place, counters] : counted) {
        const SourceLocation location{.path = place.first, .line = place.second};
        lines.push_back({location, texts.textAt(location), std::move(counters)});
    }
    std::ranges::stable_partition(lines, [](const LineMetrics& line) { return line.location.line > 0; });
    return lines;
}

/// A kernel may name a buffer otherwise than its launch does. The largest then bounds it.
std::uint64_t sectorsOfBuffer(const std::string& name, const runtime::Plan& plan)
{
    const auto named = std::ranges::find(plan.buffers, name, &runtime::BufferPlan::name);
    const auto buffer =
        named != plan.buffers.end() ? named : std::ranges::max_element(plan.buffers, {}, &runtime::BufferPlan::bytes);
    return buffer != plan.buffers.end() ? (buffer->bytes() + runtime::sectorBytes - 1) / runtime::sectorBytes : 0;
}

/// Samples cannot tell how much the groups share, so the launch's footprint is bounded: from below by theirs, and
/// from above by the sum over the groups and by the buffers' sizes.
Footprints footprintsOf(const Simulation& simulation, const runtime::Plan& plan)
{
    Footprints sectors;
    for (const SimulatedStep& step : simulation.steps) {
        std::map<std::string, runtime::BufferFootprint> byBuffer;
        for (const runtime::BufferFootprint& each : step.groupFootprints) {
            byBuffer[each.buffer].sectorsRead += each.sectorsRead;
            byBuffer[each.buffer].sectorsWritten += each.sectorsWritten;
        }
        for (const auto& [name, each] : byBuffer) {
            const std::uint64_t whole = sectorsOfBuffer(name, plan);
            sectors.most += std::min(each.sectorsRead, whole) + std::min(each.sectorsWritten, whole);
            sectors.ofGroups += each.sectorsRead + each.sectorsWritten;
        }
        sectors.least += step.footprint;
    }
    if (simulation.simulatedGroups == simulation.groups || sectors.most < sectors.least) {
        sectors.most = sectors.least;
    }
    return {.least = sectors.least * runtime::sectorBytes,
        .most = sectors.most * runtime::sectorBytes,
        .ofGroups = sectors.ofGroups * runtime::sectorBytes};
}

} // namespace

Result<Metrics> metricsOf(
    const PlannedLaunch& launch, const SimulationOptions& options, const Task& task, JobDiagnostics& diagnostics)
{
    KS_TRY(simulation, simulateLaunch(launch, options, task, diagnostics));
    Metrics metrics{
        .kernel = launch.kernel,
        .launch = launchSummary(launch),
        .simulator = simulation.simulator,
        .optimised = simulation.optimised,
        .groups = simulation.groups,
        .simulatedGroups = simulation.simulatedGroups,
        .partial = simulation.partial,
        .footprints = footprintsOf(simulation, launch.plan),
        .lines = linesBy(&runtime::CodePlace::outer, simulation, launch),
        .innerLines = linesBy(&runtime::CodePlace::inner, simulation, launch),
        .cautions = simulation.cautions,
    };
    const auto add = [&](const auto& counts) { metrics.total.add(counts); };
    for (const SimulatedStep& step : simulation.steps) {
        std::ranges::for_each(step.instructions, add);
        std::ranges::for_each(step.accesses, add);
    }
    metrics.findings = findingsOf(simulation, metrics.total, launch.map);
    return metrics;
}

Result<Metrics> measureLines(const MetricsRequest& request, const Task& task, JobDiagnostics& diagnostics)
{
    KS_TRY(planned, planLaunch(request.launch.file, request.launch.overrides));
    return metricsOf(planned, request.simulation, task, diagnostics);
}

present::CommandLine commandLine(const MetricsRequest& request)
{
    present::CommandLine command = commandOnLaunch("metrics", request.launch);
    if (request.simulation.groups == allGroups) {
        command.option("--groups", "all");
    } else {
        command.number("--groups", request.simulation.groups);
    }
    addDeviceOptions(command, request.simulation.device);
    return command;
}

} // namespace ks::kernels
