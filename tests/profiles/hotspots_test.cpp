#include "core/documents/hotspots_job.h"
#include "tests/support/generators.h"
#include "tests/support/profiles.h"
#include <array>
#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

struct TimedRow {
    std::string type;
    std::string core;
    int startUs = 0;
    int durationUs = 0;
};

std::string tableOf(const std::vector<TimedRow>& rows)
{
    std::string table =
        "Name,Type,Accelerator Core,Start Time(us),Duration(us),Input Shapes,Input Data Types,Input Formats\n";
    for (const TimedRow& row : rows) {
        table += "k," + row.type + "," + row.core + "," + std::to_string(1000 + row.startUs) + ","
            + std::to_string(row.durationUs) + ",8,UINT64,ND\n";
    }
    return table;
}

present::Report hotspotsReport(const documents::HotspotsRequest& request)
{
    return report(ok(documents::findHotspots(request, Task())).hotspots);
}

TEST(Hotspots, TheSplitAgreesWithAClockThatTicksEachMicrosecond)
{
    const Scratch scratch;
    EXPECT_TRUE(rc::check([&] {
        std::vector<TimedRow> rows(between<std::size_t>(1, 8));
        // For each microsecond, bit 0 is set while computing, and bit 1 while communicating.
        std::array<unsigned, 100> busy{};
        for (TimedRow& row : rows) {
            row = {"Add", *rc::gen::element<std::string>("AI_CORE", "HCCL"), between(0, 70), between(1, 25)};
            for (unsigned& tick : std::span(busy).subspan(
                     static_cast<std::size_t>(row.startUs), static_cast<std::size_t>(row.durationUs))) {
                tick |= row.core == "HCCL" ? 2U : 1U;
            }
        }
        const auto ticks = [&](unsigned state) { return static_cast<double>(std::ranges::count(busy, state)); };
        const auto endOf = [](const TimedRow& row) { return row.startUs + row.durationUs; };
        const int length =
            endOf(std::ranges::max(rows, {}, endOf)) - std::ranges::min(rows, {}, &TimedRow::startUs).startUs;
        const text::Json process = hotspotsJson(scratch.write("kernels.csv", tableOf(rows)))["processes"][0];
        RC_ASSERT(process["computing_us"].get<double>() == ticks(1) + ticks(3));
        RC_ASSERT(process["communication_us"].get<double>() == ticks(2) + ticks(3));
        RC_ASSERT(process["exposed_communication_us"].get<double>() == ticks(2));
        RC_ASSERT(process["idle_us"].get<double>() == length - ticks(1) - ticks(2) - ticks(3));
    }));
}

TEST(Hotspots, FallBacksAndConversionsAreSummedAndNamed)
{
    const Scratch scratch;
    const text::Json found = hotspotsJson(scratch.write("kernels.csv",
        tableOf({{"Cast", "AI_CPU", 0, 300}, {"TransData", "AI_VECTOR_CORE", 300, 200},
            {"MatMulV2", "AI_CORE", 500, 500}})));
    EXPECT_EQ(found["processes"][0]["ai_cpu_us"], 300);
    EXPECT_EQ(found["processes"][0]["conversion_us"], 500);
    EXPECT_THAT(found["findings"].dump(), AllOf(HasSubstr("ai_cpu"), HasSubstr("UINT64"), HasSubstr("reorder")));
}

TEST(Hotspots, PipesAreWeightedByDuration)
{
    const Scratch scratch;
    const text::Json add = hotspotsJson(scratch.write("kernels.csv",
        "Name,Type,Duration(us),Input Shapes,aiv_vec_ratio,aiv_mte2_ratio\na,Add,30,8,0.1,0.9\nb,Add,10,9,0.9,0.1\n"))
        ["processes"][0]["operators"][0];
    EXPECT_NEAR(add["pipes"]["aiv_vec"].get<double>(), 0.3, 1e-6);
    EXPECT_NEAR(add["pipes"]["aiv_mte2"].get<double>(), 0.7, 1e-6);
    EXPECT_EQ(add["busiest_pipe"], "aiv_mte2");
}

