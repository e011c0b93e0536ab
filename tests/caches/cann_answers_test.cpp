#include "core/caches/explain/cause_text.h"
#include "core/caches/explain/explanation_summary.h"
#include "core/caches/fixes/suggestion_export.h"
#include "core/caches/importers/entry_source.h"
#include "core/caches/importers/trace_loader.h"
#include "core/caches/match/compare.h"
#include "tests/support/generators.h"
#include "tests/support/traces.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

std::string compiledAbs(int pid, const std::string& dims)
{
    return compiledCall(pid, "Abs", ascendClOp("Abs", ascendClTensor(dims)));
}

std::string causeOfLastRequest(const caches::Explanation& found)
{
    return caches::missText(found, found.requests.back()).english();
}

TEST(CannLogs, FloatsThatDifferAtAllMiss)
{
    const auto call = [](const char* epsilon) {
        return compiledCall(1, "Norm", ascendClOp("Norm", ascendClTensor("4"), std::string("epsilon = ") + epsilon));
    };
    EXPECT_THAT(causeOfLastRequest(explained(call("1e-07") + call("1e-12"))), HasSubstr("epsilon"));
}

TEST(CannLogs, AStorageFormatThatIsSetDiffersFromNone)
{
    const caches::Explanation found =
        explained(compiledAbs(1, "4") + compiledCall(1, "Abs", ascendClOp("Abs", ascendClTensor("4", 2))));
    EXPECT_EQ(caches::nameOf(found.replay.causes.at(found.replay.outcomes[found.requests.back()].cause)), "format");
}

TEST(CannLogs, ACutLineIsComparedUpToTheCut)
{
    const auto call = [](const char* dims) {
        const std::string whole = ascendClOp("Abs", ascendClTensor(dims));
        return compiledCall(1, "Abs", whole.substr(0, whole.find("OutputDesc") + 40));
    };
    EXPECT_THAT(causeOfLastRequest(explained(call("4") + call("8"))), HasSubstr("dimension 0: 8, was 4"));
}

