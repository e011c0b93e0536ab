#pragma once

#include "core/kernels/launch/launch_source.h"
#include "core/kernels/verify/verified_run.h"

namespace ks::kernels {

/// It is not saved: the command line writes it to a file, and the window keeps it as an edit.
struct ExpectingLaunch {
    std::string text;
    std::vector<Path> dataFiles;
    Problems warnings;
};

/// A launch for the place `output` that expects what this run has written. The data is saved beside that place, and
/// replaces no file. The run must have counted what it wrote, and read it back whole.
Result<ExpectingLaunch> expectOutputOf(
    const VerifiedRun& run, const LaunchSource& source, const Path& output, DeviceSession& session);

} // namespace ks::kernels
