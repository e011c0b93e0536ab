#pragma once

#include "core/kernels/draft/guess_runner.h"
#include "core/kernels/draft/kernel_reading.h"

namespace ks::kernels {

/// The room of each buffer during trials, so that a bad guess strays inside its own memory.
constexpr std::uint64_t trialElements = 1U << 20U;

struct TriedGuess {
    /// Its global size and its counts are plain numbers.
    LaunchGuess guess;
    runtime::WorkSize groups;
    GuessOutcome outcome;
};

/// Finds how many work-groups a guess needs in each dimension. A kernel with a guard stops writing more at some
/// number, and gets the least that does it all. One without never stops, and gets the usual number, or as many as do
/// not overlap.
Result<TriedGuess> settleGrid(GuessRunner& runner, const KernelReading& reading, LaunchGuess guess, std::uint64_t room);

} // namespace ks::kernels
