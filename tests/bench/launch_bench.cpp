#include "core/base/native_path.h"
#include "core/base/strings.h"
#include "core/kernels/ab/ab.h"
#include "core/kernels/tuning/search.h"
#include "core/kernels/tuning/tuning_file.h"
#include "core/os/child_process.h"
#include "core/text/qt_text.h"
#include "tests/bench/bench.h"
#include "tests/bench/inputs.h"

#include <QTemporaryDir>

#include <fstream>
#include <iostream>
#include <random>
#include <thread>

namespace ks::bench {
namespace {

QStringList bareLoop(int count, int launches)
{
    return {text::toQString(os::programFolder() / "kernelscope-bare-loop"), "k.cl", QString::number(count),
        QString::number(launches)};
}

QStringList ours(const QString& command, int samples)
{
    return {cliProgram(), command, "k.json", "--device", "0", "--json", "--samples", QString::number(samples)};
}

double peakKibibytes(const QStringList& command, const Path& scratch)
{
    // The figure is the last line, after the command's own messages.
    const QByteArray messages = run(QStringList{"time", "--format", "%M"} + command, scratch).messages;
    return std::stod(messages.trimmed().split('\n').back().toStdString());
}

double coldSeconds(const QStringList& command, const Path& scratch)
{
    const QTemporaryDir cache;
    return run(QStringList{"env", "POCL_CACHE_DIR=" + cache.path(), "CUDA_CACHE_DISABLE=1"} + command, scratch).seconds;
}

/// Recorded results, as a space to search.
struct Landscape {
    kernels::Lattice lattice;
    std::map<kernels::Lattice::Point, std::optional<double>> scores;
    double goal = 0;

    explicit Landscape(const kernels::Tuning& tuning)
        : goal(1.05 * kernels::bestOf(tuning)->score)
    {
        const std::vector<kernels::TuningAxis> axes = kernels::axesOf(tuning.trials);
        for (const kernels::TuningAxis& axis : axes) {
            lattice.radices.push_back(axis.values.size());
        }
        for (const kernels::Trial& trial : tuning.trials) {
            std::vector<std::uint64_t> digits;
            digits.reserve(axes.size());
            for (const kernels::TuningAxis& axis : axes) {
                digits.push_back(static_cast<std::uint64_t>(
                    std::ranges::find(axis.values, kernels::valueOn(trial.configuration, axis.name))
                    - axis.values.begin()));
            }
            scores[lattice.pointOf(digits)] =
                trial.status == kernels::TrialStatus::Ok ? std::optional(trial.score) : std::nullopt;
        }
        for (const auto& [point, score] : scores) {
            lattice.points.push_back(point);
        }
    }

    bool isNearBest(kernels::Lattice::Point point) const { return scores.at(point).value_or(HUGE_VAL) <= goal; }

    /// Results come six at a time, as from two workers.
    double guidedEvaluations(std::uint64_t seed) const
    {
        const auto search = kernels::guidedSearch(lattice, seed);
        std::vector<kernels::Lattice::Point> round;
        for (int evaluations = 1;; ++evaluations) {
            if (isNearBest(round.emplace_back(*search->next(0)))) {
                return evaluations;
            }
            for (const kernels::Lattice::Point point :
                round.size() == 6 ? std::exchange(round, {}) : decltype(round)()) {
                search->learn(point, scores.at(point));
            }
        }
    }

