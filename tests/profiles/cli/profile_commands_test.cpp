#include "tests/support/profiles.h"
#include "tests/support/traces.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

TEST(ProfileCommands, TheSampleCompilesAndItsFixedTwinPassesTheGate)
{
    const Finished before = cli({"explain", samplePath("encoder_ascend_pt"), "--max-misses", "4"});
    EXPECT_EQ(before.status, 1);
    EXPECT_THAT(before.out,
        AllOf(StartsWith("Recorded: 4 compiles"), HasSubstr("24 of 124 aclnn calls unserved"),
            HasSubstr("jit_compile=False")));
    const Finished after = cli({"explain", samplePath("encoder_fixed_ascend_pt"), "--max-misses", "4"});
    EXPECT_EQ(after.status, 0);
    EXPECT_THAT(after.out, AllOf(HasSubstr("no operator compile"), HasSubstr("The cache is not the trouble")));
}

TEST(ProfileCommands, AWhatIfReplaysTheShapesAndClaimsNoCompile)
{
    const text::Json replayed = cli({"explain", samplePath("encoder_ascend_pt"), "--pad", "128", "--json"}).json();
    EXPECT_EQ(replayed["cache"], "shapes");
    EXPECT_EQ(replayed["recorded"], false);
}

TEST(ProfileCommands, APolicyNeedsACapacity)
{
    const Scratch scratch;
    const Path trace = scratch.write("calls.jsonl", traceLines({"A(f16[1])", "A(f16[2])", "A(f16[2])"}));
    EXPECT_EQ(cli({"explain", trace, "--capacity", "1", "--json"}).json()["hits"], 1);
    EXPECT_EQ(cli({"explain", trace, "--capacity", "1", "--policy", "freeze", "--json"}).json()["hits"], 0);
    EXPECT_EQ(cli({"explain", trace, "--policy", "freeze", "--json"}).json()["error"]["kind"], "usage");
}

TEST(ProfileCommands, FaultsExitsWithOneOnlyIfThereIsAFault)
{
    const Finished found = cli({"faults", samplePath("fault/plog-4100.log"), "--packs", samplePath("fault")});
    EXPECT_EQ(found.status, 1);
    EXPECT_THAT(found.out, AllOf(HasSubstr("GatherRows_sample"), HasSubstr("0x188"), HasSubstr("llvm-symbolizer")));
    const Finished none = cli({"faults", samplePath("images.jsonl"), "--json"});
    EXPECT_EQ(none.status, 0);
    EXPECT_EQ(none.json()["faults"], text::Json::array());
}

TEST(ProfileCommands, ALogIsInspectedAndPointsToItsFault)
{
    const Path log = samplePath("fault/plog-4100.log");
    const text::Json artifact = cli({"inspect", log, "--json"}).json()["artifacts"][0];
    EXPECT_EQ(artifact["kind"], "cann-log");
    EXPECT_EQ(artifact["levels"], R"({"ERROR": 8})"_json);
    EXPECT_EQ(artifact["pids"], R"([4100])"_json);
    const text::Json error = cli({"explain", log, "--json"}).json()["error"];
    EXPECT_EQ(error["reason"], "level");
    EXPECT_THAT(error["message"].get<std::string>(), HasSubstr("faults"));
}

TEST(ProfileCommands, AReportHoldsAProfileAndAFaultAndTheirNamesStayText)
{
    const Scratch scratch;
    const Path profile = writeProfile(scratch, {{{aclnnCall("<script>Mul", "8", 30)}}});
    ASSERT_EQ(cli({"report", profile, samplePath("fault/plog-4100.log"), "-o", scratch / "page.html"}).status, 0);
    EXPECT_THAT(contentOf(scratch / "page.html"),
        AllOf(HasSubstr("&lt;script&gt;Mul"), Not(HasSubstr("<script>Mul")), HasSubstr("GatherRows_sample")));
}

TEST(ProfileCommands, AJitKernelsNameIsAHintAndNoRecordOfItsOperator)
{
    const Scratch scratch;
    scratch.writePack("kernel_meta/te_add_" + std::string(64, 'a'));
    scratch.writePack("kernel_meta/te_select_" + std::string(64, 'b'));
    scratch.writePack("kernel_meta/te_select_" + std::string(64, 'c'));
    const Path folder = scratch / "kernel_meta";
    EXPECT_THAT(cli({"inspect", folder}).out, HasSubstr("By their names, 2 of the 3 kernels are variants of select."));
    const text::Json groups = cli({"inspect", folder, "--group-by", "operator", "--json"}).json()["groups"];
    ASSERT_EQ(groups.size(), 1);
    EXPECT_EQ(groups[0]["key"], nullptr);
    EXPECT_EQ(groups[0]["count"], 3);
}

TEST(ProfileCommands, HotspotsServesACapture)
{
    const Path capture = frozenPath("capture-1");
    const text::Json found = cli({"hotspots", capture, "--baseline", capture, "--json"}).json();
    EXPECT_DOUBLE_EQ(
        found["total_ms"].get<double>(), cli({"capture", capture, "--json"}).json()["device_ns"].get<double>() / 1e6);
    EXPECT_EQ(found["rows"][0]["name"], "sample");
    EXPECT_EQ(found["rows"][0]["count"], 3);
    EXPECT_EQ(found["changes"][0]["baseline_ms"], found["changes"][0]["time_ms"]);
    EXPECT_EQ(
        cli({"hotspots", capture, "--baseline", samplePath("encoder_ascend_pt"), "--json"}).json()["error"]["kind"],
        "usage");
}

TEST(KernelTable, ARowWithoutADeviceMakesNoSecondRank)
{
    const Scratch scratch;
    const auto answerWith = [&](const std::string& device) {
        const std::string table = "Device_id,Name,Type,Accelerator Core,Start Time(us),Duration(us)\n"
                                  "0,a,MatMul,AI_CORE,100,40\n"
            + device + ",hcom_allReduce__1_0_1,hcom_allReduce_,HCCL,140,100\n0,b,Add,AI_CORE,240,10\n";
        return cli({"hotspots", scratch.write("kernel_details.csv", table)}).out;
    };
    EXPECT_EQ(answerWith("N/A"), answerWith("0"));
    EXPECT_NE(answerWith("1"), answerWith("0"));
}

TEST(KernelTable, ATypeThatIsTakenFromANameKeepsItsVersion)
{
    const Scratch scratch;
    const Path table = scratch.write("kernel_details.csv",
        "Name,Type,Accelerator Core,Start Time(us),Duration(us)\n"
        "GatherV2,N/A,N/A,100,40\nGatherV317,N/A,N/A,200,10\nConv2D1,N/A,N/A,300,10\n");
    EXPECT_THAT(
        cli({"hotspots", table}).out, AllOf(HasSubstr(" GatherV2 "), HasSubstr(" GatherV3 "), HasSubstr(" Conv2D ")));
}

} // namespace
} // namespace ks::test
