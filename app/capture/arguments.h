#pragma once

#include "app/capture/driver.h"
#include "app/capture/live_handles.h"
#include "core/runtime/protocol/journal.h"

namespace ks::layer {

/// What the application has passed to clSetKernelArg.
struct GivenArgument {
    enum class Kind : std::uint8_t { Unset, Bytes, Null, SharedPointer };

    Kind kind = Kind::Unset;
    std::size_t size = 0;
    std::string bytes;
};

enum class HandleKind : std::uint8_t { Memory, Sampler };

/// Where the bytes of a SavedMemory lie.
struct MemorySource {
    cl_mem object = nullptr;
    std::uint64_t start = 0;
};

struct LaunchArguments {
    std::vector<runtime::SavedArgument> arguments;
    std::vector<runtime::SavedMemory> memories;
    /// One for each memory.
    std::vector<MemorySource> sources;
};

/// Tells memory from values. Sub-buffers that overlap become one memory. The error says why no launch file can hold
/// them. If the driver does not describe the parameters, values are looked up in `handles` instead.
Result<LaunchArguments> interpretArguments(
    cl_kernel kernel, const std::vector<GivenArgument>& given, LiveHandles<HandleKind>& handles);

} // namespace ks::layer
