#include "app/gui/tab_titles.h"
#include "tests/support/ssh_server.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/kernels/sources/code_editor.h"
#include "widgets/kernels/sources/source_panel.h"

#include <QComboBox>
#include <QListWidget>
#include <QPushButton>

namespace ks::test {
namespace {

class RemoteWindow : public Window {
protected:
    RemoteWindow()
    {
        scratch.writePack(server.home() / "编译/packs/kept", R"({"kernelName": "kept"})");
        scratch.writePack(server.home() / "编译/packs/changed", R"({"kernelName": "before"})");
    }

    static void typePlace(QWidget& dialog, const QString& place)
    {
        auto* box = dialog.findChild<QComboBox*>("remotePlace");
        box->setEditText(place);
        box->setFocus();
        QTest::keyClick(box, Qt::Key_Return);
    }

    SshServer server;
    Path packs = "far:" + (server.home() / "编译/packs").utf8();
};

TEST_F(RemoteWindow, TheDialogLeadsThroughFoldersAndThePageNamesTheHost)
{
    server.runAtLogin("cd");
    whenAsked([](QWidget& dialog) {
        const auto* banner = dialog.findChild<Banner*>();
        typePlace(dialog, "far:absent");
        until([&] { return banner->text().contains("No such file"); });
        typePlace(dialog, "far:编译");
        auto* names = dialog.findChild<QListWidget*>("remoteNames");
        until([&] { return names->count() == 2; });
        EXPECT_EQ(names->item(1)->text(), "packs");
        names->setCurrentRow(1);
        press(dialog, "openRemotePlace");
    });
    menu("openRemote");
    EXPECT_THAT(rows(), ElementsAre(HasSubstr("before"), HasSubstr("kept")));
    EXPECT_EQ(
        distinctTitles({{page().title(), packs}, {"packs", "/packs"}}), (std::vector<QString>{"far: packs", "packs"}));
    EXPECT_THAT(page().command().words(), testing::Contains(packs.utf8()));
    EXPECT_THAT(runCopiedCommand().out, HasSubstr("kept"));
}

TEST_F(RemoteWindow, ReloadFetchesOnlyWhatHasChanged)
{
    server.keepTraffic();
    open(packs);
    scratch.writePack(server.home() / "编译/packs/changed", R"({"kernelName": "beyond"})");
    scratch.writePack(server.home() / "编译/packs/new", R"({"kernelName": "new"})");
    const std::size_t before = contentOf(server.home() / "asked").size();
    menu("reload");
    EXPECT_THAT(rows(), ElementsAre(HasSubstr("beyond"), HasSubstr("kept"), HasSubstr("new")));
    EXPECT_THAT(
        contentOf(server.home() / "asked").substr(before), AllOf(HasSubstr("changed.json"), Not(HasSubstr("kept."))));
}

TEST_F(RemoteWindow, OpeningItAgainShowsTheFolderAsItIsNow)
{
    open(packs);
    scratch.writePack(server.home() / "编译/packs/new");
    open(packs);
    EXPECT_EQ(rows().size(), 3U);
}

TEST_F(RemoteWindow, TheOtherSideOfADiffIsLookedForOnTheSameHost)
{
    scratch.writePack(server.home() / "编译/later/kept", R"({"kernelName": "kept"})");
    open(packs);
    whenAsked([](QWidget& dialog) {
        auto* names = dialog.findChild<QListWidget*>("remoteNames");
        until([&] { return names->count() == 3; });
        QTest::keyClick(dialog.findChild<QComboBox*>("remotePlace"), Qt::Key_Down);
        press(dialog, "openRemotePlace");
    });
    click("diffAgainst");
    EXPECT_THAT(page().tab().inputs(), ElementsAre(packs, packs.parent() / "later"));
}

TEST_F(RemoteWindow, AKeptOutputGoesIntoALaunchHereThatStillFindsItsSource)
{
    for (const char* name : {"blend.cl", "blend.json"}) {
        scratch.write(server.home() / name, contentOf(samplePath("blend") / name));
    }
    open("far:~/blend.json");
    chooseWhenAsked(scratch / "kept.json");
    menu("keepExpected");
    EXPECT_THAT(cli({"run", scratch / "kept.json"}).out, HasSubstr("the output is right"));
}

TEST_F(RemoteWindow, AnEditedLaunchIsSavedHereWithItsSourceNamedInFull)
{
    for (const char* name : {"blend.cl", "blend.json"}) {
        scratch.write(server.home() / name, contentOf(samplePath("blend") / name));
    }
    open("far:~/blend.json");
    for (SourcePanel* panel : page().findChildren<SourcePanel*>()) {
        if (panel->path().fileName() == "blend.json") {
            panel->editor()->append("\n");
            chooseWhenAsked(scratch / "saved.json");
            EXPECT_TRUE(panel->save());
        }
    }
    EXPECT_THAT(contentOf(scratch / "saved.json"), HasSubstr("far:" + (server.home() / "blend.cl").utf8()));
}

TEST_F(RemoteWindow, ALostLinkKeepsWhatIsOpenAndReloadMendsIt)
{
    open(packs);
    server.goDown();
    menu("reload");
    EXPECT_THAT(banner(), testing::AnyOf(HasSubstr("the link to far was lost"), HasSubstr("ssh cannot log in to far")));
    EXPECT_EQ(rows().size(), 2U);
    Page& folder = page();
    activateRow(folder, "kept");
    EXPECT_THAT(page().title().toStdString(), HasSubstr("kept"));
    EXPECT_EQ(banner(), "");

    server.comeUp();
    scratch.writePack(server.home() / "编译/packs/new");
    window().tabs().goTo(&folder);
    menu("reload");
    EXPECT_EQ(rows().size(), 3U);
    EXPECT_EQ(banner(), "");
}

TEST_F(RemoteWindow, AWorkspaceKeepsARemoteTabEvenWhileItsHostIsDown)
{
    const Path workspace = scratch / "remote.kernelscope";
    open(packs);
    chooseWhenAsked(workspace);
    menu("saveWorkspaceAs");
    EXPECT_THAT(contentOf(workspace), HasSubstr('"' + packs.utf8() + '"'));

    start();
    server.goDown();
    open(workspace);
    EXPECT_THAT(banner(), HasSubstr("ssh cannot log in to far"));
    server.comeUp();
    menu("reload");
    EXPECT_EQ(rows().size(), 2U);
}

TEST_F(RemoteWindow, ReloadLeavesASearchOfARemoteLaunchRunning)
{
    scratch.write(server.home() / "k.cl", "kernel void k(global int* out) { out[get_global_id(0)] = 7; }");
    scratch.write(server.home() / "k.json", R"({"source": "k.cl", "kernel": "k", "global": [64],
        "tune": {"local": [2, 4]}, "args": [{"buffer": "i32", "count": 64, "expect": {"fill": 7}}]})");
    open("far:~/k.json");
    QTest::keyClick(&window(), Qt::Key_F8);
    settle();
    QTest::keyClick(&window(), Qt::Key_F8);
    ASSERT_TRUE(page().job().isRunning());
    menu("reload");
    EXPECT_THAT(facts(), HasSubstr("3 ok"));
}

} // namespace
} // namespace ks::test
