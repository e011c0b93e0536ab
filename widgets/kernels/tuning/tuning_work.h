#pragma once

#include "core/kernels/tuning/tuner.h"
#include "widgets/common/job.h"

namespace ks {

/// What the tuning page asks for. It is copied to the job's thread.
struct TuningOrder {
    Path launch;
    kernels::Edits edits;
    kernels::TuneOptions options;
    /// That of the results in `options.file`. If the launch has changed since, they stay as they are.
    std::string digest;
};

/// Both are called on the window's thread.
struct TuningWatcher {
    /// With the results that it resumes from.
    std::function<void(const kernels::Tuning&)> started;
    std::function<void(const kernels::Trial&)> tried;
};

Result<kernels::Tuning> carryOut(TuningOrder order, const TuningWatcher& watcher, const JobTask& task);

} // namespace ks
