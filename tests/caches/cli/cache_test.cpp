#include "core/os/child_process.h"
#include "tests/support/traces.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

TEST(Explain, NamesTheOneDimensionThatVaries)
{
    const Scratch scratch;
    std::vector<std::string> calls;
    for (int width = 48; width <= 360; width += 8) {
        calls.insert(calls.end(), {"Conv2D(f16[1,3,48," + std::to_string(width) + "], f16[8,3,3,3])", "Relu(f16[8])"});
    }
    const std::string trace = scratch.write("run.jsonl", traceLines(calls)).utf8();
    EXPECT_THAT(cli({"explain", trace}).out,
        AllOf(StartsWith("Simulated: 80 requests"),
            HasSubstr("39 misses of Conv2D; only input 0, dimension 3 varies, 48 to 360; one entry with that range "
                      "covers them")));
    EXPECT_EQ(cli({"explain", trace, "--max-misses", "40", "--suggest", scratch / "fix.json"}).status, 1);
    EXPECT_EQ(cli({"explain", trace, "--max-misses", "41"}).status, 0);
    EXPECT_EQ(cli({"explain", trace, "--entries", scratch / "fix.json", "--frozen", "--json"}).json()["misses"], 0);
    EXPECT_EQ(cli({"explain", trace, "--suggest", trace}).status, 2);
    EXPECT_EQ(contentOf(trace), traceLines(calls));
}

TEST(Explain, AFailedMatchShowsTheAttributeAndBothLines)
{
    const Scratch scratch;
    const std::string log = scratch.write("plog-7.log", failedMatchLog()).utf8();
    EXPECT_THAT(cli({"explain", log}).out,
        AllOf(StartsWith("Recorded: 2 requests"), HasSubstr("transpose: true, was false"),
            HasSubstr("plog-7.log:5, against plog-7.log:2")));
}

TEST(Explain, SaysWhichCapacitySufficesAndWhatPaddingSaves)
{
    const Scratch scratch;
    std::string log;
    for (int request = 0; request < 600; ++request) {
        log += matmulLine("cache_miss", 1 + request % 200);
    }
    const std::string path = scratch.write("run.log", log).utf8();
    const text::Json json = cli({"explain", path, "--capacity", "64", "--json"}).json();
    EXPECT_EQ(json["capacity_needed"], 200);
    EXPECT_EQ(json["time_ms"], 1200);
    EXPECT_THAT(json["suggestions"].dump(), AllOf(HasSubstr(R"("capacity":200)"), HasSubstr(R"("kind":"padding")")));
    EXPECT_EQ(cli({"explain", path, "--pad", "50", "--json"}).json()["misses"], 4);
    EXPECT_THAT(cli({"explain", path, "--table", "capacities", "--csv"}).out, HasSubstr("\r\n200,400,"));
}

TEST(Explain, InfersTheCapacityThatFitsTheLog)
{
    const Scratch scratch;
    std::string log;
    for (const int rows : {1, 2, -1, 3, 2, 1, 3, 2}) {
        log += matmulLine(rows < 0 ? "cache_hit" : "cache_miss", std::abs(rows));
    }
    const std::string path = scratch.write("run.log", log).utf8();
    EXPECT_THAT(cli({"explain", path}).out, HasSubstr("capacity 2 (inferred from the outcomes)"));
    EXPECT_THAT(
        cli({"explain", path, "--capacity", "2"}).out, AllOf(HasSubstr("evicted"), Not(HasSubstr("unexplained"))));
}

TEST(Explain, GivesEveryDifferenceWithTheFirstTestedFirst)
{
    const Scratch scratch;
    const std::string trace = scratch.write("run.jsonl", traceLines({"A(f16[4,8])", "A(f32[4,9])"})).utf8();
    const text::Json miss = cli({"explain", trace, "--each", "--json"}).jsonLines().at(1);
    EXPECT_EQ(miss["cause"], "dtype");
    EXPECT_EQ(miss["differences"][0]["field"], "dtype");
    const text::Json& size = miss["differences"][1];
    EXPECT_EQ(std::tuple(size["dim"], size["entry"], size["request"]), std::tuple(1, 8, 9));
}

