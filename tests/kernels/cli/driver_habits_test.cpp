#include "tests/kernels/cli/gpu_fixture.h"

namespace ks::test {
namespace {

using DriverHabits = ModelledGpu;
using InstalledIntel = ModelledGpu;

TEST_F(DriverHabits, TheDriverDecidesWhichGroupsRunAndItsRefusalIsExplained)
{
    const Variables gpu = modelledGpu(scratch, ".device_group = 256, .kernel_group = 256, .enforced_group = 512");
    EXPECT_EQ(answerOn(gpu, {"run", counting(R"({"local": [512]})")})["verified"], true);
    EXPECT_THAT(refusal("launch", {"run", counting(R"({"local": [1024]})")}, gpu),
        AllOf(HasSubstr("1024 has more than the 256"), HasSubstr("nearest legal local size is 256")));
    // No rule that we know of explains this one.
    EXPECT_THAT(refusal("launch", {"run", counting()}, modelledGpu(scratch, ".enforced_group = 32")),
        AllOf(HasSubstr("the driver refuses k (global 1024, local 64)"), HasSubstr("CL_INVALID_WORK_GROUP_SIZE")));
}

TEST_F(InstalledIntel, AShortLastGroupRunsAndIsTunedWhereTheOptionsAllowIt)
{
    VARIABLES_OR_SKIP(intel, intelRuntime());
    const auto withOptions = [&](const std::string& options) {
        return counting(R"({"local": [8], "tune": {"local": "rapid"}, "options": ")" + options + "\"}", 1001);
    };
    EXPECT_EQ(answerOn(intel, {"run", withOptions("-cl-std=CL3.0")})["verified"], true);
    EXPECT_EQ(statusesOf(answerOn(intel, {"tune", withOptions("-cl-std=CL3.0")})),
        (std::map<int, std::string>{{2, "ok"}, {8, "ok"}}));
    EXPECT_THAT(refusal("launch", {"run", withOptions("-cl-std=CL1.2")}, intel),
        AllOf(HasSubstr("8 does not divide the global size 1001"), HasSubstr("OpenCL C 2.0 or later")));
}

TEST_F(InstalledIntel, SubGroupsAndHalfFloatsRun)
{
    VARIABLES_OR_SKIP(intel, intelRuntime());
    const std::string source = R"(
        #pragma OPENCL EXTENSION cl_khr_fp16 : enable
        __attribute__((intel_reqd_sub_group_size(8)))
        kernel void k(global half* out) { out[get_global_id(0)] = sub_group_reduce_add(1) * (half)0.25f; })";
    const std::string launch = launchOfSource(source,
        R"({"options": "-cl-std=CL3.0", "args": [{"name": "out", "buffer": "f16", "count": 64, "expect": {"fill": 2}}]})");
    EXPECT_EQ(answerOn(intel, {"run", launch})["verified"], true);
}

TEST_F(InstalledIntel, APastedTokenIsNotPlacedOnALineOfTheUsers)
{
    VARIABLES_OR_SKIP(intel, intelRuntime());
    const Path source = scratch.write("k.cl", "\n\n#define JOIN(a, b) a##b\n\n\nkernel void k() { JOIN(no, such); }\n");
    std::set<int> lines;
    for (const text::Json& each : text::Json(answerOn(intel, {"build", source}, 1)["diagnostics"])) {
        if (each["file"] == source.utf8()) {
            lines.insert(each["line"].get<int>());
        }
    }
    EXPECT_THAT(lines, ElementsAre(3, 6));
}

TEST_F(DriverHabits, TheTimeLimitStartsAtTheEnqueueExceptOnPocl)
{
    const Variables slowToStart = modelledGpu(scratch, ".compile_ns = 20e9, .no_running_state = 1");
    EXPECT_THAT(refusal("timeout", {"run", counting(), "--timeout=1"}, slowToStart), HasSubstr("after 1 s"));
    const Variables pocl = modelledGpu(scratch, ".name = 0, .compile_ns = 4e9");
    EXPECT_EQ(answerOn(pocl, {"run", counting(), "--timeout=2"})["verified"], true);
}

TEST_F(DriverHabits, AFaultThatOnlyItsEventShowsIsACrashAndSpoilsNothingElse)
{
    for (const char* signs : {".fault_event_status = -5", ".fault_event_status = -999", ".fault_finish_status = -36"}) {
        const Variables gpu = modelledGpu(scratch, std::string(".fault_group = 16, ") + signs);
        std::map<int, std::string> wanted = allOk;
        wanted[16] = "crash";
        EXPECT_EQ(statusesOf(answerOn(gpu, {"tune", fourSizes(), "--workers=1"})), wanted) << signs;
    }
}

TEST_F(DriverHabits, AFaultIsNoRefusalOfTheNextKernel)
{
    const std::string sequence =
        launchOf("", R"({"kernel": null, "global": null, "local": null, "args": null, "sequence": [
        {"kernel": "k", "global": [64], "local": [16], "args": [{"name": "out", "buffer": "i32", "count": 64}]},
        {"kernel": "k", "global": [64], "local": [32], "args": [{"name": "again", "same_as": "out"}]}]})");
    refusal("crash", {"run", sequence}, modelledGpu(scratch, ".fault_group = 16, .fault_event_status = -5"));
}

TEST_F(DriverHabits, ABuildKeepsItsLogWhateverItsStatus)
{
    for (const std::string status : {"-9999", "-42", "-11"}) {
        const Variables gpu = modelledGpu(
            scratch, ".build_status = " + status + R"(, .build_log = "ptxas error   : too much shared data\n")");
        EXPECT_THAT(refusal("build", {"run", counting()}, gpu), HasSubstr("too much shared data"));
        EXPECT_THAT(answerOn(gpu, {"build", scratch / "k.cl"}, 1)["diagnostics"][0].dump(), HasSubstr("shared data"));
    }
}

