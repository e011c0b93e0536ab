#include "core/base/strings.h"
#include "core/os/child_process.h"
#include "core/os/output_file.h"
#include "core/text/qt_text.h"
#include "tests/kernels/cli/launch_fixture.h"

#include <QProcess>

namespace ks::test {
namespace {

class Overriding : public Launches {
protected:
    Finished overrides(Words words) const
    {
        words.insert(words.begin(), "overrides");
        Finished run = cli(words, {}, scratch.path());
        EXPECT_EQ(run.status, 0) << run.err;
        return run;
    }

    /// Thousands of times the work of its last statement alone, so that no noise can change a verdict.
    std::string slow = "for (volatile int n = 0; n < 30000; ++n) {} out[i] += 1;";
    std::string workspace = (scratch / "workspace.kernelscope").utf8();
    Path root = scratch.writeOneDnn("dnn");
};

TEST_F(Overriding, ATreeIsListedSearchedAndBuiltWithItsOwnHeaders)
{
    const text::Json listed = answer({"kernels", scratch / "dnn", "--overrides", "left,a.cl:nobody,b.cl"});
    EXPECT_EQ(listed["kernels"][0],
        text::Json::parse(
            R"({"name": "left", "path": "a.cl", "overridden": true, "includes": [], "shares_file_with": ["right"]})"));
    const text::Json found = answer({"kernels", scratch / "dnn", "--search", "define Scale"});
    EXPECT_EQ(std::tuple(found["kernels"].size(), found["headers"].size(), found["matches"][0]["line"]),
        std::tuple(0U, 1U, 2));
    EXPECT_THAT(answer({"build", root / "sum/one.cl", "--binary", scratch / "one.bin"})["kernels"], ElementsAre("one"));
    EXPECT_THAT(contentOf(scratch / "one.bin"), HasSubstr("one"));
    EXPECT_THAT(
        cli({"build", root / "sum/one.cl", "--preprocessed", "--options=-Do=out"}).out, HasSubstr("{ out[0] = 2; }"));
}

TEST_F(Overriding, OverridesAreKeptSwitchedExportedAndImported)
{
    const std::string original = contentOf(root / "sum/one.cl");
    const std::string mine = scratch.write("mine.cl", "kernel void one(global int* o) { o[0] = 3; }\n").utf8();
    overrides({"set", "dnn", "one", mine, "--keep-as", "three"});
    overrides({"set", "dnn", "scale.h", "--off"});
    const std::string line = overrides({"export", "-o", "it's $(here)"}).out;
    const std::string value = runProgram("sh", {"-c", line + "printf %s \"$runtime_kernel_overrides\""}).out;
    EXPECT_EQ(value, "one," + (scratch / "it's $(here)/one.override.cl").utf8());
    EXPECT_EQ(contentOf(value.substr(4)), contentOf(mine));
    EXPECT_EQ(cli({"overrides", "check", scratch / "dnn"}, {"runtime_kernel_overrides=" + value}).status, 0);

    // As in the window, the whole line will do for the value.
    EXPECT_THAT(overrides({"check", "dnn", "--overrides", line}).out, StartsWith("No errors"));
    EXPECT_THAT(overrides({"check", "dnn", "--overrides", line}).err, Not(HasSubstr("warning")));

    overrides({"remove", "one"});
    EXPECT_EQ(overrides({"list", "--json"}).json()["overrides"][1]["state"], "reverted");
    overrides({"import", "dnn", "--overrides", line});
    EXPECT_EQ(contentOf(root / "sum/one.cl"), original);
    const std::string patch = scratch.write("p.patch", overrides({"export", "--patch"}).out).utf8();
    EXPECT_EQ(runProgram("patch", {"-p1", "--binary", "-i", patch}, {}, scratch / "dnn").status, 0);
    EXPECT_EQ(contentOf(root / "sum/one.cl"), "kernel void one(global int* o) { o[0] = 3; }\r\n");
    EXPECT_THAT(overrides({"list"}).err, HasSubstr("the original has changed"));
    EXPECT_THAT(
        overrides({"list", "--original-changes"}).out, HasSubstr("\n+kernel void one(global int* o) { o[0] = 3; }"));
    EXPECT_EQ(overrides({"set", "dnn", "one", "--accept-original", "--use", "three"}).err, "");
    EXPECT_THAT(overrides({"list", "--json"}).json()["overrides"][1]["variants"], ElementsAre("three"));
    EXPECT_THAT(
        overrides({"remove", "one", "--variant", "three", "--json"}).json()["overrides"][1]["variants"], IsEmpty());
    EXPECT_THAT(refusal("input", {"overrides", "remove", "one", "--variant", "three", "--workspace", workspace}),
        HasSubstr("has no variant three"));
}

TEST_F(Overriding, NoCommandLosesTheUsersText)
{
    const std::string mine = scratch.write("mine.cl", "kernel void left() {}\nkernel void right() {}\n").utf8();
    const std::string set = "\"$0\" overrides set dnn ";
    runProgram("sh",
        {"-c", set + "one & " + set + "left mine.cl & " + set + "right & " + set + "scale.h & wait",
            os::programFolder() / "kernelscope-cli"},
        {}, scratch.path());
    EXPECT_EQ(overrides({"list", "--json"}).json()["overrides"].size(), 3U);
    EXPECT_THAT(overrides({"export"}).out, AllOf(HasSubstr("left,"), HasSubstr(":right,")));

    scratch.write("overrides/one.override.cl", "by hand");
    overrides({"remove", "left"});
    EXPECT_THAT(overrides({"export"}).err, HasSubstr("is now in one.override-2.cl"));
    EXPECT_EQ(contentOf(scratch / "overrides/one.override-2.cl"), "by hand");
    overrides({"set", "dnn", "left", "--use", "previous"});
    overrides({"export"});
    EXPECT_EQ(contentOf(scratch / "overrides/left.override.cl"), contentOf(mine));
}

TEST_F(Overriding, AnExportNamesEveryKernelOfBothTextsAndWarnsOfOneThatNeverBuilt)
{
    const auto exported = [&](const std::string& text) {
        scratch.write("mine.cl", text);
        overrides({"set", "dnn", "right", "mine.cl"});
        return overrides({"export", "--json"});
    };
    const std::string file = (scratch / "overrides/right.override.cl").utf8();
    EXPECT_EQ(exported("kernel void right() {}").json()["value"], "right," + file);
    const Finished both = exported("kernel void left() {}\nkernel void right() {}\nkernel void added() {}");
    EXPECT_EQ(both.json()["value"], "right," + file + ":left," + file);
    EXPECT_THAT(both.err, HasSubstr("has never built"));
    answer({"build", scratch / "mine.cl"});
    EXPECT_THAT(overrides({"export"}).err, Not(HasSubstr("has never built")));
}

TEST_F(Overriding, AMatchThatProvesNothingIsNoVerdict)
{
    const std::string idle = "--override=k=" + scratch.write("idle.cl", sourceOf("")).utf8();
    EXPECT_THAT(answer({"ab", launchOf("out[i] += 0;", expectingIota), idle}, 1)["message"].dump(),
        HasSubstr("not with the launch's expect"));
    EXPECT_THAT(
        answer({"ab", launchOf("out[i] += 0;"), idle})["message"].dump(), HasSubstr("does nothing would match"));
    EXPECT_THAT(
        refusal("input", {"ab", scratch / "k.json", "--overrides", "kk,idle.cl"}), HasSubstr("whose kernel is k"));
    EXPECT_THAT(cli({"kernels", root, "--overrides", "on,a.cl:one,b.cl"}).err,
        AllOf(HasSubstr("no kernel on"), HasSubstr("one does not exist")));
}

TEST_F(Overriding, BadInputCostsAMessageAndNoEdit)
{
    overrides({"set", "dnn", "one"});
    const std::string before = contentOf(workspace);
    for (const auto& [bytes, why] :
        {std::pair(std::string(), "is empty"), std::pair(std::string("\x7F\0\0", 3), "is a binary file")}) {
        const std::string bad = scratch.write("bad.cl", bytes).utf8();
        EXPECT_THAT(refusal("input", {"overrides", "set", scratch / "dnn", "one", bad, "--workspace", workspace}),
            HasSubstr(why));
        EXPECT_THAT(refusal("input", {"ab", launchOf(""), "--override", "k=" + bad}), HasSubstr(why));
    }
    EXPECT_EQ(contentOf(workspace), before);
    scratch.write("loop.h", "#include \"loop.h\"\n");
    EXPECT_THAT(answer({"build", launchOf("#include \"loop.h\"")}, 1)["diagnostics"][0].dump(),
        AllOf(HasSubstr("loop.h"), HasSubstr("nested too deeply")));
    EXPECT_THAT(refusal("crash", {"build", launchOf("#pragma clang __debug crash"), onCpu}),
        HasSubstr("the driver's compiler failed"));
    scratch.write("twice.h", "#if __INCLUDE_LEVEL__ < 60\n#include \"twice.h\"\n#include \"twice.h\"\n#endif\n");
    EXPECT_THAT(refusal("timeout", {"build", launchOf("#include \"twice.h\""), "--timeout", "1", onCpu}),
        HasSubstr("the driver's compiler failed"));
}

TEST_F(Overriding, ALogGivesTheOptionsAndAMissingExtensionIsNamed)
{
    const std::string source = scratch.write("k.cl", "kernel void k(global T* out ARGS) { T x = a; *out = x; }").utf8();
    const std::string log =
        scratch
            .write("dnn.log",
                "onednn_verbose,v1,primitive,exec:debug,kernel options,k , -cl-intel-256-GRF-per-thread -DARGS=\", "
                "float a\" "
                "-DT=float\n"
                "onednn_verbose,v1,primitive,exec:debug,kernel options,k , -DARGS=\", float a\" -DT=half\n")
            .utf8();
    EXPECT_EQ(
        answer({"run", scratch.write("k.json", cli({"new", source, "--log", log}).out), onCpu})["buffers"].size(), 1U);
    const text::Json failed = answer({"build", source, "--log", log, "--log-line", "2", onCpu}, 1)["diagnostics"];
    ASSERT_EQ(failed.size(), 1U);
    EXPECT_THAT(failed[0]["message"].get<std::string>(), StartsWith("this source needs cl_khr_fp16, which "));
}

TEST_F(Overriding, AWrongOverrideIsNeverFasterAndEveryComparisonCanBeRestored)
{
    const std::string launch = launchOf(slow);
    const auto overrideWith = [&](const std::string& body) {
        return "--override=k=" + scratch.write("mine.cl", sourceOf(body)).utf8();
    };
    const text::Json right = answer({"ab", launch, overrideWith("out[i] += 1;"), "--fail-if-slower"});
    EXPECT_EQ(std::pair(right["verdict"], right["outputs_match"]), std::pair(text::Json("faster"), text::Json(true)));
    for (const char* body : {"out[i] += i > 0;", "out[i] += 1; out[64] = 0;"}) {
        const text::Json wrong = answer({"ab", launch, overrideWith(body)}, 1);
        EXPECT_EQ(std::tuple(wrong["verdict"], wrong["outputs_match"], wrong["speedup"]),
            std::tuple("unresolved", false, nullptr));
    }
    EXPECT_THAT(refusal("build", {"ab", launch, overrideWith("nonsense;")}), HasSubstr("mine.cl:3:1: "));
    EXPECT_THAT(refusal("usage", {"ab", launch}), HasSubstr("nothing to compare"));

    EXPECT_EQ(answer({"history", launch})["attempts"].size(), 4U);
    EXPECT_THAT(refusal("usage", {"overrides", "restore", launch, "4", "--workspace", workspace}),
        HasSubstr("the kernel has 4"));
    overrides({"restore", launch, "1"});
    EXPECT_THAT(cli({"ab", launch, "--workspace", workspace}).out, HasSubstr("element 0 is 0, not 1"));
}

TEST_F(Overriding, TwoLaunchesAreComparedAndSlowerGates)
{
    const std::string slower =
        scratch.write("slow.json", contentOf(launchOf(slow, R"({"source": "slow.cl", "local": [8]})"))).utf8();
    scratch.write("slow.cl", sourceOf(slow));
    const std::string launch = launchOf("out[i] += 1;");
    EXPECT_EQ(answer({"ab", launch, slower})["verdict"], "slower");
    EXPECT_EQ(cli({"ab", launch, slower, "--fail-if-slower"}).status, 1);
}

TEST_F(Overriding, AWatchComparesAgainAfterEachSaveAndOutlivesAnError)
{
    QProcess watcher;
    watcher.start(text::toQString(os::programFolder() / "kernelscope-cli"),
        {"ab", text::toQString(launchOf(slow)), "--watch", "--json"});
    watcher.setReadChannel(QProcess::StandardError);
    ASSERT_TRUE(watcher.waitForReadyRead(120'000));
    watcher.setReadChannel(QProcess::StandardOutput);
    for (const auto& [body, wanted] : {std::pair("oops;", "\"build\""), std::pair("out[i] += 1;", "\"faster\"")}) {
        scratch.write("k.cl", sourceOf(body));
        while (!watcher.canReadLine()) {
            ASSERT_TRUE(watcher.waitForReadyRead(120'000));
        }
        EXPECT_THAT(watcher.readLine().toStdString(), HasSubstr(wanted));
    }
    launchOf("out[i] += 1;", R"({"args": [{"buffer": "i32", "count": 64, "init": {"fill": 9}}]})");
    ASSERT_TRUE(watcher.waitForReadyRead(120'000));
    EXPECT_THAT(watcher.readLine().toStdString(), HasSubstr("\"faster\""));
    watcher.kill();
    watcher.waitForFinished();
}

TEST_F(Overriding, AWatchWritesThePageOfEachComparison)
{
    const Path page = scratch / "ab.html";
    QProcess watcher;
    watcher.start(text::toQString(os::programFolder() / "kernelscope-cli"),
        {"ab", text::toQString(launchOf(slow)), "--watch", "--html", text::toQString(page)});
    watcher.setReadChannel(QProcess::StandardError);
    ASSERT_TRUE(watcher.waitForReadyRead(120'000));
    for (const auto& [body, wanted] :
        {std::pair("out[i] += 1;", "times faster"), std::pair("out[i] += 2;", "output is wrong")}) {
        scratch.write("k.cl", sourceOf(body));
        const auto isWritten = [&, words = wanted] { return os::exists(page) && contains(contentOf(page), words); };
        for (int tenths = 0; tenths < 1200 && !isWritten() && !watcher.waitForFinished(100); ++tenths) {
        }
        ASSERT_TRUE(isWritten()) << watcher.readAllStandardOutput().toStdString();
        os::removeFile(page);
    }
    watcher.kill();
    watcher.waitForFinished();
}

TEST_F(Overriding, AGlobalSizeThatIsRoundedUpSuitsEveryLocalSizeOfAMode)
{
    const auto triedWith = [this](const std::string& global) {
        const std::string launch = launchOf("", R"({"local": [1], "global": [")" + global + R"("]})");
        return answer({"tune", launch, "--dry-run"})["configurations"];
    };
    // The launch's own size, and the powers of two from 2 to 64. 1009 is a prime.
    EXPECT_EQ(triedWith("round_up(1009, local_x)"), 7);
    EXPECT_EQ(triedWith("1009 + 0 * local_x"), 1);
}

} // namespace
} // namespace ks::test
