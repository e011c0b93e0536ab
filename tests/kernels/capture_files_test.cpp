#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/caches/importers/descriptor_importer.h"
#include "core/caches/importers/trace_loader.h"
#include "core/kernels/capture/capture_report.h"
#include "core/kernels/capture/open_capture.h"
#include "core/kernels/capture/source_layout.h"
#include "core/kernels/capture/unpacking.h"
#include "core/kernels/device/device_session.h"
#include "core/kernels/verify/verified_run.h"
#include "core/runtime/protocol/named_options.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

class FrozenCapture : public testing::Test {
protected:
    void SetUp() override
    {
        std::filesystem::copy(
            toNative(frozenPath("capture-1")), toNative(folder), std::filesystem::copy_options::recursive);
        journal = folder / runtime::journalFolder / ok(os::listFolder(folder / runtime::journalFolder, {})).files.at(0);
    }

    Scratch scratch;
    Path folder = scratch / "capture";
    Path journal;
};

TEST_F(FrozenCapture, OpensWholeAndReplays)
{
    const kernels::Capture capture = ok(kernels::openCapture({folder}, {}));
    EXPECT_EQ(capture.manifest.end->status, 0);
    EXPECT_EQ(std::tuple(capture.builds.size(), capture.launches.size(), capture.saved.size()), std::tuple(2U, 4U, 1U));
    EXPECT_TRUE(capture.builds[1].repeats);
    EXPECT_THAT(messagesOf(capture.problems), ElementsAre(HasSubstr("shared virtual memory")));

    const std::string written = contentOf(capture.saved[0].file);
    std::filesystem::remove_all(toNative(folder / kernels::launchesFolder));
    std::filesystem::remove_all(toNative(folder / kernels::sourcesFolder));
    ok(kernels::unpackCapture(capture, kernels::Unpacking::Missing, {}));
    EXPECT_EQ(text::Json::parse(contentOf(capture.saved[0].file)), text::Json::parse(written));
    kernels::DeviceSession session = ok(kernels::DeviceSession::open({}, {}));
    EXPECT_EQ(ok(kernels::runLaunch(session, ok(kernels::planLaunch(capture.saved[0].file, {})), 0)).verified(), true);
}

TEST_F(FrozenCapture, ItsBuildsKeepTheirTimesAsOneJsonList)
{
    const std::string list = "[" + joined(split(trimmed(contentOf(folder / runtime::buildTraceFile)), '\n'), ",") + "]";
    const auto trace = ok(caches::loadTrace({{scratch.write("builds.json", list)}}, {}));
    EXPECT_EQ(&trace->cacheType(), &caches::openClBuildCache());
    EXPECT_EQ(trace->events.at(1).recorded, caches::Event::Recorded::Compiled);
    EXPECT_GT(trace->events[1].missMs, 0);
    EXPECT_EQ(trace->events[1].missMs, ok(caches::loadTrace({{folder}}, {}))->events.at(1).missMs);
}

TEST_F(FrozenCapture, ANewerOneIsRefusedByName)
{
    std::string bytes = contentOf(journal);
    bytes[runtime::frameHeadSize + 1] = runtime::journalVersion + 1;
    scratch.write(journal, bytes);
    EXPECT_THAT(errorOf(kernels::openCapture({folder}, {})), HasSubstr("newer Kernelscope"));
    scratch.write(folder / runtime::manifestFile, R"({"version": 2, "kind": "capture"})");
    EXPECT_THAT(errorOf(kernels::openCapture({folder}, {})), AllOf(HasSubstr("capture.json"), HasSubstr("newer")));
}

TEST_F(FrozenCapture, ACutOrDamagedJournalStillOpens)
{
    const std::string whole = contentOf(journal);
    scratch.write(journal, whole.substr(0, whole.size() - 12));
    const kernels::Capture cut = ok(kernels::openCapture({folder}, {}));
    EXPECT_EQ(cut.launches.size(), 4U);
    EXPECT_THAT(messagesOf(cut.problems).front(), HasSubstr("is cut here"));
    EXPECT_TRUE(rc::check([&] {
        scratch.write(journal, damaged(whole));
        auto read = kernels::openCapture({folder}, {});
        RC_ASSERT(read || read.error().kind == ErrorKind::Limit);
        RC_ASSERT(!read
            || kernels::report(std::make_shared<const kernels::Capture>(*read)).tables[2].rows == read->builds.size());
    }));
}

TEST(CapturedSources, NoHeaderLiesOutsideTheCapture)
{
    kernels::CapturedBuild build{.digest = "0123456789", .name = "../k"};
    build.record.units = {{.text = "#include \"/a/b/x.h\"",
        .includeFolders = {"/a/inc/"},
        .headers = {{"/a/b/x.h", ""}, {"../../y.h", ""}}}};
    const kernels::SourceLayout layout = kernels::layoutOf(build);
    const Path folder = "sources/_._k-01234567";
    EXPECT_THAT(layout.texts,
        UnorderedElementsAre(std::pair<const Path, std::string>(folder / "_._k.cl", "#include \"b/x.h\""),
            testing::Key(folder / "headers/b/x.h"), testing::Key(folder / "given/y.h")));
}

TEST(BuildOptions, GoByNameAndOnlyPlainDefinesBecomeTunable)
{
    EXPECT_EQ(
        runtime::namedOptions("-D A=1 -cl-std=CL1.2  -DB -w"), runtime::namedOptions("-w -DB=1 -DA=1 -cl-std=CL1.2"));
    EXPECT_NE(runtime::namedOptions("-I a -I b"), runtime::namedOptions("-I b -I a"));
    std::string options = R"(-D N=4 -DSUM=1+2 -DT=float -DF(x)=x -DTWICE=1 -UTWICE -DS="a b" -w)";
    EXPECT_EQ(runtime::takeDefines(options), (std::map<std::string, std::string>{{"N", "4"}, {"T", "float"}}));
    EXPECT_EQ(options, R"(-DSUM=1+2 -DF(x)=x -DTWICE=1 -UTWICE -DS="a b" -w)");
}

TEST(ShellWords, ReadBackAsTheyWereQuoted)
{
    EXPECT_THAT(ok(shellWords(R"( a\ b "c \" $d" '' e'f')")), ElementsAre("a b", "c \" $d", "", "ef"));
    EXPECT_THAT(errorOf(shellWords("'a")), HasSubstr("not closed"));
    EXPECT_TRUE(rc::check([](const std::vector<std::string>& words) {
        RC_ASSERT(ok(shellWords(joined(words, " ", shellWord))) == words);
    }));
}

} // namespace
} // namespace ks::test
