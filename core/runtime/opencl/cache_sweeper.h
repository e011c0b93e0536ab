#pragma once

#include "core/runtime/opencl/cl.h"
#include "core/runtime/protocol/messages.h"

namespace ks::runtime::opencl {

/// Empties a device's caches of a launch's data, by overwriting a buffer several times their size.
class CacheSweeper {
public:
    CacheSweeper(const cl::Context& context, const DeviceInfo& device);

    void sweep(const cl::CommandQueue& queue) const;

private:
    std::uint64_t m_bytes;
    cl::Buffer m_scratch;
    cl::Kernel m_kernel;
};

} // namespace ks::runtime::opencl
