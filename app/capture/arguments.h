#pragma once

#include "app/capture/allocations.h"
#include "app/capture/live_handles.h"
#include "core/runtime/protocol/journal.h"

namespace ks::layer {

/// What the application has passed to clSetKernelArg, or to a call that sets a pointer.
struct GivenArgument {
    enum class Kind : std::uint8_t { Unset, Bytes, Null, Pointer, DeviceAddress };

    Kind kind = Kind::Unset;
    std::size_t size = 0;
    std::string bytes;
};

enum class HandleKind : std::uint8_t { Memory, Sampler };

/// Where the bytes of a SavedMemory lie: in an object from `start` on, or in a whole allocation.
struct MemorySource {
    cl_mem object = nullptr;
    std::uint64_t start = 0;
    std::optional<Allocation> allocation;
    /// The zeros that are saved ahead of the allocation, to bring its pointers to the device's alignment.
    std::uint64_t padding = 0;
    /// A pointer into it has a type that could hold addresses, such as a struct.
    bool mayHoldAddresses = false;
};

struct LaunchArguments {
    std::vector<runtime::SavedArgument> arguments;
    std::vector<runtime::SavedMemory> memories;
    /// One for each memory.
    std::vector<MemorySource> sources;
};

runtime::Parameter parameterOf(cl_kernel kernel, cl_uint index);

/// Tells memory from values. Sub-buffers that overlap become one memory, as do pointers into one allocation. The error
/// says why no launch file can hold them. If the driver does not describe the parameters, values are looked up in
/// `handles` instead.
Result<LaunchArguments> interpretArguments(cl_command_queue queue, cl_kernel kernel,
    const std::vector<GivenArgument>& given, LiveHandles<HandleKind>& handles, Allocations& allocations);

} // namespace ks::layer
