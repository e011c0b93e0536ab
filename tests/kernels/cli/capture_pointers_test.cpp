#include "tests/kernels/cli/capture_client.h"

namespace ks::test {
namespace {

/// Both kinds of memory go through the same steps. `calls` defines ALLOCATE, COPY, POINT and FREE for one of them.
class CapturedPointers : public CapturedClient {
protected:
    std::string recordSteps(const std::string& calls, const std::string& steps, const Variables& variables = {})
    {
        // PoCL 3.1 can corrupt its heap while it frees shared memory at the exit.
        const std::string body =
            calls + "int* all = ALLOCATE(sizeof iota); COPY(all, iota, sizeof iota);\n" + steps + "\n_exit(0);";
        return record({compiledClient(body)}, variables);
    }

    void expectPointersAreSaved(const std::string& calls, const Variables& variables = {})
    {
        const std::string steps = R"(
            cl_mem earlier = setBuffer(add, 0); POINT(add, 0, all); clReleaseMemObject(earlier);
            POINT(add, 1, NULL); launch(add, 8, 0);
            POINT(add, 0, all + 515); POINT(add, 1, all + 3); launch(add, 16, 0);
            cl_kernel back = kernelOf("kernel void back(global int* to, global const int* a, global const int* b) {"
                                      " to[0] = a[-1] + b[0]; }", "");
            setBuffer(back, 0); POINT(back, 1, all + 1); POINT(back, 2, all + 2); launch(back, 1, 0);
            COPY(iota, all, sizeof iota); printf("%d %d", iota[0], iota[515]);)";
        EXPECT_EQ(recordSteps(calls, steps, variables), "7 525");
        const std::vector<text::Json> saved = replayed();
        ASSERT_EQ(saved.size(), 3U) << messages;
        EXPECT_EQ(saved[0]["args"][0]["count"], 1024);
        const text::Json& arguments = saved[1]["args"];
        EXPECT_EQ(arguments[1]["same_as"], "to");
        EXPECT_EQ(arguments[0]["byte_offset"].get<int>() - arguments[1]["byte_offset"].get<int>(), 2048);
    }

    void expectNoWrongLaunchIsSaved(const std::string& calls, const Variables& variables = {})
    {
        const std::string steps = R"(
            POINT(add, 0, all); POINT(add, 1, all + 101); launch(add, 8, 0);
            cl_kernel chase = kernelOf("typedef struct { global int* next; } Node;"
                                       "kernel void chase(global Node* list) { *list->next = 5; }", "");
            int* next = all + 9; COPY(all, &next, sizeof next); POINT(chase, 0, all); launch(chase, 1, 0);
            COPY(iota, all, sizeof iota); printf("%d", iota[9]);)";
        EXPECT_EQ(recordSteps(calls, steps, variables), "5");
        EXPECT_THAT(replayed(), IsEmpty());
        EXPECT_THAT(messages,
            AllOf(HasSubstr("argument 1 (from) shares writable memory"), HasSubstr("its memory holds pointers")));
    }

    void expectAFreeAwaitsTheSnapshot(const std::string& calls, const Variables& variables = {})
    {
        // While a user event is open the layer does not wait, and the launch's event ends before the output is read.
        const std::string steps = R"(
            cl_event gate = clCreateUserEvent(context, NULL), done; size_t size = 8;
            int* large = ALLOCATE(1 << 24); COPY(large, iota, sizeof iota);
            POINT(add, 0, large); POINT(add, 1, all);
            clEnqueueNDRangeKernel(queue, add, 1, NULL, &size, NULL, 1, &gate, &done);
            clSetUserEventStatus(gate, CL_COMPLETE); clWaitForEvents(1, &done); FREE(large);)";
        recordSteps(calls, steps, variables);
        EXPECT_EQ(replayed().size(), 1U) << messages;
    }

    static std::string unifiedCalls(const std::string& allocation)
    {
        return "\n#define ALLOCATE(bytes) " + allocation + R"(
            #define COPY(to, from, bytes) EXTENSION(clEnqueueMemcpyINTEL)(queue, CL_TRUE, to, from, bytes, 0, NULL, NULL)
            #define POINT EXTENSION(clSetKernelArgMemPointerINTEL)
            #define FREE(base) EXTENSION(clMemFreeINTEL)(context, base)
            )";
    }

    std::string virtualCalls = R"(
        #define ALLOCATE(bytes) clSVMAlloc(context, CL_MEM_READ_WRITE, bytes, 0)
        #define COPY(to, from, bytes) clEnqueueSVMMemcpy(queue, CL_TRUE, to, from, bytes, 0, NULL, NULL)
        #define POINT clSetKernelArgSVMPointer
        #define FREE(base) clSVMFree(context, base)
        )";
    std::string deviceCalls = unifiedCalls("EXTENSION(clDeviceMemAllocINTEL)(context, device, NULL, bytes, 0, NULL)");
};

using InstalledCapturedPointers = CapturedPointers;

TEST_F(CapturedPointers, SharedVirtualMemoryIsSavedAsBuffers)
{
    expectPointersAreSaved(virtualCalls);
}