TEST(Hotspots, TheSlowestRankIsTheOneThatTheOthersWaitFor)
{
    const Scratch scratch;
    for (const int rank : {0, 1, 2}) {
        const std::int64_t ownUs = rank == 1 ? 900 : 200;
        writeProfile(scratch,
            {{{aclnnCall("Mul", "8", 0, ownUs), {"hccl", {{"hcom_allReduce_", "", 1000 - ownUs, "HCCL"}}}}}, rank},
            "rank" + std::to_string(rank) + "_ascend_pt");
    }
    EXPECT_EQ(hotspotsJson(scratch.path())["slowest"], 1);
    EXPECT_EQ(ok(documents::findHotspots({.paths = {scratch.path()}, .rank = 2}, Task())).hotspots->rows.at(0).timeNs,
        200'000);
}

TEST(Hotspots, UnrelatedRunsHaveNoSlowestAndASmallLagIsNoFinding)
{
    const Scratch scratch;
    const auto hotspotsOfPair = [&](const Path& folder, std::optional<int> first, std::optional<int> second) {
        writeProfile(scratch, {{{aclnnCall("Mul", "8", 0, 1000)}}, first}, folder / "a_ascend_pt");
        writeProfile(scratch, {{{aclnnCall("Mul", "8", 0, 1003)}}, second}, folder / "b_ascend_pt");
        return hotspotsJson(scratch / folder);
    };
    EXPECT_TRUE(hotspotsOfPair("alone", {}, {})["slowest"].is_null());
    EXPECT_TRUE(hotspotsOfPair("twice", 0, 0)["slowest"].is_null());
    const text::Json ranks = hotspotsOfPair("ranks", 0, 1);
    EXPECT_EQ(ranks["slowest"], 1);
    EXPECT_THAT(ranks["findings"].dump(), Not(HasSubstr("slowest_rank")));
}

TEST(Hotspots, TheSplitOfARangeIsNoLongerThanTheRange)
{
    const Scratch scratch;
    const Path table = scratch.write("kernels.csv", tableOf({{"Add", "AI_CORE", 0, 100}, {"Sum", "HCCL", 120, 500}}));
    const auto split =
        ok(documents::findHotspots({.paths = {table}, .range = {{90'000, 150'000}}}, Task())).hotspots->split();
    ASSERT_TRUE(split);
    EXPECT_EQ(split->computingNs, 10'000);
    EXPECT_EQ(split->idleNs, 20'000);
    EXPECT_EQ(split->exposedNs, 30'000);
}

TEST(Hotspots, ATimelineOf2023HasTasksWithoutConnections)
{
    const Scratch scratch;
    const text::Json found = hotspotsJson(scratch.write("msprof.json",
        R"([{"name": "Add", "pid": 3, "tid": 2, "ts": 10.5, "dur": 250, "ph": "X", "args": {"Task Type": "AI_CORE"}}])"));
    EXPECT_EQ(found["total_ms"], 0.25);
}

TEST(Hotspots, ABrokenRowMakesTheProfilePartial)
{
    const Scratch scratch;
    const std::string table = tableOf({{"Add", "AI_CORE", 0, 100}});
    EXPECT_EQ(hotspotsJson(scratch.write("whole.csv", table))["partial"], false);
    EXPECT_EQ(hotspotsJson(scratch.write("cut.csv", table + "k,Mul,AI_C"))["partial"], true);
}

TEST(Hotspots, OneRecordedCoreDoesNotStandForAllLaunches)
{
    const profiles::HotspotRows rows{{.name = "Cast"}, {.name = "Cast", .implementation = "AI_CPU"}};
    EXPECT_EQ(merged(rows, profiles::RowKey::Name).at(0).implementation, "?, AI_CPU");
}

TEST(Hotspots, ABaselineIsComparedByStepAndTheHeadlineSumsAnOperatorsShapes)
{
    const Scratch scratch;
    const std::vector before{aclnnCall("Gelu", "32", 0, 500), aclnnCall("Mul", "8", 0, 100)};
    const Path baseline = writeProfile(scratch, {{before, before, before}}, "before_ascend_pt");
    const Path now = writeProfile(scratch, {{{aclnnCall("Gelu", "48", 0, 510), aclnnCall("Mul", "8", 0, 300)}}});
    EXPECT_EQ(hotspotsJson(now, baseline)["processes"][0]["changes"], R"([
        {"op_type": "Gelu", "inputs": "48", "count": 1, "time_us": 510, "baseline_count": 0, "baseline_time_us": 0},
        {"op_type": "Gelu", "inputs": "32", "count": 0, "time_us": 0, "baseline_count": 1, "baseline_time_us": 500},
        {"op_type": "Mul", "inputs": "8", "count": 1, "time_us": 300, "baseline_count": 1, "baseline_time_us": 100}])"_json);
    EXPECT_THAT(hotspotsReport({.paths = {now}, .baseline = baseline}).headline.english(),
        AllOf(StartsWith("A step takes 810 "), HasSubstr("Mul changed most: 200 ")));
}

TEST(Hotspots, WhatIsNotRecordedIsNotZero)
{
    const Scratch scratch;
    const text::Json found =
        hotspotsJson(scratch.write("api_statistic.csv", make::profileTexts({{{aclnnCall("Mul", "8")}}}).apiTable));
    EXPECT_TRUE(found["total_ms"].is_null());
    for (const char* key : {"computing_us", "communication_us", "idle_us", "ai_cpu_us", "conversion_us"}) {
        EXPECT_TRUE(found["processes"][0].at(key).is_null()) << key;
    }
}

TEST(Hotspots, AtLevelZeroTheOperatorsGoByTheKernelsNames)
{
    const Scratch scratch;
    const text::Json process = hotspotsJson(scratch.write("kernel_details.csv",
        "Name,Type,Accelerator Core,Start "
        "Time(us),Duration(us)\naclnnMul_MulAiCore_Mul,N/A,N/A,10,3\ntrans_TransData_12,N/A,N/A,20,2\nMul3,N/A,N/"
        "A,30,1\n"))["processes"][0];
    EXPECT_EQ(process["cores_recorded"], false);
    ASSERT_EQ(process["operators"].size(), 2);
    EXPECT_EQ(process["operators"][0]["op_type"], "Mul");
    EXPECT_EQ(process["operators"][0]["count"], 2);
    EXPECT_EQ(process["operators"][1]["op_type"], "TransData");
}

} // namespace
} // namespace ks::test
