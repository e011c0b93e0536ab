#pragma once

#include "core/protocol/messages.h"

namespace ks {

/// "64 x 4".
std::string sizeText(const WorkSize& size);

/// Refuses buffers that the device has no room for.
Result<> checkBuffers(const std::vector<BufferPlan>& buffers, const DeviceInfo& device);

/// Names the rule that a dispatch breaks, with its numbers. Drivers answer these with one bare code, or crash.
/// A dispatch without a local size is given the one that its kernel requires.
Result<> fitDispatch(
    Dispatch& dispatch, const KernelInfo& kernel, const DeviceInfo& device, const std::vector<BufferPlan>& buffers);

/// The kernel's own and that of its arguments.
std::uint64_t localMemoryOf(const Dispatch& dispatch, const KernelInfo& kernel);

/// What is legal in a dispatch that fits, but likely a slip: names in another order, or floats for integers.
std::vector<Text> doubtsAbout(
    const Dispatch& dispatch, const KernelInfo& kernel, const std::vector<BufferPlan>& buffers);

} // namespace ks
