#include "core/caches/explain/explain.h"
#include "tests/support/profiles.h"
#include <nlohmann/json.hpp>
#include <ranges>
#include <rapidcheck.h>

namespace ks::test {
namespace {

make::CallRecipe aclopCall(const std::string& inputs, std::int64_t opCompileUs)
{
    return {"aclop", {{"TransData", inputs}, {"Select", inputs}}, opCompileUs};
}

std::string verdictOn(const Path& profile)
{
    return report(ok(caches::explain({.traces = {profile}}, Task()))).verdict.english();
}

TEST(ProfileCalls, AnOpCompileIsACompileOnlyFromAMillisecondOn)
{
    const Scratch scratch;
    const text::Json answer = explainJson(writeProfile(
        scratch, {{{aclopCall("1", 84), aclopCall("2", 999), aclopCall("3", 1000), aclopCall("4", 2'000'000)}}}));
    EXPECT_EQ(answer["cache"], "aclop");
    EXPECT_EQ(answer["requests"], 4);
    EXPECT_EQ(answer["misses"], 2);
    EXPECT_EQ(answer["processes"][0]["compiles"], R"({"count": 2, "time_us": 2001000, "exact": true, "kernels": [
        {"name": "Select", "time_us": 1000}, {"name": "Select", "time_us": 2000000}]})"_json);
    EXPECT_THAT(answer["suggestions"][0]["text"].get<std::string>(), HasSubstr("jit_compile=False"));
    EXPECT_THAT(answer["suggestions"].dump(), Not(HasSubstr("ranges")));
}

TEST(ProfileCalls, TheApiTableGivesOnlyALowerBoundOnCompiles)
{
    const Scratch scratch;
    const make::ProfileTexts texts =
        make::profileTexts({{{aclopCall("1", 3000), aclopCall("2", 5000), aclopCall("2", 9)}}});
    const text::Json process = explainJson(scratch.write("api_statistic.csv", texts.apiTable))["processes"][0];
    EXPECT_EQ(process["compiles"], R"({"count": 1, "time_us": 5000, "exact": false, "kernels": []})"_json);
    EXPECT_EQ(process["aclop_calls"], 3);
    EXPECT_TRUE(process["paths"].is_null());
}

TEST(ProfileCalls, AShapeIsBlamedOnlyAgainstAnEarlierStep)
{
    const Scratch scratch;
    const std::vector<text::Json> calls = eachCallJson(writeProfile(scratch,
        {{{aclnnCall("Mul", "8,64"), aclnnCall("Mul", "8,128", 30), aclnnCall("Mul", "8,64", 30)},
            {aclnnCall("Mul", "9,64", 30), aclnnCall("Neg", "9", 30), aclnnCall("Mul", "8,128")}}}));
    std::vector<std::string> causes;
    std::ranges::transform(calls, std::back_inserter(causes),
        [](const text::Json& call) { return call["hit"] ? "hit" : call["cause"].get<std::string>(); });
    EXPECT_THAT(causes, ElementsAre("hit", "unknown", "same_shapes", "shape", "unknown", "hit"));
    EXPECT_EQ(calls.at(3)["inputs"], R"(["9,64"])"_json);
    EXPECT_EQ(calls.at(3)["api"], "aclnnMul");
    EXPECT_EQ(calls.at(3)["time_us"], 30);
}

TEST(ProfileCalls, TheLengthThatChangesIsBlamedAndNotAnotherLayersWidth)
{
    const Scratch scratch;
    make::ProfileRecipe recipe;
    for (const std::string both : {"96,96", "71,71"}) {
        recipe.steps.push_back({aclnnCall("Mm", both + ";768,2304", 30), aclnnCall("Mm", both + ";768,3072", 30)});
    }
    const text::Json answer = explainJson(writeProfile(scratch, recipe));
    EXPECT_EQ(causesIn(answer), "shape 2, unknown 2");
    for (const text::Json& cause : answer["causes"]) {
        if (cause["cause"] == "shape") {
            ASSERT_EQ(cause["groups"].size(), 1);
            EXPECT_EQ(cause["groups"][0]["tensor"], 0);
            EXPECT_EQ(cause["groups"][0]["dim"], 0);
        }
    }
}

TEST(ProfileCalls, EachKernelHasThePathOfItsLaunchWhateverItsName)
{
    const Scratch scratch;
    const Path profile = writeProfile(scratch,
        {{{aclnnCall("Mul", "8"), aclopCall("8", 10), {"triton", {{"softmax_kernel", "8"}}},
            {"hccl", {{"hcom_allReduce_", "", 10, "HCCL"}}}}}});
    EXPECT_EQ(explainJson(profile)["processes"][0]["paths"],
        R"({"aclnn": 1, "aclop": 2, "direct": 1, "communication": 1})"_json);
}

