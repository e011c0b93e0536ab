#include "app/gui/workspace_keeper.h"
#include "core/kernels/measure/profile_file.h"
#include "core/tensor/host_tensor.h"
#include "tests/kernels/window/kernel_fixture.h"
#include "widgets/caches/cache_tabs.h"
#include "widgets/common/figure_gallery.h"
#include "widgets/common/heat_map_view.h"
#include "widgets/common/plot_view.h"
#include "widgets/kernels/launch/device_picker.h"
#include "widgets/kernels/sources/code_editor.h"

#include <QScopeGuard>
#include <QSpinBox>

namespace ks::test {
namespace {

TEST_F(Kernel, AnEditOverridesTheKernelAndLeavesItsFileAlone)
{
    openKernel("out[get_global_id(0)] = 6;");
    const std::string onDisk = contentOf(scratch / "k.cl");
    EXPECT_EQ(headline(), "k: global 64, local left to the driver");
    pressKey(Qt::Key_F5);
    EXPECT_THAT(headline(), HasSubstr("but the output is wrong"));
    EXPECT_THAT(rows(), ElementsAre(HasSubstr("element 0 is 6, not 7")));

    retype("= 6", "= 7");
    pressKey(Qt::Key_F5);
    EXPECT_THAT(headline(), HasSubstr("the output is right"));
    showTab("values");
    EXPECT_EQ(rows().at(63), "63 | 7");
    EXPECT_EQ(contentOf(scratch / "k.cl"), onDisk);

    chooseWhenAsked(scratch / "work");
    menu("saveWorkspace");
    EXPECT_EQ(runCopiedCommand().status, 0);
    click("revertEdit");
    EXPECT_EQ(editor().text().toStdString(), onDisk);
    editor().undo();
    EXPECT_TRUE(editor().text().contains("= 7"));
}

TEST_F(Kernel, TheSampleIsProfiledWithAHistogramAndTheProfileReopens)
{
    click("matmul/matmul.json");
    retype("LANES 1\n", "LANES 16\r");
    page().findChild<QSpinBox*>("sampleCount")->setValue(12);
    pressKey(Qt::Key_F6);
    EXPECT_THAT(headline(), StartsWith("Median "));
    EXPECT_THAT(facts(), HasSubstr("Output\nas expected"));
    const auto bars = [&] {
        std::vector<double> heights;
        std::ranges::transform(
            shown<PlotView>(page()).plot().points, std::back_inserter(heights), &present::Plot::Point::y);
        return heights;
    };
    const std::vector<double> histogram = bars();
    // The slowest tenth can be left off the plot.
    EXPECT_NEAR(std::accumulate(histogram.begin(), histogram.end(), 0.0), 11, 1);

    const std::string measured = headline();
    chooseWhenAsked(scratch / "saved.json");
    menu("saveProfile");
    open(scratch / "saved.json");
    EXPECT_EQ(headline(), measured);
    EXPECT_EQ(bars(), histogram);
}

TEST_F(Kernel, ABuildErrorIsShownUnderItsLine)
{
    openKernel("out[0] = nothing;");
    showTab("k.json");
    click("run");
    EXPECT_EQ(headline(), "The kernel does not build");
    EXPECT_THAT(annotationAt(2).toStdString(), HasSubstr("nothing"));
    editor().setCursorPosition(0, 0);
    activateRow(dock("problems"), "line 3, column 14");
    int line = 0;
    int column = 0;
    editor().getCursorPosition(&line, &column);
    EXPECT_EQ(std::pair(line, column), std::pair(2, 13));
    retype("nothing", "7");
    EXPECT_TRUE(annotationAt(2).isEmpty());
}

TEST_F(Kernel, TheWindowOutlivesACrashAHangAndACancel)
{
    openKernel("out[(get_global_id(0) + 1) << 40] = 7;");
    click("run");
    EXPECT_EQ(headline(), "The kernel crashed");
    click("bannerAction");
    EXPECT_THAT(rows(), ElementsAre(AllOf(StartsWith("k.cl:3 | "), HasSubstr("Invalid write of size 4"))));
    EXPECT_THAT(annotationAt(2).toStdString(), HasSubstr("Invalid write"));
    EXPECT_EQ(runCopiedCommandAfterSaving().status, 1);

    retype("out[(get_global_id(0) + 1) << 40]", "while (*(volatile global int*)out) {} out[get_global_id(0)]");
    press(window(), "run");
    until([&] { return page().job().progress().activity == Text::tr("Running"); });
    menu("cancel");
    EXPECT_THAT(banner(), HasSubstr("Cancelled"));
    page().findChild<QDoubleSpinBox*>("timeLimit")->setValue(0.5);
    click("run");
    EXPECT_EQ(headline(), "The kernel timed out");

    retype("while", "if");
    page().findChild<QDoubleSpinBox*>("timeLimit")->setValue(60);
    click("run");
    EXPECT_THAT(headline(), HasSubstr("the output is right"));
}

TEST_F(Kernel, ABareSourceGetsADraftedLaunchAndItsBuffersAreSaved)
{
    open(scratch.write(
        "fill.cl", "kernel void fill(global int* out) { out[get_global_id(0)] = 7 + get_global_id(0); }"));
    EXPECT_EQ(headline(), "No launch yet");
    click("run");
    showTab("values");
    EXPECT_EQ(rows().at(0), "0 | 7");
    EXPECT_FALSE(os::stampOf(scratch / "fill.launch.json"));

    showTab("fill.launch.json");
    retype("\"local\"", "\"locl\"");
    EXPECT_THAT(facts(), HasSubstr("locl: unknown key"));
    retype("locl", "local");
    chooseWhenAsked(scratch.path());
    menu("saveBuffers");
    EXPECT_EQ(ok(tensor::parseNpy(contentOf(scratch / "out.npy"))).bytes.substr(0, 5), std::string("\7\0\0\0\10", 5));
}

TEST_F(Kernel, OnceThereIsALaunchAnotherKernelTakesANewDraft)
{
    open(scratch.write("two.cl", "kernel void first(int n) {}\nkernel void second(int n) {}\n"));
    EXPECT_TRUE(page().findChild<QComboBox*>("kernelToDraft")->isVisible());
    click("run");
    EXPECT_FALSE(page().findChild<QComboBox*>("kernelToDraft")->isVisible());
    menu("draft_second");
    click("run");
    EXPECT_THAT(facts(), HasSubstr("second: global"));
}

TEST_F(Kernel, TheFormEditsTheLaunchAndWrongElementsAreMarked)
{
    openKernel("out[get_global_id(0)] = get_global_id(0) == 10 ? 5 : 8;");
    showTab("launchForm");
    type("out", "Expected", "fill 8");
    type("Local size", "Size or value", "16");
    EXPECT_EQ(headline(), "k: global 64, local 16");
    type("out", "Starts as", "sevens");
    EXPECT_THAT(banner(), HasSubstr("write one of: random SEED"));

    click("run");
    showTab("bufferView");
    const present::HeatMap& map = shown<HeatMapView>(page()).map();
    EXPECT_EQ(std::ranges::count(map.tiles, true, &present::HeatMap::Tile::faulty), 1);
    EXPECT_EQ(map.tip(10).english(), "out[10] is 5, not 8");
    showTab("wrong");
    EXPECT_THAT(rows(), ElementsAre("out[10] | 5 | 8"));
}

TEST_F(Kernel, TheCompositeSampleShowsItsPlanAndTakesADescriptorsTensors)
{
    click("blend/blend.json");
    showTab("dispatches");
    EXPECT_THAT(rows(), testing::Contains(HasSubstr("src_offset_first_element_in_bytes=43504")));
    click("run");
    EXPECT_THAT(headline(), HasSubstr("the output is right"));

    window().tabs().openTab(CompareTab{"Add(f32[5,2,8,16], f32[2,1,16])", ""});
    settle();
    click("descriptorToLaunch");
    EXPECT_EQ(headline(), "blend: 5 dispatches of global 4 x 8 x 2, local left to the driver");
    click("run");
    EXPECT_THAT(rows(), testing::Contains(StartsWith("dst | f32[5,2,8,16] | 100.0% (1,280) | nothing expected")));
}

TEST_F(Kernel, ProfilesHaveATimelineAndAHistory)
{
    click("blend/blend.json");
    page().findChild<QSpinBox*>("sampleCount")->setValue(3);
    click("profile");
    click("profile");
    showTab("timeline");
    EXPECT_EQ(spansShown(), 4U);
    menu("showHistory");
    EXPECT_EQ(headline(), "2 profiles of blend");
    showTab("history");
    activateRow(page(), "as expected");
    EXPECT_THAT(headline(), StartsWith("Median "));
}

TEST_F(Kernel, WithoutADriverOnlyLaunchingFails)
{
    qputenv("OCL_ICD_VENDORS", scratch.path().utf8().c_str());
    const auto restore = qScopeGuard([] { qunsetenv("OCL_ICD_VENDORS"); });
    start();
    EXPECT_EQ(devicePicker().currentText(), "No OpenCL device");
    openKernel("");
    click("run");
    EXPECT_THAT(facts(), HasSubstr("no OpenCL device was found"));
    open(samplePath("classifier.om"));
    EXPECT_THAT(headline(), StartsWith("Built for"));
}

TEST_F(Kernel, ThePickedDeviceRunsTheKernelAndIsRemembered)
{
    qputenv("POCL_DEVICES", "pthread basic");
    const auto restore = qScopeGuard([] { qunsetenv("POCL_DEVICES"); });
    start();
    openKernel("out[get_global_id(0)] = 7;");
    auto& devices = shown<DevicePicker>(window());
    const std::string first = devices.current()->name;
    QTest::keyClick(&devices, Qt::Key_Down);
    const std::string picked = devices.current()->name;
    ASSERT_NE(picked, first);
    click("run");
    EXPECT_THAT(facts(), HasSubstr(picked));
    start();
    EXPECT_EQ(devicePicker().current()->name, picked);
}

TEST_F(Kernel, ASourceThatChangesOnDiskIsReadAgainUnlessItIsEdited)
{
    openKernel("");
    scratch.write("k.cl", "// second\n");
    until([&] { return editor().text() == "// second\n"; });
    retype("second", "mine");
    scratch.write("k.cl", "// third\n");
    until([&] { return banner().find("still overrides") != std::string::npos; });
    EXPECT_EQ(editor().text(), "// mine\n");
}

} // namespace
} // namespace ks::test
