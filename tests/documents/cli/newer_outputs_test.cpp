#include "tests/kernels/cli/launch_fixture.h"

namespace ks::test {
namespace {

class NewerOutputs : public Launches {
protected:
    /// The command ends in the flag that names the file.
    void expectKept(const std::string& held, Words words, const std::string& why) const
    {
        const Path file = scratch.write("held.json", held);
        words.emplace_back(file.utf8());
        EXPECT_THAT(cli(words).err, HasSubstr(why));
        EXPECT_EQ(contentOf(file), held);
    }

    std::string newer = "2 needs a newer Kernelscope";
};

TEST_F(NewerOutputs, AreRefusedByNameAndKept)
{
    const std::string tuning = frozenPath("tuning-1.json").utf8();
    expectKept(R"({"version": 2, "kind": "profile"})", {"profile", frozenPath("profile-1.json"), "-o"}, newer);
    expectKept(R"({"best": {"version": 1}, "kind": "tuning", "version": 2})", {"tune", tuning, "--t4"}, newer);
    expectKept(R"({"version": 2, "kernel": "k"})", {"tune", tuning, "--launch", launchOf(""), "--apply"}, newer);
}

TEST_F(NewerOutputs, CutResultsAreKeptToo)
{
    expectKept(R"({"version": 1, "kind": "tuning", "results": [{)", {"tune", frozenPath("tuning-1.json"), "--t4"},
        "holds the results themselves");
}

TEST_F(NewerOutputs, AnUnnamedTuningLeavesOneAlone)
{
    const std::string launch = launchOf("out[i] += 1;", R"({"tune": {"local": [64]}})");
    const Path file = answer({"tune", launch, onCpu})["file"].get<std::string>();
    const std::string held = R"({"version": 2, "kind": "tuning"})";
    scratch.write(file, held);
    const Finished again = cli({"tune", launch, onCpu});
    EXPECT_EQ(again.status, 0);
    EXPECT_THAT(again.err, AllOf(HasSubstr("not being saved"), HasSubstr(newer)));
    EXPECT_EQ(contentOf(file), held);
}

} // namespace
} // namespace ks::test
