#pragma once

#include "core/kernels/draft/guess_search.h"

namespace ks::kernels {

/// What is known about a draft's accesses.
enum class Bounds : std::uint8_t {
    /// Nothing was simulated, so the inputs are far larger than they should need to be.
    Unknown,
    /// The first and the last work-group stay inside their buffers, at a smaller size.
    InsideWhenSmaller,
    Inside,
    Stray,
};

struct SizedGuess {
    LaunchGuess guess;
    GuessOutcome outcome;
    Bounds bounds = Bounds::Unknown;
    /// Whether its counts and its global size are formulas, which hold at other sizes too.
    bool followsSize = false;
};

/// Measures the buffers at the guess's size and at twice that, and fits a formula to each. The size then doubles until
/// a launch takes a millisecond, for as long as the formulas hold.
Result<SizedGuess> sizeGuess(GuessRunner& runner, const KernelReading& reading, const BestGuess& best);

} // namespace ks::kernels
