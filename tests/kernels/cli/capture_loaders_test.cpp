#include "core/kernels/capture/loader_choice.h"
#include "core/runtime/protocol/loader_layers.h"
#include "tests/kernels/cli/capture_client.h"
#include "tests/support/opencl_client.h"

namespace ks::test {
namespace {

class CapturedLoaders : public CapturedClient {
protected:
    /// A copy of the system's loader that reads another variable than OPENCL_LAYERS. Returns its folder.
    Path writeLoaderWithoutLayers() const
    {
        std::string bytes = contentOf(systemLoader);
        const std::string variable = "OPENCL_LAYERS";
        for (std::size_t at = bytes.find(variable); at != std::string::npos; at = bytes.find(variable)) {
            bytes[at] = 'X';
        }
        return scratch.write("toolkit/libOpenCL.so.1", bytes).parent();
    }

    void expectSwapped(const Path& folder) const
    {
        EXPECT_THAT(messages, AllOf(HasSubstr(folder.utf8()), HasSubstr("has no layers, so " + systemLoader.utf8())));
        EXPECT_THAT(cli({"capture", out}).out, HasSubstr(systemLoader.utf8() + ", in place of " + folder.utf8()));
        EXPECT_EQ(replayed().size(), 1U);
    }

    Path layer = os::programFolder().parent() / "lib/kernelscope/libkernelscope-capture.so";
    Path systemLoader = kernels::findLoaderWithLayers(layer);
    std::string oneLaunch = "setBuffer(add, 0); setBuffer(add, 1); launch(add, 64, 0);";
    std::string pythonLaunch = "build(SCALE).scale(queue, (64,), None, ints, np.int32(2)); print(read(ints)[1])";
};

using InstalledCapturedLoaders = CapturedLoaders;

TEST_F(CapturedLoaders, TheLayerRecordsUnderBothEntryPoints)
{
    const Path client = gpuClient(scratch);
    for (const std::string entry : {"clInitLayer", "clInitLayerWithProperties"}) {
        EXPECT_EQ(record({client, "loader=" + entry, "buffer", "64x4/16x2"}), "0 256\n");
        EXPECT_EQ(replayed().size(), 1U) << entry;
    }
}

TEST_F(CapturedLoaders, TheLayerEndsWhenToldAndCanStartAgain)
{
    // The program plays the loader. It waits behind the layer's back, so only an end of the layer collects a time.
    const std::string body = R"(
        void* layer; cl_icd_dispatch* hooks; cl_uint count; cl_icd_dispatch* driver = *(cl_icd_dispatch**)platform;
        #define START() (layer = dlopen(getenv("LAYER"), RTLD_NOW), \
            ((int (*)())dlsym(layer, "clInitLayerWithProperties"))(sizeof *hooks / sizeof(void*), driver, &count, &hooks, NULL))
        #define END() (((int (*)())dlsym(layer, "clDeinitLayer"))(), dlclose(layer))
        #define LAUNCH() (hooks->clEnqueueNDRangeKernel(queue, add, 1, NULL, &size, NULL, 1, &gate, NULL), \
            clSetUserEventStatus(gate, CL_COMPLETE), clFinish(queue), gate = clCreateUserEvent(context, NULL))
        size_t size = 64; cl_event gate = clCreateUserEvent(context, NULL);
        setBuffer(add, 0); setBuffer(add, 1); queue = clCreateCommandQueue(context, device, CL_QUEUE_PROFILING_ENABLE, NULL);
        printf("%d ", START()); LAUNCH(); END();
        LAUNCH(); hooks->clFinish(queue);
        printf("%d ", START()); printf("%d", START()); LAUNCH(); END();
        LAUNCH();)";
    const Path client = compiledClient(body, {"-include", "dlfcn.h", "-lOpenCL", "-ldl"});
    const std::string hidden = "LAYER=$OPENCL_LAYERS OPENCL_LAYERS= exec \"$0\"";
    EXPECT_EQ(record({"sh", "-c", hidden, client}), "0 0 -30");
    const text::Json all = summary();
    EXPECT_EQ(all["processes"], 1);
    EXPECT_EQ(all["kernels"][0]["count"], 4);
    // An exit handler would have collected the last one too.
    EXPECT_EQ(all["kernels"][0]["timed"], 3);
}

TEST_F(CapturedLoaders, ALoaderIsJudgedByItsContents)
{
    EXPECT_TRUE(runtime::loaderHasLayers(scratch.write("renamed", contentOf(systemLoader))));
    EXPECT_FALSE(runtime::loaderHasLayers(writeLoaderWithoutLayers() / "libOpenCL.so.1"));
    EXPECT_FALSE(runtime::loaderHasLayers(scratch / "absent"));
    EXPECT_FALSE(runtime::loaderHasLayers(scratch.path()));
}

