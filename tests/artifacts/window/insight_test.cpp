#include "tests/support/window/window_fixture.h"
#include "widgets/artifacts/artifact_tabs.h"
#include "widgets/common/filter_box.h"
#include "widgets/common/graph_canvas.h"
#include "widgets/common/table_panel.h"

#include <QLabel>
#include <QScopeGuard>

namespace ks::test {
namespace {

TEST_F(Window, AModelOpensOnItsGraphWhichSharesItsSelectionWithTheTable)
{
    open(samplePath("classifier.om"));
    auto& canvas = shown<GraphCanvas>(page());
    ASSERT_EQ(canvas.graphLayout().boxes.size(), 8U);
    QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.rectOf(2).center().toPoint());
    EXPECT_THAT(details(), HasSubstr("Operator\nhidden"));
    showTab("operators");
    EXPECT_EQ(shown<QTableView>(page()).currentIndex().row(), 2);

    selectRow(page(), "scores");
    click("showInGraph");
    EXPECT_EQ(canvas.selected(), 6U);
    EXPECT_TRUE(canvas.rect().contains(canvas.rectOf(6).toRect()));

    auto* search = page().findChild<FilterBox*>("graphSearch");
    QTest::keyClicks(search, "type=Relu");
    settle();
    QTest::keyClick(search, Qt::Key_Return);
    settle();
    EXPECT_EQ(canvas.selected(), 4U);
}

TEST_F(Window, WithoutGraphvizAModelOpensOnItsTableAndSaysWhatToInstall)
{
    const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
    qputenv("PATH", scratch.path().utf8().c_str());
    open(samplePath("classifier.om"));
    EXPECT_THAT(rows(), testing::Contains(HasSubstr("MatMul")));
    showTab("graph");
    EXPECT_THAT(page().findChild<QLabel*>("graphMessage")->text().toStdString(), HasSubstr("Graphviz"));
}

TEST_F(Window, ATableIsGroupedWithTotalsAndAGroupLeadsToItsPacks)
{
    open(samplePath("kernel_meta"));
    showTab("by-operator");
    activateRow(page(), "Add | 2");
    EXPECT_THAT(rows(), ElementsAre(HasSubstr("te_add"), HasSubstr("te_add")));
    menu("back");
    EXPECT_THAT(rows().at(0), StartsWith("Add | 2"));

    open(samplePath("classifier.om"));
    showTab("operators");
    auto& panel = shown<TablePanel>(page());
    const auto& columns = panel.table().columns;
    const auto type =
        std::ranges::find(columns, "Type", [](const present::Column& column) { return column.title.english(); });
    panel.groupBy(static_cast<std::size_t>(type - columns.begin()));
    settle();
    EXPECT_EQ(rows().size(), 7U);
    EXPECT_THAT(rows(), testing::Contains(HasSubstr("MatMul (2)")));
}

TEST_F(Window, AModelsLibrariesAreEditedWithUndoIntoANewFile)
{
    open(samplePath("classifier.om"));
    click("editCopy");
    selectRow(page(), "libhost_tiling");
    click("removeItems");
    selectRow(page(), "libdevice_tiling");
    click("removeItems");
    QTest::keyClick(&shown<QTableView>(page()), Qt::Key_Z, Qt::ControlModifier);
    settle();
    EXPECT_THAT(rows(), ElementsAre(HasSubstr("libshape_inference"), HasSubstr("libdevice_tiling")));

    start();
    chooseWhenAsked(scratch / "edited.om");
    menu("save");
    ASSERT_EQ(
        cli({"store", "remove", samplePath("classifier.om"), "libhost_tiling.so", "-o", scratch / "cli.om"}).status, 0);
    EXPECT_EQ(contentOf(scratch / "edited.om"), contentOf(scratch / "cli.om"));
}

TEST_F(Window, EveryPageExportsAsHtml)
{
    const auto expectExport = [this] {
        chooseWhenAsked(scratch / (page().title().toStdString() + ".html"));
        menu("exportPage");
        EXPECT_THAT(contentOf(scratch / (page().title().toStdString() + ".html")),
            HasSubstr(QString::fromStdString(headline()).toHtmlEscaped().toStdString()));
    };
    for (const Path& path : {samplePath("kernel_meta"), samplePath("classifier.om"), samplePath("libraries.sostore"),
             samplePath("miss.json"), samplePath("images.jsonl"), samplePath("matmul/matmul.json"),
             frozenPath("tuning-1.json"), frozenPath("profile-1-full.json"), frozenPath("capture-1"),
             samplePath("kernel_meta/te_add_0de8e876.o")}) {
        open(path);
        expectExport();
    }
    window().tabs().openTab(DiffTab{vectorPath("om-pair/net-64.om"), vectorPath("om-pair/net-32.om")});
    settle();
    expectExport();
}

TEST_F(Window, AnArchiveOpensAsItsFolderAndLeadsToItsFiles)
{
    ASSERT_EQ(runProgram("tar", {"-caf", scratch / "packs.tar.zst", "-C", samplePath(""), "kernel_meta"}).status, 0);
    open(scratch / "packs.tar.zst");
    EXPECT_THAT(headline(), StartsWith("1 file is damaged. 9 operators"));
    showTab("artifacts");
    activateRow(page(), "digest mismatch");
    EXPECT_EQ(runCopiedCommand().status, 1);
    EXPECT_EQ(headline(), "Damaged: Ascend pack, digest mismatch");
}

} // namespace

} // namespace ks::test
