#include "core/os/file.h"
#include "resources/makers/artifact_maker.h"
#include "resources/makers/elf_maker.h"
#include "tests/support/support.h"
#include "tests/support/traces.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

TEST(ModelSummary, NamesWhatFallsBackAndCountsWorkFromShapes)
{
    const Scratch scratch;
    const Path model = scratch.write("m.om",
        make::model({.attributes = {{"soc_version", "Ascend310"}, {"atc_cmdline", "atc --model=<n>.onnx"}},
            .ops = {{"x", described("Data(f32[8,16]) -> (f32[8,16])")},
                {"half", described("Cast(f32[8,16]) -> (f16[8,16])"), "C"},
                {"product", described("MatMul(f16[8,16], f16[16,4]) -> (f16[8,4])"), "M"},
                {"unique",
                    described(R"(Unique(f16[8,4]; _ge_attr_op_kernel_lib_name="aicpu_tf_kernel") -> (f16[32]))")},
                {"y", described("NetOutput(f16[32])")}}}));
    const text::Json artifact = cli({"inspect", model, "--json"}).json()["artifacts"][0];
    const text::Json& summary = artifact["summary"];
    EXPECT_EQ(summary["inputs"],
        text::Json::parse(R"([{"name": "x", "dtype": "DT_FLOAT", "shape": [8, 16], "format": "ND"}])"));
    EXPECT_EQ(summary["engines"]["ai_core"], 1);
    EXPECT_EQ(summary["engines"]["vector"], 1);
    EXPECT_EQ(summary["engines"]["ai_cpu"], 1);
    EXPECT_EQ(summary["macs"], 8 * 16 * 4);
    EXPECT_EQ(summary["conversion_launches"], 1);
    EXPECT_EQ(artifact["operators"][2]["inputs"][0]["operator"], 1);
    EXPECT_THAT(cli({"inspect", model}).out,
        AllOf(HasSubstr("AI CPU"), HasSubstr("Unique"), HasSubstr("atc --model=<n>.onnx")));

    ASSERT_EQ(cli({"report", model, "-o", scratch / "m.html"}).status, 0);
    EXPECT_THAT(contentOf(scratch / "m.html"),
        AllOf(HasSubstr("--model=&lt;n&gt;.onnx"), testing::ContainsRegex("<text[^>]*>MatMul<")));
}

TEST(ModelDiff, AnotherSizeOrOrderAddsAndRemovesNothing)
{
    const text::Json diff =
        cli({"diff", vectorPath("om-pair/net-64.om"), vectorPath("om-pair/net-32.om"), "--json"}).json();
    EXPECT_EQ(diff["summary"]["matched"], 20);
    EXPECT_EQ(diff["summary"]["reshaped"], 12);
    EXPECT_EQ(diff["summary"]["inputs"][1][0]["shape"], text::Json({1, 3, 32, 32}));
    for (const char* change : {"added", "removed"}) {
        EXPECT_EQ(std::ranges::count(diff[change], "operator", [](const text::Json& item) { return item["kind"]; }), 0);
    }
}

TEST(ModelDiff, OneMoreOperatorIsWhatItLeadsWith)
{
    const Scratch scratch;
    const Finished diff = cli(
        {"diff", vectorPath("om-pair/net-64.om"), vectorPath("om-pair/net-64-extra.om"), "--html", scratch / "d.html"});
    EXPECT_EQ(diff.status, 1);
    EXPECT_THAT(diff.out, StartsWith("The chip, inputs and outputs are the same. Operators: 1 added"));
    EXPECT_THAT(contentOf(scratch / "d.html"), HasSubstr("stem/relu"));
}

TEST(ModelDiff, SeesANewNameOfAnInputAFallBackAndAnotherCommandLine)
{
    const Scratch scratch;
    const make::ModelRecipe recipe{.attributes = {{"atc_cmdline", "atc --model=a"}},
        .ops = {
            {"image", described("Data(f32[4]) -> (f32[4])")}, {"abs", described("Abs(f32[4]) -> (f32[4])"), "ABS"}}};
    const Path before = scratch.write("before.om", make::model(recipe));
    const auto diffAfter = [&](const std::function<void(make::ModelRecipe&)>& change) {
        make::ModelRecipe changed = recipe;
        change(changed);
        return cli({"diff", before, scratch.write("after.om", make::model(changed)), "--table", "all"}).out;
    };
    EXPECT_THAT(diffAfter([](auto& model) { model.ops[0].name = "template"; }),
        StartsWith("The inputs changed: image → template."));
    EXPECT_THAT(diffAfter([](auto& model) {
        model.ops[1].descriptor =
            described(R"(Abs(f32[4]; _ge_attr_op_kernel_lib_name="aicpu_tf_kernel") -> (f32[4]))");
    }),
        testing::ContainsRegex("engine +vector +ai_cpu"));
    EXPECT_THAT(diffAfter([](auto& model) { model.attributes["atc_cmdline"] += " --log=debug"; }),
        AllOf(StartsWith("No differences, apart from atc's command line"), HasSubstr("absent → --log=debug")));
}

