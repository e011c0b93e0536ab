#include "tests/kernels/window/kernel_fixture.h"
#include "widgets/common/graph_canvas.h"
#include "widgets/common/plot_view.h"

#include <QMenu>
#include <QPlainTextEdit>
#include <QTreeWidget>
#include <qcustomplot.h>

#include <atomic>
#include <set>

namespace ks::test {
namespace {

class Keyboard : public Kernel {
protected:
    QWidget* focused() const { return window().focusWidget(); }

    void hit(Qt::Key key) const
    {
        QTest::keyClick(focused(), key);
        settle();
    }

    /// The page's buttons and fields that Tab passes over.
    std::vector<std::string> skippedByTab() const
    {
        std::set<const QWidget*> reached;
        for (int step = 0; step < 200; ++step) {
            reached.insert(focused());
            QTest::keyClick(focused(), Qt::Key_Tab);
        }
        std::vector<std::string> skipped;
        for (const QWidget* widget : page().findChildren<QWidget*>()) {
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            const bool named = button ? !button->text().isEmpty() : !widget->accessibleName().isEmpty();
            if (named && widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0
                && !reached.contains(widget)) {
                skipped.push_back((button ? button->text() : widget->accessibleName()).toStdString());
            }
        }
        return skipped;
    }
};

TEST_F(Keyboard, ANewPageHasTheFocusInItsTableAndTabReachesTheRest)
{
    for (const Path& path : {samplePath("kernel_meta"), samplePath("classifier.om"), samplePath("images.jsonl"),
             frozenPath("tuning-1.json"), frozenPath("capture-1")}) {
        open(path);
        const bool isModel = path.fileName() == "classifier.om";
        EXPECT_EQ(focused(), isModel ? static_cast<QWidget*>(&shown<GraphCanvas>(page())) : &shown<QTableView>(page()))
            << path;
        EXPECT_THAT(skippedByTab(), IsEmpty()) << path;
    }
}

TEST_F(Keyboard, DownLeadsFromTheFilterToItsFirstRow)
{
    open(samplePath("kernel_meta"));
    menu("findOrFilter");
    QTest::keyClicks(focused(), "softmax");
    hit(Qt::Key_Down);
    EXPECT_THAT(details(), HasSubstr("te_softmax"));
    hit(Qt::Key_Return);
    EXPECT_THAT(page().title().toStdString(), HasSubstr("te_softmax"));
}

TEST_F(Keyboard, APageThatHasNeverHadTheFocusGetsItInItsTable)
{
    window().tabs().openAll({samplePath("classifier.om"), samplePath("libraries.sostore")});
    settle();
    menu("nextTab");
    EXPECT_EQ(focused(), &shown<QTableView>(page()));
}

TEST_F(Keyboard, DeleteRemovesAnItemFromAStoreDraft)
{
    open(frozenPath("manifest-1.json"));
    hit(Qt::Key_Down);
    hit(Qt::Key_Delete);
    EXPECT_THAT(rowsIn(page()), ElementsAre(HasSubstr("libscale.so")));
}

TEST_F(Keyboard, AComparisonIsReachedByTabAndEditedByEnter)
{
    open(samplePath("miss.json"));
    EXPECT_NE(qobject_cast<QPlainTextEdit*>(focused()), nullptr);
    EXPECT_THAT(skippedByTab(), IsEmpty());
    auto& table = shown<QTableView>(page());
    table.setFocus();
    table.setCurrentIndex(table.model()->index(0, 1));
    hit(Qt::Key_Return);
    EXPECT_NE(table.indexWidget(table.currentIndex()), nullptr);
}

TEST_F(Keyboard, TabIndentsButLeavesTheEditorAfterEscape)
{
    open(scratch.write("k.cl", "kernel void k() {}\n"));
    ASSERT_EQ(focused(), &editor());
    hit(Qt::Key_Tab);
    hit(Qt::Key_Escape);
    hit(Qt::Key_Tab);
    EXPECT_NE(focused(), &editor());
    EXPECT_EQ(editor().text(), "    kernel void k() {}\n");
}

TEST_F(Keyboard, TheFormLetsTabGoAndARunTakesWhatIsBeingTyped)
{
    openKernel("out[get_global_id(0)] = 7;");
    showTab("launchForm");
    auto& form = shown<LaunchFormView>(page());
    form.setFocus();
    hit(Qt::Key_Tab);
    EXPECT_NE(focused(), &form);

    form.setFocus();
    form.setCurrentCell(form.findItems("Local size", Qt::MatchExactly).at(0)->row(), 3);
    hit(Qt::Key_Return);
    QWidget* field = form.indexWidget(form.currentIndex());
    ASSERT_NE(field, nullptr);
    QTest::keyClicks(field, "16");
    menu("showPlan");
    EXPECT_EQ(headline(), "k: global 64, local 16");
}

TEST_F(Keyboard, NextPaneGoesRoundThePageAndTheOpenDocks)
{
    open(scratch.write("k.cl", "kernel void k() {}\n"));
    menu("explorerDock");
    click("problemCount");
    editor().setFocus();
    menu("nextPane");
    EXPECT_EQ(focused(), &shown<QTableView>(dock("problems")));
    menu("nextPane");
    EXPECT_EQ(focused(), &shown<QTreeWidget>(dock("explorer")));
    menu("nextPane");
    EXPECT_EQ(focused(), &editor());
}

TEST_F(Keyboard, ATableSortsFromItsMenu)
{
    open(samplePath("kernel_meta"));
    const auto actions = shown<QTableView>(page()).actions();
    QMenu* columns = (*std::ranges::find(actions, "Sort By", &QAction::text))->menu();
    const auto sortedByName = [&] {
        columns->popup({});
        columns->close();
        columns->actions().at(1)->trigger();
        settle();
        return rows();
    };
    const std::vector<std::string> unsorted = rows();
    EXPECT_THAT(sortedByName().back(), HasSubstr("te_softmax"));
    EXPECT_THAT(sortedByName().front(), HasSubstr("te_softmax"));
    EXPECT_EQ(sortedByName(), unsorted);
}

TEST_F(Keyboard, APlotZoomsMovesAndResets)
{
    open(frozenPath("tuning-1.json"));
    auto& canvas = shown<QCustomPlot>(shown<PlotView>(page()));
    const QCPRange whole = canvas.xAxis->range();
    canvas.setFocus();
    hit(Qt::Key_Plus);
    EXPECT_LT(canvas.xAxis->range().size(), whole.size());
    hit(Qt::Key_Right);
    EXPECT_GT(canvas.xAxis->range().center(), whole.center());
    hit(Qt::Key_Home);
    EXPECT_TRUE(canvas.xAxis->range() == whole);

    canvas.xAxis->setScaleType(QCPAxis::stLogarithmic);
    canvas.xAxis->setRange(1, 1e10);
    hit(Qt::Key_Left);
    EXPECT_NEAR(canvas.xAxis->range().lower, 0.1, 1e-9);
    EXPECT_NEAR(canvas.xAxis->range().upper, 1e9, 1);
}

TEST_F(Window, APlotIsNeverPaintedWithoutASize)
{
    static std::atomic<int> complaints;
    const QtMessageHandler before =
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& text) {
            if (text.contains("QPainter")) {
                ++complaints;
            }
        });
    open(frozenPath("tuning-1.json"));
    open(frozenPath("capture-1"));
    qInstallMessageHandler(before);
    EXPECT_EQ(complaints.load(), 0);
}

} // namespace
} // namespace ks::test
