// The host program that a benchmark compares with: nothing but OpenCL's C calls, on the first device.
// Usage: SOURCE COUNT LAUNCHES (OPTIONS LOCAL)...
// For each configuration it builds the kernel `k(global float*)`, and times it on COUNT floats and work-items.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>

namespace {

void expectSuccess(cl_int status)
{
    if (status != CL_SUCCESS) {
        static_cast<void>(std::fputs("an OpenCL call failed\n", stderr));
        std::exit(1);
    }
}

std::size_t numberOf(const char* text)
{
    return std::strtoul(text, nullptr, 10);
}

} // namespace

int main(int argc, char** argv)
{
    expectSuccess(argc < 6 ? CL_INVALID_VALUE : CL_SUCCESS);
    std::string source;
    std::ifstream file(argv[1]);
    std::getline(file, source, '\0');
    const char* text = source.c_str();
    const std::size_t global = numberOf(argv[2]);
    const std::size_t launches = numberOf(argv[3]);

    cl_platform_id platform = nullptr;
    cl_device_id device = nullptr;
    expectSuccess(clGetPlatformIDs(1, &platform, nullptr));
    expectSuccess(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr));
    cl_context context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr);
    cl_command_queue queue = clCreateCommandQueue(context, device, CL_QUEUE_PROFILING_ENABLE, nullptr);
    std::string zeros(global * sizeof(float), '\0');
    cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, zeros.size(), zeros.data(), nullptr);

    for (int word = 4; word + 1 < argc; word += 2) {
        cl_program program = clCreateProgramWithSource(context, 1, &text, nullptr, nullptr);
        expectSuccess(clBuildProgram(program, 1, &device, argv[word], nullptr, nullptr));
        cl_kernel kernel = clCreateKernel(program, "k", nullptr);
        expectSuccess(clSetKernelArg(kernel, 0, sizeof(cl_mem), static_cast<const void*>(&buffer)));
        const std::size_t local = numberOf(argv[word + 1]);
        for (std::size_t launch = 0; launch < launches; ++launch) {
            cl_event event = nullptr;
            cl_ulong time = 0;
            expectSuccess(clEnqueueNDRangeKernel(queue, kernel, 1, nullptr, &global, &local, 0, nullptr, &event));
            expectSuccess(clWaitForEvents(1, &event));
            expectSuccess(clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof time, &time, nullptr));
            expectSuccess(clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof time, &time, nullptr));
            clReleaseEvent(event);
        }
        clReleaseKernel(kernel);
        clReleaseProgram(program);
    }
    return 0;
}