TEST(PackDiff, NamesAnotherChipAndSaysWhenAnInfoFileIsUnreadable)
{
    const Scratch scratch;
    const Words command{"diff", scratch.writePack("a/k"), scratch.writePack("b/k")};
    scratch.write("a/k.info", R"({"job_id": 1, "job_content": {"SocInfo": {"socVersion": "Ascend910A"}}})");
    scratch.write("b/k.info", R"({"job_id": 2, "job_content": {"SocInfo": {"socVersion": "Ascend310P"}}})");
    EXPECT_THAT(cli(command).out, HasSubstr(R"(info.job_content.SocInfo.socVersion: "Ascend910A" → "Ascend310P".)"));
    scratch.write("b/k.info", "{");
    EXPECT_THAT(cli(command).err, HasSubstr("not valid JSON"));
}

TEST(OpPackages, OneOfIndexesAloneKeepsTheTablesOfAnyFolder)
{
    const Scratch scratch;
    const Path package = writeAbsPackage(scratch);
    EXPECT_THAT(cli({"inspect", package, "--csv"}).out, StartsWith(R"("Status","File")"));
    EXPECT_EQ(cli({"inspect", package, "--table", "entries"}).status, 0);
    EXPECT_THAT(cli({"inspect", package, "--table", "signatures"}).out, testing::ContainsRegex("Abs +chip +f32"));
}

TEST(PackGroups, CodeIsComparedWithoutTheSymbolsThatNameIt)
{
    const Scratch scratch;
    const std::string binary = make::elf({"kernel_a"});
    std::string renamed = binary;
    renamed.replace(binary.rfind("kernel_a"), 8, "kernel_b");
    scratch.writePack("packs/a", "{}", binary);
    scratch.writePack("packs/b", "{}", renamed);
    scratch.writePack("packs/c", "{}", make::elf({"kernel_c"}));
    const text::Json groups = cli({"inspect", scratch / "packs", "--group-by", "code", "--json"}).json()["groups"];
    ASSERT_EQ(groups.size(), 2U);
    EXPECT_EQ(groups[0]["paths"], text::Json({(scratch / "packs/a.json").utf8(), (scratch / "packs/b.json").utf8()}));
    EXPECT_EQ(cli({"inspect", scratch / "packs", "--group-by", "chip", "--json"}).json()["groups"][0]["key"], nullptr);
}

TEST(ModelLibraries, AreEditedIntoANewModelAndNothingElseChanges)
{
    const Scratch scratch;
    make::ModelRecipe recipe{
        .ops = {{"add", described("Add(f16[4])"), "ADD"}}, .libraries = {{"a.so", "A", "v"}, {"b.so", "B", "v"}}};
    const std::string original = make::model(recipe);
    const Path model = scratch.write("m.om", original);

    ASSERT_EQ(
        cli({"store", "replace", model, "a.so", scratch.write("new", "longer than before"), "-o", scratch / "1.om"})
            .status,
        0);
    ASSERT_EQ(cli({"store", "remove", scratch / "1.om", "b.so", "-o", scratch / "2.om"}).status, 0);
    ASSERT_EQ(
        cli({"store", "add", scratch / "2.om", scratch.write("c.so", "C"), "--vendor", "w", "-o", scratch / "3.om"})
            .status,
        0);
    recipe.libraries = {{"a.so", "longer than before", "v"}, {"c.so", "C", "w"}};
    EXPECT_EQ(contentOf(scratch / "3.om"), make::model(recipe));

    EXPECT_EQ(cli({"store", "remove", model, "b.so", "-o", model}).status, 2);
    EXPECT_EQ(contentOf(model), original);
    const Path cut = scratch.write("cut.om", original.substr(0, original.size() - 3));
    EXPECT_EQ(cli({"store", "remove", cut, "b.so", "-o", scratch / "4.om"}).status, 2);
    EXPECT_FALSE(os::stampOf(scratch / "4.om"));
}

} // namespace

} // namespace ks::test
