#include "tests/kernels/cli/launch_fixture.h"

namespace ks::test {
namespace {

class References : public Launches {
protected:
    /// It multiplies 0, 1, 2... by K.
    std::string scaling(const std::string& changes = "{}") const
    {
        text::Json launch = text::Json::parse(R"({"defines": {"N": 64, "K": 3}, "global": ["N"], "local": [8], "args": [
            {"name": "y", "buffer": "i32", "count": "N"}, {"name": "x", "buffer": "i32", "count": "N", "init": {"iota": 0}},
            {"name": "k", "scalar": "i32", "value": "K"}]})");
        launch.merge_patch(text::Json::parse(changes));
        return launchOfSource(sourceWith("k * x[i]"), launch.dump());
    }

    static std::string sourceWith(const std::string& value)
    {
        return "// No Z here.\nkernel void k(global int* y, global int* x, int k) { int i = get_global_id(0); y[i] = "
            + value + "; }";
    }

    std::string function(const std::string& name) const { return code.utf8() + ":" + name; }

    Path code = scratch.write("ref.py", R"(import pathlib, time
pathlib.Path(__file__).with_name("ran").touch()
def right(x, k): print("noise"); return {"y": k * x}
def wrong(x, k): return {"y": k + x}
def throws(x): raise ValueError("my own words")
def hangs(): time.sleep(600)
def short(x): return {"y": x[1:]}
def of_input(x): return {"x": x}
)");
};

TEST_F(References, GiveTheExpectationOrSayWhyNot)
{
    const std::string launch = scaling();
    EXPECT_EQ(answer({"run", launch, "-D", "N=128", "-DK=5", "--reference", function("right")})["verified"], true);
    EXPECT_EQ(answer({"run", launch, "--reference", function("wrong")}, 1)["verified"], false);
    EXPECT_THAT(refusal("input", {"run", launch, "--reference", function("throws")}),
        AllOf(HasSubstr("ref.py:5"), HasSubstr("ValueError: my own words")));
    EXPECT_THAT(refusal("input", {"run", launch, "--reference", function("short")}), HasSubstr("63 elements"));
    EXPECT_THAT(
        refusal("timeout", {"run", launch, "--timeout", "1", "--reference", function("hangs")}), HasSubstr("hangs"));
    EXPECT_THAT(cli({"run", launch, "--reference", function("of_input")}).out,
        HasSubstr("nothing is expected of the buffers that it wrote"));
}

TEST_F(References, OneThatALaunchNamesRunsOnlyWhenAsked)
{
    const std::string launch = scaling(R"({"reference": "ref.py:right"})");
    EXPECT_EQ(answer({"run", launch})["verified"], text::Json());
    EXPECT_THAT(cli({"run", launch}).err, HasSubstr("runs only with --run-reference"));
    answer({"profile", launch, "--samples", "3"});
    EXPECT_FALSE(os::exists(scratch / "ran"));
    EXPECT_EQ(answer({"run", launch, "--run-reference"})["verified"], true);
    EXPECT_TRUE(os::exists(scratch / "ran"));
}

TEST_F(References, TheFrozenLaunchWithAStructAndRangesStillVerifies)
{
    EXPECT_EQ(answer({"run", frozenPath("launch-1-reference/launch.json"), "--run-reference"})["verified"], true);
}

TEST_F(References, AKeptOutputCatchesALaterEditAndAnOverrunIsNotKept)
{
    const Path kept = scratch / "kept/k.json";
    answer({"run", scaling(), "--keep-expected", kept});
    EXPECT_EQ(answer({"run", kept})["verified"], true);
    EXPECT_THAT(refusal("input", {"sweep", kept, "--over", "N=8,16"}), HasSubstr("of one size"));
    scratch.write("k.cl", sourceWith("k * x[i] + (i == 9)"));
    EXPECT_EQ(answer({"run", kept}, 1)["verified"], false);

    EXPECT_THAT(refusal("launch", {"run", launchOf("out[i + 1] = 1;"), "--keep-expected", scratch / "bad.json", onCpu}),
        HasSubstr("not kept"));
    EXPECT_FALSE(os::exists(scratch / "bad.json"));
}

TEST_F(References, ASweepVerifiesEachSizeAndKeepsThoseThatFail)
{
    const std::string launch = scaling();
    scratch.write("k.cl", sourceWith("i < 64 ? k * x[i] : 0"));
    const text::Json swept = answer({"sweep", launch, "--over", "N=9,32..128", "--samples", "3", "--reference",
        function("right"), "--report", scratch / "sweep.html"});
    std::vector<std::string> statuses;
    for (const text::Json& point : swept["points"]) {
        statuses.push_back(point["status"]);
    }
    EXPECT_THAT(statuses, ElementsAre("launch", "ok", "ok", "wrong"));
    EXPECT_THAT(contentOf(scratch / "sweep.html"), HasSubstr("<svg"));
    EXPECT_THAT(refusal("usage", {"sweep", launch, "--over", "Z=1,2"}), HasSubstr("use the define Z"));
}

} // namespace
} // namespace ks::test
