#include "widgets/profile/tuning_work.h"

namespace ks {

Result<Tuning> carryOut(TuningOrder order, const TuningWatcher& watcher, const JobTask& task)
{
    KS_TRY(planner, LaunchPlanner::open(order.launch, {order.edits}));
    if (planner.digest() != order.digest) {
        order.options.file.clear();
    }
    bool started = false;
    order.options.onChange = [&](const Tuning& tuning) {
        if (std::exchange(started, true)) {
            task.post([tell = watcher.tried, trial = tuning.trials.back()] { tell(trial); });
        } else {
            task.post([tell = watcher.started, tuning] { tell(tuning); });
        }
    };
    return tuneLaunch(planner, order.options, task);
}

} // namespace ks
