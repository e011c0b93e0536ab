#include "core/base/strings.h"
#include "core/kernels/isa/occupancy_report.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

using kernels::OccupancyLimit;

kernels::OccupancyResult occupancyOf(std::string_view target, const kernels::ResourceUse& use)
{
    return ok(kernels::calculateOccupancy({ok(kernels::targetNamed(target)), use}));
}

/// Gives how many rows there were.
int forEachAnswer(const Path& table, const std::function<void(std::string_view, std::vector<std::uint64_t>)>& check)
{
    const std::string text = contentOf(vectorPath("analysis") / table);
    int rows = 0;
    for (const std::string_view line : split(trimmed(*after(text, "\n")), '\n')) {
        std::vector<std::uint64_t> numbers;
        for (const std::string_view cell : split(*after(line, "\t"), '\t')) {
            numbers.push_back(*parseNumber<std::uint64_t>(trimmed(cell)));
        }
        SCOPED_TRACE(line);
        check(line.substr(0, line.find('\t')), numbers);
        ++rows;
    }
    return rows;
}

TEST(Occupancy, IsLlvmsForAmdAndCudasForNvidia)
{
    EXPECT_EQ(forEachAnswer("occupancy-amd.tsv",
                  [](std::string_view target, const std::vector<std::uint64_t>& row) {
                      EXPECT_EQ(occupancyOf(target, {row[0], row[1], row[2], row[3]}).occupancy.resident, row[4]);
                  }),
        420);
    EXPECT_EQ(forEachAnswer("occupancy-nvidia.tsv",
                  [](std::string_view target, const std::vector<std::uint64_t>& row) {
                      EXPECT_EQ(occupancyOf(target, {row[0], 0, row[1], row[2]}).occupancy.groups, row[3]);
                  }),
        960);
}

TEST(Occupancy, NamesItsLimitAndTheSmallestSaving)
{
    const auto byRegisters = occupancyOf("GFX1100", {.registers = 124, .groupSize = 256});
    EXPECT_EQ(kernels::occupancyText(byRegisters).english(), "10 of 16 waves on a SIMD, limited by registers");
    EXPECT_EQ(kernels::occupancyAdvice(byRegisters).english(), "With at most 120 registers, occupancy would be 75.0%.");

    // Three groups fit 100 KiB if each takes a third, less the driver's 1 KiB, in steps of 128 bytes.
    const auto byMemory = occupancyOf("sm86", {.registers = 32, .localBytes = 40'000, .groupSize = 256});
    EXPECT_EQ(byMemory.occupancy.limit, OccupancyLimit::LocalMemory);
    EXPECT_THAT(kernels::occupancyAdvice(byMemory).english(), HasSubstr("33,024 bytes"));

    EXPECT_EQ(occupancyOf("sm_86", {.registers = 16, .groupSize = 32}).occupancy.limit, OccupancyLimit::GroupSize);
    EXPECT_EQ(occupancyOf("sm_86", {.registers = 16, .groupSize = 256}).occupancy.limit, OccupancyLimit::Nothing);
    EXPECT_EQ(occupancyOf("pvc", {.registers = 256, .groupSize = 64, .width = 16}).occupancy.resident, 32U);
    EXPECT_EQ(occupancyOf("gfx1030", {.registers = 256, .groupSize = 1024}).occupancy.resident, 0U);
    EXPECT_THAT(errorOf(kernels::calculateOccupancy({ok(kernels::targetNamed("gfx803")), {}})), HasSubstr("gfx803"));
}

TEST(Occupancy, NeverGrowsWithWhatAGroupTakes)
{
    EXPECT_TRUE(rc::check([] {
        const kernels::Target target = *rc::gen::elementOf(kernels::usualTargets());
        kernels::ResourceUse use{between<std::uint64_t>(0, 300), between<std::uint64_t>(0, 110),
            between<std::uint64_t>(0, 70'000), between<std::uint64_t>(1, 1100)};
        const kernels::Occupancy before = *kernels::occupancyOn(target, use);
        use.registers += between<std::uint64_t>(0, 50);
        use.localBytes += between<std::uint64_t>(0, 9000);
        RC_ASSERT(before.resident <= before.most);
        RC_ASSERT(kernels::occupancyOn(target, use)->resident <= before.resident);
    }));
}

} // namespace
} // namespace ks::test
