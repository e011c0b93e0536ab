#include "core/kernels/tuning/resume.h"

#include <algorithm>

namespace ks::kernels {
namespace {

/// The reference is read for its digest, and not run.
bool isOfAnotherLaunch(const Tuning& tuning, const Overrides& overrides, const std::optional<PythonFunction>& reference)
{
    if (tuning.digest.empty() || tuning.launch.empty()) {
        return false;
    }
    // Results from another machine may have no launch here, which says nothing against them.
    auto planner = LaunchPlanner::open(tuning.launch, overrides);
    return planner && (!planner->expectFrom(reference, {}, {}) || planner->digest() != tuning.digest);
}

} // namespace

EarlierResults judgeEarlierResults(const Tuning& earlier, const Tuning& started, bool fileIsNamed)
{
    if (!fileIsNamed && earlier.finished) {
        return EarlierResults::Replaced;
    }
    if (earlier.digest.empty()) {
        return EarlierResults::OfAnotherProgram;
    }
    if (earlier.digest != started.digest || !earlier.device.matches(started.device)
        || earlier.cautions.clock != started.cautions.clock) {
        return EarlierResults::OfAnotherSetup;
    }
    if (earlier.inputs.perturbs != started.inputs.perturbs) {
        return EarlierResults::VerifiedDifferently;
    }
    return EarlierResults::Resumed;
}

bool canResume(const Tuning& tuning)
{
    if (tuning.file.empty() || tuning.launch.empty()) {
        return false;
    }
    const bool lacksResults =
        tuning.trials.size() < tuning.spaceSize || std::ranges::any_of(tuning.trials, &Trial::isUndecided);
    // Merged shards may hold every result, and still lack the timing of the fastest side by side.
    const auto couldBeFinalist = [](const Trial& trial) { return trial.status == TrialStatus::Ok && !trial.dropped; };
    const bool lacksFinalists = tuning.finalists.empty() && std::ranges::count_if(tuning.trials, couldBeFinalist) > 1;
    return !tuning.finished || lacksResults || lacksFinalists;
}

bool isStale(const Tuning& tuning, const Overrides& overrides)
{
    // The search may or may not have been allowed to run the launch's reference.
    const auto named = readLaunchFile(tuning.launch, overrides.edits).value_or(LaunchFile()).reference;
    return isOfAnotherLaunch(tuning, overrides, {}) && (!named || isOfAnotherLaunch(tuning, overrides, named));
}

TuneRequest withResultsOf(TuneRequest request, const Tuning& shown)
{
    if (!isOfAnotherLaunch(shown, request.overrides, request.reference)) {
        request.results = shown.file;
    }
    return request;
}

TuneRequest resuming(TuneRequest request, const Tuning& shown)
{
    if (!canResume(shown)) {
        return request;
    }
    return withResultsOf(std::move(request), shown);
}

} // namespace ks::kernels
