#include "core/text/qt_text.h"
#include "tests/support/window/window_fixture.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QLineEdit>

namespace ks::test {
namespace {

TEST_F(Window, TheTorchSampleLeadsFromItsLimitToALineToPaste)
{
    click("recompiles/trace");
    settle();
    EXPECT_THAT(headline(), StartsWith("encode hit the limit of 8 compiles"));
    EXPECT_THAT(figures(), AllOf(StartsWith("11 compiles; 9 of them again"), Not(HasSubstr("hit rate"))));
    EXPECT_THAT(runCopiedCommand().out, StartsWith(summary()));
    showTab("fixes");
    click("copyFix");
    EXPECT_EQ(QApplication::clipboard()->text(),
        "torch._dynamo.mark_dynamic(mask, 1)\ntorch._dynamo.mark_dynamic(tokens, 1)");
    click("bannerAction");
    EXPECT_EQ(
        QApplication::clipboard()->text().toStdString(), R"(TORCH_COMPILE_DYNAMIC_SOURCES="L['mask'],L['tokens']")");
    click("verifyFix");
    EXPECT_THAT(banner(), HasSubstr("capture it first"));
}

TEST_F(Window, TheTritonSampleLeadsToItsIrAndToItsVariants)
{
    click("triton_cache.tar.gz");
    EXPECT_THAT(headline(), StartsWith("shift has the most variants"));
    activateRow(page(), "scale | sm_80");
    EXPECT_THAT(figures(), HasSubstr("100.0% occupancy at most"));
    selectRow(page(), "scale.ttir");
    settle();
    EXPECT_EQ(page().title(), "scale.ttir");
    open(samplePath("triton_cache.tar.gz"));
    click("replay");
    EXPECT_THAT(rows().at(1), HasSubstr("shift | the constant at kernels.py:45:62 differs (77 to 512)"));
}

TEST_F(Window, ALogOfOnlyExecutionsOpensAsItsHotspots)
{
    click("onednn/cnn.log.gz");
    settle();
    EXPECT_THAT(headline(), StartsWith("Reorders take"));
    chooseWhenAsked(samplePath("onednn/cnn_channels_last.log.gz"));
    menu("baselineFromFile");
    EXPECT_THAT(runCopiedCommand().out, StartsWith(headline()));
}

TEST_F(Window, ARecordedProgramsFixIsVerified)
{
    whenAsked([&](QWidget& dialog) {
        dialog.findChild<QLineEdit*>("program")->setText("env");
        dialog.findChild<QLineEdit*>("workingFolder")->setText(text::toQString(samplePath("onednn")));
        dialog.findChild<QLineEdit*>("arguments")->setText("DNNL_PRIMITIVE_CACHE_CAPACITY=8 /usr/bin/python3 layer.py");
        dialog.findChild<QLineEdit*>("outputFolder")->setText(text::toQString(scratch / "run"));
        dialog.findChild<QCheckBox*>("record_onednn")->setChecked(true);
        press(dialog, "startCapture");
    });
    click("captureProgram");
    settle();
    EXPECT_THAT(figures(), HasSubstr("120 misses"));
    EXPECT_EQ(contentOf(scratch / "run/output.txt"), "step 0; step 40; step 80; done\n");

    showTab("fixes");
    selectRow(page(), "Raise the capacity");
    whenAsked([](QWidget& question) { press(question, "runAgain"); });
    click("verifyFix");
    EXPECT_EQ(banner(), "The fix holds; misses: 120 before, 30 promised, 30 measured");
    EXPECT_THAT(rows(), ElementsAre("120 | 30 | 30 | ONEDNN_PRIMITIVE_CACHE_CAPACITY=30 | run-fixed"));

    click("showHotspots");
    EXPECT_THAT(headline(), StartsWith("matmul takes 100.0%"));
}

} // namespace
} // namespace ks::test
