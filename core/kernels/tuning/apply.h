#pragma once

#include "core/kernels/tuning/tuning.h"

namespace ks::kernels {

/// Put one of a tuning's configurations into a launch.
struct ApplyRequest {
    std::shared_ptr<const Tuning> tuning;
    Configuration configuration;
    Path launch;
    Overrides overrides;
};

/// It is not saved: the command line writes it to a file, and the window keeps it as an edit.
struct AppliedLaunch {
    std::string text;
    /// That the results are not of the launch as it is now.
    Problems warnings;
};

Result<AppliedLaunch> applyConfiguration(const ApplyRequest& request);

} // namespace ks::kernels
