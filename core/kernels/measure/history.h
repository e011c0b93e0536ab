#pragma once

#include "core/kernels/ab/ab_record.h"
#include "core/kernels/measure/profiler.h"

namespace ks::kernels {

constexpr std::size_t keptProfiles = 100;

struct PastProfile {
    Path file;
    Profile profile;
};

struct PastAttempt {
    Path file;
    Attempt attempt;
};

// A history belongs to a kernel's name and its launch's folder, so that projects with equal names stay apart.

/// Keeps the profile in the user's data folder, and lets the kernel's oldest go. A failure is only a warning.
Problems addToHistory(const Profile& profile);
/// All attempts are kept.
Problems addToHistory(const Attempt& attempt);

std::vector<PastAttempt> attemptsOf(const Path& launch, const std::string& kernel, Problems& problems);
/// Oldest first. A file that cannot be read is named in `problems`.
std::vector<PastProfile> historyOf(const Path& launch, const std::string& kernel, Problems& problems);

} // namespace ks::kernels
