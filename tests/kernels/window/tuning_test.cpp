#include "core/kernels/tuning/tuning_file.h"
#include "tests/kernels/window/kernel_fixture.h"
#include "widgets/common/facts_view.h"
#include "widgets/common/heat_map_view.h"
#include "widgets/kernels/kernel_tabs.h"

#include <QPushButton>
#include <QSpinBox>

namespace ks::test {
namespace {

QPushButton& startButton(const Page& page)
{
    return *page.findChild<QPushButton*>("startTuning");
}

TEST_F(Kernel, TuningFindsTheOneRightConfigurationAndAppliesIt)
{
    openKernel("out[get_global_id(0)] = V + get_local_size(0);",
        R"("config_id": "k", "defines": {"V": 1}, "local": [2], "tune": {"defines": {"V": [1, 3]}, "local": [2, 4]},)");
    const std::string onDisk = contentOf(scratch / "k.json");
    pressKey(Qt::Key_F8);
    EXPECT_EQ(figures(), "4 configurations; 2 builds; 2 parameters");
    pressKey(Qt::Key_F8);
    EXPECT_THAT(facts(), AllOf(HasSubstr("V=3, local 4"), HasSubstr("4 of 4: 1 ok, 3 wrong")));
    auto& map = shown<HeatMapView>(page());
    EXPECT_EQ(map.map().xLabel.english(), "V");
    QTest::keyClick(map.findChild<QComboBox*>("mapAcross"), Qt::Key_Down);
    settle();
    EXPECT_EQ(map.map().xLabel.english() + map.map().yLabel.english(), "local_xV");

    chooseWhenAsked(scratch / "acl.csv");
    menu("exportTunerFile");
    EXPECT_EQ(contentOf(scratch / "acl.csv"), "lws\nk;4;1;1\n");
    chooseWhenAsked(scratch / "t4.json");
    menu("exportT4");
    EXPECT_THAT(page().command().words(), testing::Contains("-o"));
    EXPECT_THAT(runCopiedCommand().out, AllOf(StartsWith(summary()), HasSubstr("V=3, local 4")));

    QWidget* canvas = map.childAt(map.rect().center());
    QTest::mouseClick(canvas, Qt::LeftButton, {}, QPoint(canvas->width() * 2 / 3, canvas->height() * 2 / 3));
    EXPECT_THAT(banner(), StartsWith("V=3, local 4: "));
    click("bannerAction");
    click("bannerAction");
    click("run");
    EXPECT_THAT(headline(), HasSubstr("the output is right"));
    EXPECT_EQ(contentOf(scratch / "k.json"), onDisk);

    open(scratch / "t4.json");
    EXPECT_THAT(facts(), HasSubstr("V=3, local 4"));
    chooseWhenAsked(scratch / "k.json");
    selectRow(page(), "| 1 | 4 |");
    click("applyRow");
    EXPECT_THAT(banner(), StartsWith("k.json now has V=1, local 4"));
    open(scratch / "acl.csv");
    EXPECT_THAT(rows(), ElementsAre("k | 4 x 1 x 1"));
    EXPECT_THAT(runCopiedCommand().out, HasSubstr("4 x 1 x 1"));
}

TEST_F(Kernel, ATuningShowsResultsAsTheyComeAndResumesAfterAStop)
{
    openKernel("while (V == 3 && *(volatile global int*)out) {} out[get_global_id(0)] = 7 + (V == 1);",
        R"("tune": {"defines": {"V": [1, 3, 4]}, "local": [64]}, "local": [64],)");
    shown<QDoubleSpinBox>(page()).setValue(3600);
    click("tune");
    press(window(), "startTuning");
    until([&] { return page().findChild<FactsView*>()->toPlainText().contains("1 of 3: 1 wrong"); });
    click("startTuning");
    EXPECT_THAT(banner(), HasSubstr("The results so far are saved"));
    Job::waitForAll();
    EXPECT_EQ(ok(kernels::loadTuning(page().tab().as<TuneTab>()->results)).trials.size(), 1U);

    shown<QDoubleSpinBox>(page()).setValue(2);
    EXPECT_EQ(startButton(page()).text(), "Resume");
    click("startTuning");
    EXPECT_THAT(facts(), HasSubstr("3 of 3: 1 ok, 1 wrong, 1 timed out"));
    click("applyBest");
    EXPECT_THAT(banner(), StartsWith("k.json now has V=4"));
}

TEST_F(Kernel, ATuningsCopiedCommandResumesWhenItsButtonWould)
{
    openKernel("out[get_global_id(0)] = 7;", R"("tune": {"local": [8, 16]},)");
    const Path results = scratch / "results.json";
    const std::string device = shown<DevicePicker>(window()).choice();
    ASSERT_EQ(cli({"tune", scratch / "k.json", "--device", device, "--max-configs", "1", "-o", results}).status, 0);
    const std::string partial = contentOf(results);
    open(results);
    EXPECT_EQ(startButton(page()).text(), "Resume");
    EXPECT_THAT(page().command().words(), testing::Contains(results.utf8()));

    // After a change to the source, neither the button nor the command touches the old results.
    const std::string source = contentOf(scratch / "k.cl");
    scratch.write("k.cl", source + "// changed\n");
    page().reload();
    settle();
    EXPECT_EQ(startButton(page()).text(), "Start Tuning");
    EXPECT_THAT(runCopiedCommand().out, HasSubstr("3 of 3"));
    EXPECT_EQ(contentOf(results), partial);

    scratch.write("k.cl", source);
    EXPECT_THAT(runCopiedCommand().out, HasSubstr("3 of 3"));
    EXPECT_EQ(ok(kernels::loadTuning(results)).trials.size(), 3U);

    // Complete results are only shown.
    page().reload();
    settle();
    EXPECT_THAT(page().command().words(), ElementsAre("tune", results.utf8()));
    EXPECT_THAT(runCopiedCommand().out, HasSubstr("3 of 3"));
}

} // namespace
} // namespace ks::test
