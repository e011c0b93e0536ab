#pragma once

#include "core/kernels/tuning/preview.h"

namespace ks::kernels {

// T1 is the format in which Kernel Tuner and KTT exchange tuning problems. Where they disagree, KTT is followed.

/// Make a launch of an OpenCL problem.
struct T1Request {
    Path file;
    /// Where the launch will lie. Its data files are written beside that, and replace nothing. Without it, they go to
    /// the user's data folder, and the launch's paths are absolute.
    std::optional<Path> output;
};

struct T1Launch {
    std::string text;
    /// The request's output, or else a place in the data folder. The text is not saved there.
    Path place;
    Problems notes;
};

Result<T1Launch> launchOfT1(const T1Request& request, const Task& task);
/// The same, saved in the data folder, for a tuning to run on and resume from.
Result<T1Launch> savedLaunchOfT1(const Path& file, const Task& task);
/// Of a problem in any language.
Result<SpacePreview> previewT1(const Path& file, const Shard& shard, const Task& task);

} // namespace ks::kernels
