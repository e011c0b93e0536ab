#include "core/os/child_process.h"
#include "core/os/file.h"
#include "core/os/log.h"
#include "tests/support/support.h"

#include <csignal>
#include <thread>

namespace ks::test {
namespace {

using os::ChildProcess;

os::Invocation shellScript(const std::string& script)
{
    return {.program = "sh", .arguments = {"-c", script}};
}

std::string outputOf(ChildProcess& process)
{
    std::string output;
    EXPECT_EQ(process.read(UINT64_MAX, output, os::Deadline::max(), {}), ChildProcess::Outcome::Ended);
    return output;
}

TEST(ChildProcess, GetsItsWordsVariablesAndFolderByteForByte)
{
    const Scratch scratch;
    scratch.write("here", "found");
    const auto process = ok(ChildProcess::start({.program = "sh",
        .arguments = {"-c", R"(printf '%s|' "$@" "$HOME"; cat here)", "sh", "caf\xE9", "", "$PATH *"},
        .environment = {{"HOME", "\xFF"}},
        .folder = scratch.path()}));
    EXPECT_EQ(outputOf(*process), "caf\xE9||$PATH *|\xFF|found");
}

TEST(ChildProcess, MoreThanAPipeHoldsCrossesEveryStreamAtOnce)
{
    const Scratch scratch;
    const std::string sent(3U << 20U, 'x');
    {
        os::Invocation tee = shellScript("tee /dev/stderr");
        tee.streams = os::Piped{.errorCopy = scratch / "errors"};
        const auto process = ok(ChildProcess::start(tee));
        process->write(sent);
        std::string received;
        EXPECT_EQ(process->read(sent.size(), received, os::Deadline::max(), {}), ChildProcess::Outcome::Done);
        EXPECT_TRUE(received == sent);
        EXPECT_EQ(process->errorTail(), std::string(600, 'x'));
        EXPECT_EQ(process->takeErrors().size(), 1U << 20U);
    }
    EXPECT_EQ(contentOf(scratch / "errors").size(), sent.size());
}

TEST(ChildProcess, ASignalIsToldFromAnExitStatusAndWritingToTheDeadIsHarmless)
{
    const auto crashed = ok(ChildProcess::start(shellScript("echo last words >&2; kill -SEGV $$")));
    EXPECT_EQ(outputOf(*crashed), "");
    crashed->write("anyone there?");
    EXPECT_EQ(os::endText(crashed->ending()).english(), "signal 11, Segmentation fault");
    EXPECT_EQ(crashed->errorTail(), "last words");
    EXPECT_EQ(os::endText(ok(os::runToEnd(shellScript("exit 139"), {}))).english(), "exit status 139");
    EXPECT_EQ(errorOf(ChildProcess::start({.program = "./absent"})),
        "./absent: cannot be started: No such file or directory");
}

TEST(ChildProcess, ItsEndIsSeenThoughItsOwnChildKeepsThePipesOpen)
{
    const auto process = ok(ChildProcess::start(shellScript("exec 3<&0; cat <&3 & echo done")));
    EXPECT_EQ(outputOf(*process), "done\n");
}

TEST(ChildProcess, AStopAsksFirstAndThenKills)
{
    for (const auto& [trap, status] : {std::pair("exit 7", 7), std::pair("", os::signalBase + SIGKILL)}) {
        const Scratch scratch;
        os::Invocation script =
            shellScript("trap '" + std::string(trap) + "' TERM; echo ready; while :; do sleep 1; done");
        script.streams = os::OutputToFile{scratch / "output"};
        std::stop_source stop;
        const std::jthread stopper([&](const std::stop_token& over) {
            while (!over.stop_requested() && os::readFile(scratch / "output", 1024).value_or("") != "ready\n") {
                std::this_thread::sleep_for(std::chrono::milliseconds(10));
            }
            stop.request_stop();
        });
        EXPECT_EQ(ok(os::runToEnd(script, {stop.get_token()})).status, status);
    }
}

TEST(ChildProcess, OneThatSharesTheTerminalGetsOurSignals)
{
    os::Invocation script =
        shellScript("trap 'exit 7' HUP; until grep -q '^SigCgt:.*[13579bdf]$' /proc/$PPID/status; do sleep 0.01; done; "
                    "kill -HUP $PPID; while :; do sleep 0.01; done");
    script.streams = os::SharedTerminal();
    EXPECT_EQ(ok(os::runToEnd(script, {})).status, 7);
}

TEST(ChildProcess, TheLogHasItsCommandItsErrorsAndItsEnd)
{
    std::vector<std::string> lines;
    const os::LogListener listener([&](const std::string& line) { lines.push_back(line.substr(line.find(' ') + 1)); });
    os::Invocation script = shellScript(R"(printf "one\r\n\033[2Jtwo" >&2; exit 3)");
    script.environment = {{"NAME", "a b"}};
    const auto process = ok(ChildProcess::start(script));
    process->wait(os::Deadline::max(), {});
    const std::string id = "[" + std::to_string(process->id()) + "] ";
    EXPECT_THAT(lines,
        ElementsAre("process: " + id + R"(started: NAME='a b' sh -c 'printf "one\r\n\033[2Jtwo" >&2; exit 3')",
            "stderr: " + id + "one", "stderr: " + id + "\uFFFD[2Jtwo", "process: " + id + "ended with exit status 3"));

    lines.clear();
    ok(os::runToEnd(shellScript("seq 200000 >&2"), {}));
    EXPECT_LT(lines.size(), 50'000U);
    EXPECT_THAT(lines, testing::Contains(HasSubstr("cut short; it wrote 1288895 bytes")));
    EXPECT_THAT(lines.at(lines.size() - 2), testing::EndsWith("] 200000"));
}

} // namespace
} // namespace ks::test
