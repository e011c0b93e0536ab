#include "core/runtime/opencl/sample_program.h"

#include "core/runtime/opencl/device_lease.h"
#include "core/runtime/opencl/devices.h"
#include "core/runtime/opencl/program.h"

#include <cstdio>
#include <numeric>

namespace ks::runtime::opencl {

int runSampleProgram(std::uint64_t device)
{
    try {
        const std::vector<cl::Device> devices = findDevices();
        if (device >= devices.size()) {
            static_cast<void>(std::fputs("the loader does not list the device", stderr));
            return 1;
        }
        DeviceLease lease(identityOf(devices, device), [](bool /*waits*/) {});
        const DeviceLease::Share held(lease);
        const cl::Context context(devices.at(device));
        const cl::CommandQueue queue(context, devices.at(device));
        std::vector<cl_int> values(1024);
        std::iota(values.begin(), values.end(), 0);
        const cl::Buffer buffer(context, CL_MEM_COPY_HOST_PTR, values.size() * sizeof(cl_int), values.data());
        const char* source = "kernel void scale(global int* x, int factor) { x[get_global_id(0)] *= factor; }";
        cl::Kernel kernel = buildOwnKernel(context, source);
        kernel.setArg(0, buffer);
        kernel.setArg(1, cl_int{3});
        queue.enqueueNDRangeKernel(kernel, cl::NullRange, values.size());
        queue.finish();
        return 0;
    } catch (const cl::Error& error) {
        static_cast<void>(std::fputs(describe(error).english().c_str(), stderr));
        return 1;
    }
}

} // namespace ks::runtime::opencl
