#include "core/base/strings.h"
#include "core/documents/hotspots_job.h"
#include "core/kernels/capture/onednn_splitter.h"
#include "tests/frameworks/recordings.h"
#include "tests/support/generators.h"

#include <rapidcheck/gtest.h>

namespace ks::test {
namespace {

std::string verboseLine(const std::string& operation, const std::string& primitive, const std::string& implementation,
    const std::string& problem, const std::string& last)
{
    return "onednn_verbose,v1,primitive," + operation + ",cpu," + primitive + "," + implementation
        + ",undef,src:f32::blocked:ab::f0 wei:f32::blocked:ab::f0 dst:f32::blocked:ab::f0,,," + problem + "," + last
        + "\n";
}

std::string refusalLine(const std::string& primitive, const std::string& implementation, const std::string& problem,
    const std::string& reason)
{
    return verboseLine("create:dispatch," + primitive, primitive, implementation, problem, reason + ",src/cpu/a.cpp:1");
}

text::Json hotspotsOfLog(
    const std::string& log, const std::string& baseline = "", std::optional<std::int64_t> rank = {})
{
    const Scratch scratch;
    const documents::HotspotsRequest request{.paths = {scratch.write("run.log", log)},
        .baseline = baseline.empty() ? Path() : scratch.write("old.log", baseline),
        .rank = rank};
    return profiles::toJson(*ok(documents::findHotspots(request, {})).hotspots);
}

TEST(OneDnnHotspots, AReferenceImplementationGetsItsOwnReasonsByCount)
{
    const std::string unnamed = "onednn_verbose,v1,primitive,create:dispatch,matmul,bad tag, for src,src/cpu/b.cpp:2\n";
    const text::Json answer = hotspotsOfLog(refusalLine("matmul", "brg", "2x2:2x2", "other problem")
        + verboseLine("exec", "matmul", "gemm", "2x2:2x2", "1") + unnamed
        + refusalLine("matmul", "brg", "4x4:4x4", "bad isa") + unnamed
        + verboseLine("exec", "matmul", "ref:any", "4x4:4x4", "3"));
    ASSERT_EQ(answer["findings"].size(), 1U);
    EXPECT_EQ(answer["findings"][0]["kind"], "reference");
    EXPECT_EQ(answer["findings"][0]["share"], 0.75);
    EXPECT_EQ(answer["findings"][0]["reasons"], text::Json({"bad tag, for src", "bad isa"}));
}

TEST(OneDnnHotspots, OnlyAProblemThatEveryImplementationRefusedHasFailed)
{
    const std::string onlyAsked = refusalLine("matmul", "brg", "1x1:1x1", "bad isa");
    const std::string partOfAnother = refusalLine("deconvolution", "brg", "mb2", "a")
        + refusalLine("convolution", "ref:any", "mb2", "b")
        + verboseLine("create:cache_miss", "deconvolution", "jit", "mb2", "1");
    const std::string failed = refusalLine("matmul", "ref:any", "8x8:8x8", "bad type");
    const text::Json findings = hotspotsOfLog(onlyAsked + partOfAnother + failed)["findings"];
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_EQ(findings[0]["kind"], "no_implementation");
    EXPECT_EQ(findings[0]["shape"], "8x8:8x8");
}

TEST(OneDnnHotspots, ErrorsOldLayoutsAndPartitionsAreRead)
{
    const std::string error =
        "onednn_verbose,v1,primitive,create:check,matmul,dimension src:1 is inconsistent,src/common/matmul.cpp:667\n";
    const text::Json answer = hotspotsOfLog(error + error
        + "mkldnn_verbose,exec,reorder,jit:uni,undef,in:f32_oihw out:f32_Ohwi16o,num:1,96x3x11x11,0.25\n"
        + "onednn_verbose,v1,graph,exec,cpu,1,matmul_post_ops,fc,,in0_f32,fpm:strict,matmul_t,dnnl_backend,9\n"
        + "onednn_verbose,exec,cpu,matm");
    EXPECT_EQ(answer["total_ms"], 0.25);
    EXPECT_EQ(answer["rows"][0]["shape"], "96x3x11x11");
    EXPECT_EQ(answer["findings"][0]["kind"], "reorder");
    EXPECT_EQ(answer["findings"][1]["message"], "oneDNN reported 2 times: matmul: dimension src:1 is inconsistent");
    EXPECT_THAT(answer.dump(), HasSubstr("1 exec line is left out"));
}

TEST(OneDnnHotspots, RowsPairAcrossImplementationsAndSplitByRank)
{
    const std::string slow = verboseLine("exec", "matmul", "ref:any", "4x4:4x4", "3");
    const text::Json change = hotspotsOfLog(slow, verboseLine("exec", "matmul", "brg", "4x4:4x4", "1"))["changes"][0];
    EXPECT_EQ(change["baseline_implementation"], "brg");
    EXPECT_EQ(change["baseline_ms"], 1.0);
    const std::string ranks = "[1,0]<stdout>:" + slow + "[1,1]<stdout>:" + slow + "[1,1]<stdout>:" + slow;
    EXPECT_EQ(hotspotsOfLog(ranks)["total_ms"], 9.0);
    EXPECT_EQ(hotspotsOfLog(ranks, "", 1)["total_ms"], 6.0);
}

TEST(OneDnnHotspots, EachCommandNamesWhatTheOthersLogLacks)
{
    const Scratch scratch;
    EXPECT_THAT(errorOf(caches::explain(
                    {.traces = {scratch.write("a.log", verboseLine("exec", "matmul", "brg", "4x4:4x4", "1"))}}, {})),
        HasSubstr("hotspots"));
    EXPECT_THAT(
        errorOf(documents::findHotspots(
            {.paths = {scratch.write("b.log", verboseLine("create:cache_miss", "matmul", "brg", "4x4:4x4", "1"))}},
            {})),
        HasSubstr("has no exec lines"));
}

TEST(OneDnnPadding, ItsNetGainChargesOnlyThePrimitivesThatGrow)
{
    std::string log;
    for (int step = 0; step < 24; ++step) {
        // Each row takes 1 ms, and the operator of a fixed size far more.
        const int rows = 9 + step % 8;
        const std::string problem = std::to_string(rows) + "x64:64x64";
        log += verboseLine(step < 8 ? "create:cache_miss" : "create:cache_hit", "matmul", "brg", problem, "20")
            + verboseLine("exec", "matmul", "brg", problem, std::to_string(rows))
            + verboseLine(step == 0 ? "create:cache_miss" : "create:cache_hit", "matmul", "brg", "640x32:32x32", "20")
            + verboseLine("exec", "matmul", "brg", "640x32:32x32", "5000");
    }
    const text::Json fixes = explainedText(log)["suggestions"];
    // Rounding 9 to 16 up to 16 adds 28 rows in each of three rounds, and saves seven creations.
    EXPECT_EQ(fixes[0]["misses_after"], 2);
    EXPECT_NEAR(fixes[0]["extra_time_ms"].get<double>(), 84, 1e-6);
    EXPECT_NEAR(fixes[0]["net_gain_ms"].get<double>(), 140 - 84, 1e-6);
    EXPECT_EQ(fixes.back()["pad"], "32");
    EXPECT_LT(fixes.back()["net_gain_ms"], 0);
}

TEST(OneDnnPadding, ASlowFirstExecutionIsNamedAndPricesNothing)
{
    std::string log;
    for (int step = 0; step < 104; ++step) {
        const int rows = 9 + (step + step / 8) % 8;
        const std::string problem = std::to_string(rows) + "x64:64x64";
        log += verboseLine(step < 8 ? "create:cache_miss" : "create:cache_hit", "matmul", "brg", problem, "20")
            + verboseLine("exec", "matmul", "brg", problem, std::to_string(step == 0 ? 1291 : rows));
    }
    EXPECT_THAT(hotspotsOfLog(log).dump(), HasSubstr("this one execution takes 50.0% of the time"));
    EXPECT_NEAR(explainedText(log)["suggestions"][0]["extra_time_ms"].get<double>(), 13 * 28, 1e-6);
    const Scratch scratch;
    const present::Report report = caches::report(ok(caches::explain({.traces = {scratch.write("a.log", log)}}, {})));
    EXPECT_EQ(report.facts.at(1).label.english(), "No fix pays");
    EXPECT_THAT(report.facts.back().value.text, StartsWith("2.58 s, far more than the misses cost"));
}

RC_GTEST_PROP(OneDnnHotspots, RowsSumTheirLinesAmongAnyOtherOutput, ())
{
    std::map<std::string, double> sums;
    std::string log;
    for (int line = between(1, 30); line > 0; --line) {
        const std::string problem = std::to_string(between(1, 4)) + "x4:4x4";
        const int time = between(0, 1000);
        sums[problem] += time;
        log += *rc::gen::element<std::string>("", "loss 0.5\n", "12:00:01 ", "step 3, ")
            + verboseLine("exec", "matmul", "brg", problem, std::to_string(time));
    }
    std::map<std::string, double> found;
    const text::Json answer = hotspotsOfLog(log);
    for (const text::Json& row : answer["rows"]) {
        found[row["shape"]] = row["time_ms"];
    }
    RC_ASSERT(found == sums);
}

RC_GTEST_PROP(OneDnnSplitter, TheProgramsOwnBytesComeThroughWhereverThePiecesEnd, ())
{
    std::string stream;
    kernels::OneDnnSplitter::Parts expected;
    for (int part = between(0, 12); part > 0; --part) {
        const std::string own = *rc::gen::element<std::string>("", "onednn", "a_verbose,\n",
            "see onednn_verbose, below\n", "50%\r", std::string("\0\xff", 2), std::string(100, 'o'));
        const std::string tag = own.ends_with('\n') ? *rc::gen::element<std::string>("", "[1,3]<stdout>:", " 7: ") : "";
        const std::string message =
            tag + *rc::gen::element<std::string>("onednn_verbose,exec,1\n", "mkldnn_verbose,info\n");
        stream.append(own).append(message);
        expected.own += own;
        expected.log += message;
    }
    stream += "dnn";
    kernels::OneDnnSplitter splitter;
    kernels::OneDnnSplitter::Parts found;
    for (std::string_view rest = stream;;) {
        const std::string_view piece = rest.substr(0, between<std::size_t>(1, 40));
        const kernels::OneDnnSplitter::Parts parts = splitter.split(piece);
        found.own += parts.own;
        found.log += parts.log;
        if (rest.empty()) {
            break;
        }
        rest.remove_prefix(piece.size());
    }
    RC_ASSERT(found.own == expected.own + "dnn");
    RC_ASSERT(found.log == expected.log);
}

} // namespace
} // namespace ks::test
