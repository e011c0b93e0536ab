#include "core/base/strings.h"
#include "core/os/child_process.h"
#include "core/text/qt_text.h"
#include "tests/support/support.h"

#include <QRegularExpression>

namespace ks::test {
namespace {

const Path manual = Path(KERNELSCOPE_SOURCE) / "docs";

Path copyOfSamples(const Scratch& scratch)
{
    std::filesystem::copy(
        toNative(samplePath("")), toNative(scratch / "samples"), std::filesystem::copy_options::recursive);
    return scratch / "samples";
}

class ManualPage : public testing::TestWithParam<const char*> {};

/// In a `console` block, what follows a command must be in its output; "..." stands for anything.
TEST_P(ManualPage, ItsCommandsPrintWhatItShows)
{
    const Scratch scratch;
    const Path samples = copyOfSamples(scratch);
    const QRegularExpression step(R"(^ *\$ (.*)\n((?: *[^$` \n].*\n|\n)*))", QRegularExpression::MultilineOption);
    int commands = 0;
    for (const auto& match : step.globalMatch(text::toQString(contentOf(manual / GetParam())))) {
        const Finished run = runProgram("sh", {"-c", match.captured(1).toStdString()},
            {"PATH=" + os::programFolder().utf8() + ":" + qgetenv("PATH").toStdString()}, samples);
        EXPECT_LE(run.status, match.captured(2).isEmpty() ? 0 : 1) << match.captured(1).toStdString() << "\n"
                                                                   << run.err;
        // What stands for "..." may widen a column, so the number of spaces does not count.
        const std::string printed = text::toQString(run.out).replace(QRegularExpression(" +"), " ").toStdString();
        for (const QString& shown : match.captured(2).replace("...", "\n").split('\n')) {
            EXPECT_THAT(printed, HasSubstr(shown.trimmed().replace(QRegularExpression(" +"), " ").toStdString()));
        }
        ++commands;
    }
    EXPECT_GT(commands, 0);
}

INSTANTIATE_TEST_SUITE_P(Manual, ManualPage,
    testing::Values("artifacts.md", "ascend.md", "capture.md", "commands.md", "devices.md", "faults.md",
        "first-file.md", "first-kernel.md", "first-miss.md", "first-profile.md", "hot-kernel.md", "../README.md",
        "frameworks.md", "misses.md", "overrides.md", "profiling.md", "clusters.md", "slow-kernel.md"),
    [](const auto& page) { return text::toQString(Path(page.param).stem()).remove('-').toStdString(); });

TEST(Manual, EveryCommandFlagAndLinkThatItNamesExists)
{
    const QRegularExpression command(
        R"((?:kernelscope-cli |^\| `(?!atc))((?:store|overrides) [a-z]+|[a-z]+) ([^`#\n]*))",
        QRegularExpression::MultilineOption);
    const QRegularExpression flag(R"(--[a-z][a-z0-9-]+)");
    const QRegularExpression link(R"(\]\(([\w./-]+))");
    for (const std::string& page : ok(os::listFolder(manual, {})).files) {
        const QString text = page.ends_with(".md") ? text::toQString(contentOf(manual / page)) : QString();
        for (const auto& match : link.globalMatch(text)) {
            EXPECT_TRUE(os::stampOf(manual / text::toPath(match.captured(1))))
                << page << ": " << match.captured(1).toStdString();
        }
        for (const auto& match : command.globalMatch(text)) {
            const std::string name = match.captured(1).toStdString();
            Words words;
            std::ranges::transform(
                split(name, ' '), std::back_inserter(words), [](std::string_view word) { return std::string(word); });
            words.emplace_back("--help");
            const std::string help = cli(words).out;
            EXPECT_THAT(help, HasSubstr("kernelscope-cli " + name)) << page;
            for (const auto& each : flag.globalMatch(match.captured(2).section(" -- ", 0, 0))) {
                EXPECT_THAT(help, HasSubstr(each.captured().toStdString())) << page;
            }
        }
    }
}

TEST(Language, ChangesTheSentencesAndNeverTheJson)
{
    const Scratch scratch;
    const Path samples = copyOfSamples(scratch);
    const std::vector<Words> commands{{"verify", "kernel_meta"},
        {"inspect", "--hash", "classifier.om", "libraries.sostore"}, {"diff", "classifier.om", "kernel_meta"},
        {"diff", "kernel_meta", "matmul"}, {"explain", "images.jsonl"},
        {"compare", "Add(f16[1..8,64])", "Add(f32[9,64])"}, {"run", "blend/blend.json", "--dry-run"}, {"devices"},
        {"capture", frozenPath("capture-1")}, {"tune", frozenPath("tuning-1.json")},
        {"profile", frozenPath("profile-1-full.json")}, {"run", "absent.json"},
        {"run", scratch.write("bad.json", R"({"source": "a", "kernel": "k", "global": 1, "args": [{}]})")}};
    for (Words words : commands) {
        const Finished chinese = cli(words, {"LC_ALL=zh_CN.UTF-8"}, samples);
        EXPECT_TRUE(
            text::toQString(chinese.out + chinese.err.substr(std::min(chinese.err.size(), chinese.err.rfind(": "))))
                .contains(QRegularExpression(R"(\p{Han})"))
            || words[1] == "absent.json")
            << words[0];
        words.emplace_back("--json");
        EXPECT_EQ(cli(words, {"LC_ALL=zh_CN.UTF-8"}, samples).out, cli(words, {}, samples).out);
    }
    EXPECT_THAT(
        cli({"--help"}, {"LC_ALL=zh_CN.UTF-8", "KERNELSCOPE_LANGUAGE=en"}).out, HasSubstr("Check every digest"));
}

} // namespace
} // namespace ks::test
