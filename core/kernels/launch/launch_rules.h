#pragma once

#include "core/kernels/launch/group_rules.h"
#include "core/runtime/protocol/messages.h"

namespace ks::kernels {

/// "64 x 4".
std::string sizeText(const runtime::WorkSize& size);

/// Refuses buffers that the device has no room for.
Result<> checkBuffers(const std::vector<runtime::BufferPlan>& buffers, const runtime::DeviceInfo& device);

/// Explains a driver's refusal of a buffer. Some grant more than they report, so it is not asked beforehand.
Result<> checkLargestBuffer(const std::vector<runtime::BufferPlan>& buffers, const runtime::DeviceInfo& device);

/// Whether a program with these options may have a short last work-group there.
bool allowsNonUniformGroups(const runtime::DeviceInfo& device, std::string options);
GroupLimits groupLimitsOf(
    const runtime::KernelInfo& kernel, const runtime::DeviceInfo& device, const std::string& options);

/// Names the rule that a dispatch breaks, with its numbers, where drivers would crash or run it wrongly. Which
/// work-groups it can run is the driver's to decide.
/// A dispatch without a local size is given the one that its kernel requires.
Result<> fitDispatch(runtime::Dispatch& dispatch, const runtime::KernelInfo& kernel, const runtime::DeviceInfo& device,
    const std::vector<runtime::BufferPlan>& buffers);

/// The kernel's own and that of its arguments.
std::uint64_t localMemoryOf(const runtime::Dispatch& dispatch, const runtime::KernelInfo& kernel);

/// What is legal in a dispatch that fits, but likely a mistake: names in another order, or floats for integers.
std::vector<Text> warningsAbout(const runtime::Dispatch& dispatch, const runtime::KernelInfo& kernel,
    const std::vector<runtime::BufferPlan>& buffers);

} // namespace ks::kernels
