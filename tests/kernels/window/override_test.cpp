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
        shown<QCheckBox>(*editor().parentWidget()).click();
        settle();
    }
};

TEST_F(Editing, FromAnEditToAVerdictAndBackToAnEarlierAttempt)
{
    openKernel("for (volatile int n = 0; n < 30000; ++n) {} out[get_global_id(0)] = 7;");
    pressKey(Qt::Key_F9);
    EXPECT_THAT(facts(), HasSubstr("Change the source first"));
    retype("30000", "oops ");
    EXPECT_THAT(editor().annotation(2).toStdString(), HasSubstr("undeclared identifier 'oops'"));
    retype("oops", "3");
    EXPECT_EQ(page().findChild<QLabel*>("build status")->text(), "Builds");
    pressKey(Qt::Key_F9);
    EXPECT_THAT(headline(), testing::MatchesRegex("[0-9.,]+ times faster, [0-9.,]+ to [0-9.,]+; outputs match"));
    EXPECT_EQ(shown<PlotView>(page()).plot().guides.size(), 2U);

    retype("= 7", "= 8");
    pressKey(Qt::Key_F9);
    EXPECT_EQ(headline(), "The output is wrong, so it was not timed");
    selectRow(page(), "times faster");
    click("Restore");
    EXPECT_THAT(editor().text().toStdString(), AllOf(HasSubstr("n < 3 "), HasSubstr("= 7")));
    menu("previous");
    EXPECT_EQ(runCopiedCommandAfterSaving().status, 1);
    toggleOverride();
    click("Run");
    EXPECT_THAT(headline(), HasSubstr("the output is right"));
}

TEST_F(Editing, AOneDnnKernelIsOverriddenCheckedAndExported)
{
    scratch.writeOneDnn("dnn");
    open(scratch / "dnn");
    EXPECT_EQ(headline(), "oneDNN: 3 kernels, 1 header");
    selectRow(page(), "sum/one.cl");
    EXPECT_THAT(details(), HasSubstr("gpu/intel/include/scale.h"));
    click("Override");
    retype("dnnl_types", "1");
    EXPECT_THAT(rowsIn(dock("problems")), testing::Contains(HasSubstr("oneDNN has no header 1.h")));
    editor().undo();
    retype("= SCALE", "= 5");
    editor().setCursorPosition(1, 0);
    pressKey(Qt::Key_F12);
    retype("2", "3");
    EXPECT_THAT(rowsIn(dock("problems")), ElementsAre(HasSubstr("cannot override a header")));
    menu("The Preprocessed Text");
    EXPECT_THAT(shown<TextView>(page()).toPlainText().toStdString(), HasSubstr("o[0] = 5;"));
    menu("The Built Binary");
    EXPECT_THAT(shown<TextView>(page()).toPlainText().toStdString(), StartsWith("00000000  "));

    open(scratch / "dnn");
    chooseWhenAsked(scratch.path());
    menu("Export as oneDNN's Variable…");
    const QString line = QApplication::clipboard()->text();
    EXPECT_EQ(line.toStdString(), "export runtime_kernel_overrides='one," + (scratch / "one.override.cl").utf8() + "'");
    scratch.write("one.override.cl", "kernel void one() { needle(); }\n");
    typeWhenAsked(line);
    menu("Import oneDNN's Variable…");
    shown<FilterBox>(shown<Headline>(page())).setText("NEEDLE");
    settle();
    EXPECT_THAT(rows(), ElementsAre("gpu/intel/sum/one.cl | 1 | kernel void one() { needle(); }"));
}

TEST_F(Editing, ChangesOfTheOverrideAndOfItsOriginalAreShownSideBySide)
{
    openKernel("1;");
    retype("1;", "2;");
    typeWhenAsked("two");
    menu("Keep as a Variant…");
    const auto sides = [&] {
        auto& dialog = shown<DiffDialog>(page());
        const auto editors = dialog.findChildren<CodeEditor*>();
        const std::string lines = (editors[0]->text(2).trimmed() + editors[1]->text(2).trimmed()).toStdString();
        EXPECT_EQ(std::pair(editors[1]->markersAtLine(1), editors[1]->markersAtLine(2) != 0), std::pair(0U, true));
        dialog.close();
        return lines;
    };
    click("Changes");
    EXPECT_EQ(sides(), "1;2;");
    scratch.write("k.cl", "kernel void k(global int* out)\n{\n    3;\n}\n");
    until([&] { return !banner().empty(); });
    click("What Changed");
    EXPECT_EQ(sides(), "1;3;");
    click("Take the File's Text");
    EXPECT_EQ(editor().text(2), "    3;\n");
    menu("two");
    EXPECT_EQ(editor().text(2), "    2;\n");
}

TEST_F(Editing, TheEditorCompletesCommentsReplacesAndGoesToALine)
{
    openKernel("int counter = 0; HERE");
    retype("HERE", "cou\t = get_global_i\t(0);");
    EXPECT_EQ(editor().text(2), "    int counter = 0; counter = get_global_id(0);\n");
    menu("Toggle Comment");
    EXPECT_THAT(editor().text(2).toStdString(), StartsWith("    // int counter"));
    editor().selectAll();
    menu("Toggle Comment");
    menu("Toggle Comment");
    EXPECT_THAT(editor().text().toStdString(), StartsWith("kernel void k(global int* out)\n{\n    // int"));

    menu("Replace");
    const auto fields = shown<FindBar>(page()).findChildren<QLineEdit*>();
    (*std::ranges::find(fields, "Find", &QWidget::accessibleName))->setText("counter");
    (*std::ranges::find(fields, "Replace with", &QWidget::accessibleName))->setText("n");
    click("Replace All");
    EXPECT_EQ(editor().text(2), "    // int n = 0; n = get_global_id(0);\n");
    typeWhenAsked("4");
    menu("Go to Line…");
    EXPECT_EQ(editor().currentLine(), 3);
}

TEST_F(Editing, BuildOptionsComeFromALog)
{
    open(scratch.write("k.cl", "kernel void k(global T* out) { *out = VALUE; }"));
    const Path log = scratch.write("dnn.log", "onednn_verbose,exec:debug,kernel options,k , -DT=int -DVALUE=42\n");
    whenAsked([&](QWidget& dialog) {
        chooseWhenAsked(log);
        press(dialog, "From a oneDNN Log…");
        until([&] { return dialog.findChild<QComboBox*>()->count() > 0; });
        qobject_cast<QDialog*>(&dialog)->accept();
    });
    click("Options…");
    click("Run");
    showTab("Values");
    EXPECT_EQ(rowsIn(shown<ReportView>(page())).at(0), "0 | 42");
}

} // namespace
} // namespace ks::test