TEST_F(CapturedPointers, WhatWouldReplayWronglyIsNotSaved)
{
    expectNoWrongLaunchIsSaved(virtualCalls);
}

TEST_F(CapturedPointers, NothingThatIsGoneIsRead)
{
    // The second argument is replaced behind the layer's back, as an unknown extension would do it.
    const std::string steps = R"(
        cl_kernel idle = kernelOf("kernel void idle(global int* unused) {}", "");
        POINT(idle, 0, all); FREE(all); launch(idle, 1, 0);
        setBuffer(add, 0); cl_mem gone = setBuffer(add, 1);
        (*(cl_icd_dispatch**)platform)->clSetKernelArg(add, 1, sizeof gone, NULL); clReleaseMemObject(gone);
        printf("%d", launch(add, 8, 0));)";
    EXPECT_EQ(recordSteps(virtualCalls, steps), "0");
    EXPECT_THAT(replayed(), IsEmpty());
    EXPECT_THAT(
        messages, AllOf(HasSubstr("or that has been freed"), HasSubstr("(from): its object has been released")));
}

TEST_F(CapturedPointers, WhatOtherExtensionsMakeAndSetIsKnown)
{
    // A layer below the capture's gives the driver two extensions.
    const Path extensions = sharedLibrary(scratch, R"(
        #define CL_TARGET_OPENCL_VERSION 300
        #include <CL/cl_layer.h>
        #include <string.h>
        static cl_icd_dispatch below, table;
        static cl_mem create(cl_context context, cl_mem_flags flags, cl_bitfield more, size_t size, void* data, cl_int* status)
        { return below.clCreateBuffer(context, flags, size, data, status); }
        static cl_int set(cl_kernel kernel, cl_uint index, cl_ulong address)
        { return below.clSetKernelArg(kernel, index, sizeof(cl_mem), NULL); }
        static void* find(cl_platform_id platform, const char* name)
        { return strcmp(name, "clCreateBufferNV") == 0 ? (void*)create : (void*)set; }
        cl_int clGetLayerInfo(cl_layer_info name, size_t room, void* value, size_t* size)
        { *(cl_layer_api_version*)value = CL_LAYER_API_VERSION_100; return name == CL_LAYER_API_VERSION ? 0 : -30; }
        cl_int clInitLayer(cl_uint count, const cl_icd_dispatch* driver, cl_uint* ownCount, const cl_icd_dispatch** own)
        { table = below = *driver; table.clGetExtensionFunctionAddressForPlatform = find; *ownCount = count; *own = &table; return 0; }
        )");
    const Path client = compiledClient(R"(
        typedef cl_mem (*clCreateBufferNV_fn)(cl_context, cl_mem_flags, cl_bitfield, size_t, void*, cl_int*);
        typedef cl_int (*clSetKernelArgDevicePointerEXT_fn)(cl_kernel, cl_uint, cl_ulong);
        cl_mem made = EXTENSION(clCreateBufferNV)(context, CL_MEM_COPY_HOST_PTR, 0, 64, iota, NULL);
        clSetKernelArg(add, 0, sizeof made, &made); setBuffer(add, 1); launch(add, 8, 0);
        EXTENSION(clSetKernelArgDevicePointerEXT)(add, 1, 0); launch(add, 4, 0);)");
    record({"sh", "-c", R"(OPENCL_LAYERS="$1:$OPENCL_LAYERS" exec "$0")", client, extensions});
    EXPECT_EQ(replayed().size(), 1U) << messages;
    EXPECT_THAT(messages, HasSubstr("argument 1 (from): it is a bare address"));
}

TEST_F(CapturedPointers, AFreeWaitsUntilTheOutputIsRead)
{
    expectAFreeAwaitsTheSnapshot(virtualCalls);
}

TEST_F(InstalledCapturedPointers, EachKindOfUnifiedMemoryIsSavedAsBuffers)
{
    VARIABLES_OR_SKIP(intel, intelRuntime());
    expectPointersAreSaved(deviceCalls, intel);
    expectPointersAreSaved(unifiedCalls("EXTENSION(clHostMemAllocINTEL)(context, NULL, bytes, 0, NULL)"), intel);
    expectPointersAreSaved(
        unifiedCalls("EXTENSION(clSharedMemAllocINTEL)(context, device, NULL, bytes, 0, NULL)"), intel);
    expectPointersAreSaved(virtualCalls, intel);
}

TEST_F(InstalledCapturedPointers, UnifiedMemoryThatWouldReplayWronglyIsNotSaved)
{
    VARIABLES_OR_SKIP(intel, intelRuntime());
    expectNoWrongLaunchIsSaved(deviceCalls, intel);
    expectAFreeAwaitsTheSnapshot(deviceCalls, intel);

    const std::string indirect = R"(cl_bool yes = CL_TRUE; POINT(add, 0, all); POINT(add, 1, NULL);
        clSetKernelExecInfo(add, CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL, sizeof yes, &yes); launch(add, 8, 0);)";
    recordSteps(deviceCalls, indirect, intel);
    EXPECT_THAT(messages, HasSubstr("not among its arguments"));
}

} // namespace
} // namespace ks::test
