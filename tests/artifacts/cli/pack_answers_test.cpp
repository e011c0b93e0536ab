#include "core/base/native_path.h"
#include "tests/kernels/cli/launch_fixture.h"
#include "tests/support/traces.h"

namespace ks::test {
namespace {

class PackAnswers : public Launches {
protected:
    static text::Json row(const std::string& type, const std::string& binary, bool transposed)
    {
        const text::Json tensor{{"name", "x"}, {"index", 0}, {"dtype", type}, {"format", "ND"}, {"shape", {-2}}};
        return {{"inputs", text::Json::array({tensor})}, {"outputs", text::Json::array({tensor})},
            {"attrs", text::Json::array({{{"name", "transpose"}, {"dtype", "bool"}, {"value", transposed}}})},
            {"binInfo", {{"jsonFilePath", "chip/mul/Mul_" + binary + ".json"}}}};
    }
};

TEST_F(PackAnswers, VerifyCountsWhatEachLoaderRefusesAndDrops)
{
    scratch.writePack("a", R"({"blockDim": "4"})", "a");
    scratch.writePack("b", R"({"magic": "BOGUS", "workspace": {"num": 2, "size": [64]}})", "b");
    const Path sound = scratch.writePack("c", R"({"workspace": {"num": 1, "size": [64]}})", "c");
    const text::Json all = answer({"verify", scratch.path()});
    EXPECT_EQ(all["refused"], text::Json::parse(R"({"ge": 2, "mindspore": 0})"));
    std::vector<std::string> ignored;
    for (const text::Json& pack : all["artifacts"]) {
        ignored.push_back(pack["mindspore"]["ignores"].dump());
    }
    EXPECT_THAT(ignored, ElementsAre(R"(["blockDim"])", R"(["magic","workspace"])", "[]"));
    EXPECT_THAT(cli({"verify", scratch.path()}).out, StartsWith("3 packs, none damaged, 2 refused by GE"));

    const text::Json problems = answer({"verify", scratch.path(), "--loader", "ge"}, 1)["problems"];
    ASSERT_EQ(problems.size(), 2U);
    EXPECT_EQ(problems[0]["path"], (scratch / "a.json").utf8());
    EXPECT_EQ(problems[1]["path"], (scratch / "b.json").utf8());
    answer({"verify", scratch.path(), "--loader", "mindspore"});
    answer({"verify", sound, "--loader", "ge"});
    EXPECT_THAT(refusal("usage", {"verify", sound, "--loader", "torch"}), HasSubstr("{ge,mindspore}"));
}

TEST_F(PackAnswers, ACallWithoutOutputsIsServedByEveryBinaryWhoseInputsFit)
{
    const Path package = writeAbsPackage(scratch);
    const text::Json served = answer({"select", package, "Abs(f16[4,64])"});
    EXPECT_EQ(served["binaries"].dump(), R"(["abs_half.o"])");
    EXPECT_EQ(served["key"], "Abs/d=0,p=0/1,2");
    EXPECT_EQ(served["matches"][0]["outputs"].size(), 1U);
    EXPECT_THAT(cli({"select", package, "Abs(f16[4,64])"}).out, HasSubstr("1 binary takes these inputs"));
    EXPECT_EQ(answer({"select", package, "Abs(i8[4])"}, 1)["verdict"], "no_signature");
    answer({"select", package, "Abs(f16[4]) -> (f32[4])"}, 1);
}

TEST_F(PackAnswers, ARowWithNoKeyAndASharedBinaryCounts)
{
    text::Json rows{row("float16", "half", false), row("bfloat16", "half", false), row("bfloat16", "turned", true)};
    rows[0]["staticKey"] = "0123";
    const Path index = scratch.write("mul.json", text::Json{{"binList", rows}}.dump());
    EXPECT_EQ(cli({"entries", "--json", index}).jsonLines().size(), 3U);

    const std::string call = "Mul(bf16[4]; transpose=false) -> (bf16[4])";
    const text::Json served = answer({"select", index, call});
    EXPECT_EQ(served["verdict"], "aclnn_only");
    EXPECT_EQ(served["binaries"].dump(), R"(["chip/mul/Mul_half.o"])");
    EXPECT_THAT(cli({"select", index, call}).out, HasSubstr("aclnn only"));
    EXPECT_EQ(answer({"select", index, "Mul(f16[4]; transpose=false) -> (f16[4])"})["verdict"], "static_key");
    EXPECT_EQ(answer({"select", index, "Mul(bf16[4])"})["binaries"].size(), 2U);
    EXPECT_THAT(cli({"select", index, "Mul(f16[4]; transpose=true) -> (f16[4])"}).out,
        StartsWith("The package has Mul, but not"));
    EXPECT_THAT(cli({"select", index, "Neg(f16[4])"}).out, StartsWith("The package has no operator Neg"));
}

TEST_F(PackAnswers, DiffRefusesWhatItCannotCompare)
{
    scratch.write("a/notes.txt", "one");
    scratch.write("b/notes.txt", "two");
    EXPECT_THAT(refusal("input", {"diff", scratch / "a", scratch / "b"}), HasSubstr("only those"));
    EXPECT_THAT(
        refusal("input", {"diff", frozenPath("profile-1.json"), frozenPath("capture-1")}), HasSubstr("another kind"));

    for (const std::string side : {"before", "after"}) {
        scratch.writePack(side + "/a");
        scratch.write(side + "/notes.txt", side);
    }
    EXPECT_EQ(answer({"diff", scratch / "before", scratch / "after"})["uncompared"].dump(), R"(["notes.txt"])");
    EXPECT_THAT(cli({"diff", scratch / "before", scratch / "after"}).out, HasSubstr("but other files differ"));
}

} // namespace
} // namespace ks::test
