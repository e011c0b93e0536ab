#include "core/base/strings.h"
#include "core/caches/explain/cause_text.h"
#include "core/caches/fixes/suggestion_export.h"
#include "core/caches/importers/importer.h"
#include "core/caches/importers/trace_loader.h"
#include "core/text/json_field.h"
#include "tests/support/generators.h"
#include "tests/support/traces.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

constexpr auto profileHead = "Op Name,OP Type,Input Shapes,Input Data Types,Input Formats\n";
constexpr auto profileRow = "a,Mul,\"\"\"512,8;\"\"\",FLOAT16;DT_FLOAT,FORMAT_ND;ND\n";
constexpr auto singleop = R"([{"compile_flag": 1}, {"op": "Add", "attr": [{"name": "axis", "type": "int", "value": 1}],
    "input_desc": [{"type": "Float16", "format": "nd", "shape": [-1, 64], "shape_range": [[1, 128]]}]}])";

std::string refusalOf(const std::string& content)
{
    const Scratch scratch;
    return errorOf(caches::loadTrace({{scratch.write("trace.txt", content)}}, Task()));
}

TEST(OneDnnLog, EveryLayoutGivesTheSameSizesAndOutcomes)
{
    for (const auto& [start, memory] : {std::pair("dnnl_verbose,", "src_f32::blocked:ab:f0"),
             std::pair("onednn_verbose,1700000000000.5,", "src_f32::blocked:ab::f0"),
             std::pair("onednn_verbose,primitive,", "src_f32:a:blocked:ab::f0"),
             std::pair("onednn_verbose,v1,1700000000000.5,primitive,", "src:f32::blocked:ab::f0")}) {
        std::string log = "loading the model, please wait\r\n";
        for (const char* operation : {"create:cache_miss", "exec", "create:cache_hit"}) {
            log += std::string(start) + operation + ",cpu,eltwise,jit,forward," + memory + ", ,alg:relu,39x128,0.5\r\n";
        }
        const caches::Explanation found = explained(log);
        EXPECT_EQ(std::tuple(found.replay.evidence, found.replay.hits, found.replay.misses, found.replay.lostMs),
            std::tuple(present::Evidence::Recorded, 1U, 1U, 0.5))
            << start;
        EXPECT_THAT(callsOf(*found.trace).at(0), StartsWith("eltwise(f32[39,128]"));
        EXPECT_EQ(found.trace->locationOf(found.requests.at(1)).line, 4U);
    }
}

TEST(OneDnnLog, AProblemIsComparedByItsParts)
{
    std::string log;
    for (const char* height : {"24", "16"}) {
        log += std::string("onednn_verbose,v1,primitive,create:cache_miss,cpu,convolution,jit,forward,")
            + "src:f32::blocked:abcd::f0,,alg:direct,mb4_ic16oc32_ih" + height + "oh8kh3sh1dh0ph1,1\n";
    }
    const caches::Explanation found = explained(log);
    EXPECT_THAT(caches::missText(found, found.requests.at(1)).english(), HasSubstr("ih: 16, was 24"));
}

TEST(OneDnnLog, ACutLineIsReportedAndTheRestIsRead)
{
    const auto trace = traceOf(
        matmulLine("cache_miss", 1) + matmulLine("cache_miss", 2).substr(0, 70) + "\n" + matmulLine("cache_hit", 1));
    EXPECT_EQ(trace->events.size(), 2U);
    EXPECT_EQ(trace->brokenLines, 1U);
    EXPECT_EQ(trace->problems.at(0).location.line, 2U);
}

TEST(Recordings, ThoseMadeAtTooLowALevelNameTheSetting)
{
    EXPECT_THAT(refusalOf("onednn_verbose,v1,primitive,exec,cpu,eltwise,jit,forward,src:f32::blocked:a::f0,,,8,0.1\n"),
        HasSubstr("ONEDNN_VERBOSE="));
    EXPECT_THAT(refusalOf("Op Name,OP Type,Task Type\na,Mul,AI_CORE\n"), HasSubstr("--task-time=l1"));
    EXPECT_THAT(refusalOf(std::string(profileHead) + "a,Mul,N/A,N/A,N/A\n"), HasSubstr("ProfilerLevel.Level1"));
}

TEST(CannLog, ReadsTheSameWhenCopiedFromAWebPage)
{
    const auto calls = callsOf(*traceOf(joined(split(failedMatchLog(), ' '), "\u00A0")));
    EXPECT_EQ(calls.size(), 5U);
    EXPECT_EQ(calls, callsOf(*traceOf(failedMatchLog())));
}

TEST(Recordings, TheLinesOfTwoLibrariesInOneLogKeepTheirOrder)
{
    const auto call = [](const char* dims) { return compiledCall(1, "Abs", ascendClOp("Abs", ascendClTensor(dims))); };
    const auto trace = traceOf(call("4") + matmulLine("cache_miss", 1) + call("8") + matmulLine("cache_miss", 2));
    EXPECT_THAT(callsOf(*trace),
        ElementsAre(StartsWith("Abs("), StartsWith("matmul("), StartsWith("Abs("), StartsWith("matmul(")));
    EXPECT_EQ(trace->cacheType().rules, caches::RuleSet::AscendCl);
}

