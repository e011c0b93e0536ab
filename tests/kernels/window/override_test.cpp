#include "core/text/qt_text.h"
#include "tests/kernels/window/kernel_fixture.h"
#include "widgets/common/filter_box.h"
#include "widgets/common/plot_view.h"
#include "widgets/common/report_view.h"
#include "widgets/common/text_view.h"
#include "widgets/kernels/sources/diff_dialog.h"
#include "widgets/kernels/sources/find_bar.h"

#include <QCheckBox>
#include <QClipboard>
#include <QInputDialog>

namespace ks::test {
namespace {

class Editing : public Kernel {
protected:
    static void typeWhenAsked(const QString& text)
    {
        whenAsked([text](QWidget& dialog) {
            dialog.findChild<QLineEdit*>()->setText(text);
            qobject_cast<QDialog*>(&dialog)->accept();
        });
    }

    void toggleOverride() const
    {
        editor().parentWidget()->findChild<QCheckBox*>("overrideEnabled")->click();
        settle();
    }
};

TEST_F(Editing, FromAnEditToAVerdictAndBackToAnEarlierComparison)
{
    openKernel("for (volatile int n = 0; n < 30000; ++n) {} out[get_global_id(0)] = 7;");
    pressKey(Qt::Key_F9);
    EXPECT_THAT(facts(), HasSubstr("Change the source first"));
    retype("30000", "oops ");
    EXPECT_THAT(annotationAt(2).toStdString(), HasSubstr("undeclared identifier 'oops'"));
    retype("oops", "3");
    EXPECT_EQ(page().findChild<QLabel*>("buildStatus")->text(), "Builds");
    pressKey(Qt::Key_F9);
    EXPECT_THAT(headline(), testing::MatchesRegex("[0-9.,]+ times faster, [0-9.,]+ to [0-9.,]+; outputs match"));
    EXPECT_EQ(shown<PlotView>(page()).plot().series.size(), 2U);

    retype("= 7", "= 8");
    pressKey(Qt::Key_F9);
    EXPECT_EQ(headline(), "The output is wrong, so it was not timed");
    selectRow(page(), "times faster");
    click("restoreRow");
    EXPECT_THAT(editor().text().toStdString(), AllOf(HasSubstr("n < 3 "), HasSubstr("= 7")));
    menu("variant:previous");
    EXPECT_EQ(runCopiedCommandAfterSaving().status, 1);
    toggleOverride();
    click("run");
    EXPECT_THAT(headline(), HasSubstr("the output is right"));
}

TEST_F(Editing, AOneDnnKernelIsOverriddenCheckedAndExported)
{
    scratch.writeOneDnn("dnn");
    open(scratch / "dnn");
    EXPECT_EQ(headline(), "oneDNN: 3 kernels, 1 header");
    selectRow(page(), "sum/one.cl");
    EXPECT_THAT(details(), HasSubstr("gpu/intel/include/scale.h"));
    click("overrideRow");
    retype("dnnl_types", "1");
    EXPECT_THAT(rowsIn(dock("problems")), testing::Contains(HasSubstr("oneDNN has no header 1.h")));
    editor().undo();
    retype("= SCALE", "= 5");
    editor().setCursorPosition(1, 0);
    pressKey(Qt::Key_F12);
    retype("2", "3");
    EXPECT_THAT(rowsIn(dock("problems")), ElementsAre(HasSubstr("cannot override a header")));
    menu("showPreprocessed");
    EXPECT_THAT(shown<TextView>(page()).toPlainText().toStdString(), HasSubstr("o[0] = 5;"));
    menu("showBinary");
    EXPECT_THAT(shown<TextView>(page()).toPlainText().toStdString(), StartsWith("00000000  "));

    open(scratch / "dnn");
    chooseWhenAsked(scratch.path());
    menu("exportVariable");
    const QString line = QApplication::clipboard()->text();
    EXPECT_EQ(line.toStdString(), "export runtime_kernel_overrides='one," + (scratch / "one.override.cl").utf8() + "'");
    scratch.write("one.override.cl", "kernel void one() { needle(); }\n");
    typeWhenAsked(line);
    menu("importVariable");
    page().findChild<FilterBox*>("sourceSearch")->setText("NEEDLE");
    settle();
    EXPECT_THAT(rows(), ElementsAre("gpu/intel/sum/one.cl | 1 | kernel void one() { needle(); }"));
    EXPECT_THAT(runCopiedCommandAfterSaving().out, AllOf(StartsWith(headline()), HasSubstr("needle();")));

    typeWhenAsked("one," + text::toQString(scratch.write("empty.cl", "")));
    menu("checkVariable");
    EXPECT_THAT(banner(), HasSubstr("oneDNN would fail"));
    EXPECT_THAT(rowsIn(dock("problems")), testing::Contains(HasSubstr("is empty")));
}

TEST_F(Editing, ChangesOfTheOverrideAndOfItsOriginalAreShownSideBySide)
{
    openKernel("1;");
    retype("1;", "2;");
    typeWhenAsked("two");
    menu("keepVariant");
    const auto sides = [&] {
        auto& dialog = shown<DiffDialog>(page());
        const auto* before = dialog.findChild<CodeEditor*>("before");
        const auto* after = dialog.findChild<CodeEditor*>("after");
        const std::string lines = (before->text(2).trimmed() + after->text(2).trimmed()).toStdString();
        EXPECT_EQ(std::pair(after->markersAtLine(1), after->markersAtLine(2) != 0), std::pair(0U, true));
        dialog.close();
        return lines;
    };
    click("showEditChanges");
    EXPECT_EQ(sides(), "1;2;");
    scratch.write("k.cl", "kernel void k(global int* out)\n{\n    3;\n}\n");
    until([&] { return !banner().empty(); });
    click("showOriginalChanges");
    EXPECT_EQ(sides(), "1;3;");
    click("bannerAction");
    EXPECT_EQ(editor().text(2), "    3;\n");
    menu("variant:two");
    EXPECT_EQ(editor().text(2), "    2;\n");
    menu("deleteVariant");
    EXPECT_ANY_THROW(menu("variant:two"));
}

TEST_F(Editing, TheEditorCompletesCommentsReplacesAndGoesToALine)
{
    openKernel("int counter = 0; HERE");
    retype("HERE", "cou\t = get_global_i\t(0);");
    EXPECT_EQ(editor().text(2), "    int counter = 0; counter = get_global_id(0);\n");
    menu("toggleComment");
    EXPECT_THAT(editor().text(2).toStdString(), StartsWith("    // int counter"));
    editor().selectAll();
    menu("toggleComment");
    menu("toggleComment");
    EXPECT_THAT(editor().text().toStdString(), StartsWith("kernel void k(global int* out)\n{\n    // int"));

    menu("replace");
    const auto& bar = shown<FindBar>(page());
    bar.findChild<QLineEdit*>("findText")->setText("counter");
    bar.findChild<QLineEdit*>("replacementText")->setText("n");
    click("replaceAll");
    EXPECT_EQ(editor().text(2), "    // int n = 0; n = get_global_id(0);\n");
    typeWhenAsked("4");
    menu("goToLine");
    EXPECT_EQ(editor().currentLine(), 3);
}

TEST_F(Editing, BuildOptionsComeFromALog)
{
    open(scratch.write("k.cl", "kernel void k(global T* out) { *out = VALUE; }"));
    const Path log = scratch.write("dnn.log", "onednn_verbose,exec:debug,kernel options,k , -DT=int -DVALUE=42\n");
    whenAsked([&](QWidget& dialog) {
        chooseWhenAsked(log);
        press(dialog, "optionsFromLog");
        until([&] { return dialog.findChild<QComboBox*>()->count() > 0; });
        qobject_cast<QDialog*>(&dialog)->accept();
    });
    click("buildOptions");
    click("run");
    showTab("values");
    EXPECT_EQ(rowsIn(shown<ReportView>(page())).at(0), "0 | 42");
}

} // namespace
} // namespace ks::test