    double randomEvaluations(std::uint64_t seed) const
    {
        std::vector<kernels::Lattice::Point> order = lattice.points;
        std::ranges::shuffle(order, std::mt19937_64(seed));
        return static_cast<double>(
            std::ranges::find_if(order, [this](kernels::Lattice::Point point) { return isNearBest(point); })
            - order.begin() + 1);
    }
};

} // namespace

bool measureLaunches(const Path& scratch)
{
    constexpr int many = 100'000;
    constexpr int few = 10'000;
    makeLaunch(scratch, 64, 1);
    const QStringList one{"-DSTEPS=1", "64"};
    const std::array commands{
        ours("profile", many), ours("profile", few), bareLoop(64, many) + one, bareLoop(64, few) + one};
    std::array best{HUGE_VAL, HUGE_VAL, HUGE_VAL, HUGE_VAL};
    for (std::size_t turn = 0; turn < 7 * commands.size(); ++turn) {
        best.at(turn % 4) = std::min(best.at(turn % 4), run(commands.at(turn % 4), scratch).seconds);
    }
    // The differences leave out starting and building.
    const bool quick = report(
        "host time for each timed launch, against a bare C loop", (best[0] - best[1]) / (best[2] - best[3]), 1.2, "x");
    const bool level = report("peak memory over 100,000 launches, against 10,000",
        peakKibibytes(commands[0], scratch) / peakKibibytes(commands[1], scratch), 1.1, "x");
    constexpr int gibibyteOfFloats = 1 << 28;
    std::ofstream(toNative(scratch / "large.json"))
        << R"({"source": "k.cl", "kernel": "k", "defines": {"STEPS": 1, "N": )" << gibibyteOfFloats
        << R"(}, "global": "N", "args": [{"buffer": "f32", "count": "N", "init": {"random": 1}, "expect": {"fill": 0}}]})";
    const double peak = peakKibibytes({cliProgram(), "run", "large.json", "--device", "0"}, scratch);
    return report("peak memory of a verified run, against its 1 GiB buffer", peak * 1024 / (4.0 * gibibyteOfFloats),
               1.5, "x")
        && quick && level;
}

bool measureTuning(const Path& scratch)
{
    makeLaunch(scratch, tunedItems, 5);
    QStringList loop = bareLoop(tunedItems, 8);
    for (int steps = 1; steps <= 5; ++steps) {
        for (const int local : localSizes) {
            loop << "-DSTEPS=" + QString::number(steps) << QString::number(local);
        }
    }
    const bool quick = report("100 cold configurations, against a C loop that builds and times each",
        coldSeconds(ours("tune", 7), scratch) / coldSeconds(loop, scratch), 0.75, "x");
    const QStringList cold =
        QStringList{"env", "POCL_CACHE_DIR=" + text::toQString(scratch / "cache")} + ours("tune", 7);
    const double hundred = peakKibibytes(cold, scratch);
    makeLaunch(scratch, tunedItems, 50);
    return report(
               "peak memory over 1,000 configurations, against 100", peakKibibytes(cold, scratch) / hundred, 1.1, "x")
        && quick;
}

bool measureVerdicts(const Path& scratch)
{
    makeRivals(scratch, 2048);
    std::vector<std::jthread> load(std::thread::hardware_concurrency());
    std::ranges::generate(load, [] {
        return std::jthread([](const std::stop_token& stop) {
            while (!stop.stop_requested()) {
            }
        });
    });
    const auto verdicts = [&](const char* name) {
        const kernels::AbRequest request{
            .launch = {scratch / "k.json", {.byKernel = {{"k", scratch / name}}}}, .device = {.device = "0"}};
        std::vector<kernels::SpeedVerdict> all(100);
        std::ranges::generate(all, [&] {
            kernels::JobDiagnostics diagnostics;
            return kernels::compareAb(request, {}, diagnostics).value().comparison.verdict();
        });
        return all;
    };
    const auto isDifference = [](kernels::SpeedVerdict verdict) {
        return verdict == kernels::SpeedVerdict::Faster || verdict == kernels::SpeedVerdict::Slower;
    };
    const bool sound = report("false verdicts on identical code, with every core busy",
        static_cast<double>(std::ranges::count_if(verdicts("twin.cl"), isDifference)), 5, " of 100");
    return report("times that 20% more work is missed",
               static_cast<double>(100 - std::ranges::count(verdicts("more.cl"), kernels::SpeedVerdict::Slower)), 10,
               " of 100")
        && sound;
}

bool measureSearch(const Path& /*scratch*/)
{
    const auto tuning = kernels::loadTuning(text::toPath(qEnvironmentVariable(
        "T4_RESULTS", KERNELSCOPE_SOURCE "/../shared/corpus/tuning/t4/A6000_original_T4.json.gz")));
    if (!tuning || !kernels::bestOf(*tuning)) {
        std::cout << "skip  the guided search: set T4_RESULTS to the results of a full search\n";
        return true;
    }
    const Landscape landscape(*tuning);
    constexpr int seeds = 100;
    double guided = 0;
    double random = 0;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        guided += landscape.guidedEvaluations(seed) / seeds;
        random += landscape.randomEvaluations(seed) / seeds;
    }
    return report("mean evaluations to come within 5% of the best of " + std::to_string(landscape.scores.size())
            + ", guided; the bar is random search",
        guided, std::round(random), "");
}

} // namespace ks::bench
