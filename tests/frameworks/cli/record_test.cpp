#include "core/base/native_path.h"
#include "core/base/shell_words.h"
#include "core/os/invocation.h"
#include "tests/frameworks/recordings.h"

namespace ks::test {
namespace {

class RecordedLayer : public testing::Test {
protected:
    Finished record(const Words& arguments = {}) const
    {
        Words words{
            "capture", "-o", out, "--record", "onednn", "--", "/usr/bin/python3", samplePath("onednn/layer.py")};
        words.insert(words.end(), arguments.begin(), arguments.end());
        return cli(words, {"ONEDNN_PRIMITIVE_CACHE_CAPACITY=8"});
    }

    Scratch scratch;
    Path out = scratch / "run";
};

TEST_F(RecordedLayer, ItsOutputIsItsOwnAndItsLogIsRead)
{
    const Finished run = record();
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(run.out, "step 0; step 40; step 80; done\n");
    EXPECT_THAT(run.err, Not(HasSubstr("warning")));
    EXPECT_EQ(cli({"explain", "--json", out}).json()["misses"], 120);
    const text::Json rows = cli({"hotspots", "--json", out}).json()["rows"];
    EXPECT_EQ(rows.size(), 30U);
    EXPECT_EQ(rows[0]["count"], 4);
}

TEST_F(RecordedLayer, TheCapacityFixIsVerifiedAndThePaddingFixComesTrue)
{
    record();
    const text::Json fixes = cli({"explain", "--json", out}).json()["suggestions"];
    const Finished verified = cli({"verify-fix", "--json", out});
    EXPECT_EQ(verified.status, 0) << verified.err;
    EXPECT_EQ(verified.json()["environment"]["ONEDNN_PRIMITIVE_CACHE_CAPACITY"], "30");
    EXPECT_EQ(verified.json()["misses_promised"], 30);
    EXPECT_EQ(verified.json()["misses_measured"], 30);
    EXPECT_EQ(cli({"explain", "--json", scratch / "run-fixed"}).json()["misses"], 30);

    const auto padding = std::ranges::find(fixes, "8", [](const text::Json& fix) { return fix.value("pad", ""); });
    ASSERT_NE(padding, fixes.end());
    EXPECT_GT((*padding)["extra_time_ms"], 0);
    EXPECT_THAT(cli({"verify-fix", out, "--fix", std::to_string(padding - fixes.begin() + 1)}).err,
        HasSubstr("only a fix that is a variable"));
    record({"8"});
    EXPECT_EQ(cli({"explain", "--json", out}).json()["misses"], (*padding)["misses_after"]);
}

TEST_F(RecordedLayer, AFixThatTheProgramOverridesDoesNotHold)
{
    const std::string script = "ONEDNN_PRIMITIVE_CACHE_CAPACITY=8 /usr/bin/python3 "
        + shellWord(samplePath("onednn/layer.py").utf8()) + "; test ! -e broken";
    cli({"capture", "-o", out, "--record", "onednn", "--", "sh", "-c", script}, {}, scratch.path());
    const Finished verified = cli({"verify-fix", out});
    EXPECT_EQ(verified.status, 1);
    EXPECT_THAT(verified.out, StartsWith("The fix does not help; misses: 120 before, 30 promised, 120 measured"));
    scratch.write("broken", "");
    EXPECT_THAT(
        cli({"verify-fix", out}).out, StartsWith("No verdict, as the program ended differently, with exit status 1"));
}

TEST_F(RecordedLayer, AFixThatEndsAFailureHolds)
{
    const std::string script = "/usr/bin/python3 " + shellWord(samplePath("onednn/layer.py").utf8())
        + "; test $ONEDNN_PRIMITIVE_CACHE_CAPACITY != 8";
    cli({"capture", "-o", out, "--record", "onednn", "--", "sh", "-c", script}, {"ONEDNN_PRIMITIVE_CACHE_CAPACITY=8"});
    const Finished verified = cli({"verify-fix", out});
    EXPECT_EQ(verified.status, 0);
    EXPECT_THAT(verified.out, StartsWith("The fix holds, and the program no longer fails"));
}

TEST(RecordedFrameworks, EachGetsItsVariablesAndTheStatusStaysTheProgramsOwn)
{
    const Scratch scratch;
    const std::string script =
        R"(cp "$1" "$TORCH_TRACE/trace.log.gz"; echo "$ASCEND_GLOBAL_LOG_LEVEL"; test -d "$ASCEND_PROCESS_LOG_PATH" && exit 7)";
    const Finished run = cli({"capture", "-o", scratch / "run", "--record", "Torch", "--record", "cann", "--", "sh",
        "-c", script, "sh", recordingPath("limit.trace.gz")});
    EXPECT_EQ(run.status, 7);
    EXPECT_EQ(run.out, "1\n");
    EXPECT_THAT(run.err, AllOf(HasSubstr("CANN logged nothing"), Not(HasSubstr("layer did not load"))));
    EXPECT_EQ(cli({"explain", "--json", scratch / "run"}).json()["misses"], 8);
    EXPECT_EQ(cli({"capture", "-o", scratch / "other", "--record", "jax", "--", "true"}).status, 2);
}

TEST(RecordedFrameworks, AProgramKeepsItsTerminalAndLearnsThatItsReaderHasGone)
{
    const Scratch scratch;
    const Path program = os::programFolder() / "kernelscope-cli";
    const Finished inTerminal = runProgram("/usr/bin/python3",
        {"-c", "import pty, sys; pty.spawn(sys.argv[1:])", program, "capture", "-o", scratch / "a", "--record",
            "onednn", "--", "sh", "-c", "test -t 1 && echo terminal"});
    EXPECT_THAT(inTerminal.out, StartsWith("terminal\r\n"));
    const std::string script = R"({ "$0" capture -o "$1" $2 -- seq 1000000 2> /dev/null; echo $? >&2; } | head -n 1)";
    for (const char* recording : {"--record onednn", ""}) {
        const Finished cut = runProgram("sh", {"-c", script, program, scratch / "b", recording});
        EXPECT_EQ(cut.out, "1\n");
        EXPECT_EQ(cut.err, "141\n") << recording;
    }
}

TEST(RecordedFrameworks, OutputKeepsItsOrderAndMayOutliveTheProgram)
{
    const Scratch scratch;
    const std::string script =
        "echo 1; echo 2 >&2; echo 3; echo 4 >&2; (until [ -e ended ]; do sleep 0.1; done; echo late) &";
    const Finished run = runProgram("sh",
        {"-c", R"(cd "$1"; { "$0" capture -o run --record onednn -- sh -c "$2"; touch ended; } 2>&1 | cat)",
            os::programFolder() / "kernelscope-cli", scratch.path(), script});
    EXPECT_THAT(
        run.out, AllOf(StartsWith("1\n2\n3\n4\n"), HasSubstr("left a process running"), testing::EndsWith("late\n")));
}

TEST(RecordedFrameworks, TheFrozenCaptureStillOpens)
{
    EXPECT_EQ(cli({"capture", "--json", frozenPath("capture-4")}).json()["logs"][0]["framework"], "onednn");
    EXPECT_EQ(cli({"explain", "--json", frozenPath("capture-4")}).json()["misses"], 4);
    EXPECT_EQ(cli({"hotspots", "--json", frozenPath("capture-4")}).json()["rows"].size(), 4U);
    EXPECT_THAT(cli({"verify-fix", frozenPath("capture-3")}).err, HasSubstr("capture --record"));
}

TEST(CompileGates, CountCompilesAndThoseThatAreNew)
{
    const Path few = recordingPath("lengths.trace.gz");
    const Path many = recordingPath("limit.log.gz");
    EXPECT_EQ(cli({"explain", few, "--max-misses", "4"}).status, 0);
    EXPECT_EQ(cli({"explain", few, "--max-misses", "3"}).status, 1);
    EXPECT_EQ(cli({"explain", "--json", many, "--baseline", few}).json()["baseline"]["new_misses"], 8);
    EXPECT_EQ(cli({"explain", few, "--baseline", few, "--max-new-misses", "0"}).status, 0);
    EXPECT_EQ(cli({"explain", "--json", "--each", many}).jsonLines().size(), 8U);
    EXPECT_THAT(cli({"explain", few, "--capacity", "9"}).err, HasSubstr("nothing to replay"));
}

} // namespace
} // namespace ks::test
