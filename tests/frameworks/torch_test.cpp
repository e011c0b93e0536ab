#include "core/base/strings.h"
#include "core/caches/importers/torch/guard_failure.h"
#include "tests/frameworks/recordings.h"
#include "tests/support/generators.h"

#include <rapidcheck/gtest.h>

namespace ks::test {
namespace {

std::string torchLine(
    const std::string& id, const std::string& message, const std::string& process = "V0102 10:00:00.000000 41")
{
    return process + " torch/_dynamo/guards.py:1] [" + id + "] " + message + "\n";
}

std::string recompileOf(const std::string& function, const std::string& id, const std::vector<std::string>& failures)
{
    std::string block = torchLine(id, "[__recompiles] Recompiling function " + function)
        + torchLine(id, "[__recompiles]     triggered by the following guard failure(s):");
    for (const std::string& failure : failures) {
        block += torchLine(id, "[__recompiles]     - " + failure);
    }
    return block;
}

TEST(TorchRecordings, EachCountAndPromiseIsThatOfTheRealRun)
{
    const text::Json counts = ok(text::readJsonFile(recordingPath("counts.json")))["torch"];
    ASSERT_EQ(counts.size(), 10U);
    for (const auto& [name, real] : counts.items()) {
        for (const char* form : {".log.gz", ".trace.gz"}) {
            const text::Json answer = explained({recordingPath(name + form)});
            EXPECT_EQ(answer["misses"], real["compiles"]) << name << form;
            // Only a trace shows that a size follows a parameter's.
            if (name != "layers" || contains(form, "trace")) {
                EXPECT_EQ(promisesIn(answer), real["after"]) << name << form;
            }
            EXPECT_TRUE(answer["hits"].is_null());
        }
    }
}

TEST(TorchRecordings, OnlyATraceShowsTheSecondArgumentThatVaries)
{
    const text::Json traced = explained({recordingPath("lengths.trace.gz")})["suggestions"][0];
    EXPECT_EQ(traced["edit"],
        text::Json({"torch._dynamo.mark_dynamic(batch['ids'], 1)", "torch._dynamo.mark_dynamic(batch['weights'], 0)"}));
    EXPECT_EQ(traced["environment"]["TORCH_COMPILE_DYNAMIC_SOURCES"], "L['batch']['ids'],L['batch']['weights']");
    const text::Json logged = explained({recordingPath("lengths.log.gz")})["suggestions"][0];
    EXPECT_EQ(logged["targets"].size(), 1U);
    EXPECT_THAT(logged["caution"].get<std::string>(), HasSubstr("only a trace shows"));
}

TEST(TorchRecordings, TheVariableIsOfferedForAnIntegerButNotForAFloat)
{
    EXPECT_EQ(
        explained({recordingPath("counter.log.gz")})["suggestions"][0]["environment"]["TORCH_COMPILE_DYNAMIC_SOURCES"],
        "L['self'].tick");
    EXPECT_FALSE(explained({recordingPath("floats.log.gz")})["suggestions"][0].contains("environment"));
    EXPECT_EQ(explained({recordingPath("types.log.gz")})["suggestions"][0]["edit"][0], "x = x.to(torch.float32)");
}

TEST(TorchRecordings, AFunctionAtItsLimitComesFirstThoughAnotherCostsMore)
{
    std::string log = unpackedText(recordingPath("limit.log.gz"));
    for (int number = 1; number <= 20; ++number) {
        log += recompileOf("busy in b.py:1", "5/" + std::to_string(number), {"5/0: n == 1"});
    }
    const text::Json answer = explainedText(log);
    EXPECT_THAT(
        compileCausesIn(answer), ElementsAre("blur shape 7", "busy value 20", "blur first_use 1", "busy first_use 1"));
    EXPECT_EQ(answer["fallbacks"], text::Json::parse(R"([{"op_type": "blur", "limit": 8}])"));
    EXPECT_EQ(answer["suggestions"].back()["edit"][0], "torch._dynamo.config.recompile_limit = 32");
}

TEST(TorchRecordings, TheWarningAloneGivesAnInferredCount)
{
    const std::string log = unpackedText(recordingPath("limit.log.gz"));
    const Scratch scratch;
    const Path warning = scratch.write("job.txt", log.substr(log.rfind('\n', log.find("hit config")) + 1));
    const present::Report report = caches::report(ok(caches::explain({.traces = {warning}}, {})));
    EXPECT_EQ(report.headline.english(), "Inferred: 8 compiles, of which 7 recompiles");
    EXPECT_THAT(report.verdict.english(), AllOf(HasSubstr("runs uncompiled"), HasSubstr("dimension 2 of frame")));
}

TEST(TorchRecordings, ALogBesideItsOwnTraceCountsOnce)
{
    const text::Json answer = explained({recordingPath("limit.log.gz"), recordingPath("limit.trace.gz")});
    EXPECT_EQ(answer["misses"], 8);
    EXPECT_EQ(answer["processes"].size(), 1U);
    EXPECT_GT(answer["time_ms"], 0);
}

TEST(TorchTrace, ACutOneGivesItsFinishedCompilesAndKeepsUnknownRecords)
{
    const std::string trace = unpackedText(recordingPath("limit.trace.gz"));
    const std::string novel = R"(V0102 10:00:00.000000 41 torch/x.py:1] {"novel_kind": {"a": 1}})"
                              "\n";
    const text::Json answer = explainedText(novel + trace.substr(0, trace.find(R"("compile_id": "0/3")")));
    EXPECT_THAT(compileCausesIn(answer), ElementsAre("blur shape 2", "blur first_use 1"));
    EXPECT_THAT(answer["fallbacks"], IsEmpty());
    EXPECT_THAT(answer["records"].dump(), HasSubstr("novel_kind"));
    EXPECT_THAT(answer.dump(), AllOf(HasSubstr("record is cut or damaged"), HasSubstr("the compile 0/3 has no end")));
}

TEST(TorchLog, AGuardThatIsNotKnownIsShownAsItIs)
{
    const text::Json answer =
        explainedText(recompileOf("f in a.py:1", "0/1", {"0/0: ___novel(x, <b>)  # return x  # a.py:2 in f"}));
    EXPECT_EQ(answer["causes"][0]["cause"], "other");
    EXPECT_EQ(answer["causes"][0]["groups"][0]["guard"], "___novel(x, <b>)");
    EXPECT_EQ(answer["causes"][0]["groups"][0]["used_at"]["line"], 2);
    EXPECT_THAT(answer["suggestions"], IsEmpty());
}

TEST(TorchLog, PastedWithoutPrefixesOrPrintedTwiceItCountsTheSame)
{
    const std::string pasted = "Recompiling function f in a.py:1\n    triggered by the following guard failure(s):\n   "
                               " - 0/0: len(parts) == 2\nloss\n - x == 1\n";
    EXPECT_THAT(compileCausesIn(explainedText(pasted + pasted)), ElementsAre("f length 2", "f first_use 1"));
    const std::string block = recompileOf("f in a.py:1", "0/1", {"0/0: len(parts) == 2"});
    EXPECT_THAT(compileCausesIn(explainedText(block + block)), ElementsAre("f length 1", "f first_use 1"));
}

TEST(TorchLog, ASecondHandlerOrAJsonFormatterCountsTheSame)
{
    std::string ownFirst;
    std::string ownLast;
    std::string json;
    for (const std::string id : {"0/1", "0/2"}) {
        const std::string own = "Recompiling function f in a.py:1\n    triggered by the following guard failure(s):\n  "
                                "  - 0/0: len(a) == 2";
        const std::string usual = recompileOf("f in a.py:1", id, {"0/0: len(a) == 2"});
        ownFirst.append(own).append("\n").append(usual);
        ownLast.append(usual).append(own).append("\n");
        json.append(text::Json{{"level", "DEBUG"}, {"message", own}}.dump()).append("\n");
    }
    for (const std::string& log : {ownFirst, ownLast, json}) {
        EXPECT_THAT(compileCausesIn(explainedText(log)), ElementsAre("f length 2", "f first_use 1")) << log;
    }
}

TEST(TorchTrace, AStrideThatFollowsASizeGetsNoContiguous)
{
    std::string trace = unpackedText(recordingPath("limit.trace.gz"));
    trace.replace(trace.find("size mismatch"), 4, "stride");
    const text::Json answer = explainedText(trace);
    EXPECT_THAT(compileCausesIn(answer), testing::Contains("blur stride 1"));
    EXPECT_FALSE(promisesIn(answer).contains("contiguous"));
}

TEST(TorchLog, TwoFunctionsOfOneNameShareASuggestionThatNamesBoth)
{
    const text::Json answer = explainedText(recompileOf("forward in a.py:1", "0/1", {"0/0: rate == 0.5"})
        + recompileOf("forward in b.py:9", "1/1", {"1/0: gain == 2.5"}));
    EXPECT_THAT(compileCausesIn(answer), ElementsAre("forward value 2", "forward first_use 2"));
    ASSERT_EQ(answer["suggestions"].size(), 1U);
    EXPECT_THAT(answer["suggestions"][0]["text"].get<std::string>(), HasSubstr("forward (a.py:1, b.py:9)"));
}

TEST(TorchLog, AVerdictTellsNamesakesApartAndAnOptimizerGetsNoEditInside)
{
    const Scratch scratch;
    const Path log = scratch.write("run.log",
        recompileOf("step in lib/torch/optim/adam.py:9", "0/1", {"0/0: self.param_groups[0]['lr'] == 0.5"})
            + recompileOf("step in b.py:2", "1/1", {"1/0: len(parts) == 2"}));
    EXPECT_EQ(caches::report(ok(caches::explain({.traces = {log}}, {}))).verdict.english(),
        "step (adam.py:9) recompiled once, as the value of self.param_groups[0]['lr'] changes (it was 0.5).");
    const text::Json fix = explained({log})["suggestions"][0];
    EXPECT_THAT(fix["caution"].get<std::string>(), HasSubstr("Adam(..., lr=torch.tensor("));
    EXPECT_THAT(fix.value("edit", text::Json::array()), IsEmpty());
}

TEST(TorchRecordings, ASizeThatFollowsAParameterIsNotMarked)
{
    const text::Json answer = explained({recordingPath("layers.trace.gz")});
    EXPECT_EQ(answer["suggestions"][0]["edit"], text::Json::array({"torch._dynamo.mark_dynamic(hidden, 0)"}));
    EXPECT_EQ(answer["suggestions"][0]["misses_after"], 3);
    EXPECT_THAT(answer.dump(), HasSubstr("Layers of several sizes share this code"));
}

TEST(TorchLog, OldReleasesGetNeitherTheVariableNorContiguous)
{
    const std::string prefix =
        "[2024-01-02 10:00:00,000] torch._dynamo.convert_frame.__recompiles: [DEBUG] ('Recompiling function f in "
        "a.py:1', \"triggered by the following guard failure: tensor 'L['x']' ";
    const text::Json answer = explainedText(prefix + "stride mismatch at index 0. expected 8, actual 9\")\n" + prefix
        + "size mismatch at index 0. expected 8, actual 9\")\n");
    ASSERT_EQ(answer["suggestions"].size(), 1U);
    EXPECT_EQ(answer["suggestions"][0]["kind"], "mark_dynamic");
    EXPECT_FALSE(answer["suggestions"][0].contains("environment"));
}

TEST(TorchLog, BesideOneDnnsLinesItIsTheOtherPart)
{
    const Scratch scratch;
    const Path log = scratch.write("run.log",
        recompileOf("f in a.py:1", "0/1", {"0/0: n == 1"})
            + "onednn_verbose,create:cache_miss,cpu,matmul,gemm:jit,undef,src_f32::blocked:ab:f0,,,2x3:3x4,0.5\n");
    const caches::ExplainResult usual = ok(caches::explain({.traces = {log}}, {}));
    EXPECT_EQ(caches::missesOf(usual), 1U);
    EXPECT_THAT(messagesOf(caches::problemsOf(usual)), ElementsAre(HasSubstr("--only compiles")));
    EXPECT_EQ(caches::missesOf(ok(caches::explain({.traces = {log}, .part = caches::SourcePart::Compiles}, {}))), 2U);
}

TEST(GuardFailures, HaveTheirCauseAndArgument)
{
    const std::vector<std::pair<std::string, std::string>> failures{
        {"0/1: tensor 'L['batch']['ids']' size mismatch at index 1. expected 8, actual 20", "shape batch['ids']"},
        {"tensor 'x' size mismatch at index 0. expected 1, actual 20", "zero_one x"},
        {"!1/0/2: 2 <= L['self'].x.size()[0]  # code", "zero_one self.x"},
        {"2 <= x.size()[0] <= 8", "shape_guard x"},
        {"(x.stride()[1] % 4) != 0", "shape_guard x"},
        {"G['scale'] == 1e-05", "value G['scale']"},
        {"___as_tensor(rate).item() == 0.5", "value rate"},
        {"长度 == 3", "value 长度"},
        {"bias is None", "value bias"},
        {"___check_obj_id(self._modules['a'], 1234), type=<class 'A'>", "object self._modules['a']"},
        {"tensor 'x' requires_grad mismatch. expected requires_grad=0", "requires_grad x"},
        {"tensor 'x' dispatch key set mismatch. expected DispatchKeySet(CPU, A), actual DispatchKeySet(CPU, B)",
            "global_state "},
        {"tensor 'x' dispatch key set mismatch. expected DispatchKeySet(CPU, A), actual DispatchKeySet(PrivateUse1, A)",
            "device x"},
        {"not ___is_grad_enabled()", "global_state "},
        {"hasattr(x, 'a') == False", "other "},
        {"0/0:", "other "},
    };
    for (const auto& [failure, expected] : failures) {
        const caches::CompileReason reason = caches::parseGuardFailure(failure).reason;
        EXPECT_EQ(std::string(nameAt(reason.cause, caches::compileCauseNames)) + " " + reason.argument, expected)
            << failure;
    }
}

RC_GTEST_PROP(TorchLog, RanksMayInterleaveLineByLine, ())
{
    const auto ranks = between<std::size_t>(1, 3);
    std::vector<std::vector<std::string>> lines(ranks);
    std::size_t recompiles = 0;
    for (std::size_t rank = 0; rank < ranks; ++rank) {
        const std::string process = "[rank" + std::to_string(rank) + "]:V0102 10:00:00.000000 41";
        for (int number = between(1, 3); number > 0; --number, ++recompiles) {
            const std::string id = std::to_string(number) + "/1";
            lines[rank].push_back(torchLine(id, "[__recompiles]     - 0/0: len(a) == 2", process));
            lines[rank].push_back(torchLine(id, "[__recompiles] Recompiling function f in a.py:1", process));
        }
    }
    std::string log;
    while (!lines.empty()) {
        std::vector<std::string>& own = lines[between<std::size_t>(0, lines.size() - 1)];
        log += own.back();
        own.pop_back();
        std::erase(lines, std::vector<std::string>());
    }
    const text::Json answer = explainedText(log);
    RC_ASSERT(answer["processes"].size() == ranks);
    RC_ASSERT(compileCausesIn(answer).front() == "f length " + std::to_string(recompiles));
}

RC_GTEST_PROP(TorchRecordings, DamageNeverAddsACompile, ())
{
    static const std::string trace = unpackedText(recordingPath("ones.trace.gz"));
    const Scratch scratch;
    if (const auto result = caches::explain({.traces = {scratch.write("trace.log", damaged(trace))}}, {})) {
        RC_ASSERT(caches::missesOf(*result) <= 4U);
    }
}

TEST(TorchRecordings, ThoseOfOtherReleasesHaveTheirProgramsCounts)
{
    SKIP_WITHOUT_SHARED();
    const text::Json expected = ok(text::readJsonFile(sharedPath("corpus/frameworks/expected.json")));
    for (const char* section : {"torch_logs", "torch_traces", "torch_versions", "triton"}) {
        for (const auto& [name, want] : expected[section].items()) {
            const text::Json answer = explained({sharedPath("corpus/frameworks/" + name)});
            EXPECT_EQ(answer["misses"], want.value("misses", 8)) << name;
        }
    }
}

TEST(TorchLogs, ARecompileInTheMiddleOfALimitsWarningLeavesNoOpenBlock)
{
    const std::string failure = "0/0: tensor 'x' size mismatch at index 0. expected 2, actual 3";
    const Scratch scratch;
    const Path log = scratch.write("run.log",
        recompileOf("f in /m.py:1", "0/1", {failure}) + torchLine("0/8", "torch._dynamo hit config.recompile_limit (2)")
            + recompileOf("f in /m.py:1", "0/2", {}) + torchLine("0/8", "   function: 'f' (/m.py:1)")
            + torchLine("0/2", "[__recompiles]     - " + failure));
    EXPECT_EQ(explained({log})["misses"], 2);
}

} // namespace
} // namespace ks::test
