#pragma once

#include "core/base/result.h"
#include "core/base/task.h"

namespace ks::kernels {

/// One build in a oneDNN verbose log.
struct LoggedBuild {
    std::vector<std::string> kernels;
    std::string options;
    /// Where it first appears.
    std::uint64_t line = 0;
};

/// The distinct builds of any of these kernels; shapes are compiled in, so there is one for each problem size.
/// Having none is an error that says how to log them.
Result<std::vector<LoggedBuild>> readLoggedBuilds(
    const Path& log, const std::vector<std::string>& kernels, const Task& task);

} // namespace ks::kernels
