#include "app/gui/auto_saver.h"
#include "app/gui/settings.h"
#include "app/gui/workspace_keeper.h"
#include "tests/kernels/window/kernel_fixture.h"

#include <QSemaphore>

#include <atomic>
#include <sys/syscall.h>
#include <unistd.h>

namespace {
std::atomic<int> syncsOnWindowThread = 0;
std::atomic<int> syncsElsewhere = 0;
} // namespace

/// Qt calls this to commit a file. It still reaches the disk.
extern "C" int fdatasync(int fildes)
{
    ++(gettid() == getpid() ? syncsOnWindowThread : syncsElsewhere);
    return static_cast<int>(syscall(SYS_fdatasync, fildes));
}

namespace ks::test {
namespace {

using AutoSave = Kernel;

TEST_F(AutoSave, OpeningAndTypingNeverMakeTheWindowWaitForTheDisk)
{
    const Path source = scratch.write("a.cl", "kernel void k() {}\n");
    syncsOnWindowThread = 0;
    syncsElsewhere = 0;
    open(source);
    retype("k()", "typed()");
    until([&] { return Settings(folders().settingsFile).recent() == std::vector{os::resolvedPath(source)}; });
    EXPECT_EQ(syncsOnWindowThread, 0);
    EXPECT_GT(syncsElsewhere, 0);
    start();
    EXPECT_THAT(editor().text().toStdString(), HasSubstr("typed()"));
}

TEST_F(AutoSave, ASlowSaveNeverLandsOnANewerOne)
{
    std::vector<std::string> written;
    const auto write = [&](const char* text) -> AutoSaver::Save {
        return [&written, text] {
            written.emplace_back(text);
            return Result<>();
        };
    };
    const auto neverReports = [](const Result<>&) { ADD_FAILURE(); };
    QSemaphore begun;
    AutoSaver saver;
    saver.inBackground(
        [&] {
            begun.release();
            QTest::qSleep(200);
            return write("slow")();
        },
        neverReports);
    begun.acquire();
    saver.inBackground(write("waiting"), neverReports);
    ok(saver.now(write("newest")));
    Job::waitForAll();
    QCoreApplication::processEvents();
    EXPECT_EQ(written.front(), "slow");
    EXPECT_EQ(written.back(), "newest");
}

} // namespace
} // namespace ks::test
