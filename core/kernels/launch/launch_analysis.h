#pragma once

#include "core/kernels/device/compilation.h"
#include "core/present/report.h"

namespace ks::kernels {

/// What an editor can say of a launch or a bare source without a device.
struct LaunchAnalysis {
    std::vector<Path> sources;
    std::vector<Path> headers;
    /// Those that `ProgramSpec::source` defines, unless that is the launch itself.
    std::vector<std::string> kernels;
    /// The launch's plan, or the advice to draft a launch.
    Result<present::Report> plan;
    std::string textsDigest;
    /// Those to which the sources give a value only if the build does not, with that value.
    Defines settableMacros;
    /// Where each kernel of the sources is defined. The launch's own comes first.
    std::vector<std::pair<std::string, SourceLocation>> definitions;
};

/// The files are listed even if the launch cannot be planned, so that the user can open them and mend it.
LaunchAnalysis analyseLaunch(const ProgramSpec& spec);

/// Covers the texts of the launch and its sources. A result is stale once this differs from when its job started.
std::string textsDigestOf(const ProgramSpec& spec);

} // namespace ks::kernels
