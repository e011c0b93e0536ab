#pragma once

#include "core/kernels/launch/group_rules.h"
#include "core/kernels/launch/planner.h"
#include "core/runtime/protocol/messages.h"

namespace ks::kernels {

/// What a built kernel takes of the device.
struct KernelResources {
    std::string kernel;
    std::uint64_t localBytes = 0;
    std::uint64_t privateBytes = 0;
    std::uint64_t groupMultiple = 0;
    std::uint64_t largestGroup = 0;
    std::optional<std::uint64_t> registers;

    bool operator==(const KernelResources&) const = default;
};

/// A launch as it stands on the device.
struct StagedLaunch : PlannedLaunch {
    runtime::Handle handle = 0;
    std::uint64_t buildNs = 0;
    /// One for each kernel of the sequence.
    std::vector<KernelResources> resources;
    /// By kernel, to explain a refusal.
    std::map<std::string, GroupLimits> groupLimits;
};

} // namespace ks::kernels
