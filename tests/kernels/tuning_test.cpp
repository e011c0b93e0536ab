#include "core/kernels/tuning/export.h"
#include "core/kernels/tuning/resume.h"
#include "core/kernels/tuning/search.h"
#include "core/kernels/tuning/tuning_file.h"
#include "core/kernels/tuning/tuning_map.h"
#include "core/kernels/tuning/tuning_report.h"
#include "core/present/table_export.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

#include <random>

namespace ks::test {
namespace {

Result<kernels::TuningSpace> spaceOf(const text::Json& tune)
{
    const text::Json launch{{"source", "/k.cl"}, {"kernel", "k"}, {"global", 64}, {"tune", tune}};
    KS_TRY(file, kernels::parseLaunchFile(launch.dump(), "/k.json"));
    KS_TRY(planner, kernels::LaunchPlanner::open(file, {{{os::resolvedPath("/k.cl"), "kernel void k() {}"}}}));
    return kernels::TuningSpace::of(planner.file(), {.largestGroup = 256, .largestGroupSizes = {256, 256, 256}}, {});
}

TEST(TuningSpace, HoldsExactlyWhatTheConstraintsAllow)
{
    EXPECT_TRUE(rc::check([] {
        const int most = between(0, 70);
        const int unwanted = between(1, 4);
        const kernels::TuningSpace space =
            ok(spaceOf({{"defines", {{"A", {1, 2, 3}}, {"B", {4, 1}}}}, {"local", {4, 16}},
                {"constraints", {"A * B * local_x <= " + std::to_string(most), "A != " + std::to_string(unwanted)}}}));
        for (int index = 0; index < 12; ++index) {
            const int a = 1 + index / 4;
            const int b = index % 2 == 0 ? 4 : 1;
            const int local = index % 4 < 2 ? 4 : 16;
            const kernels::Configuration configuration{
                {{"A", std::to_string(a)}, {"B", std::to_string(b)}}, {static_cast<std::uint64_t>(local)}};
            const auto point = space.find(configuration);
            RC_ASSERT(point.has_value() == (a * b * local <= most && a != unwanted));
            RC_ASSERT((!point || space.at(*point) == configuration));
        }
    }));
}

TEST(TuningSpace, NamesABadConstraintAndRefusesAHugeSpace)
{
    EXPECT_THAT(errorOf(spaceOf({{"defines", {{"A", {1, 2}}}}, {"constraints", "a < 2"}})),
        AllOf(HasSubstr("tune.constraints"), HasSubstr("the names are A")));
    text::Json tune;
    for (char name = 'A'; name <= 'Z'; ++name) {
        tune["defines"][std::string(1, name)] = {1, 2, 3, 4, 5, 6, 7, 8};
    }
    EXPECT_THAT(errorOf(spaceOf(tune)), HasSubstr("more combinations than 64 bits can count"));
}

TEST(Search, GivesEveryPointOnceExceptThoseItKnows)
{
    EXPECT_TRUE(rc::check([] {
        kernels::Lattice lattice{{3, 4, 2}};
        std::vector<kernels::Lattice::Point> met;
        for (kernels::Lattice::Point point = 0; point < 24; ++point) {
            if (between(0, 3) > 0) {
                lattice.points.push_back(point);
            }
        }
        const auto search =
            between(0, 1) == 0 ? kernels::fullSearch(lattice, 8) : kernels::guidedSearch(lattice, between(0UL, 99UL));
        for (const kernels::Lattice::Point point : lattice.points) {
            if (between(0, 5) == 0) {
                search->learn(met.emplace_back(point), 1);
            }
        }
        for (std::set<std::size_t> busy{0, 1, 2}; !busy.empty();) {
            const std::size_t worker = *rc::gen::elementOf(busy);
            if (const auto point = search->next(worker)) {
                search->learn(
                    met.emplace_back(*point), *point % 5 == 0 ? std::nullopt : std::optional<double>(*point % 7));
            } else {
                busy.erase(worker);
            }
        }
        std::ranges::sort(met);
        RC_ASSERT(met == lattice.points);
    }));
}

TEST(Search, TheGuidedOneFindsTheBottomOfABowlEarly)
{
    kernels::Lattice lattice{{10, 10, 10, 10}, std::vector<kernels::Lattice::Point>(10'000)};
    std::iota(lattice.points.begin(), lattice.points.end(), 0);
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        const auto search = kernels::guidedSearch(lattice, seed);
        int evaluations = 0;
        for (double score = 1; score > 0; ++evaluations) {
            const kernels::Lattice::Point point = *search->next(0);
            score = 0;
            for (const std::uint64_t digit : lattice.digitsOf(point)) {
                score += std::pow(static_cast<double>(digit) - 3, 2);
            }
            search->learn(point, score);
        }
        EXPECT_LT(evaluations, 400);
    }
}

/// A loaded machine: slow drift that both meet, jitter, and now and then a long stall.
kernels::SpeedVerdict verdictOn(double slowdown, std::uint64_t seed)
{
    std::mt19937_64 random(seed);
    double load = 1;
    const auto launch = [&](std::size_t index) -> Result<std::uint64_t> {
        const auto share = [&] { return static_cast<double>(random() % 1000) / 1000; };
        if (share() < 0.05) {
            load = 1 + share();
        }
        const auto time = static_cast<std::uint64_t>(
            1e5 * load * (1 + 0.2 * share()) * (share() < 0.05 ? 4 : 1) * (index == 1 ? slowdown : 1));
        return time;
    };
    const auto times = ok(kernels::timeInterleaved(2, launch, {}, {}));
    return kernels::comparePaired(times[0], times[1]).verdict;
}

TEST(PairedBenchmark, IdenticalCodeIsSeldomCalledDifferentAndAFifthMoreIs)
{
    int falseVerdicts = 0;
    int detected = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const kernels::SpeedVerdict same = verdictOn(1, seed);
        if (same == kernels::SpeedVerdict::Faster || same == kernels::SpeedVerdict::Slower) {
            ++falseVerdicts;
        }
        if (verdictOn(1.2, seed) == kernels::SpeedVerdict::Slower) {
            ++detected;
        }
    }
    EXPECT_LE(falseVerdicts, 5);
    EXPECT_GE(detected, 95);
}

TEST(PairedBenchmark, NoiseThatLeavesAHundredRoundsOpenGetsMore)
{
    // In the first hundred rounds the second is as often much faster as it is a fifth slower.
    const auto verdict = [](os::Deadline overtime) {
        std::uint64_t round = 0;
        const auto launch = [&](std::size_t index) -> Result<std::uint64_t> {
            round += index;
            const std::uint64_t second = round <= 100 && round % 2 == 0 ? 600 : 1200;
            const std::uint64_t time = index == 0 ? 1000 : second;
            return time;
        };
        const auto times = ok(kernels::timeInterleaved(2, launch, overtime, {}));
        return std::pair(times[0].size(), kernels::comparePaired(times[0], times[1]).verdict);
    };
    EXPECT_EQ(verdict({}), std::pair(std::size_t{100}, kernels::SpeedVerdict::Unresolved));
    EXPECT_EQ(verdict(os::Deadline::max()), std::pair(std::size_t{200}, kernels::SpeedVerdict::Slower));
}

/// V=1 is untuned.
std::shared_ptr<const kernels::Tuning> tuningWith(const std::vector<std::uint64_t>& times)
{
    kernels::Tuning tuning{.untuned = kernels::Configuration{{{"V", "1"}}}, .finished = true};
    for (const std::uint64_t time : times) {
        const kernels::Configuration configuration{{{"V", std::to_string(tuning.trials.size() + 1)}}};
        tuning.trials.push_back({.configuration = configuration, .score = static_cast<double>(time)});
        tuning.finalists.push_back({configuration, std::vector(20, time)});
    }
    return std::make_shared<const kernels::Tuning>(tuning);
}

TEST(Finalists, ATieHasTheSameWinnerWhicheverWasLucky)
{
    for (const auto& tuning : {tuningWith({200, 100, 102}), tuningWith({200, 100, 98})}) {
        const present::Report report = kernels::report(tuning);
        EXPECT_EQ(report.headline.english(), "2.00 times faster than untuned (2.00 to 2.00), at 100 ns");
        EXPECT_EQ(report.facts.at(0).value.text + "; " + report.facts.at(1).value.text,
            "V=2; 2 finalists are within 5% of each other");
        EXPECT_THAT(present::toTabbed(report.tables.front(), {2}), HasSubstr("2.00 times slower; untuned"));
    }
    EXPECT_EQ(
        kernels::report(tuningWith({103, 100, 300})).headline.english(), "Nothing beats the untuned launch, at 103 ns");
}

TEST(Resuming, NeedsSomethingLeftToDo)
{
    kernels::Tuning complete = *tuningWith({100, 200});
    complete.launch = "/k.json";
    complete.file = "/results.json";
    complete.spaceSize = 2;
    const auto resumesAfter = [&](const std::function<void(kernels::Tuning&)>& change) {
        kernels::Tuning changed = complete;
        change(changed);
        return kernels::resuming({}, changed).results == complete.file;
    };
    EXPECT_FALSE(resumesAfter([](kernels::Tuning&) {}));
    EXPECT_TRUE(resumesAfter([](kernels::Tuning& tuning) { tuning.finished = false; }));
    EXPECT_TRUE(resumesAfter([](kernels::Tuning& tuning) { tuning.spaceSize = 3; }));
    EXPECT_TRUE(resumesAfter([](kernels::Tuning& tuning) { tuning.trials[1].killed = true; }));
    EXPECT_TRUE(resumesAfter([](kernels::Tuning& tuning) { tuning.finalists.clear(); }));
}

TEST(TuningMap, ShowsTheBestResultOfEachTile)
{
    kernels::Tuning tuning;
    for (const auto& [a, b, local, score] : {std::tuple("16", "x", 1U, 400), std::tuple("16", "x", 2U, 100),
             std::tuple("2", "x", 1U, 400), std::tuple("2", "y", 1U, 0)}) {
        tuning.trials.push_back({.configuration = {{{"A", a}, {"B", b}}, {local}},
            .status = score > 0 ? kernels::TrialStatus::Ok : kernels::TrialStatus::Crash,
            .score = static_cast<double>(score)});
    }
    const kernels::TuningMap made = kernels::tuningMap(std::make_shared<const kernels::Tuning>(tuning), "A", "B");
    std::vector<std::pair<std::optional<float>, bool>> tiles;
    tiles.reserve(made.map.tiles.size());
    for (const present::HeatMap::Tile& tile : made.map.tiles) {
        tiles.emplace_back(tile.level, tile.faulty);
    }
    EXPECT_EQ(tiles, (decltype(tiles){{0, false}, {1, false}, {std::nullopt, true}, {std::nullopt, false}}));
    EXPECT_EQ(made.map.tip(1).english(), "A=16 B=x, local 2: 100 ns");
}

TEST(TuningMap, ALocalSizeLeftToTheDriverHasATile)
{
    const kernels::Tuning tuning{.trials = {{.score = 1}, {.configuration = {{}, {8}}, .score = 2}}};
    const present::HeatMap map = kernels::tuningMap(std::make_shared<const kernels::Tuning>(tuning), "", "").map;
    ASSERT_EQ(map.tiles.size(), 2U);
    EXPECT_EQ(std::pair(map.xTicks[0].second, map.tiles[0].level), std::pair(std::string("–"), std::optional(1.0F)));
}

TEST(T4, ADamagedFileIsRefusedWithItsNameOrShown)
{
    const Scratch scratch;
    const auto frozen = std::make_shared<const kernels::Tuning>(ok(kernels::loadTuning(frozenPath("tuning-1.json"))));
    ok(kernels::exportT4({.tuning = frozen, .output = scratch / "t4.json"}));
    const kernels::Tuning back = ok(kernels::loadTuning(scratch / "t4.json"));
    EXPECT_EQ(kernels::bestOf(back)->configuration, (kernels::Configuration{{{"T", "4"}}, {16}}));
    EXPECT_DOUBLE_EQ(kernels::bestOf(back)->score, 100);
    const std::array texts{contentOf(scratch / "t4.json"), contentOf(frozenPath("tuning-1.json"))};
    EXPECT_TRUE(rc::check([&] {
        std::string text = *rc::gen::elementOf(texts);
        text[between<std::size_t>(0, text.size() - 1)] = *rc::gen::element('0', '9', '-', ' ', 'x');
        const auto tuning = kernels::loadTuning(scratch.write("damaged", text));
        if (tuning) {
            const present::Report report = kernels::report(std::make_shared<const kernels::Tuning>(*tuning));
            RC_ASSERT(
                std::ranges::find(report.tables, "results", &present::Table::name)->rows == tuning->trials.size());
        } else {
            RC_ASSERT(tuning.error().location.path.utf8() == (scratch / "damaged").utf8());
        }
    }));
}

TEST(T4, CorpusOfOtherTunersResults)
{
    SKIP_WITHOUT_SHARED();
    for (const auto& [name, count, best, objective] : {std::tuple("A6000_original_T4.json.gz", 2442U, 774'652.99, ""),
             std::tuple("SimulationInput_converted.json", 4U, 53'792.0, ""),
             std::tuple("dual_annealing_T4.json", 8U, -1.011, "score")}) {
        const kernels::Tuning tuning = ok(kernels::loadTuning(sharedPath("corpus/tuning/t4") / name));
        EXPECT_EQ(
            std::pair(tuning.trials.size(), tuning.objective), std::pair(std::size_t{count}, std::string(objective)));
        EXPECT_NEAR(kernels::bestOf(tuning)->score, best, 0.01);
    }
}

} // namespace
} // namespace ks::test
