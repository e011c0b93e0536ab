#include "app/gui/document_tabs.h"
#include "app/gui/window_host.h"
#include "app/gui/workspace_keeper.h"
#include "core/text/language.h"
#include "tests/kernels/window/kernel_fixture.h"
#include "widgets/artifacts/artifact_tabs.h"
#include "widgets/caches/cache_tabs.h"
#include "widgets/kernels/kernel_tabs.h"

#include <QAbstractSpinBox>
#include <QLineEdit>
#include <QMenuBar>
#include <QScreen>
#include <QTextBlock>
#include <QTextBrowser>

namespace ks::test {
namespace {

using Shell = Kernel;

TEST_F(Shell, AnotherLanguageKeepsTheOpenWork)
{
    WindowHost host({scratch / "other/settings.ini", scratch / "other/recovery", samplePath("")});
    host.window().tabs().openTab(CompareTab{"Add(f16[1])", "Add(f16[2])"});
    const auto actions = host.window().findChildren<QAction*>();
    (*std::ranges::find(actions, "简体中文", &QAction::text))->trigger();
    until([&] { return host.window().menuBar()->actions().front()->text() == "文件(&F)"; });
    EXPECT_EQ(host.window().tabs().currentPage()->tab(), tabs::Tab(CompareTab{"Add(f16[1])", "Add(f16[2])"}));
    EXPECT_EQ(Settings(scratch / "other/settings.ini").language(), "zh_CN");
    text::useLanguage("en", text::QtWords::English);
}

TEST_F(Shell, AFirstWindowLeavesRoomForItsTitleBarOnASmallScreen)
{
    const MainWindow first({scratch / "first/settings.ini", scratch / "first/recovery", samplePath("")});
    EXPECT_LE(first.height() + 32, first.screen()->availableSize().height());
}

TEST_F(Shell, NewerSettingsAreNamedAndLeftAlone)
{
    const std::string newer = "[General]\nversion=2\n";
    const Path file = scratch.write("newer/settings.ini", newer);
    {
        MainWindow other({file, scratch / "newer/recovery", samplePath("")});
        other.show();
        EXPECT_THAT(other.banner().text().toStdString(), HasSubstr("settings.ini: holds settings of version 2"));
        other.close();
    }
    EXPECT_EQ(contentOf(file), newer);
}

TEST_F(Shell, HelpOpensTheManualAndFollowsItsLinks)
{
    menu("manual");
    auto* browser = window().findChild<QWidget*>("manual")->findChild<QTextBrowser*>();
    EXPECT_TRUE(browser->toPlainText().startsWith("Kernelscope"));
    browser->setSource(QUrl("docs/capture.md#traps"));
    EXPECT_EQ(browser->textCursor().block().text(), "Traps");
}

TEST_F(Shell, EveryControlHasAnAccessibleName)
{
    for (const Path& path : {samplePath("kernel_meta"), samplePath("classifier.om"), samplePath("libraries.sostore"),
             samplePath("miss.json"), samplePath("images.jsonl"), samplePath("matmul/matmul.json"),
             frozenPath("tuning-1.json"), frozenPath("profile-1-full.json"), frozenPath("capture-1"),
             samplePath("kernel_meta/te_add_0de8e876.o")}) {
        open(path);
    }
    window().tabs().openTab(LibraryTab{samplePath("matmul")});
    window().tabs().openTab(StoreTab{{artifacts::StoreKind::Libraries}});
    window().tabs().openTab(SelectTab{scratch.path()});
    settle();
    std::set<std::string> nameless;
    for (QWidget* widget : window().findChildren<QWidget*>()) {
        const bool control = qobject_cast<QAbstractButton*>(widget) || qobject_cast<QAbstractScrollArea*>(widget)
            || qobject_cast<QLineEdit*>(widget) || qobject_cast<QComboBox*>(widget)
            || qobject_cast<QAbstractSpinBox*>(widget);
        const QWidget* parent = widget->parentWidget();
        // Qt's own parts of a control speak through it.
        const bool part = qobject_cast<const QAbstractSpinBox*>(parent) || qobject_cast<const QComboBox*>(parent)
            || qobject_cast<const QAbstractScrollArea*>(parent) || widget->window() != &window();
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        if (control && !part && (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->accessibleName().isEmpty()
            && (!button || (button->text().isEmpty() && !button->isHidden()))) {
            nameless.insert(
                std::string(widget->metaObject()->className()) + " in " + parent->metaObject()->className());
        }
    }
    EXPECT_THAT(nameless, IsEmpty());
}

} // namespace
} // namespace ks::test
