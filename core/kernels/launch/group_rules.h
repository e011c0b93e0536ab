#pragma once

#include "core/base/text.h"
#include "core/runtime/protocol/plan.h"

namespace ks::kernels {

/// What a driver reports about one kernel's work-groups. Drivers enforce other limits than they report, so these only
/// explain a refusal.
struct GroupLimits {
    /// Empty unless the source fixes it.
    runtime::WorkSize required;
    /// The lower of the kernel's figure and the device's.
    std::uint64_t largest = 0;
    /// For each dimension.
    runtime::WorkSize largestSizes;
    /// The last work-group may be short.
    bool nonUniform = false;
};

/// Whether a program that is built with these options may have a short last work-group, on a device that has them.
bool asksForNonUniformGroups(std::string_view options);

/// These two rules hold on every driver, so they can be tested before a launch.
std::optional<Text> brokenRequiredSize(const runtime::WorkSize& local, const runtime::WorkSize& required);
std::optional<Text> brokenLocalMemoryRule(std::uint64_t neededBytes, std::uint64_t deviceBytes);

/// Each rule that these sizes break, with its numbers, and the nearest legal size. Nothing if they break none.
std::optional<Text> brokenGroupRules(
    const runtime::WorkSize& global, const runtime::WorkSize& local, const GroupLimits& limits);

} // namespace ks::kernels
