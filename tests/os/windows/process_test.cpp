#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/os/file.h"
#include "core/os/janitor.h"
#include "core/os/program_output.h"
#include "tests/support/support.h"

#include <QProcess>

#include <rapidcheck.h>

#include <thread>

namespace ks::test {
namespace {

using os::ChildProcess;

os::Invocation testChild(std::vector<std::string> arguments)
{
    return {.program = os::programFolder() / "test-child", .arguments = std::move(arguments)};
}

os::ProgramOutput finished(const os::Invocation& invocation)
{
    return ok(os::outputOf(invocation, std::chrono::minutes(1), {}));
}

std::vector<std::string> awkwardWords()
{
    return {
        "算子 库", "", R"(C:\a b\)", R"(say "hi")", R"(\\"\)", "%PATH%", "100%", "a&b|c>d^(e)", R"("&echo x)", "N=1,2"};
}

std::string inBrackets(const std::vector<std::string>& words)
{
    return joined(words, "", [](const std::string& word) { return "[" + word + "]"; });
}

TEST(WindowsProcess, GetsItsWordsVariablesAndFolder)
{
    std::vector<std::string> words = awkwardWords();
    words.insert(words.begin(), "echo");
    EXPECT_EQ(finished(testChild(words)).output, inBrackets(awkwardWords()));

    os::Invocation asked = testChild({"variable", "PATH"});
    asked.environment = {{"pAtH", "算子"}};
    EXPECT_EQ(finished(asked).output, "算子");

    const Scratch scratch;
    scratch.write("here", "");
    os::Invocation looking = testChild({"has", "here"});
    EXPECT_EQ(finished(looking).end.status, 1);
    looking.folder = scratch.path();
    EXPECT_EQ(finished(looking).end.status, 0);
}

TEST(WindowsProcess, AnyWordArrivesAsItWasGiven)
{
    const auto word = rc::gen::resize(6, rc::gen::container<std::string>(rc::gen::element('\\', '"', ' ', '\t', 'a')));
    std::vector<std::string> words(300);
    for (std::uint64_t seed = 0; std::string& each : words) {
        each = word(rc::Random(++seed), 100).value();
    }
    const std::string expected = inBrackets(words);
    words.insert(words.begin(), "echo");
    EXPECT_EQ(finished(testChild(words)).output, expected);
}

TEST(WindowsProcess, ALinePastedIntoTheCommandPromptGivesTheSameWords)
{
    QProcess prompt;
    prompt.setProgram("cmd.exe");
    prompt.setNativeArguments(QString::fromStdString(
        "/d /s /c \"" + os::typedNameOfOwn("test-child") + " echo " + typedWords(awkwardWords()) + "\""));
    prompt.start();
    ASSERT_TRUE(prompt.waitForFinished());
    EXPECT_EQ(prompt.readAllStandardOutput().toStdString(), inBrackets(awkwardWords()));
}

TEST(WindowsProcess, MoreThanAPipeHoldsCrossesEveryStreamAtOnce)
{
    const Scratch scratch;
    std::string sent(3U << 20U, '\0');
    std::ranges::generate(sent, [next = 0U]() mutable { return static_cast<char>(++next % 251); });
    {
        os::Invocation tee = testChild({"tee"});
        tee.streams = os::Piped{.errorCopy = scratch / "errors"};
        const auto process = ok(ChildProcess::start(tee));
        process->write(sent.substr(0, 1000));
        process->write(sent.substr(1000));
        process->endInput();
        std::string received;
        EXPECT_EQ(process->read(UINT64_MAX, received, os::Deadline::max(), {}), ChildProcess::Outcome::Ended);
        EXPECT_TRUE(received == sent);
    }
    EXPECT_TRUE(contentOf(scratch / "errors") == sent);
}

TEST(WindowsProcess, ACrashIsNamedAndWritingToTheDeadIsHarmless)
{
    const auto crashed = ok(ChildProcess::start(testChild({"crash"})));
    crashed->wait(os::Deadline::max(), {});
    crashed->write("anyone there?");
    EXPECT_EQ(os::endText(crashed->ending()).english(), "exception 0xC0000005, Access violation");
    EXPECT_THAT(crashed->errorTail(), StartsWith("last words"));
}

TEST(WindowsProcess, OneThatHangsIsStopped)
{
    const auto process = ok(ChildProcess::start(testChild({"hang"})));
    const os::Deadline soon = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
    EXPECT_EQ(process->wait(soon, {}), ChildProcess::Outcome::TimedOut);
    process->stop();
    EXPECT_EQ(process->ending().status, 137);
}

TEST(WindowsProcess, NeitherABatchFileNorTheCurrentFoldersProgramIsStarted)
{
    const Scratch scratch;
    EXPECT_THAT(errorOf(ChildProcess::start({.program = scratch.write("tool.bat", "echo ran")})),
        HasSubstr("cannot be started: No such file"));
    EXPECT_THAT(errorOf(ChildProcess::start({.program = "test-child", .folder = os::programFolder()})),
        HasSubstr("cannot be started: No such file"));
}

TEST(WindowsProcess, AJanitorRemovesItsFolderWhenItsInputEnds)
{
    const Scratch scratch;
    const Path folder = scratch.write("R&D (a) 100%/deep/file", "").parent().parent();
    const auto janitor = ok(ChildProcess::start(os::janitorOf(folder)));
    EXPECT_EQ(janitor->wait(std::chrono::steady_clock::now() + std::chrono::milliseconds(500), {}),
        ChildProcess::Outcome::TimedOut);
    janitor->endInput();
    janitor->wait(os::Deadline::max(), {});
    EXPECT_FALSE(os::exists(folder));
    EXPECT_TRUE(os::exists(scratch.path()));
}

TEST(WindowsProcess, ItsPipesOutliveAThreadThatHasWaitedOnThem)
{
    const auto process = ok(ChildProcess::start(testChild({"tee"})));
    std::string received;
    std::thread([&] {
        process->read(1, received, std::chrono::steady_clock::now() + std::chrono::milliseconds(50), {});
    }).join();
    process->write("still here");
    process->read(10, received, std::chrono::steady_clock::now() + std::chrono::seconds(20), {});
    EXPECT_EQ(received, "still here");
}

} // namespace
} // namespace ks::test
