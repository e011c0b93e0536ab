#include "core/kernels/tuning/tuning_file.h"
#include "tests/kernels/window/kernel_fixture.h"
#include "widgets/common/facts_view.h"
#include "widgets/common/heat_map_view.h"

#include <QSpinBox>

namespace ks::test {
namespace {

TEST_F(Kernel, TuningFindsTheOneRightConfigurationAndAppliesIt)
{
    openKernel("out[get_global_id(0)] = V + get_local_size(0);",
        R"("config_id": "k", "defines": {"V": 1}, "local": [2], "tune": {"defines": {"V": [1, 3]}, "local": [2, 4]},)");
    const std::string onDisk = contentOf(scratch / "k.json");
    pressKey(Qt::Key_F8);
    EXPECT_THAT(facts(), AllOf(HasSubstr("V=3, local 4"), HasSubstr("4 of 4: 1 ok, 3 wrong")));
    auto& map = shown<HeatMapView>(page());
    EXPECT_EQ(map.map().xLabel.english(), "V");
    QTest::keyClick(&shown<QComboBox>(map), Qt::Key_Down);
    settle();
    EXPECT_EQ(map.map().xLabel.english() + map.map().yLabel.english(), "local_xV");

    chooseWhenAsked(scratch / "acl.csv");
    menu("ACL Tuner File…");
    EXPECT_EQ(contentOf(scratch / "acl.csv"), "lws\nk;4;1;1\n");
    chooseWhenAsked(scratch / "t4.json");
    menu("T4 Results…");
    EXPECT_THAT(runCopiedCommand().out, HasSubstr("V=3, local 4"));

    QWidget* canvas = map.childAt(map.rect().center());
    QTest::mouseClick(canvas, Qt::LeftButton, {}, QPoint(canvas->width() * 2 / 3, canvas->height() * 2 / 3));
    EXPECT_THAT(banner(), StartsWith("V=3, local 4: "));
    click("Apply This");
    click("Show Launch");
    click("Run");
    EXPECT_THAT(headline(), HasSubstr("the output is right"));
    EXPECT_EQ(contentOf(scratch / "k.json"), onDisk);

    open(scratch / "t4.json");
    EXPECT_THAT(facts(), HasSubstr("V=3, local 4"));
    chooseWhenAsked(scratch / "k.json");
    selectRow(page(), "| 1 | 4 |");
    click("Apply");
    EXPECT_THAT(banner(), StartsWith("k.json now has V=1, local 4"));
    open(scratch / "acl.csv");
    EXPECT_THAT(rows(), ElementsAre("k | 4 x 1 x 1"));
}

TEST_F(Kernel, ATuningShowsResultsAsTheyComeAndResumesAfterAStop)
{
    openKernel("while (V == 3 && *(volatile global int*)out) {} out[get_global_id(0)] = 7 + (V == 1);",
        R"("tune": {"defines": {"V": [1, 3, 4]}, "local": [64]}, "local": [64],)");
    shown<QDoubleSpinBox>(page()).setValue(3600);
    press(window(), "Tune");
    until([&] { return page().findChild<FactsView*>()->toPlainText().contains("1 of 3: 1 wrong"); });
    click("Stop");
    EXPECT_THAT(banner(), HasSubstr("The results so far are saved"));
    Job::waitForAll();
    EXPECT_EQ(ok(kernels::loadTuning(std::get<workspace::TuneTab>(page().tab()).results)).trials.size(), 1U);

    shown<QDoubleSpinBox>(page()).setValue(2);
    click("Resume");
    EXPECT_THAT(facts(), HasSubstr("3 of 3: 1 ok, 1 wrong, 1 timed out"));
    click("Apply Best");
    EXPECT_THAT(banner(), StartsWith("k.json now has V=4"));
}

} // namespace
} // namespace ks::test
