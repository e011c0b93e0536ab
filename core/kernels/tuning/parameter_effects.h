#pragma once

#include "core/kernels/tuning/tuning.h"

namespace ks::kernels {

/// What the best result with each value of one parameter says about that parameter.
struct ParameterEffect {
    TuningAxis axis;
    std::string bestValue;
    /// The worst value's best score over the best value's.
    double factor = 1;
};

/// The parameter that matters most comes first. One that has worked with only one value is left out.
std::vector<ParameterEffect> effectsOf(const Tuning& tuning, const std::vector<TuningAxis>& axes);

} // namespace ks::kernels
