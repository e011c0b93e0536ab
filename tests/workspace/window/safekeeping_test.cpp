#include "app/gui/window_host.h"
#include "app/gui/workspace_keeper.h"
#include "core/kernels/tuning/tuning_file.h"
#include "core/text/language.h"
#include "tests/workspace/window/saving_fixture.h"
#include "widgets/caches/cache_tabs.h"
#include "widgets/kernels/launch/result_view.h"
#include "widgets/page_types.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QScopeGuard>

#include <csignal>
#include <sys/resource.h>

namespace ks::test {
namespace {

class Safekeeping : public SavingWindow {
protected:
    /// Every write fails after a file's first 200 bytes.
    static void onFullDisk(const std::function<void()>& work)
    {
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit small{200, before.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const auto restore = qScopeGuard([&] {
            setrlimit(RLIMIT_FSIZE, &before);
            std::signal(SIGXFSZ, handler);
        });
        work();
    }

    void merge(const QString& names, const Path& output) const
    {
        whenAsked([&](QWidget& dialog) {
            qobject_cast<QFileDialog*>(&dialog)->setDirectory(text::toQString(scratch.path()));
            answerWith(dialog, names);
            replaceWhenAsked(output);
        });
        menu("mergeTuningResults");
    }
};

TEST_F(Safekeeping, SettingsStayWholeOnAFullDiskAndAreSavedLater)
{
    window().close();
    start();
    const std::string before = contentOf(folders().settingsFile);
    ASSERT_GT(before.size(), 200U);
    onFullDisk([this] {
        open(samplePath("classifier.om"));
        QTest::qWait(50);
        Job::waitForAll();
    });
    EXPECT_EQ(contentOf(folders().settingsFile), before);
    start();
    EXPECT_THAT(Settings(folders().settingsFile).recent(), ElementsAre(os::resolvedPath(samplePath("classifier.om"))));
}

TEST_F(Safekeeping, SettingsThatANewerReleaseWritesMeanwhileAreLeftAlone)
{
    const std::string newer = "[General]\nversion=2\n";
    scratch.write("home/kernelscope/settings.ini", newer);
    window().close();
    start();
    EXPECT_EQ(contentOf(folders().settingsFile), newer);
}

TEST_F(Safekeeping, TheRecoveryFileStaysWholeOnAFullDisk)
{
    const tabs::Tab kept = CompareTab{"Add(f16[1])", "Add(f16[2])"};
    window().tabs().openTab(kept);
    settle();
    onFullDisk([this] {
        window().tabs().openTab(CompareTab{"Mul(f16[1])", "Mul(f16[2])"});
        settle();
    });
    EXPECT_THAT(notice(), HasSubstr("not protected against a crash"));
    start();
    EXPECT_TRUE(window().workspace().current().tabs == std::vector<tabs::Tab>{kept});
}

TEST_F(Safekeeping, APictureStaysWholeOnAFullDisk)
{
    open(frozenPath("tuning-1.json"));
    chooseWhenAsked(scratch / "plot.png");
    menu("exportAsImage");
    const std::string before = contentOf(scratch / "plot.png");
    EXPECT_EQ(before.substr(1, 3), "PNG");
    replaceWhenAsked(scratch / "plot.png");
    onFullDisk([this] { menu("exportAsImage"); });
    EXPECT_TRUE(contentOf(scratch / "plot.png") == before);
    chooseWhenAsked(scratch / "plot.pdf");
    menu("exportAsImage");
    EXPECT_EQ(contentOf(scratch / "plot.pdf").substr(0, 4), "%PDF");
}

TEST_F(Safekeeping, AWorkspaceThatAnotherProgramWroteIsReplacedOnlyOnRequest)
{
    window().tabs().openTab(CompareTab{"Add(f16[1])", ""});
    chooseWhenAsked(scratch / "work");
    menu("saveWorkspace");
    const std::string newer = R"({"version": 3, "kind": "workspace"})";
    scratch.write("work", newer);
    window().tabs().openTab(CompareTab{"Mul(f16[1])", ""});
    menu("saveWorkspace");
    EXPECT_THAT(notice(), HasSubstr("nothing was saved"));
    start();
    menu("saveWorkspace");
    replaceWhenAsked(scratch / "work");
    menu("saveWorkspaceAs");
    EXPECT_THAT(notice(), HasSubstr("needs a newer Kernelscope"));
    EXPECT_EQ(contentOf(scratch / "work"), newer);

    const std::string theirs = R"({"version": 1, "kind": "workspace"})";
    scratch.write("work", theirs);
    menu("saveWorkspace");
    EXPECT_EQ(contentOf(scratch / "work"), theirs);
    replaceWhenAsked(scratch / "work");
    menu("saveWorkspaceAs");
    window().tabs().openTab(CompareTab{"Sub(f16[1])", ""});
    menu("saveWorkspace");
    EXPECT_EQ(ok(workspace::loadWorkspace(scratch / "work")).workspace.tabs.size(), 3U);
}

TEST_F(Safekeeping, AnotherLanguageLeavesAnotherWindowsWorkAlone)
{
    const Path folder = scratch / "other/recovery";
    WindowHost host({scratch / "other/settings.ini", folder, samplePath("")});
    workspace::Workspace theirs;
    theirs.tabs.emplace_back(CompareTab{"Add(f16[1])", ""});
    ok(workspace::Recovery(folder).keep({theirs}));

    const QPointer<MainWindow> first(&host.window());
    const auto actions = first->findChildren<QAction*>();
    (*std::ranges::find(actions, "English", &QAction::text))->trigger();
    until([&] { return first.isNull(); });
    host.window().workspace().keep();
    text::useLanguage("en", text::QtWords::English);
    EXPECT_TRUE(
        ok(workspace::Recovery(folder).restore(tabTypes())).value_or(workspace::WorkspaceFile()).workspace == theirs);
}

TEST_F(Safekeeping, ARecoveredStoreDraftAsksBeforeItCloses)
{
    menu("newSoStore");
    chooseWhenAsked(scratch.write("a.so", "A"));
    click("addFiles");
    start();
    ASSERT_TRUE(page().holdsUnsavedWork());
    whenAsked([](QWidget& dialog) { respond(dialog, QDialogButtonBox::Cancel); });
    menu("closeTab");
    EXPECT_EQ(window().tabs().pages().size(), 1U);
}

TEST_F(Safekeeping, ATableThatGoesWhileItsDialogIsOpenIsStillExported)
{
    openKernel("");
    showTab("arguments");
    whenAsked([this](QWidget& dialog) {
        scratch.write("k.json", "{");
        until([this] { return headline() == "The launch cannot run"; });
        QTest::qWait(50);
        answerWith(dialog, text::toQString(scratch / "plan.csv"));
    });
    useTableMenu(shown<ResultView>(page()), "Export as CSV…");
    settle();
    EXPECT_THAT(contentOf(scratch / "plan.csv"), HasSubstr("i32[64]"));

    openKernel("");
    menu("reload");
    showTab("arguments");
    EXPECT_THAT(rows(), ElementsAre(HasSubstr("i32[64]")));
}

TEST_F(Safekeeping, CopyingDoesNotSilenceAnExport)
{
    open(samplePath("kernel_meta"));
    chooseWhenAsked(scratch / "rows.csv");
    useTableMenu(page(), "Export as CSV…");
    useTableMenu(page(), "Copy");
    settle();
    EXPECT_THAT(notice(), StartsWith("Wrote "));
}

TEST_F(Safekeeping, ShardsMergeOntoTheirOpenPageAndResume)
{
    openKernel("out[get_global_id(0)] = 7;",
        R"("defines": {"V": 1}, "local": [64], "tune": {"defines": {"V": [1, 2, 3, 4]}, "local": [64]},)");
    const std::string device = shown<DevicePicker>(window()).choice();
    for (const auto& [shard, name] : {std::pair("1/2", "a.json"), std::pair("2/2", "b.json")}) {
        ASSERT_EQ(
            cli({"tune", scratch / "k.json", "--device", device, "--shard", shard, "-o", scratch / name}).status, 0);
    }
    scratch.write("foreign.json", contentOf(frozenPath("tuning-1.json")));
    merge(R"("a.json" "foreign.json")", scratch / "mixed.json");
    EXPECT_THAT(notice(), HasSubstr("another source"));

    merge(R"("a.json" "b.json")", scratch / "a.json");
    EXPECT_THAT(notice(), HasSubstr("is one of the inputs"));

    open(scratch.write("all.json", contentOf(scratch / "a.json")));
    merge(R"("a.json" "b.json")", scratch / "all.json");
    EXPECT_THAT(notice(), StartsWith("Wrote "));
    EXPECT_THAT(facts(), HasSubstr("4 of 4"));
    click("startTuning");
    EXPECT_THAT(ok(kernels::loadTuning(scratch / "all.json")).finalists, Not(IsEmpty()));
}

TEST_F(Safekeeping, RecoveredWorkDoesNotReplaceWhatAnotherProgramWroteInBetween)
{
    window().tabs().openTab(CompareTab{"Add(f16[1])", ""});
    chooseWhenAsked(scratch / "work");
    menu("saveWorkspace");
    window().tabs().openTab(CompareTab{"Mul(f16[1])", ""});
    window().workspace().keep();
    // A file's time has steps of some milliseconds.
    QTest::qWait(30);
    const std::string theirs = R"({"version": 1, "kind": "workspace"})";
    scratch.write("work", theirs);
    start();
    menu("saveWorkspace");
    EXPECT_THAT(notice(), HasSubstr("nothing was saved"));
    EXPECT_EQ(contentOf(scratch / "work"), theirs);
}

} // namespace
} // namespace ks::test
