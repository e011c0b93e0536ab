#include "core/base/native_path.h"
#include "core/kernels/tuning/tuning_file.h"
#include "core/os/child_process.h"
#include "core/text/qt_text.h"
#include "tests/kernels/cli/launch_fixture.h"

#include <QProcess>

#include <csignal>
#include <fstream>

namespace ks::test {
namespace {

class KilledWorker : public Launches {
protected:
    /// Returns once V=1, which does not build, has its row, so that the worker is busy with V=2.
    void startTuning(const std::string& secondKernel)
    {
        launch = launchOf("#if V == 1\nnonsense;\n#elif V == 2\n" + secondKernel + "\n#endif\nout[i] = 7;",
            R"({"defines": {"V": 1}, "local": [1], "global": [1], "tune": {"defines": {"V": [1, 2]}},
            "args": [{"buffer": "i32", "count": 1, "init": {"fill": 0}, "expect": {"fill": 7}}]})");
        tuner.start(text::toQString(os::programFolder() / "kernelscope-cli"),
            {"tune", text::toQString(launch), "--timeout=3600", "--workers=1", "--samples=3", "-o",
                text::toQString(results), text::toQString(onCpu)});
        while (kernels::loadTuning(results).value_or(kernels::Tuning()).trials.empty()) {
            ASSERT_FALSE(tuner.waitForFinished(10)) << tuner.readAllStandardError().toStdString();
        }
    }

    /// Kills the tuner's child, once that has worked for so long.
    void killWorker(std::chrono::milliseconds worked)
    {
        const std::string id = std::to_string(tuner.processId());
        while (true) {
            pid_t worker = 0;
            std::ifstream(toNative(Path("/proc") / id / "task" / id / "children")) >> worker;
            clockid_t clock = 0;
            timespec used{};
            if (worker > 0 && worker != killed && ::clock_getcpuclockid(worker, &clock) == 0
                && ::clock_gettime(clock, &used) == 0
                && std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec) >= worked) {
                killed = worker;
                ASSERT_EQ(::kill(worker, SIGKILL), 0);
                return;
            }
            ASSERT_FALSE(tuner.waitForFinished(10)) << tuner.readAllStandardError().toStdString();
        }
    }

    text::Json secondRow() const { return text::Json::parse(contentOf(results))["results"][1]; }

    std::string results = (scratch / "results.json").utf8();
    std::string launch;
    QProcess tuner;
    pid_t killed = 0;
};

TEST_F(KilledWorker, AGoodConfigurationIsTriedAgainAtOnce)
{
    startTuning("for (volatile int spin = 0; spin < 200000000; ++spin) {}");
    killWorker({});
    ASSERT_TRUE(tuner.waitForFinished(120'000));
    EXPECT_EQ(secondRow()["status"], "ok");

    // As the first release recorded it.
    text::Json saved = text::Json::parse(contentOf(results));
    saved["results"][1].update({{"status", "crash"}, {"message", "the worker ended with signal 9, Killed"}});
    scratch.write(results, saved.dump());
    answer({"tune", launch, "--samples=3", "-o", results, onCpu});
    EXPECT_EQ(secondRow()["status"], "ok");
}

TEST_F(KilledWorker, OneThatIsKilledTwiceIsTriedAgainOnResuming)
{
    startTuning("while (*(volatile global int*)out == 0) {}");
    killWorker({});
    killWorker(std::chrono::seconds(1));
    ASSERT_TRUE(tuner.waitForFinished(120'000));
    EXPECT_EQ(secondRow()["killed"], true);
    EXPECT_THAT(secondRow()["message"].get<std::string>(), HasSubstr("killed from outside"));

    answer({"tune", launch, "--timeout=1", "-o", results, onCpu}, 1);
    EXPECT_EQ(secondRow()["status"], "timeout");
}

} // namespace
} // namespace ks::test
