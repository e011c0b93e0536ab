#include "tests/support/window/window_fixture.h"
#include "widgets/caches/descriptor_box.h"
#include "widgets/caches/parts_model.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableView>

namespace ks::test {
namespace {

using testing::Contains;

class Compare : public Window {
protected:
    DescriptorBox& side(const char* name) const { return *page().findChild<DescriptorBox*>(name); }
    void type(const char* name, const QString& text) const
    {
        QTest::keyClicks(&shown<QPlainTextEdit>(side(name)), text);
    }

    void editCell(const std::string& row, int column, const QString& text) const
    {
        selectRow(page(), row);
        auto& view = shown<QTableView>(page());
        view.edit(view.currentIndex().siblingAtColumn(column));
        auto& editor = shown<QLineEdit>(view);
        editor.setText(text);
        QTest::keyClick(&editor, Qt::Key_Return);
        QCoreApplication::processEvents();
        settle();
    }
};

TEST_F(Compare, TheSampleMissIsExplainedAndFixed)
{
    click("miss.json");
    EXPECT_EQ(
        headline(), "Miss: input 0, dimension 1 is 1..128 in the entry and 160 in the request. 1 more field differs.");
    EXPECT_THAT(rows(), Contains("input 0, dimension 1 | 1..128 | 160 |  | Tested first."));
    EXPECT_THAT(runCopiedCommand().out, StartsWith(headline()));
    click("applySmallestChange");
    EXPECT_THAT(headline(), StartsWith("Hit"));
    EXPECT_EQ(side("entry").text(), "MatMul(f16[8,1..160], f16[1..160,256]; transpose_b=false)");
}

TEST_F(Compare, BothSidesAreJudgedAsTheyAreTypedOrEditedInTheTable)
{
    click("compareDescriptors");
    type("entry", "Add(f16[1..,64])");
    type("request", "Add(f16[0,64]");
    EXPECT_EQ(headline(), "Now type or choose the request.");
    type("request", ")");
    EXPECT_THAT(facts(), HasSubstr("refuses an empty tensor"));

    editCell("dimension 0", PartsModel::RequestColumn, "7");
    EXPECT_EQ(side("request").text(), "Add(f16[7,64])");
    EXPECT_THAT(headline(), StartsWith("Hit"));
    click("showEqualFields");
    editCell("data type", PartsModel::EntryColumn, "float32");
    EXPECT_EQ(headline(), "Miss: input 0, data type is f32 in the entry and f16 in the request.");
    editCell("dimension 1", PartsModel::EntryColumn, "many");
    EXPECT_THAT(banner(), HasSubstr("expected"));
}

TEST_F(Compare, DescriptorsComeFromAnyOpenArtifact)
{
    open(samplePath("classifier.om"));
    open(samplePath("kernel_meta"));
    showTab("entries");
    activateRow(page(), "Add(f16[1..128,64]");
    EXPECT_THAT(side("entry").text(), StartsWith("Add(f16[1..128,64], f16[64])"));

    whenAsked([](QWidget& dialog) {
        until([&] { return !rowsIn(dialog).empty(); });
        selectRow(dialog, "bias");
        respond(dialog, QDialogButtonBox::Ok);
    });
    press(side("request"), "chooseDescriptor");
    EXPECT_THAT(side("request").text(), StartsWith("Add(f16[1..64,48], f16[48])"));

    open(samplePath("classifier.om"));
    showTab("operators");
    selectRow(page(), "hidden");
    selectRow(page(), "logits", Qt::ControlModifier);
    click("compareRows");
    EXPECT_THAT(rows(), Contains(StartsWith("input 1, dimension 0 | 256 | 48")));
}

} // namespace
} // namespace ks::test
