#include "core/os/child_process.h"
#include "core/os/sha256.h"
#include "resources/makers/artifact_maker.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

TEST(Cli, VerifyNamesTheOneDamagedSamplePack)
{
    const Finished run = cli({"verify", samplePath("kernel_meta"), "--json"});
    const text::Json json = run.json();
    EXPECT_EQ(run.status, 1);
    EXPECT_EQ(json["version"], 1);
    EXPECT_EQ(json["artifacts"].size(), 10U);
    ASSERT_EQ(json["problems"].size(), 1U);
    EXPECT_THAT(json["problems"][0]["path"].get<std::string>(), HasSubstr("te_layernorm"));
    const Finished words = cli({"verify", samplePath("kernel_meta")});
    EXPECT_THAT(words.out, StartsWith("10 packs, 1 damaged"));
    EXPECT_THAT(words.err, HasSubstr("not the one that the pack records"));
}

TEST(Cli, InspectReadsPayloadsOnlyWhenAsked)
{
    const Finished plain = cli({"inspect", "--json", samplePath("kernel_meta"), samplePath("classifier.om")});
    EXPECT_EQ(plain.status, 0);
    EXPECT_FALSE(plain.json()["artifacts"][0].contains("integrity"));
    const text::Json model = cli({"--json", "inspect", "--hash", samplePath("classifier.om")}).json()["artifacts"][0];
    EXPECT_EQ(std::tuple(model["kind"], model["soc_version"], model["op_count"], model["ops_with_kernel"],
                  model["kernels"][0]["integrity"]),
        std::tuple("om", "Ascend310B4", 8, 6, "ok"));
}

TEST(Cli, AnyTableCanBeAskedForByNameOrAsCsv)
{
    const std::string model = samplePath("classifier.om").utf8();
    EXPECT_THAT(cli({"inspect", model}).out,
        AllOf(HasSubstr("Softmax"), HasSubstr("More with --table: operators (8), entries (6), kernels (6)")));
    EXPECT_THAT(
        cli({"inspect", model, "--table", "launches", "--csv"}).out, HasSubstr("\r\n1,\"hidden\",\"MatMul\",0,8,"));
    EXPECT_THAT(cli({"inspect", model, "--table", "all"}).out, HasSubstr("framework_type: Onnx"));
    EXPECT_THAT(cli({"inspect", model, "--table", "nope"}).err, HasSubstr("the tables are types, operators,"));
}

TEST(Cli, WhatItCannotDoExitsWithTwoAndAKind)
{
    const Scratch scratch;
    const std::string deep = scratch.write("deep.json", std::string(100, '[')).utf8();
    const std::vector<std::pair<Words, std::string>> cases{{{"nonsense"}, "usage"}, {{"inspect"}, "usage"},
        {{"inspect", deep, "--as", "zip"}, "usage"}, {{"compare", "A()"}, "usage"},
        {{"profile", deep, "--samples", "1x"}, "usage"}, {{"run", deep, "--timeout", "0"}, "usage"},
        {{"inspect", scratch / "absent"}, "input"}, {{"inspect", scratch.write("notes.om", "hello")}, "input"},
        {{"compare", "A(", "A()"}, "input"}, {{"inspect", deep}, "limit"}};
    for (auto [words, kind] : cases) {
        words.emplace_back("--json");
        const Finished run = cli(words);
        EXPECT_EQ(run.status, 2) << run.err;
        EXPECT_EQ(run.json()["error"]["kind"], kind) << run.err;
    }
}

TEST(Cli, AnswersThatCannotBeWrittenAreAFailure)
{
    const Finished run =
        runProgram("sh", {"-c", R"("$0" compare 'A()' 'A()' >/dev/full)", os::programFolder() / "kernelscope-cli"});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr("cannot be written"));
}

TEST(Cli, OddNamesStayText)
{
    const Scratch scratch;
    scratch.write("[a,b]", make::store(artifacts::StoreKind::Libraries, {{"\x1b[2J\xFF", "payload"}}));
    EXPECT_THAT(
        cli({"inspect", "[a,b]"}, {}, scratch.path()).out, AllOf(HasSubstr("␛[2J\uFFFD"), Not(HasSubstr("\x1b"))));
    EXPECT_EQ(cli({"inspect", "[a,b]", "--json"}, {}, scratch.path()).json()["artifacts"][0]["libraries"][0]["name"],
        "\x1b[2J\uFFFD");
}