TEST_F(DriverHabits, ArmsOptionsAreLeftOutElsewhere)
{
    const Finished run = cli({"run", counting(R"({"options": "-cl-arm-non-uniform-work-group-size -cl-mad-enable"})")});
    EXPECT_EQ(run.status, 0) << run.err;
    EXPECT_THAT(run.err, HasSubstr("the -cl-arm options are left out"));
}

TEST_F(DriverHabits, MalisPrintfAndAFaultsTextComeThroughTheContext)
{
    const Variables mali = layerOf(scratch, R"(
static void (*print)(const char*, size_t, size_t, void*);
static void (*notify)(const char*, const void*, size_t, void*);
static cl_int info(cl_device_id device, cl_device_info what, size_t room, void* value, size_t* size) {
    return what == CL_DEVICE_EXTENSIONS ? answer("cl_arm_printf", 14, value, size)
                                        : driver.clGetDeviceInfo(device, what, room, value, size);
}
static cl_context context(const cl_context_properties* given, cl_uint count, const cl_device_id* devices,
    void (*callback)(const char*, const void*, size_t, void*), void* data, cl_int* status) {
    for (; given && *given; given += 2) if (*given == 0x40B0) print = (void*)given[1];
    notify = callback;
    return driver.clCreateContext(NULL, count, devices, NULL, NULL, status);
}
static cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint rank, const size_t* offset, const size_t* global,
    const size_t* local, cl_uint count, const cl_event* waits, cl_event* event) {
    if (local && *local == 16) { notify("GPU page fault at 0x1000", NULL, 0, NULL); return CL_OUT_OF_RESOURCES; }
    if (local && print) print("from the card\n", 14, 1, NULL);
    return driver.clEnqueueNDRangeKernel(queue, kernel, rank, offset, global, local, count, waits, event);
}
static cl_icd_dispatch hooks = {.clGetDeviceInfo = info, .clCreateContext = context, .clEnqueueNDRangeKernel = launch};)");
    EXPECT_EQ(answerOn(mali, {"run", counting()})["printf"], "from the card\n");
    EXPECT_THAT(refusal("launch", {"run", counting(R"({"local": [16]})")}, mali), HasSubstr("page fault at 0x1000"));
}

TEST_F(DriverHabits, APanicsReasonIsAtTheStartOfALongReport)
{
    const Variables panics = layerOf(scratch, R"(
static cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint rank, const size_t* offset, const size_t* global,
    const size_t* local, cl_uint count, const cl_event* waits, cl_event* event) {
    if (!local) return driver.clEnqueueNDRangeKernel(queue, kernel, rank, offset, global, local, count, waits, event);
    fputs("panicked at: the printf buffer is full\n", stderr);
    for (int frame = 0; frame < 300; ++frame) fprintf(stderr, "frame %d\n", frame);
    abort();
}
static cl_icd_dispatch hooks = {.clEnqueueNDRangeKernel = launch};)");
    EXPECT_THAT(refusal("crash", {"run", counting()}, panics),
        AllOf(HasSubstr("the printf buffer is full"), HasSubstr("frame 299"), Not(HasSubstr("frame 150"))));
}

TEST_F(DriverHabits, WithoutArgumentInfoALaunchRunsAndADraftSaysWhyNot)
{
    const Variables silent = layerOf(scratch, R"(
static cl_int info(cl_kernel kernel, cl_uint index, cl_kernel_arg_info what, size_t room, void* value, size_t* size) {
    return CL_KERNEL_ARG_INFO_NOT_AVAILABLE;
}
static cl_icd_dispatch hooks = {.clGetKernelArgInfo = info};)");
    EXPECT_EQ(answerOn(silent, {"profile", counting(), "--samples=3"})["verified"], true);
    EXPECT_THAT(refusal("device", {"new", scratch / "k.cl"}, silent), HasSubstr("does not describe a kernel's"));
}

TEST_F(DriverHabits, ABufferPastTheReportedLimitIsTheDriversToRefuse)
{
    const Variables modest = layerOf(scratch, R"(
static cl_int info(cl_device_id device, cl_device_info what, size_t room, void* value, size_t* size) {
    const cl_ulong limit = 1000;
    return what == CL_DEVICE_MAX_MEM_ALLOC_SIZE ? answer(&limit, sizeof limit, value, size)
                                                : driver.clGetDeviceInfo(device, what, room, value, size);
}
static cl_mem buffer(cl_context context, cl_mem_flags flags, size_t size, void* host, cl_int* status) {
    if (size <= 4096) return driver.clCreateBuffer(context, flags, size, host, status);
    *status = CL_INVALID_BUFFER_SIZE;
    return NULL;
}
static cl_icd_dispatch hooks = {.clGetDeviceInfo = info, .clCreateBuffer = buffer};)");
    EXPECT_EQ(answerOn(modest, {"run", counting()})["verified"], true);
    EXPECT_THAT(refusal("launch", {"run", counting("{}", 2048)}, modest),
        HasSubstr("has 8192 bytes, but the device allows one buffer at most 1000"));
}

TEST_F(DriverHabits, AMissingLinkerIsNoCrashOfTheKernel)
{
    EXPECT_THAT(refusal("device", {"run", counting(), onCpu},
                    {"PATH=" + scratch.path().utf8(), "POCL_CACHE_DIR=" + (scratch / "empty").utf8()}),
        HasSubstr("install binutils"));
}

} // namespace
} // namespace ks::test
