#pragma once

#include "core/base/result.h"

#include <algorithm>

namespace ks::artifacts {

/// Errors, then warnings, then notes, each in the order in which they were found.
inline void sortWorstFirst(Problems& problems)
{
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) {
        return std::pair(problem.severity != Severity::Error, problem.severity != Severity::Warning);
    });
}

} // namespace ks::artifacts