TEST(Recordings, AnUnknownTextIsRefusedWithWhatEachImporterReads)
{
    const std::string refusal = refusalOf("dear diary\n");
    ASSERT_GE(caches::importers().size(), 5U);
    for (const caches::Importer* importer : caches::importers()) {
        EXPECT_THAT(refusal, HasSubstr(importer->name().english()));
    }
}

TEST(Profile, ReadsTheSameHoweverItWasSaved)
{
    for (const std::string& text : {std::string(profileHead) + profileRow,
             "\xEF\xBB\xBFRun of Monday,,,,\r\n,,,,\r\n" + lowered(profileHead) + "\r\n" + profileRow + ",,,,",
             std::string("Name;Type;Input Shapes;Input Data Types;Input Formats\n"
                         "a;Mul;\"\"\"512,8;\"\"\";\"FLOAT16;DT_FLOAT\";\"FORMAT_ND;ND\"\n")}) {
        const auto trace = traceOf(text, "op_summary.csv");
        EXPECT_THAT(callsOf(*trace), ElementsAre("Mul(f16[512,8], f32[])")) << text;
        EXPECT_THAT(messagesOf(trace->problems), IsEmpty());
    }
}

TEST(Profile, SlicesAreReadInNumberOrder)
{
    const Scratch scratch;
    for (const std::string slice : {"10", "2"}) {
        scratch.write("PROF/mindstudio_profiler_output/op_summary_slice_" + slice + "_2025.csv",
            std::string(profileHead) + "a,Abs," + slice + ",FLOAT,ND\nb,hcom,N/A,N/A,N/A\n");
    }
    const auto trace = ok(caches::loadTrace({{scratch / "PROF"}}, Task()));
    EXPECT_THAT(callsOf(*trace), ElementsAre("Abs(f32[2])", "Abs(f32[10])"));
    EXPECT_EQ(trace->skippedRows, 2U);
}

TEST(Singleop, RangesAreExpandedAndTheExportReadsBack)
{
    EXPECT_THAT(callsOf(*traceOf(singleop, "ops.json")), ElementsAre("Add(f16[1..128,64]; axis=1)"));

    const Scratch scratch;
    const caches::ReplayResult found = ok(caches::explainByReplay(
        {{scratch.write("calls.jsonl", traceLines({"Add(f16[8,64]; axis=1)", "Add(f16[40,64]; axis=1)"}))}}, Task()));
    for (const char* name : {"ranges.json", "ranges.jsonl"}) {
        EXPECT_THAT(ok(caches::saveSuggestions(found, scratch / name, Task())).warnings, IsEmpty());
        EXPECT_THAT(
            callsOf(*ok(caches::loadTrace({{scratch / name}}, Task()))), ElementsAre("Add(f16[8..40,64]; axis=1)"));
    }
    EXPECT_EQ(ok(text::readJsonFile(scratch / "ranges.json"))[0]["input_desc"][0]["shape_range"].dump(), "[[8,40]]");
}

TEST(Recordings, DamageNeverYieldsALocationOutsideTheFile)
{
    const Scratch scratch;
    const std::vector<std::string> sound{matmulLine("cache_miss", 1) + matmulLine("cache_hit", 1), failedMatchLog(),
        std::string(profileHead) + profileRow + profileRow, singleop, traceLines({"A(f16[1..4])", "A(f16[2]; x=1)"})};
    EXPECT_TRUE(rc::check([&] {
        const std::string text = damaged(*rc::gen::elementOf(sound));
        const auto trace = caches::loadTrace({{scratch.write("trace.txt", text)}}, Task());
        if (!trace) {
            RC_ASSERT(errorOf(trace).find("trace.txt") != std::string::npos);
            return;
        }
        const auto lines = 1 + std::ranges::count(text, '\n') + std::ranges::count(text, '\r');
        RC_ASSERT(std::ranges::all_of(
            (*trace)->events, [&](const caches::Event& event) { return std::cmp_less_equal(event.line, lines); }));
        const caches::Explanation found = ok(caches::explainTrace(*trace, {}, Task()));
        RC_ASSERT(found.replay.requests() == found.requests.size());
    }));
}

TEST(Corpus, TracesHaveTheRequestsAndOutcomesExpected)
{
    SKIP_WITHOUT_SHARED();
    const text::Json all = ok(text::readJsonFile(sharedPath("corpus/traces/expected.json")));
    ASSERT_GT(all.size(), 50U);
    for (const auto& item : all.items()) {
        SCOPED_TRACE(item.key());
        const text::Json& expected = item.value();
        const auto trace = caches::loadTrace({{sharedPath("corpus/traces") / item.key()}}, Task());
        if (expected.contains("error") || expected["requests"] == 0) {
            EXPECT_TRUE(!trace || !(*trace)->problems.empty());
            continue;
        }
        EXPECT_EQ(ok(trace)->described().size(), expected["requests"]);
        if (expected["kind"] == "onednn") {
            const caches::ExplainOptions options{.capacity = expected["capacity"], .simulate = true};
            EXPECT_EQ(
                ok(caches::explainTrace(*trace, options, Task())).groups.front().counts.hits, expected["lru_hits"]);
        }
    }
}

} // namespace
} // namespace ks::test
