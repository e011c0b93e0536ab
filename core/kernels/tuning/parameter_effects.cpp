#include "core/kernels/tuning/parameter_effects.h"

namespace ks::kernels {

std::vector<ParameterEffect> effectsOf(const Tuning& tuning, const std::vector<TuningAxis>& axes)
{
    std::vector<ParameterEffect> effects;
    for (const TuningAxis& axis : axes) {
        std::map<std::string, double> best;
        for (const Trial& trial : tuning.trials) {
            if (trial.status == TrialStatus::Ok) {
                double& score = best.try_emplace(valueOn(trial.configuration, axis.name), trial.score).first->second;
                score = std::min(score, trial.score);
            }
        }
        if (best.size() < 2) {
            continue;
        }
        const auto [lowest, highest] = std::ranges::minmax_element(best, {}, &decltype(best)::value_type::second);
        if (lowest->second > 0) {
            effects.push_back({axis, lowest->first, highest->second / lowest->second});
        }
    }
    std::ranges::stable_sort(effects, std::greater(), &ParameterEffect::factor);
    return effects;
}

} // namespace ks::kernels
