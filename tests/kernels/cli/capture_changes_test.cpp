#include "core/os/child_process.h"
#include "tests/kernels/cli/capture_client.h"

namespace ks::test {
namespace {

/// "KIND COUNT BYTES" for each kind.
std::vector<std::string> transfersIn(const text::Json& summary)
{
    std::vector<std::string> all;
    for (const text::Json& each : summary["transfers"]) {
        all.push_back(each["kind"].get<std::string>() + " " + each["count"].dump() + " " + each["bytes"].dump());
    }
    return all;
}

TEST_F(CapturedClient, OnlyTheProgramsOwnTransfersAndWaitsCount)
{
    record({compiledClient(R"(
        cl_mem to = setBuffer(add, 0), from = setBuffer(add, 1);
        size_t origin[3] = {0}, region[3] = {16, 3, 1};
        clEnqueueWriteBuffer(queue, to, CL_FALSE, 0, 4096, iota, 0, NULL, NULL);
        clEnqueueFillBuffer(queue, from, iota, 4, 0, 128, 0, NULL, NULL);
        clEnqueueCopyBuffer(queue, to, from, 0, 0, 256, 0, NULL, NULL);
        launch(add, 1024, 64);
        clEnqueueReadBufferRect(queue, to, CL_TRUE, origin, origin, region, 64, 0, 64, 0, iota, 0, NULL, NULL);
        void* view = clEnqueueMapBuffer(queue, to, CL_TRUE, CL_MAP_READ, 0, 40, 0, NULL, NULL, NULL);
        clEnqueueUnmapMemObject(queue, to, view, 0, NULL, NULL);
        clFinish(queue);)")});
    const text::Json shown = summary();
    EXPECT_THAT(transfersIn(shown),
        UnorderedElementsAre(
            "write 1 4096", "fill 1 128", "copy 1 256", "read 1 48", "map 1 40", StartsWith("unmap 1")));
    const auto finish =
        std::ranges::find(shown["waits"], text::Json("clFinish"), [](const text::Json& wait) { return wait["call"]; });
    ASSERT_NE(finish, shown["waits"].end());
    EXPECT_EQ((*finish)["count"], 2);
    EXPECT_THAT(cli({"capture", out}).out, AllOf(HasSubstr("Wall time"), HasSubstr("the rest")));
}

TEST_F(CapturedClient, FrozenCapturesKeepTheirTransfersAndOlderOnesClaimNone)
{
    out = frozenPath("capture-3");
    EXPECT_THAT(transfersIn(summary()), UnorderedElementsAre("write 1 64", "read 1 64"));
    EXPECT_THAT(cli({"capture", out}).out, HasSubstr("add: local (4)"));
    EXPECT_EQ(replayed().at(0)["local"], text::Json::array({4}));
    EXPECT_THAT(cli({"capture", frozenPath("capture-2")}).out, Not(HasSubstr("Wall time")));
}

TEST_F(CapturedClient, AFailedBuildShowsItsFirstError)
{
    cli({"capture", "-o", out, "--", compiledClient(R"(kernelOf("kernel void k()\n{ nothing; }", "");)")});
    EXPECT_THAT(cli({"capture", out}).out, AllOf(HasSubstr(".cl:2:3"), HasSubstr("'nothing'")));
    EXPECT_THAT(summary()["builds"][1]["log"].get<std::string>(), HasSubstr("nothing"));
}

TEST_F(CapturedClient, NewSizesReachTheProgramAsARule)
{
    const Path client = compiledClient(R"(
        cl_kernel k = kernelOf("kernel void k(global int* o) { o[0] = get_global_size(0) * 1000 + get_local_size(0) * 10 + V; }", "-DV=1");
        cl_mem o = setBuffer(k, 0);
        size_t sizes[] = {64, 128, 6};
        for (int index = 0; index < 3; ++index) {
            int status = launch(k, sizes[index], 2);
            clEnqueueReadBuffer(queue, o, CL_TRUE, 0, 4, iota, 0, NULL, NULL);
            printf("%d ", status ? -1 : iota[0]);
        })");
    EXPECT_EQ(record({client}), "64021 128021 6021 ");
    const Finished typed =
        cli({"capture", "-o", scratch / "typed", "--global", "k=global_x/4", "--local", "k=8", "--", client});
    EXPECT_EQ(typed.out, "16081 32081 -1 ");
    EXPECT_THAT(cli({"capture", scratch / "typed"}).err, HasSubstr("6 is no multiple of 4"));

    const Path launch = out / "launches/0001-k.json";
    text::Json edited = text::Json::parse(contentOf(launch));
    edited.merge_patch({{"global", {32}}, {"local", {1}}, {"defines", {{"V", 5}}}});
    scratch.write("out/launches/0001-k.json", edited.dump());
    EXPECT_EQ(cli({"capture", "-o", scratch / "edited", "--launch", launch, "--", client}).out, "32015 64015 3015 ");
}

TEST(CaptureRange, OneThatHoldsTheWholeRunHasItsWallTime)
{
    EXPECT_THAT(cli({"capture", frozenPath("capture-3")}).out, testing::ContainsRegex("Wall time +1.21 s"));
    EXPECT_THAT(
        cli({"capture", frozenPath("capture-3"), "--from", "0"}).out, testing::ContainsRegex("Wall time +1.21 s"));
}

TEST_F(CapturedClient, ItsStatusOutlivesAnIgnoredSignalAndItsFolderIsQuoted)
{
    const Path client =
        compiledClient("setBuffer(add, 0); setBuffer(add, 1); launch(add, 1024, 64); clFinish(queue); return 7;");
    const Finished run = runProgram("env",
        {"--ignore-signal=CHLD", os::programFolder() / "kernelscope-cli", "capture", "-o", "my capture", "--", client},
        {}, scratch.path());
    EXPECT_EQ(run.status, 7);
    EXPECT_THAT(run.err, HasSubstr("kernelscope-cli capture 'my capture'"));
}

} // namespace
} // namespace ks::test
