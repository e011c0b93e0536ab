#pragma once

#include "core/profile/tuning/tuner.h"
#include "widgets/common/job.h"

namespace ks {

/// What the tuning page asks for. It is copied to the job's thread.
struct TuningOrder {
    Path launch;
    Edits edits;
    TuneOptions options;
    /// That of the results in `options.file`. If the launch has changed since, they stay as they are.
    std::string digest;
};

/// Both are called on the window's thread.
struct TuningWatcher {
    /// With the results that it resumes from.
    std::function<void(const Tuning&)> started;
    std::function<void(const Trial&)> tried;
};

Result<Tuning> carryOut(TuningOrder order, const TuningWatcher& watcher, const JobTask& task);

} // namespace ks
