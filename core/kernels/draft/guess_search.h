#pragma once

#include "core/kernels/draft/grid_search.h"

namespace ks::kernels {

struct BestGuess : TriedGuess {
    /// Nothing if it was not simulated.
    std::optional<runtime::DispatchReach> reach;
};

/// Changes one choice after another, and keeps what improves the output, until that is dense, finite and varied, and no
/// access strays. It tries at most 60 guesses, for about 20 seconds.
Result<BestGuess> searchGuesses(GuessRunner& runner, const KernelReading& reading, const LaunchGuess& first);

} // namespace ks::kernels
