#include "tests/kernels/window/kernel_fixture.h"
#include "widgets/common/table_panel.h"

#include <QLineEdit>
#include <QScrollBar>
#include <QTabBar>

#include <filesystem>

namespace ks::test {
namespace {

class Navigation : public Kernel {
protected:
    void choose(const QString& words) const
    {
        menu("palette");
        auto* field = window().findChild<QLineEdit*>("paletteWords");
        QTest::keyClicks(field, words);
        settle();
        QTest::keyClick(field, Qt::Key_Return);
        settle();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        window().activateWindow();
    }

    std::string currentRow() const
    {
        return rows().at(static_cast<std::size_t>(shown<QTableView>(page()).currentIndex().row()));
    }

    static int inotifyInstances()
    {
        return static_cast<int>(
            std::ranges::count_if(std::filesystem::directory_iterator("/proc/self/fd"), [](const auto& entry) {
                std::error_code gone;
                return std::filesystem::read_symlink(entry, gone) == "anon_inode:inotify";
            }));
    }
};

TEST_F(Navigation, BackRestoresThePageItsRowAndItsScrolling)
{
    for (int index = 0; index < 90; ++index) {
        scratch.writePack("packs/pack" + std::to_string(index));
    }
    open(scratch / "packs");
    Page* folder = &page();
    showTab("artifacts");
    selectRow(page(), "pack70.json");
    const int scrolled = shown<QTableView>(page()).verticalScrollBar()->value();
    ASSERT_GT(scrolled, 0);
    QTest::keyClick(&shown<QTableView>(page()), Qt::Key_Return);
    settle();
    ASSERT_EQ(page().title(), "pack70.json");

    // Even a page that has been closed meanwhile.
    window().tabs().closePage(folder);
    QTest::keyClick(&window(), Qt::Key_Left, Qt::AltModifier);
    settle();
    EXPECT_THAT(currentRow(), HasSubstr("pack70.json"));
    EXPECT_EQ(shown<QTableView>(page()).verticalScrollBar()->value(), scrolled);
    QTest::mouseClick(shown<QTableView>(page()).viewport(), Qt::ForwardButton);
    settle();
    EXPECT_EQ(page().title(), "pack70.json");
}

TEST_F(Navigation, ThePaletteFindsCommandsFilesAndRowsByNameOrShape)
{
    open(samplePath("classifier.om"));
    open(samplePath("kernel_meta"));
    open(samplePath("miss.json"));
    choose("8x1000");
    EXPECT_THAT(currentRow(), HasSubstr("te_softmax"));
    choose("logits");
    EXPECT_EQ(page().title(), "classifier.om");
    EXPECT_THAT(currentRow(), HasSubstr("logits | MatMul"));
    choose("close tab");
    EXPECT_EQ(window().tabs().pages().size(), 2U);
    choose("classifier");
    EXPECT_THAT(headline(), StartsWith("Built for"));
}

TEST_F(Navigation, TabsSplitAndEqualNamesAreToldApartByTheirFolder)
{
    open(scratch.writePack("monday/kernel_meta/add"));
    open(scratch.writePack("friday/kernel_meta/add"));
    const std::vector<Page*> pages = window().tabs().pages();
    EXPECT_THAT(window().tabs().titleOf(pages[0]).toStdString(), AllOf(HasSubstr("add.json"), HasSubstr("monday")));
    EXPECT_THAT(window().tabs().titleOf(pages[1]).toStdString(), HasSubstr("friday"));
    menu("moveToOtherSide");
    ASSERT_TRUE(pages[0]->isVisible() && pages[1]->isVisible());
    EXPECT_LE(pages[0]->mapTo(&window(), pages[0]->rect().topRight()).x(), pages[1]->mapTo(&window(), QPoint()).x());
    menu("closeTab");
    EXPECT_EQ(&page(), pages[0]);
    EXPECT_GT(page().width(), window().width() * 3 / 4);
}

TEST_F(Navigation, AKernelSplitsFromItsEditorAndThenHasItsResultsBeneath)
{
    openKernel("out[get_global_id(0)] = 7;");
    click("run");
    QTest::keyClick(&editor(), Qt::Key_Backslash, Qt::ControlModifier);
    settle();
    EXPECT_EQ(window().tabs().viewsInSight().size(), 2U);
    EXPECT_GT(shown<ReportView>(page()).width(), page().width() * 9 / 10);

    menu("language_zh_CN");
    EXPECT_THAT(window().banner().text().toStdString(), HasSubstr("clear the results of kernels"));
}

TEST_F(Navigation, AHundredFilesShareOneWatcher)
{
    std::vector<Path> files;
    files.reserve(100);
    for (int index = 0; index < 100; ++index) {
        files.push_back(scratch.writePack("pack" + std::to_string(index)));
    }
    open(files.front());
    const int forOne = inotifyInstances();
    window().tabs().openAll(files);
    settle();
    EXPECT_EQ(window().tabs().pages().size(), 100U);
    EXPECT_EQ(page().title(), "pack0.json");
    EXPECT_EQ(inotifyInstances(), forOne);

    window().tabs().goTo(window().tabs().pages().back());
    settle();
    EXPECT_THAT(headline(), HasSubstr("verified"));
    scratch.writePack("pack99", R"({"blockDim": 3})");
    until([&] { return !banner().empty(); });
    EXPECT_THAT(banner(), HasSubstr("changed"));
}

TEST_F(Navigation, CtrlSSavesTheSourceThatHasTheFocusAndEveryRunIsKept)
{
    openKernel("out[get_global_id(0)] = 7;");
    click("run");
    retype("7", "8");
    click("run");
    auto& runs = *page().findChild<QTabBar*>("runs");
    EXPECT_EQ(runs.tabText(1) + "; " + runs.tabText(2), "#1 Run, stale; #2 Run");
    runs.setCurrentIndex(1);
    EXPECT_THAT(headline(), HasSubstr("the output is right"));

    editor().setFocus();
    QTest::keyClick(&editor(), Qt::Key_S, Qt::ControlModifier);
    settle();
    EXPECT_THAT(contentOf(scratch / "k.cl"), HasSubstr("= 8;"));
}

} // namespace

} // namespace ks::test
