#pragma once

#include "core/os/file.h"
#include "tests/kernels/cli/launch_fixture.h"
#include "tests/support/drivers.h"

namespace ks::test {

/// Captures small C programs, which can make calls that pyopencl would not.
class CapturedClient : public Launches {
protected:
    /// Before `body`, the program has `platform`, `device`, `context` and `queue`, and the functions below. `add` is a
    /// kernel that adds its second argument's values to its first's.
    Path compiledClient(const std::string& body, const Words& flags = {"-lOpenCL"}) const
    {
        const Path source = scratch.write("client.c", std::string(clientStart) + body + "\n}\n");
        Words words{source, "-w", "-o", scratch / "client"};
        words.insert(words.end(), flags.begin(), flags.end());
        const Finished run = runProgram("/usr/bin/cc", words);
        EXPECT_EQ(run.status, 0) << run.err;
        return scratch / "client";
    }

    /// Fails the test unless the program ends well, and gives what it printed.
    std::string record(const Words& program, const Variables& variables = {})
    {
        std::filesystem::remove_all(toNative(out));
        Words words{"capture", "-o", out, "--"};
        words.insert(words.end(), program.begin(), program.end());
        const Finished run = cli(words, variables, scratch.path());
        EXPECT_EQ(run.status, 0) << run.err;
        messages = run.err;
        return run.out;
    }

    /// The saved launches, each of which must replay as it was recorded.
    std::vector<text::Json> replayed(const Variables& variables = {}) const
    {
        std::vector<text::Json> all;
        for (const std::string& name : ok(os::listFolder(out / "launches", {})).files) {
            const Finished run = cli({"run", out / "launches" / name, "--json"}, variables);
            EXPECT_EQ(run.json()["verified"], true) << name << run.out;
            all.push_back(text::Json::parse(contentOf(out / "launches" / name)));
        }
        return all;
    }

    text::Json summary() const { return answer({"capture", out}); }

    Path out = scratch / "out";
    std::string messages;

private:
    static constexpr const char* clientStart = R"(
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_ext.h>
#include <CL/cl_icd.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#define EXTENSION(name) ((name##_fn)clGetExtensionFunctionAddressForPlatform(platform, #name))
cl_platform_id platform; cl_device_id device; cl_context context; cl_command_queue queue;
int iota[1024];

cl_kernel kernelOf(const char* source, const char* options)
{
    cl_kernel kernel;
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    if (clBuildProgram(program, 1, &device, options, NULL, NULL) || clCreateKernelsInProgram(program, 1, &kernel, NULL))
        exit(3);
    return kernel;
}

cl_mem setBuffer(cl_kernel kernel, int index)
{
    cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof iota, iota, NULL);
    clSetKernelArg(kernel, index, sizeof buffer, &buffer);
    return buffer;
}

cl_int enqueue(cl_kernel kernel, size_t global, size_t local)
{
    return clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &global, local ? &local : NULL, 0, NULL, NULL);
}

cl_int launch(cl_kernel kernel, size_t global, size_t local)
{
    cl_int status = enqueue(kernel, global, local);
    clFinish(queue);
    return status;
}

int main(void)
{
    setbuf(stdout, NULL);
    for (int index = 0; index < 1024; ++index) iota[index] = index;
    clGetPlatformIDs(1, &platform, NULL);
    clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL);
    context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    queue = clCreateCommandQueue(context, device, 0, NULL);
    cl_kernel add = kernelOf("kernel void add(global int* to, global const int* from) {"
                             " int i = get_global_id(0); to[i] += from ? from[i] : 7; }", "");
)";
};

} // namespace ks::test
