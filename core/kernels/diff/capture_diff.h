#pragma once

#include "core/kernels/capture/wall_time.h"
#include "core/kernels/diff/run_diff.h"

namespace ks::kernels {

/// The launches of all kernels with one name, before and after.
struct KernelPair {
    std::string name;
    std::array<std::uint64_t, 2> launches{};
    std::array<std::uint64_t, 2> totalNs{};
    /// Of the saved launches that started from equal inputs. Errors of the size of rounding pass.
    std::optional<bool> outputsMatch;
    /// How they differ, or why that is not known.
    Text aboutOutputs;
};

struct CaptureDiff {
    ItemChanges changes;
    /// The costliest first.
    std::vector<KernelPair> kernels;
    std::array<WallTime, 2> wall;
    std::array<std::optional<os::ProgramEnd>, 2> ends;
    Problems problems;
};

Result<CaptureDiff> diffCaptures(const Path& before, const Path& after, const Task& task);
present::Report report(const CaptureDiff& diff);
text::JsonOut toJson(const CaptureDiff& diff);

} // namespace ks::kernels