TEST(Explain, ReadsGzipAndStandardInput)
{
    const Scratch scratch;
    scratch.write("run.log", matmulLine("cache_miss", 1) + matmulLine("cache_hit", 1));
    for (const char* script : {R"(gzip -k run.log && "$0" explain --json run.log.gz)",
             R"(cat run.log | "$0" explain --json -)", R"("$0" explain --json - < run.log.gz)"}) {
        const text::Json json =
            runProgram("/bin/sh", {"-c", script, os::programFolder() / "kernelscope-cli"}, {}, scratch.path()).json();
        EXPECT_EQ(std::pair(json["hits"], json["misses"]), std::pair(text::Json(1), text::Json(1))) << script;
    }
}

TEST(Explain, FindsTheMissesThatAreNewSinceABaseline)
{
    const Scratch scratch;
    const std::string before = scratch.write("before.jsonl", traceLines({"A(f16[1])", "A(f16[2])"})).utf8();
    const std::string now = scratch.write("now.jsonl", traceLines({"A(f16[2])", "A(f16[1])", "B(f16[1])"})).utf8();
    const Finished run = cli({"explain", now, "--baseline", before, "--max-new-misses", "0", "--json"});
    const text::Json baseline = run.json()["baseline"];
    EXPECT_EQ(run.status, 1);
    EXPECT_EQ(std::tuple(baseline["new_misses"], baseline["causes"][0]["op_type"]), std::tuple(1, "B"));
    EXPECT_EQ(cli({"explain", before, "--baseline", now, "--max-new-misses", "0"}).status, 0);
}

TEST(Explain, ReleasedNamesStayAsAliases)
{
    const std::string trace = samplePath("images.jsonl").utf8();
    for (const char* rules : {"ascendcl", "acl", "ACL"}) {
        EXPECT_EQ(cli({"explain", trace, "--rules", rules, "--json"}).json()["rules"], "acl") << rules;
    }
    const std::string fixes = cli({"explain", trace, "--table", "fixes"}).out;
    EXPECT_THAT(fixes, HasSubstr("with ranges beforehand"));
    EXPECT_EQ(cli({"explain", trace, "--table", "cures"}).out, fixes);
    EXPECT_THAT(cli({"explain", "--help"}).out, AllOf(HasSubstr("cures"), HasSubstr("ascendcl,acl")));
    EXPECT_THAT(cli({"inspect", "--help"}).out, Not(HasSubstr("cures")));
}

TEST(Explain, RefusesOptionsThatMakeNoSense)
{
    for (Words words : {Words{"--rules", "armcl"}, Words{"--capacity", "-1"}, Words{"--max-misses", "-1"},
             Words{"--max-new-misses", "0"}, Words{"--pad-size", "iw"}, Words{"--aging", "lru:2", "--capacity", "2"}}) {
        words.insert(words.begin(), {"explain", samplePath("images.jsonl"), "--json"});
        const Finished run = cli(words);
        EXPECT_EQ(run.status, 2) << words[3];
        EXPECT_EQ(run.json()["error"]["kind"], "usage") << words[3];
    }
}

TEST(Report, KeepsTextAsTextAndLeavesOutTheHomeFolder)
{
    const Scratch scratch;
    const std::string trace =
        scratch.write("run.jsonl", traceLines({R"("<script>"(f16[1]))", R"("<script>"(f16[2]))"})).utf8();
    const std::string home = "HOME=" + scratch.path().utf8();
    ASSERT_EQ(cli({"report", trace, "-o", scratch / "a.html"}, {home}).status, 0);
    EXPECT_THAT(contentOf(scratch / "a.html"),
        AllOf(HasSubstr("<svg"), HasSubstr("&lt;script&gt;"), Not(HasSubstr("<script")),
            Not(HasSubstr(scratch.path().utf8()))));
    ASSERT_EQ(cli({"report", trace, "-o", scratch / "b.html", "--keep-paths"}, {home}).status, 0);
    EXPECT_THAT(contentOf(scratch / "b.html"), HasSubstr(trace));
}

