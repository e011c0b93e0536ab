#pragma once

#include "core/kernels/ab/changes.h"
#include "core/kernels/device/job_diagnostics.h"
#include "core/kernels/launch/launch_source.h"
#include "core/kernels/measure/history.h"
#include "core/present/report.h"

namespace ks::kernels {

/// Say whether a changed kernel (the candidate, B) gives the outputs of the original (the baseline, A), and whether
/// it is faster.
struct AbRequest {
    /// The baseline is this launch without its overrides, and the candidate is the same with them.
    LaunchSource launch;
    /// The candidate's launch, where it has a file of its own. The edits then apply to both sides.
    std::optional<Path> other;
    /// The launches among the edits. The baseline solves their problem too, with sizes of its own.
    Edits editedLaunches;
    /// What the baseline runs with, where that is not the launch file on disk.
    Edits originalLaunches;
    /// The baseline's texts, where the files on disk are the ones being changed.
    Edits originalSources;
    DeviceOptions device;
    Perturbing perturbing = Perturbing::Yes;
    /// Whether it is an error that both sides are the same. If not, they are compared, with a warning.
    bool refusesUnchanged = false;
    /// Also reads the kernel's earlier comparisons, to show this one among them.
    bool readsHistory = false;
    /// Also says what has changed in the models, if the outputs match.
    bool explains = false;
    /// For the registers and the occupancy.
    std::optional<Target> target;
};

struct AbResult {
    AbComparison comparison;
    /// Those with which the candidate passes, if it has failed by rounding alone.
    Tolerances tolerancesNeeded;
    /// Oldest first. Empty unless it was asked for.
    std::vector<PastComparison> history;
    std::optional<Changes> changes;
    /// Whether the candidate gives what its launch or reference expects, if that was tried.
    std::optional<bool> verified;
};

struct AbSides {
    LaunchPlanner baseline;
    LaunchPlanner candidate;

    bool differ() const
    {
        return baseline.file().text != candidate.file().text || baseline.digest() != candidate.digest();
    }
};

Result<AbSides> openSides(const AbRequest& request, const Task& task);

/// A comparison with a changed source or launch joins the kernel's history, even if the candidate then fails to run.
Result<AbResult> compareAb(const AbRequest& request, const Task& task, JobDiagnostics& diagnostics);
/// Only what has changed in the models, for a verdict that is already in.
Result<Changes> explainAb(const AbRequest& request, const Task& task);
present::Report report(const AbResult& result);
text::JsonOut toJson(const AbResult& result);
present::CommandLine commandLine(const AbRequest& request);

/// Whether the baseline keeps sizes, options or defines that the user has since edited in the launch.
bool baselineHasOwnLaunch(const AbRequest& request);
/// The sources and headers that each side reads, for a front end that watches them.
Result<std::vector<SourceFile>> baselineFilesOf(const AbRequest& request);
Result<std::vector<SourceFile>> candidateFilesOf(const AbRequest& request);

} // namespace ks::kernels
