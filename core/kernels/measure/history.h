#pragma once

#include "core/kernels/ab/ab_record.h"
#include "core/kernels/measure/profiler.h"

namespace ks::kernels {

constexpr std::size_t keptProfiles = 100;

struct PastProfile {
    Path file;
    Profile profile;
};

struct PastComparison {
    Path file;
    AbComparison comparison;
};

// A history belongs to a kernel's name and its launch's folder, so that projects with equal names stay apart.

/// Keeps the profile in the user's data folder, and lets the kernel's oldest go. A failure is only a warning.
Problems addToHistory(const Profile& profile);
/// The same for an A/B comparison, of which none is ever let go.
Problems addToHistory(const AbComparison& comparison);

std::vector<PastComparison> comparisonsOf(const Path& launch, const std::string& kernel, Problems& problems);
/// Oldest first. A file that cannot be read is named in `problems`.
std::vector<PastProfile> historyOf(const Path& launch, const std::string& kernel, Problems& problems);

/// List the earlier profiles and A/B comparisons of a launch's kernel.
struct HistoryRequest {
    Path launch;
    /// The launch may be an edited or a drafted one.
    Edits edits;
};

struct HistoryResult {
    std::string kernel;
    std::vector<PastProfile> profiles;
    std::vector<PastComparison> comparisons;
    /// The saved files that could not be read.
    Problems problems;
};

Result<HistoryResult> readHistory(const HistoryRequest& request, const Task& task);
present::Report report(const HistoryResult& result);
text::JsonOut toJson(const HistoryResult& result);
present::CommandLine commandLine(const HistoryRequest& request);

} // namespace ks::kernels
