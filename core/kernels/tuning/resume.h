#pragma once

#include "core/kernels/tuning/tune.h"

// When a search goes on from earlier results, for both front ends.
//
// A request that names a results file resumes from it, if those results can be mixed with new ones. If they cannot, the
// file is renamed, never overwritten. A request that names none uses a file in the data folder, and resumes only if the
// search there was interrupted. A user who has results before them names no file; `resuming` does that for them.

namespace ks::kernels {

/// What a search makes of the results that it finds in its file.
enum class EarlierResults : std::uint8_t {
    Resumed,
    /// They are a finished search in the data folder, and the user has asked for another.
    Replaced,
    /// They are of another source, launch, model of device or driver.
    OfAnotherSetup,
    /// Only one of the two searches verifies on perturbed data.
    VerifiedDifferently,
    OfAnotherProgram,
};

/// `started` is the new search, which has no results yet.
EarlierResults judgeEarlierResults(const Tuning& earlier, const Tuning& started, bool fileIsNamed);

/// Whether the tuning has a file, and a search that resumed from it would have anything to do.
bool canResume(const Tuning& tuning);

/// Whether the launch or its sources have changed since the tuning. It reads them.
bool isStale(const Tuning& tuning, const Overrides& overrides);

/// The request with the file of `shown` as its results, unless they are stale. If they are complete, it only shows
/// them.
TuneRequest withResultsOf(TuneRequest request, const Tuning& shown);

/// The same if `shown` can be resumed. Otherwise the search starts anew.
TuneRequest resuming(TuneRequest request, const Tuning& shown);

} // namespace ks::kernels
