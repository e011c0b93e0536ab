#include "tests/kernels/window/kernel_fixture.h"
#include "tests/support/opencl_client.h"
#include "widgets/common/heat_map_view.h"
#include "widgets/common/timeline_view.h"

#include <QComboBox>

namespace ks::test {
namespace {

TEST_F(Kernel, ACapturesTimelineZoomsToOneCallAndARangeFiltersItsTable)
{
    Words command{"capture", "-o", scratch / "run", "--"};
    std::ranges::copy(openClClient(R"(import time
program = build("kernel void early() {} kernel void late() {}")
for kernel in (program.early, program.late):
    for _ in range(3): kernel(queue, (1,), None).wait()
    time.sleep(0.2))"),
        std::back_inserter(command));
    ASSERT_EQ(cli(command).status, 0);
    open(scratch / "run");
    showTab("timeline");
    ASSERT_EQ(rows().size(), 2U);
    const auto timeline = shown<ReportView>(page()).report().timeline;
    const auto lane = std::ranges::find(timeline->lanes, "late", &present::Lane::name);
    const auto laneIndex = static_cast<std::size_t>(lane - timeline->lanes.begin());
    const present::Span last = lane->tracks.at(0).spans().at(2);
    const auto start = static_cast<double>(last.startNs);
    const auto length = static_cast<double>(std::max<std::uint64_t>(last.durationNs, 100));

    auto& view = shown<TimelineView>(page());
    view.setWindow({start - length, start + length});
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.pointAt(start, laneIndex) + QPoint(1, 0));
    ASSERT_NE(view.selectedSpan(), nullptr);
    EXPECT_EQ(view.selectedSpan()->item, last.item);
    EXPECT_THAT(details(), HasSubstr("late"));

    QTest::mousePress(view.viewport(), Qt::LeftButton, {}, view.pointAt(start - length / 4, laneIndex));
    QTest::mouseMove(view.viewport(), view.pointAt(start + length / 2, laneIndex));
    QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, view.pointAt(start + length / 2, laneIndex));
    settle();
    EXPECT_THAT(rows(), ElementsAre(testing::MatchesRegex("late .* 100.0% . 1 .*")));
    EXPECT_THAT(runCopiedCommand().out, StartsWith(summary()));
    click("wholeRun");
    EXPECT_EQ(rows().size(), 2U);
}

TEST_F(Kernel, TheRangeOfThreeSamplesIsGivenNoConfidence)
{
    open(frozenPath("profile-1-full.json"));
    EXPECT_THAT(figures(), StartsWith("20.0 µs median; ±50.0% its interval; 3 samples"));
}

TEST_F(Kernel, AnRgbaImageIsAPictureAndOneChannelOfItIsGrey)
{
    scratch.write("k.cl",
        "kernel void k(write_only image2d_t out)\n"
        "{ int x = get_global_id(0); write_imagef(out, (int2)(x, get_global_id(1)), (float4)(x == 2, 0, 0.2f, 1)); "
        "}\n");
    open(scratch.write("k.json", R"({"version": 1, "source": "k.cl", "kernel": "k", "global": [6, 5],
        "args": [{"name": "out", "image": {"order": "RGBA", "type": "UNORM_INT8", "width": 6, "height": 5}}]})"));
    click("run");
    showTab("bufferView");
    const present::HeatMap& map = shown<HeatMapView>(page()).map();
    ASSERT_EQ(std::pair(map.columns, map.rows), std::pair(6UL, 5UL));
    EXPECT_THAT(map.tiles[2].pixel.value(), ElementsAre(255, 0, 51, 255));
    EXPECT_THAT(map.tiles[3].pixel.value(), ElementsAre(0, 0, 51, 255));
    QTest::keyClick(page().findChild<QComboBox*>("bufferChannel"), Qt::Key_Down);
    settle();
    EXPECT_THAT(map.tiles[2].pixel.value(), ElementsAre(255, 255, 255, 255));
}

} // namespace

} // namespace ks::test
