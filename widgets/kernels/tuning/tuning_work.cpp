#include "widgets/kernels/tuning/tuning_work.h"

namespace ks {

Result<kernels::Tuning> carryOut(TuningOrder order, const TuningWatcher& watcher, const JobTask& task)
{
    KS_TRY(planner, kernels::LaunchPlanner::open(order.launch, {order.edits}));
    if (planner.digest() != order.digest) {
        order.options.file = Path();
    }
    bool started = false;
    order.options.onChange = [&](const kernels::Tuning& tuning) {
        if (std::exchange(started, true)) {
            task.post([tell = watcher.tried, trial = tuning.trials.back()] { tell(trial); });
        } else {
            task.post([tell = watcher.started, tuning] { tell(tuning); });
        }
    };
    return kernels::tuneLaunch(planner, order.options, task);
}

} // namespace ks
