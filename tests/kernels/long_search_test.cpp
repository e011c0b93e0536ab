#include "core/kernels/tuning/search.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

#include <numeric>

namespace ks::test {
namespace {

TEST(LongSearch, AStepCostsNoMoreAfterManyResults)
{
    kernels::Lattice lattice{{100, 100, 100}};
    lattice.points.resize(1'000'000);
    std::iota(lattice.points.begin(), lattice.points.end(), 0);
    const auto search = kernels::guidedSearch(lattice, 1);
    const auto distance = [&](kernels::Lattice::Point point) {
        double sum = 0;
        for (const std::uint64_t digit : lattice.digitsOf(point)) {
            sum += std::abs(static_cast<double>(digit) - 40);
        }
        return sum;
    };
    std::set<kernels::Lattice::Point> tried;
    const auto visitsIn = [&](int steps) {
        const std::uint64_t before = search->pointsVisited();
        for (int step = 0; step < steps; ++step) {
            const kernels::Lattice::Point point = *search->next(0);
            tried.insert(point);
            search->learn(point, distance(point));
        }
        return search->pointsVisited() - before;
    };
    // The first steps are cheaper than any later ones, as the best points still have free neighbours.
    visitsIn(2000);
    const std::uint64_t early = visitsIn(1000);
    ASSERT_GT(early, 1000U);
    visitsIn(16'000);
    EXPECT_LT(visitsIn(1000), 2 * early);
    EXPECT_EQ(tried.size(), 20'000U);
    EXPECT_TRUE(tried.contains(404'040));
}

TEST(LongSearch, FindsEachValueOfTheLongestList)
{
    std::vector<int> values(65'535);
    std::iota(values.rbegin(), values.rend(), 0);
    text::Json launch{{"source", "/k.cl"}, {"kernel", "k"}, {"global", 64}};
    launch["tune"]["defines"]["A"] = values;
    const kernels::LaunchPlanner planner = ok(kernels::LaunchPlanner::open(
        ok(kernels::parseLaunchFile(launch.dump(), "/k.json")), {{{os::resolvedPath("/k.cl"), "kernel void k() {}"}}}));
    const kernels::TuningSpace space = ok(kernels::TuningSpace::of(planner.file(), {}, {}));
    ASSERT_EQ(space.size(), values.size());
    EXPECT_TRUE(std::ranges::all_of(
        space.lattice().points, [&](kernels::Lattice::Point point) { return space.find(space.at(point)) == point; }));
    kernels::Configuration outside;
    outside.defines["A"] = "65535";
    EXPECT_FALSE(space.find(outside));
}

} // namespace
} // namespace ks::test