TEST_F(InstalledCapturedLoaders, DriversThatOnlyAVariableNamesArePassedOn)
{
    VARIABLES_OR_SKIP(cuda, cudaLoader());
    Variables variables = cuda;
    variables.insert(variables.end(), {"OCL_ICD_FILENAMES=libpocl.so.2", "OCL_ICD_VENDORS=" + scratch.path().utf8()});
    EXPECT_EQ(record({gpuClient(scratch), "buffer", "8x8/4x4"}, variables), "0 64\n");
    EXPECT_EQ(replayed().size(), 1U);
}

TEST_F(CapturedLoaders, ConstantTimestampsAreWarnedOf)
{
    const Words client{gpuClient(scratch), "buffer", "8x8/4x4"};
    record(client);
    EXPECT_THAT(messages, Not(HasSubstr("timestamps")));
    // The last layer is the nearest to the program.
    const std::string lying = modelledGpu(scratch, ".clock_constant = 1").front();
    record({"sh", "-c", R"(OPENCL_LAYERS="$1:$OPENCL_LAYERS" exec "$0" buffer 8x8/4x4)", client.front(),
        lying.substr(lying.find('=') + 1)});
    EXPECT_THAT(messages, HasSubstr("these times and their ranking mean nothing"));
}

TEST_F(CapturedLoaders, ADriverThatStandsInForTheLoaderIsLeftAlone)
{
    const Path driver =
        sharedLibrary(scratch, "int clGetPlatformIDs(void) { return 42; }", {"-Wl,-soname,libOpenCL.so.1"});
    const Path folder = scratch.write("mali/libOpenCL.so.1", contentOf(driver)).parent();
    const std::string source = "int clGetPlatformIDs(); int printf(const char*, ...);\n"
                               "int main(void) { printf(\"%d\", clGetPlatformIDs(0, 0, 0)); }";
    const Path client = scratch / "client";
    ASSERT_EQ(runProgram("/usr/bin/cc", {scratch.write("client.c", source), driver, "-o", client}).status, 0);
    EXPECT_EQ(record({client}, {"LD_LIBRARY_PATH=" + folder.utf8()}), "42");
    EXPECT_EQ(record({"sh", "-c", "exec \"$0\"", client}, {"LD_LIBRARY_PATH=" + folder.utf8()}), "42");
}

TEST_F(CapturedLoaders, OneWithoutLayersIsReplacedBehindTheUsersPreloads)
{
    const Path folder = writeLoaderWithoutLayers();
    const Path client = compiledClient(oneLaunch + R"(printf("%s", getenv("LD_PRELOAD"));)");
    EXPECT_EQ(record({client}, {"LD_LIBRARY_PATH=" + folder.utf8(), "LD_PRELOAD=libm.so.6"}),
        "libm.so.6:" + systemLoader.utf8());
    expectSwapped(folder);

    EXPECT_EQ(record({client}, {"LD_PRELOAD=libm.so.6"}), "libm.so.6");
    EXPECT_THAT(messages, Not(HasSubstr("layers")));
}

TEST_F(CapturedLoaders, OneInTheProgramsRunPathIsReplacedAlsoBehindAScript)
{
    const Path folder = writeLoaderWithoutLayers();
    for (const char* tags : {"-Wl,--disable-new-dtags", "-Wl,--enable-new-dtags"}) {
        const Path client = compiledClient(oneLaunch, {"-lOpenCL", "-Wl,-rpath,$ORIGIN/toolkit", tags});
        record({client});
        expectSwapped(folder);
        EXPECT_EQ(record({"sh", "-c", "echo once >> runs; ./client; cat runs; rm runs"}), "once\n");
        expectSwapped(folder);
    }
}

TEST_F(CapturedLoaders, OneThatPythonLoadsLaterIsReplaced)
{
    const Path folder = writeLoaderWithoutLayers();
    EXPECT_EQ(record(openClClient(pythonLaunch), {"LD_LIBRARY_PATH=" + folder.utf8()}), "2\n");
    expectSwapped(folder);
}

TEST_F(CapturedLoaders, WithNoReplacementTheProgramIsLeftAloneAndTheUserTold)
{
    const Path folder = writeLoaderWithoutLayers();
    os::Invocation program{.program = compiledClient("", {"-lOpenCL", "-Wl,-rpath,$ORIGIN/toolkit"})};
    const auto swap = kernels::ensureLayers(program, layer, {}, {});
    ASSERT_TRUE(swap);
    EXPECT_THAT(program.environment, IsEmpty());
    const Problem problem = kernels::problemOf(*swap);
    EXPECT_EQ(problem.severity, Severity::Warning);
    EXPECT_THAT(problem.message.english(), AllOf(HasSubstr(folder.utf8()), HasSubstr("no loader with layers")));
}

TEST_F(InstalledCapturedLoaders, CudasIsReplaced)
{
    VARIABLES_OR_SKIP(cuda, cudaLoader());
    for (const Words& program : {Words{compiledClient(oneLaunch)}, openClClient(pythonLaunch)}) {
        record(program, cuda);
        EXPECT_THAT(messages, HasSubstr("was preloaded in its place"));
        EXPECT_EQ(replayed().size(), 1U);
    }
}

} // namespace
} // namespace ks::test
