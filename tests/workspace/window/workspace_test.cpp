#include "app/gui/workspace_keeper.h"
#include "core/base/native_path.h"
#include "core/os/child_process.h"
#include "core/tabs/file_tab.h"
#include "core/workspace/recovery.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/caches/cache_tabs.h"
#include "widgets/kernels/sources/code_editor.h"
#include "widgets/page_types.h"

#include <QDropEvent>
#include <QListWidget>
#include <QMimeData>
#include <QProcess>
#include <QTreeWidget>

namespace ks::test {
namespace {

class Session : public Window {
protected:
    void editSource(const QString& typed) const
    {
        open(scratch.write("k.cl", "kernel void k() {}\n"));
        QTest::keyClicks(&shown<CodeEditor>(page()), typed);
        settle();
    }

    std::vector<std::string> titles() const
    {
        std::vector<std::string> all;
        for (const Page* each : window().tabs().pages()) {
            all.push_back(each->title().toStdString());
        }
        return all;
    }
};

TEST_F(Session, AWorkspaceSavesAndReopensWhole)
{
    open(samplePath("miss.json"));
    editSource("/* mine */");
    open(scratch.writePack("gone"));
    window().tabs().goTo(window().tabs().pages().at(1));
    EXPECT_TRUE(window().isWindowModified());
    chooseWhenAsked(scratch / "work.kernelscope");
    menu("saveWorkspace");
    EXPECT_FALSE(window().isWindowModified());
    std::filesystem::remove(toNative(scratch / "gone.json"));

    start();
    EXPECT_THAT(titles(), IsEmpty());
    auto& recent = shown<QListWidget>(window());
    QTest::mouseClick(recent.viewport(), Qt::LeftButton, {}, recent.visualItemRect(recent.item(0)).center());
    settle();
    EXPECT_THAT(titles(), ElementsAre("Compare MatMul", "k.cl •", "gone.json"));
    EXPECT_EQ(shown<CodeEditor>(page()).text(), "/* mine */kernel void k() {}\n");
    menu("nextTab");
    EXPECT_THAT(banner(), HasSubstr("No such file"));
}

TEST_F(Session, UnsavedEditsSurviveACrashAndAClosedTab)
{
    editSource("/* mine */");
    menu("closeTab");
    start();
    EXPECT_THAT(window().banner().text().toStdString(), HasSubstr("unsaved work"));
    menu("explorerDock");
    auto& explorer = shown<QTreeWidget>(dock("explorer"));
    QTest::mouseClick(
        explorer.viewport(), Qt::LeftButton, {}, explorer.visualItemRect(explorer.topLevelItem(0)->child(0)).center());
    settle();
    EXPECT_THAT(shown<CodeEditor>(page()).text().toStdString(), StartsWith("/* mine */"));

    whenAsked([](QWidget& dialog) { respond(dialog, QDialogButtonBox::Cancel); });
    menu("newWorkspace");
    EXPECT_THAT(titles(), ElementsAre("k.cl •"));
    whenAsked([](QWidget& dialog) { respond(dialog, QDialogButtonBox::Discard); });
    menu("newWorkspace");
    start();
    EXPECT_EQ(window().workspace().current(), workspace::Workspace());
}

TEST_F(Session, TheProgramOpensItsArgumentsAndLosesNothingWhenKilled)
{
    const Path home = scratch / "other home";
    QProcess program;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CONFIG_HOME", text::toQString(home));
    environment.insert("XDG_DATA_HOME", text::toQString(home));
    program.setProcessEnvironment(environment);
    program.start(text::toQString(os::programFolder() / "kernelscope"),
        {text::toQString(samplePath("classifier.om")), text::toQString(samplePath("miss.json"))});
    const Path folder = home / "kernelscope/recovery";
    until([&] {
        return std::ranges::any_of(os::listFolder(folder, {}).value_or(os::FolderListing()).files,
            [](const std::string& name) { return name.ends_with(".json"); });
    });
    program.kill();
    program.waitForFinished();
    const workspace::Workspace left = ok(workspace::Recovery(folder).restore(tabTypes())).value().workspace;
    ASSERT_EQ(left.tabs.size(), 2U);
    EXPECT_EQ(left.tabs[0], tabs::Tab(tabs::FileTab{os::resolvedPath(samplePath("classifier.om"))}));
    EXPECT_THAT(left.tabs[1].as<CompareTab>()->request, StartsWith("MatMul(f16[8,160]"));
}

TEST_F(Session, DroppedFilesOpenAndAnUnknownOneIsNamed)
{
    QMimeData dropped;
    dropped.setUrls({QUrl::fromLocalFile(text::toQString(samplePath("kernel_meta"))),
        QUrl::fromLocalFile(text::toQString(scratch.write("camera.om", "PICO"))),
        QUrl::fromLocalFile(text::toQString(samplePath("libraries.sostore")))});
    QDragEnterEvent enter({400, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QDropEvent drop({400, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window().windowHandle(), &enter);
    QCoreApplication::sendEvent(window().windowHandle(), &drop);
    settle();
    EXPECT_THAT(titles(), ElementsAre("kernel_meta", "libraries.sostore"));
    EXPECT_THAT(window().banner().text().toStdString(), HasSubstr("camera.om: this is a PICO model"));
}

TEST_F(Session, TheThemeReachesTheEditorAndIsRememberedWithTheDocks)
{
    editSource("");
    const auto paperLightness = [&] {
        return shown<CodeEditor>(page()).viewport()->grab().toImage().pixelColor(200, 200).lightness();
    };
    EXPECT_GT(paperLightness(), 200);
    menu("darkTheme");
    EXPECT_LT(paperLightness(), 60);
    menu("explorerDock");
    window().close();
    applyTheme(Theme::Light);
    start();
    EXPECT_TRUE(isDarkTheme());
    EXPECT_TRUE(dock("explorer").isVisible());
    menu("resetLayout");
    EXPECT_FALSE(dock("explorer").isVisible());
}

TEST(FrozenFormats, SettingsVersion1)
{
    const Scratch scratch;
    const Settings settings(scratch.write("settings.ini", contentOf(frozenPath("settings-1.ini"))));
    EXPECT_THAT(settings.recent(), ElementsAre("/data/kernel_meta", "/data/a, b.om"));
    EXPECT_EQ(settings.theme(), Theme::Dark);
    EXPECT_EQ(settings.device().name, "Example device");
}

} // namespace
} // namespace ks::test
