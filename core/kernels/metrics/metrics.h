#pragma once

#include "core/kernels/launch/launch_source.h"
#include "core/kernels/metrics/line_findings.h"
#include "core/present/report.h"

namespace ks::kernels {

/// Say what each line of a launch costs, by simulating some or all of its work-groups.
struct MetricsRequest {
    LaunchSource launch;
    SimulationOptions simulation;
};

struct LineMetrics {
    /// Without a line for the instructions that the compiler gives none.
    SourceLocation location;
    std::string text;
    Counters counters;
};

/// The distinct bytes of global memory, in whole sectors, with those read and those written counted apart.
struct Footprints {
    /// Of the launch. The two are equal if every group was simulated.
    std::uint64_t least = 0;
    std::uint64_t most = 0;
    /// Of each group, summed.
    std::uint64_t ofGroups = 0;
};

struct Metrics {
    std::string kernel;
    /// The kernel with its sizes.
    Text launch;
    std::string simulator;
    bool optimised = true;
    std::uint64_t groups = 0;
    std::uint64_t simulatedGroups = 0;
    /// The counts are only those of what ran, and no totals.
    bool partial = false;
    Counters total;
    Footprints footprints;
    /// By the kernel's own lines, and by the innermost ones, which may lie in helpers.
    std::vector<LineMetrics> lines;
    std::vector<LineMetrics> innerLines;
    std::vector<LineFinding> findings;
    std::vector<Text> cautions;
};

Result<Metrics> measureLines(const MetricsRequest& request, const Task& task, JobDiagnostics& diagnostics);
Result<Metrics> metricsOf(
    const PlannedLaunch& launch, const SimulationOptions& options, const Task& task, JobDiagnostics& diagnostics);
present::CommandLine commandLine(const MetricsRequest& request);

// These are in metrics_report.cpp.
present::Report report(const Metrics& metrics);
text::JsonOut toJson(const Metrics& metrics);
/// The findings, for an editor to show at their lines.
Problems diagnosticsOf(const Metrics& metrics);
/// Names the simulator and the model.
Text modelText(const Metrics& metrics);

} // namespace ks::kernels