TEST(ProfileCalls, TheVerdictSaysWhenTheCacheIsNotTheTroubleAndWhatIs)
{
    const Scratch scratch;
    const make::CallRecipe allReduce{"hccl", {{"hcom_allReduce_", "", 9000, "HCCL"}}};
    EXPECT_THAT(verdictOn(writeProfile(scratch, {{{aclnnCall("Mul", "8", 20, 1000), allReduce}}})),
        AllOf(StartsWith("The cache is not the trouble"), HasSubstr("waits for communication 90.0%")));
    EXPECT_THAT(verdictOn(writeProfile(
                    scratch, {{{aclnnCall("Mul", "8", 100), aclnnCall("Mul", "8", 100)}}}, "slow_ascend_pt")),
        StartsWith("Unserved calls take"));
}

TEST(ProfileCalls, RepeatsThatGoUnservedInMostApisSuggestAFullCache)
{
    const Scratch scratch;
    const std::vector step{aclnnCall("Mul", "8", 30), aclnnCall("Neg", "8", 30), aclnnCall("Abs", "8", 30)};
    const text::Json fix = explainJson(writeProfile(scratch, {{step, step, step}}))["suggestions"][0];
    EXPECT_EQ(fix["environment"], R"({"ACLNN_CACHE_LIMIT": "100000"})"_json);
    EXPECT_EQ(fix["aimed_at"], 6);
    EXPECT_TRUE(fix["misses_after"].is_null());
}

TEST(ProfileCalls, RanksHaveCachesOfTheirOwn)
{
    const Scratch scratch;
    for (const int rank : {10, 2}) {
        writeProfile(scratch, {{{aclnnCall("Mul", "8", 30)}}, rank}, "rank" + std::to_string(rank) + "_ascend_pt");
    }
    const text::Json answer = explainJson(scratch.path());
    EXPECT_EQ(causesIn(answer), "unknown 2");
    EXPECT_EQ(answer["processes"][0]["rank"], 2);
    EXPECT_EQ(answer["processes"][1]["rank"], 10);
}

TEST(ProfileCalls, EveryCallIsTiedToTheKernelsThatItLaunchedInTextAndInTheDatabase)
{
    EXPECT_TRUE(rc::check([] {
        const Scratch scratch;
        const make::ProfileRecipe recipe = anyProfile();
        text::Json expected = text::Json::array();
        int compiles = 0;
        for (const make::CallRecipe& call : recipe.steps | std::views::join) {
            compiles += call.api == "aclop" && call.preparationUs >= 1000 ? 1 : 0;
            if (call.api.starts_with("aclnn")) {
                std::vector<std::string> inputs;
                std::ranges::transform(call.kernels, std::back_inserter(inputs), &make::KernelRecipe::inputs);
                expected.push_back({call.api, call.preparationUs == 0, inputs});
            }
        }
        const Path path = *rc::gen::arbitrary<bool>() ? writeProfile(scratch, recipe) : writeDatabase(scratch, recipe);
        text::Json found = text::Json::array();
        for (const text::Json& call : eachCallJson(path)) {
            found.push_back({call["api"], call["hit"], call["inputs"]});
        }
        RC_ASSERT(found.dump() == expected.dump());
        RC_ASSERT(explainJson(path)["processes"][0]["compiles"]["count"].get<int>() == compiles);
    }));
}

TEST(ProfileCalls, KernelsOfAclnnWithoutItsCallsLeaveTheCacheUnknown)
{
    const Scratch scratch;
    const Path timeline = scratch.write("msprof.json", R"([
        {"name": "Node@launch", "pid": 1, "tid": 1, "ts": 1, "dur": 2, "ph": "X", "args": {"connection_id": 4}},
        {"name": "aclnnAdd_AddAiCore_Add", "pid": 3, "tid": 2, "ts": 9, "dur": 5, "ph": "X",
         "args": {"Task Type": "AI_CORE", "connection_id": 4}}])");
    EXPECT_THAT(report(ok(caches::explain({.traces = {timeline}}, Task()))).verdict.english(),
        HasSubstr("cannot tell whether the cache served them"));
}

TEST(ProfileCalls, AnInputThatIsLeftOutHasNoShape)
{
    const Scratch scratch;
    const text::Json answer = explainJson(scratch.write("kernels.csv",
        "Name,Type,Duration(us),Input Shapes,Input Data Types,Input "
        "Formats\nk,Conv2D,3,8;NULL,FLOAT;UNDEFINED,ND;NULL\n"));
    EXPECT_EQ(answer["requests"], 1);
}

} // namespace
} // namespace ks::test
