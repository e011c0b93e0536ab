#include "core/kernels/capture/refusal_reason.h"
#include "tests/kernels/cli/capture_client.h"

namespace ks::test {
namespace {

class CapturedRefusals : public CapturedClient {
protected:
    std::vector<std::string> reasons() const
    {
        std::vector<std::string> all;
        for (const text::Json whole = summary(); const text::Json& refused : whole["refused"]) {
            all.push_back(refused["reason"].get<std::string>());
        }
        return all;
    }

    std::size_t journalBytes() const
    {
        return contentOf(out / "journal" / ok(os::listFolder(out / "journal", {})).files.at(0)).size();
    }
};

using InstalledCapturedRefusals = CapturedRefusals;

TEST_F(CapturedRefusals, EachIsExplainedByTheLimitsOfItsProcess)
{
    const Path client = compiledClient(R"(
        setBuffer(add, 0); printf("%d ", launch(add, 64, 0));
        setBuffer(add, 1); printf("%d ", launch(add, 512, 256));
        launch(add, 64, 0); launch(add, 512, 256); launch(add, 100, 64);
        cl_kernel fixed = kernelOf("kernel __attribute__((reqd_work_group_size(8, 1, 1))) void fixed() {}", "");
        launch(fixed, 64, 4);
        printf("%d", clEnqueueNDRangeKernel(queue, add, 0, NULL, NULL, NULL, 0, NULL, NULL));)");
    EXPECT_EQ(record({client}, {"POCL_MAX_WORK_GROUP_SIZE=128"}), "-52 -54 -53");
    EXPECT_THAT(messages, HasSubstr("launches that the driver refused: 6"));
    EXPECT_THAT(reasons(),
        ElementsAre("CL_INVALID_KERNEL_ARGS: arguments that are not set: 1 (from)", HasSubstr("128"),
            AllOf(HasSubstr("64 does not divide the global size 100"), HasSubstr("50")),
            HasSubstr("requires the work-group size 8 x 1 x 1"), StartsWith("CL_INVALID_WORK_DIMENSION: ")));

    text::Json tooLarge = summary()["refused"][1];
    tooLarge.erase("reason");
    EXPECT_EQ(tooLarge,
        text::Json::parse(R"({"kernel": "add", "global": [512], "local": [256], "status": -54, "count": 2})"));
    EXPECT_TRUE(summary()["refused"][0]["local"].is_null());
    const std::string shown = cli({"capture", out}).out;
    for (const std::string& reason : reasons()) {
        EXPECT_THAT(shown, HasSubstr(reason));
    }
    EXPECT_EQ(replayed().size(), 1U);
}

TEST_F(CapturedRefusals, RepeatsAreCountedInPlaceAndSurviveASuddenEnd)
{
    // The accepted launches move the journal's window past the first refusal's record.
    const Path client = compiledClient(R"(
        setBuffer(add, 0);
        for (int turn = 0; turn < 50; ++turn) enqueue(add, 64, 0);
        setBuffer(add, 1); launch(add, 64, 0);
        for (int turn = 0; turn < 50000; ++turn) enqueue(add, 100, 64);
        for (int turn = 0; turn < 2000; ++turn) launch(add, 64, 0);
        for (int turn = 0; turn < 50000; ++turn) enqueue(add, 100, 64);
        _exit(0);)");
    record({client});
    const text::Json all = summary();
    EXPECT_EQ(all["refused_launches"], 100050);
    EXPECT_EQ(all["refused"][1]["count"], 100000);
    EXPECT_EQ(all["kernels"][0]["timed"], 2001);
    EXPECT_LT(journalBytes(), 200'000U);
    EXPECT_EQ(replayed().size(), 1U);
}

TEST_F(CapturedRefusals, EndlessDifferentSizesAreCountedWithoutThem)
{
    const Path client = compiledClient(R"(
        setBuffer(add, 0); setBuffer(add, 1);
        for (int turn = 0; turn < 40000; ++turn) enqueue(add, 2 * turn + 3, 2);
        launch(add, 64, 0); launch(add, 64, 0);)");
    record({client});
    const text::Json all = summary();
    ASSERT_EQ(all["refused"].size(), 10001U);
    EXPECT_EQ(all["refused"].back()["count"], 30000);
    EXPECT_LT(journalBytes(), 3'000'000U);
    EXPECT_EQ(all["kernels"][0]["timed"], 2);
    EXPECT_THAT(messages, HasSubstr("followed many that the driver refused"));
    EXPECT_EQ(replayed().size(), 1U);
}

TEST_F(CapturedRefusals, OtherStatusesAreNamed)
{
    runtime::LaunchRefused refused{.shape = {.global = {1024}, .local = {512}},
        .status = -5,
        .limits = {.kernelGroup = 256, .deviceGroup = 1024, .kernelLocalBytes = 50000, .deviceLocalBytes = 49152}};
    const auto reason = [&] { return kernels::reasonOf(refused, "").english(); };
    EXPECT_EQ(reason(), "CL_OUT_OF_RESOURCES: the kernel needs 50000 bytes of local memory, but the device has 49152");
    refused.limits.kernelLocalBytes = 0;
    EXPECT_THAT(reason(), AllOf(StartsWith("CL_OUT_OF_RESOURCES: "), HasSubstr("256")));
    refused.shape.local = {128};
    refused.status = -54;
    EXPECT_THAT(reason(), StartsWith("CL_INVALID_WORK_GROUP_SIZE: "));
    refused.status = -9999;
    EXPECT_THAT(reason(), HasSubstr("-9999"));
}

TEST_F(CapturedRefusals, FrozenCapturesKeepTheirs)
{
    out = frozenPath("capture-2");
    EXPECT_EQ(summary()["refused_launches"], 6);
    EXPECT_THAT(reasons(), ElementsAre(HasSubstr("1 (from)"), HasSubstr("128")));
    EXPECT_EQ(summary()["problems"].size(), 2U);
    EXPECT_THAT(cli({"capture", out}).out, HasSubstr("which has no layers"));
    EXPECT_EQ(replayed().size(), 1U);

    out = frozenPath("capture-1");
    EXPECT_THAT(reasons(), IsEmpty());
}

TEST_F(InstalledCapturedRefusals, AShortLastGroupIsSavedAndIsNoReason)
{
    VARIABLES_OR_SKIP(intel, intelRuntime());
    const Path client = compiledClient(R"(
        const char* source = "kernel void sizes(global int* x, local int* tile) { x[get_global_id(0)] = get_local_size(0); }";
        cl_kernel later = kernelOf(source, "-cl-std=CL3.0"), earlier = kernelOf(source, "-cl-std=CL1.2");
        setBuffer(later, 0); clSetKernelArg(later, 1, 4, NULL); setBuffer(earlier, 0); clSetKernelArg(earlier, 1, 4, NULL);
        launch(later, 1000, 64); launch(earlier, 1000, 64); launch(later, 100000, 30000);
        clSetKernelArg(later, 1, 1 << 30, NULL); launch(later, 64, 64);)");
    record({client}, intel);
    EXPECT_THAT(reasons(),
        ElementsAre(HasSubstr("does not divide"), AllOf(HasSubstr("30000"), Not(HasSubstr("divide"))),
            HasSubstr("bytes of local memory")));
    const text::Json saved = text::Json::parse(contentOf(out / "launches/0001-sizes.json"));
    EXPECT_EQ(saved["global"], text::Json::parse("[1000]"));
    EXPECT_EQ(saved["local"], text::Json::parse("[64]"));
}

} // namespace
} // namespace ks::test
