#include "core/base/native_path.h"
#include "tests/kernels/window/kernel_fixture.h"
#include "widgets/common/plot_view.h"
#include "widgets/kernels/launch/run_list.h"

#include <QClipboard>
#include <QLabel>
#include <QLineEdit>

namespace ks::test {
namespace {

TEST_F(Kernel, FromABareKernelToAVerifiedFasterVariantWithNoJson)
{
    std::filesystem::copy(toNative(samplePath("dense")), toNative(scratch.path()));
    open(scratch / "dense.cl");
    click("run");
    EXPECT_THAT(figures(), HasSubstr("100.0% of out written"));

    showTab("launchForm");
    // A machine with many cores drafts a larger size, which needs a tolerance.
    type("KS_SIZE", "Size or value", "64");
    chooseWhenAsked(scratch / "dense.py");
    chooseInForm("Reference", "Choose a File");
    click("run");
    EXPECT_THAT(headline(), HasSubstr("expects no output"));
    EXPECT_THAT(banner(), HasSubstr("dense.py:dense"));
    click("bannerAction");
    EXPECT_THAT(headline(), HasSubstr("the output is right"));

    editor().selectAll();
    editor().replaceSelectedText(text::toQString(contentOf(scratch / "dense8.cl")));
    showTab("launchForm");
    chooseInForm("Global size", "/ 8");
    menu("ab");
    EXPECT_THAT(headline(), HasSubstr("outputs match"));
    EXPECT_EQ(page().findChild<RunList*>()->count(), 6) << "the plan, the draft, three runs and the comparison";
    EXPECT_THAT(ok(os::listFolder(scratch.path(), {})).files, Not(testing::Contains("dense.launch.json")));
}

TEST_F(Kernel, AKeptOutputCatchesTheNextEdit)
{
    scratch.write("k.cl", "kernel void k(global int* out) { out[get_global_id(0)] = get_global_id(0) + 1; }");
    open(scratch.write("k.json",
        R"({"source": "k.cl", "kernel": "k", "global": [64], "args": [{"name": "out", "buffer": "i32", "count": 64}]})"));
    click("run");
    click("keepOutput");
    EXPECT_THAT(banner(), HasSubstr("now expects this output"));
    click("run");
    EXPECT_THAT(headline(), HasSubstr("the output is right"));
    retype("+ 1", "+ 2");
    click("run");
    EXPECT_THAT(headline(), HasSubstr("the output is wrong"));
}

TEST_F(Kernel, TheFormCountsTheTuningSpaceAndASweepPlotsBothSides)
{
    scratch.write("k.cl", "kernel void k(global int* out) { out[get_global_id(0)] = 7; }");
    open(scratch.write("k.json",
        R"({"source": "k.cl", "kernel": "k", "defines": {"N": 64, "T": 2}, "global": ["N"], "tune": {"local": [[4], [8]]},
        "args": [{"name": "out", "buffer": "i32", "count": "N"}]})"));
    showTab("launchForm");
    auto& form = shown<LaunchFormView>(page());
    form.item(form.findItems("T", Qt::MatchExactly).last()->row(), 3)->setText("1, 2, 4");
    settle();
    type("Constraints", "Size or value", "T * local_x <= 16");
    EXPECT_THAT(form.item(form.findItems("Tuning space", Qt::MatchExactly).at(0)->row(), 3)->text().toStdString(),
        HasSubstr("6 configurations"))
        << "five, and the untuned launch";

    retype("7", "3 + 4");
    whenAsked([](QWidget& dialog) {
        dialog.findChild<QLineEdit*>("sweep_N")->setText("64..128");
        press(dialog, "startSweep");
    });
    menu("sweep");
    EXPECT_EQ(shown<ReportView>(page()).report().plots.at(0).points.size(), 4U);
    EXPECT_THAT(page().command().words(), testing::Contains("N=64,128"));
}

TEST_F(Kernel, ATuningAgainstAReferenceIsNotStale)
{
    scratch.write("ref.py", "def seven(out): return {'out': 0 * out + 7}");
    openKernel("out[get_global_id(0)] = 7;", R"("reference": "ref.py:seven", "tune": {"local": [2, 4]},)");
    click("run");
    click("bannerAction");
    pressKey(Qt::Key_F8);
    pressKey(Qt::Key_F8);
    EXPECT_THAT(facts(), HasSubstr("3 ok"));
    EXPECT_THAT(page().command().words(), AllOf(testing::Contains("-o"), testing::Contains("--reference")));
    for (const QLabel* label : page().findChildren<QLabel*>()) {
        EXPECT_FALSE(label->isVisible() && label->text().startsWith("Stale"));
    }
}

TEST_F(Kernel, AT1ProblemOpensAsALaunch)
{
    scratch.write("k.cl", "kernel void k(global int* y) { y[get_global_id(0)] = V; }");
    open(scratch.write(
        "t1.json", R"({"ConfigurationSpace": {"TuningParameters": [{"Name": "V", "Type": "int", "Values": "[1, 2]"}]},
        "KernelSpecification": {"Language": "OpenCL", "KernelName": "k", "KernelFile": "k.cl", "GlobalSize": {"X": "8"}, "LocalSize": {"X": "4"},
        "Arguments": [{"Name": "y", "Type": "int32", "MemoryType": "Vector", "Size": 8, "FillType": "Constant", "FillValue": 0}]}})"));
    pressKey(Qt::Key_F8);
    EXPECT_THAT(figures(), StartsWith("2 configurations"));
}

TEST_F(Kernel, AnotherTunersResultsOpenAndTheBestIsCopiedAsFlags)
{
    open(KERNELSCOPE_SOURCE "/tests/fuzz/seeds/tuners/clblast.json");
    EXPECT_THAT(facts(), HasSubstr("T (2.00×)"));
    menu("copyFlags");
    EXPECT_EQ(QGuiApplication::clipboard()->text(), "-DPRECISION=32 -DT=4");
}

} // namespace
} // namespace ks::test
