#include "core/runtime/opencl/cache_sweeper.h"

#include "core/runtime/opencl/program.h"

namespace ks::runtime::opencl {

CacheSweeper::CacheSweeper(const cl::Context& context, const DeviceInfo& device)
    : m_bytes(device.bytesPastCache())
    , m_scratch(context, CL_MEM_READ_WRITE, m_bytes)
    // A kernel, because a driver's own fill may bypass the caches, or reach those of only one core.
    , m_kernel(buildOwnKernel(context, "kernel void sweep(global uint4* x) { x[get_global_id(0)] += 1; }"))
{
    m_kernel.setArg(0, m_scratch);
}

void CacheSweeper::sweep(const cl::CommandQueue& queue) const
{
    queue.enqueueNDRangeKernel(m_kernel, cl::NullRange, m_bytes / sizeof(cl_uint4));
    queue.finish();
}

} // namespace ks::runtime::opencl
