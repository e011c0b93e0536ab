#include "tests/kernels/window/kernel_fixture.h"
#include "tests/support/traces.h"
#include "widgets/common/facts_view.h"

#include <QTableView>

namespace ks::test {
namespace {

class Room : public Kernel {
protected:
    void resizeTo(int width, int height) const
    {
        window().resize(width, height);
        settle();
        ASSERT_EQ(window().size(), QSize(width, height));
    }

    int wholeRowsInSight() const
    {
        const auto& table = shown<QTableView>(page());
        return table.viewport()->height() / table.rowHeight(0);
    }
};

TEST_F(Room, OnALaptopAMainTableShowsFifteenRows)
{
    resizeTo(1366, 768);
    std::vector<std::string> calls;
    for (int index = 0; index < 40; ++index) {
        calls.push_back("Op" + std::to_string(index) + "(f16[1])");
        scratch.writePack("packs/damaged" + std::to_string(index), R"({"sha256": "00"})");
    }
    for (const auto& [path, table] : {std::pair(scratch.write("run.jsonl", traceLines(calls)), "causes"),
             std::pair(scratch / "packs", "artifacts"), std::pair(vectorPath("om-pair/net-64.om"), "operators")}) {
        open(path);
        showTab(table);
        EXPECT_GE(wholeRowsInSight(), 15) << path;
        shown<QTableView>(page()).selectRow(0);
        settle();
        EXPECT_TRUE(dock("details").isVisible());
        EXPECT_GE(wholeRowsInSight(), 15) << path << ", beside its details";
        EXPECT_EQ(window().size(), QSize(1366, 768));
    }
}

TEST_F(Room, TheEditorShowsAHundredColumnsBesideAResult)
{
    resizeTo(1600, 1000);
    openKernel("out[get_global_id(0)] = 7;\n//" + std::string(98, 'x'));
    click("run");
    selectRow(shown<ReportView>(page()), "out");
    settle();
    const long endOfLine = editor().SendScintilla(QsciScintilla::SCI_GETLINEENDPOSITION, 3);
    EXPECT_LE(
        editor().SendScintilla(QsciScintilla::SCI_POINTXFROMPOSITION, 0UL, endOfLine), editor().viewport()->width());
    EXPECT_GE(shown<ReportView>(page()).width(), 400);
}

TEST_F(Room, DocksAndLaunchButtonsComeOnlyWhenTheyHaveAUse)
{
    open(samplePath("libraries.sostore"));
    EXPECT_FALSE(dock("problems").isVisible() || dock("details").isVisible() || devicePicker().isVisible());
    selectRow(page(), "libhost_tiling");
    EXPECT_THAT(details(), HasSubstr("libhost_tiling"));
    dock("details").close();
    open(samplePath("kernel_meta"));
    EXPECT_TRUE(dock("problems").isVisible());

    start();
    open(samplePath("libraries.sostore"));
    selectRow(page(), "libhost_tiling");
    settle();
    EXPECT_FALSE(dock("details").isVisible());
    openKernel("");
    EXPECT_TRUE(devicePicker().isVisible());
    menu("showDeviceLimits");
    EXPECT_THAT(window().findChild<QWidget*>("deviceLimits")->findChild<FactsView*>()->toPlainText().toStdString(),
        HasSubstr("Largest work-group"));
}

TEST_F(Room, AllFactsAreOneClickAway)
{
    resizeTo(1366, 500);
    open(vectorPath("om-pair/net-64.om"));
    const auto& view = *page().findChild<FactsView*>();
    const int folded = view.height();
    click("moreFacts");
    EXPECT_GT(view.height(), folded);
    click("moreFacts");
    EXPECT_EQ(view.height(), folded);
}

} // namespace

} // namespace ks::test