TEST(CannLogs, TheCapacityIsTheLogsAndCausesRankByTime)
{
    const std::string capacity = cannLine(1, "AclOpMap::AddMemAndAging in, cnt is 1, maxOpNum is 77, no need aging");
    const caches::Explanation found = explained(capacity + compiledAbs(1, "1") + compiledAbs(1, "2")
        + compiledAbs(1, "3") + compiledCall(1, "MatMul", ascendClOp("MatMul", ascendClTensor("4")), "50.000"));
    EXPECT_EQ(found.groups.front().capacity.value, 77U);
    EXPECT_EQ(found.groups.front().capacity.evidence, present::Evidence::Recorded);
    EXPECT_EQ(found.replay.causes.at(0).opType, "MatMul");
    EXPECT_DOUBLE_EQ(found.replay.lostMs, 43'000);
    for (const present::Fact& fact : caches::explanationSummary(found).facts) {
        EXPECT_THAT(fact.value.text, Not(HasSubstr("suffices")));
    }
}

TEST(CannLogs, ProcessesNeverShareACacheHoweverTheirLinesAreSpread)
{
    const Scratch scratch;
    EXPECT_TRUE(rc::check([&] {
        std::vector<std::string> files(between<std::size_t>(1, 3));
        std::set<std::pair<int, int>> distinct;
        for (std::string& file : files) {
            for (int left = between(1, 6); left > 0; --left) {
                const int pid = between(1, 3);
                const int size = between(1, 3);
                distinct.emplace(pid, size);
                file += compiledAbs(pid, std::to_string(size));
            }
        }
        caches::TraceSources sources;
        for (const std::string& file : files) {
            sources.traces.push_back(scratch.write("plog-" + std::to_string(sources.traces.size()) + ".log", file));
        }
        const caches::Explanation found =
            ok(caches::explainTrace(ok(caches::loadTrace(sources, Task())), {.simulate = true}, Task()));
        RC_ASSERT(found.replay.misses == distinct.size());
    }));
}

TEST(CannLogs, AFrozenSimulationLacksTheModelsThatTheRunCompiled)
{
    const std::string log = compiledAbs(1, "4") + compiledAbs(1, "4");
    EXPECT_EQ(explained(log, {.frozen = true, .simulate = true}).replay.misses, 2U);
}

TEST(CannLogs, AnExportLeavesOutWhatCannotServeAndSaysWhatItGuessed)
{
    const Scratch scratch;
    const auto call = [](const char* type, const std::string& tensor, const char* attributes = "") {
        return compiledCall(1, type, ascendClOp(type, tensor, attributes));
    };
    const Path log = scratch.write("plog-1.log",
        call("Relu", ascendClTensor("4", 3)) + call("Sum", ascendClTensor("4", -1, 1))
            + call("Muls", ascendClTensor("4"), "value = 2") + call("Adds", ascendClTensor("4"), "value = 2")
            + call("Adds", ascendClTensor("4"), "value = 0.5"));
    const Path file = scratch / "ops.json";
    const text::Json exported =
        caches::toJson(ok(caches::saveSuggestions(ok(caches::explainByReplay({{log}}, Task())), file, Task())));
    ASSERT_EQ(exported["left_out"].size(), 2U);
    EXPECT_EQ(exported["guessed"].dump(), R"([{"attribute":"value","op_type":"Muls"}])");
    EXPECT_EQ(exported["misses_after"], 2);
    for (const text::Json& op : ok(text::readJsonFile(file))) {
        EXPECT_EQ(op["attr"][0]["type"], op["op"] == "Adds" ? "float" : "int");
    }
    const caches::ExplainRequest replayed{
        .traces = {log}, .entries = {file}, .options = {.frozen = true, .simulate = true}};
    EXPECT_EQ(ok(caches::explainByReplay(replayed, Task())).explanation->replay.misses, 2U);
}

TEST(CannLogs, PastedTextIsADescriptorWithOrWithoutItsLinesStart)
{
    const Scratch scratch;
    const std::string op = ascendClOp("Abs", ascendClTensor("4, 8"), "axis = 1");
    const descriptor::Descriptor bare = ok(caches::readDescriptor(op, Task()));
    EXPECT_THAT(bare.tensors.at(0).shape, ElementsAre(4, 8));
    EXPECT_TRUE(caches::isFromAscendClText(bare));
    EXPECT_EQ(ok(caches::readDescriptor(scratch.write("call.txt", cannLine(1, "aclOp = " + op)).utf8(), Task())), bare);
    EXPECT_EQ(ok(caches::readDescriptor(scratch.write("bare.txt", "\xEF\xBB\xBF" + op + "\r\n").utf8(), Task())), bare);
}

TEST(CannLogs, PastedTextMayBeWrappedButACutOneIsNeverCalledAHit)
{
    const std::string op = ascendClOp("Abs", ascendClTensor("4, 8"), "axis = 1");
    const descriptor::Descriptor whole = ok(caches::parseDescriptorText(op));
    for (std::size_t width = 40; width < 130; ++width) {
        std::string wrapped;
        for (std::size_t start = 0; start < op.size(); start += width) {
            wrapped.append(op.substr(start, width)).append("\r\n");
        }
        EXPECT_EQ(ok(caches::parseDescriptorText(wrapped)), whole) << width;
    }
    const descriptor::Descriptor cut = ok(caches::parseDescriptorText(op.substr(0, op.find("Attr") - 20)));
    EXPECT_THAT(caches::report(caches::compareDescriptors(whole, cut, caches::RuleSet::AscendCl)).headline.english(),
        StartsWith("Cannot tell"));
}

TEST(CannLogs, RecordsThatRunTogetherAreAllRead)
{
    std::string log = compiledAbs(1, "4") + compiledAbs(1, "8");
    std::erase(log, '\n');
    EXPECT_EQ(explained(log).replay.compiles, 2U);
}

TEST(CannLogs, OneWithOtherModulesAloneIsStillCalledACannLog)
{
    const Scratch scratch;
    const Path log = scratch.write("run.log", "[INFO] GE(7,app):2026-03-02-10:00:00.000.000 [graph.cc:1]7 Build\n");
    EXPECT_THAT(errorOf(caches::loadTrace({{log}}, Task())),
        AllOf(HasSubstr("this CANN log says nothing of a cache"), Not(HasSubstr("LEVEL"))));
}

TEST(Singleop, WhatAtcRefusesIsRefused)
{
    const Scratch scratch;
    const auto refusalOf = [&](const std::string& members) {
        return errorOf(caches::loadTrace({{scratch.write("ops.json", R"([{"op": "Abs", )" + members + "}]")}}, Task()));
    };
    EXPECT_THAT(refusalOf(R"("output_desc": [{"type": "UNDEFINED", "format": "RESERVED", "shape": []}])"),
        HasSubstr("atc would refuse"));
    EXPECT_THAT(refusalOf(R"("input_desc": [], "attr": [{"name": "axis", "type": "Int", "value": 1}])"),
        HasSubstr("atc would refuse"));
}

} // namespace
} // namespace ks::test