TEST(Select, TellsAMissingOperatorFromAMissingSignature)
{
    const Scratch scratch;
    const std::string package = writeAbsPackage(scratch).utf8();
    const text::Json found = cli({"select", package, "Abs(f16[8]:NCHW) -> (f16[8]:NCHW)", "--json"}).json();
    EXPECT_EQ(found["key"], "Abs/d=0,p=0/1,2/1,2");
    EXPECT_EQ(found["binaries"].dump(), R"(["abs_half.o"])");

    const Finished pasted =
        cli({"select", package, "Cannot find bin of op Abs, integral key 0/1/|float16/ND/int8/ND/."});
    EXPECT_EQ(pasted.status, 1);
    EXPECT_THAT(pasted.out,
        AllOf(StartsWith("This index lists Abs, but not"), HasSubstr("Abs/d=0,p=1/1,2/1,2"), HasSubstr("output 0")));
    EXPECT_THAT(cli({"select", package, "Neg(f16[8]) -> (f16[8])"}).out,
        AllOf(StartsWith("This index does not list Neg"), HasSubstr("each operator's own index")));
}

TEST(Select, FallsBackOnTheStaticKey)
{
    const Scratch scratch;
    const std::string key = "d28d46edce06773403e3b881b92a08d2c56a36bc9532712b4bfb38beeafb6ccf";
    const std::string tensors = R"([{"dtype": "bfloat16", "format": "ND", "shape": [-2], "paramType": "required"}])";
    const std::string index =
        scratch
            .write("abs.json",
                R"({"binList": [{"binInfo": {"jsonFilePath": "abs/Abs_0123456789abcdef0123456789abcdef.json"}, "staticKey": ")"
                    + key + R"(", "inputs": )" + tensors + R"(, "outputs": )" + tensors + "}]}")
            .utf8();
    const text::Json json = cli({"select", index, "Abs(bf16[3,5]) -> (bf16[3,5])", "--json"}).json();
    EXPECT_EQ(std::tuple(json["verdict"], json["static_key"]), std::tuple("static_key", key));
}

TEST(Cli, AGraphCacheIsListedWithItsModels)
{
    const Scratch scratch;
    scratch.write("k_1.om", contentOf(samplePath("classifier.om")));
    scratch.write("k.idx", R"({"cache_file_list": [{"graph_key": "k", "cache_file_name": "k_1.om"},
        {"graph_key": "k", "cache_file_name": "gone.om"}]})");
    const text::Json json = cli({"inspect", scratch.path(), "--json"}).json();
    EXPECT_EQ(
        std::tuple(json["artifacts"].size(), json["graph_cache"][0]["complete"], json["graph_cache"][1]["complete"]),
        std::tuple(1U, true, false));
}

TEST(PaddingVerdict, AnUnrelatedEntryDoesNotHideThatAFixLosesTime)
{
    std::string log = "onednn_verbose,info,oneDNN v3.3\n";
    for (int rows = 9; rows < 289; rows += 7) {
        const std::string matmul = ",cpu,matmul,gemm:jit,undef,src_f32::blocked:ab::f0 wei_f32::blocked:ab::f0 "
                                   "dst_f32::blocked:ab::f0,,,"
            + std::to_string(rows) + "x64:64x64,";
        log += "onednn_verbose,primitive,create:cache_miss" + matmul + "0.1\n";
        log += "onednn_verbose,primitive,exec" + matmul + std::to_string(rows) + "\n";
    }
    const Scratch scratch;
    const Path trace = scratch.write("run.log", log);
    const Path entries = scratch.write("entries.jsonl", R"({"op_type": "Other", "tensors": []})");
    EXPECT_THAT(cli({"explain", trace}).out, HasSubstr("No fix pays"));
    EXPECT_THAT(cli({"explain", trace, "--entries", entries}).out, HasSubstr("No fix pays"));
}

} // namespace
} // namespace ks::test