TEST(Cli, AStoreIsBuiltEditedComparedAndExtracted)
{
    const Scratch scratch;
    const auto in = [&](const Words& words) { return cli(words, {}, scratch.path()); };
    scratch.write("one", "1");
    scratch.write("two", "22");
    ASSERT_EQ(in({"store", "build", frozenPath("manifest-1.json"), "-o", "a"}).status, 0);
    ASSERT_EQ(
        in({"store", "add", "a", "one", "--name", "new.so", "--vendor", "v", "--type", "3", "-o", "b"}).status, 0);
    ASSERT_EQ(in({"store", "replace", "b", "vendors/mine/libscale.so", "two", "-o", "c"}).status, 0);
    ASSERT_EQ(in({"store", "remove", "c", "launch-1.json", "-o", "d"}).status, 0);
    EXPECT_EQ(contentOf(scratch / "d"),
        make::store(artifacts::StoreKind::Libraries,
            {{.name = "libscale.so", .payload = "22", .vendor = "vendors/mine", .type = 1},
                {.name = "new.so", .payload = "1", .vendor = "v", .type = 3}}));
    EXPECT_EQ(in({"store", "remove", "d", "new.so", "-o", "d"}).status, 2);
    EXPECT_THAT(in({"store", "remove", "d", "new.so", "-o", "one"}).err, HasSubstr("exists and is not a store"));

    const Finished diff = in({"diff", "a", "d", "--json"});
    EXPECT_EQ(diff.status, 1);
    EXPECT_EQ(std::tuple(diff.json()["added"][0]["name"], diff.json()["removed"][0]["name"],
                  diff.json()["changed"][0]["name"]),
        std::tuple("new.so", "launch-1.json", "libscale.so"));
    EXPECT_EQ(in({"diff", "d", "d"}).status, 0);
    EXPECT_EQ(in({"extract", "d", "new.so", "-o", "out", "--json"}).json()["written"].dump(), R"(["out/new.so"])");
    EXPECT_EQ(contentOf(scratch / "out/new.so"), "1");
}

TEST(Cli, PayloadShowsElfTablesAndBytes)
{
    const std::string model = samplePath("classifier.om").utf8();
    const text::Json elf = cli({"payload", model, "te_bias__kernel0", "--json"}).json()["elf"];
    EXPECT_EQ(elf["symbols"].back()["name"], "te_bias__kernel0");
    EXPECT_EQ(elf["ascend_meta"][0]["value"], "AIV");
    EXPECT_THAT(cli({"payload", model, "--hex", "--length", "4"}).out,
        AllOf(StartsWith("00000000  49 4d 4f 44"), HasSubstr("IMOD\n")));
}

TEST(Cli, CompareListsEveryDifferenceAndAFixThatMatches)
{
    const std::string request = "Add(f32[8,64], f16[8,131])";
    const Finished miss = cli({"compare", "Add(f16[8,64], f16[8,1..128])", request, "--json"});
    const text::Json json = miss.json();
    EXPECT_EQ(miss.status, 1);
    EXPECT_EQ(json["first_failure"], "dtype");
    EXPECT_EQ(json["differences"][1],
        text::Json::parse(
            R"({"field": "shape_range", "tensor": 1, "dim": 1, "entry": [1, 128], "request": 131, "quirk": null})"));
    EXPECT_EQ(cli({"compare", json["smallest_change"].dump(), request}).status, 0);
}

TEST(Cli, TheEntriesOfAModelReadBackAndServeTheirRequests)
{
    const Scratch scratch;
    const Finished entries = cli({"entries", samplePath("classifier.om"), "--json"});
    EXPECT_EQ(entries.jsonLines().size(), 6U);
    const std::string list = scratch.write("entries.jsonl", entries.out).utf8();
    EXPECT_EQ(cli({"compare", list + "#activation", "Relu(f16[64,48])"}).status, 0);
    EXPECT_THAT(cli({"compare", list + "#activation", "Relu(f16[65,48])"}).out,
        StartsWith("Miss: input 0, dimension 0 is 1..64 in the entry and 65 in the request."));
    const Finished pairs = cli({"compare", "--pairs", samplePath("miss.json"), "--json"});
    EXPECT_EQ(std::pair(pairs.status, pairs.jsonLines().at(0)["match"]), std::pair(0, text::Json(false)));
}

TEST(OpPackageFolder, ACutSummaryIsAnErrorWithItsLocation)
{
    const Scratch scratch;
    scratch.write("config/ascend910b/binary_info_config.json", R"({"Add": {"binaryList": [)");
    const Finished inspected = cli({"inspect", scratch.path()});
    EXPECT_EQ(inspected.status, 1);
    EXPECT_THAT(inspected.out + inspected.err, HasSubstr("binary_info_config.json:1:"));
}

} // namespace
} // namespace ks::test
