#include "core/kernels/measure/roofline.h"

#include "core/base/strings.h"
#include "core/kernels/device/simulator.h"
#include "core/kernels/metrics/metrics.h"
#include "core/present/units.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

Text whyNoRoofline(const Profile& profile)
{
    if ((profile.workload || profile.counted) && !profile.peaks) {
        return Text::tr("The device's peaks could not be measured.");
    }
    const Text example = Text::of(R"("work": {"operations": "2 * N"})");
    if (!profile.whyUncounted.empty()) {
        return Text::tr("Its work could not be counted: %1. You can give your own count in the launch, such as %2",
            profile.whyUncounted, example);
    }
    if (profile.workload || profile.counted) {
        return Text::tr("It does no floating-point arithmetic, or moves no data, so it has no place on a roofline.");
    }
    return Text::tr(
        "Its work was not counted. Profile it again, or give your own count in the launch, such as %1", example);
}

Text roofText(Roofline::Roof roof, const Peaks& peaks)
{
    switch (roof) {
    case Roofline::Roof::Memory: return Text::tr("memory, %1", present::rateText(peaks.memoryBytes, "B/s"));
    case Roofline::Roof::Cache: return Text::tr("cache, %1", present::rateText(peaks.cachedBytes, "B/s"));
    case Roofline::Roof::Compute: break;
    }
    return Text::tr("compute, %1", present::rateText(peaks.operations, "FLOP/s"));
}

void addRoofs(present::Plot& plot, const Peaks& peaks)
{
    const double peak = peaks.operations / 1e9;
    const double widest = std::max(peaks.memoryBytes, peaks.cachedBytes) / 1e9;
    for (const auto& [roof, bandwidth] : {std::pair(Roofline::Roof::Memory, peaks.memoryBytes / 1e9),
             std::pair(Roofline::Roof::Cache, peaks.cachedBytes / 1e9)}) {
        plot.guides.push_back({{plot.x->low, plot.x->low * bandwidth}, {peak / bandwidth, peak}, roofText(roof, peaks),
            bandwidth < widest});
    }
    plot.guides.push_back({{peak / widest, peak}, {plot.x->high, peak}, roofText(Roofline::Roof::Compute, peaks)});
}

} // namespace

Result<> checkCanCountWork(const Task& task)
{
    KS_TRY(simulator, findSimulator({}));
    return SimulatorPlugin::checkFits(simulator, task);
}

Result<CountedWork> countWork(const PlannedLaunch& launch, const DeviceOptions& device, const Task& task)
{
    JobDiagnostics ignored;
    KS_TRY(metrics, metricsOf(launch, {.budget = quickBudget, .device = device}, task, ignored));
    if (metrics.partial) {
        return fail(ErrorKind::Limit, Text::tr("a work-group is too long to simulate"));
    }
    return CountedWork{.operations = metrics.total.floatOperations(),
        .doubleOperations = metrics.total.doubleOperations,
        .askedBytes = metrics.total.bytesAskedFor(),
        .footprintBytes = metrics.footprints.most,
        .simulator = metrics.simulator};
}

std::optional<Roofline> rooflineOf(const Profile& profile)
{
    Roofline roofline{.seconds = medianIntervalOf(profile.samplesNs).median / 1e9};
    if (profile.workload) {
        roofline.operations = static_cast<double>(profile.workload->operations);
        roofline.memoryBytes = roofline.askedBytes = static_cast<double>(profile.workload->bytes);
    } else if (profile.counted) {
        roofline.operations = static_cast<double>(profile.counted->operations);
        roofline.memoryBytes = static_cast<double>(profile.counted->footprintBytes);
        roofline.askedBytes = static_cast<double>(profile.counted->askedBytes);
    }
    const Peaks peaks = profile.peaks.value_or(Peaks());
    if (roofline.operations + roofline.askedBytes <= 0 || roofline.seconds <= 0
        || std::min({peaks.operations, peaks.memoryBytes, peaks.cachedBytes}) <= 0) {
        return std::nullopt;
    }
    roofline.share = roofline.operations / peaks.operations / roofline.seconds;
    // A kernel that is faster than a level of memory allows is served by the one before it, so that is not its roof.
    for (const auto& [roof, share] :
        {std::pair(Roofline::Roof::Memory, roofline.memoryBytes / peaks.memoryBytes / roofline.seconds),
            std::pair(Roofline::Roof::Cache, roofline.askedBytes / peaks.cachedBytes / roofline.seconds)}) {
        constexpr double withinNoise = 1.1;
        const bool isLast = roof == Roofline::Roof::Cache && roofline.share == 0;
        if (share > roofline.share && (share <= withinNoise || isLast)) {
            roofline.roof = roof;
            roofline.share = share;
        }
    }
    return roofline;
}

Text boundText(const Profile& profile, const Roofline& roofline)
{
    const Text roof = roofText(roofline.roof, *profile.peaks);
    const Text counts = profile.workload ? Text::tr("the launch's counts")
                                         : Text::tr("counts simulated by %1", profile.counted->simulator);
    std::vector<Text> said{Text::tr("It reaches %1 of the roof that it would meet first (%2), by %3.",
        present::percentText(roofline.share), roof, counts)};
    if (!profile.workload && 2 * profile.counted->doubleOperations > profile.counted->operations) {
        said.push_back(Text::tr("It computes in double precision, whose roof is lower and was not measured."));
    } else if (constexpr double farBelow = 0.25; roofline.share < farBelow) {
        said.push_back(Text::tr("So something else holds it back, which Metrics or Assembly may show."));
    } else if (constexpr double near = 0.7; roofline.share > near) {
        said.push_back(Text::tr("That roof bounds it."));
    }
    return present::sentences(said);
}

text::JsonOut toJson(const Roofline& roofline)
{
    return {{"roof", nameAt(roofline.roof, std::to_array<std::string_view>({"compute", "memory", "cache"}))},
        {"share_of_roof", roofline.share}};
}

present::Plot rooflinePlot(const Profile& profile)
{
    present::Plot plot{.title = Text::tr("Roofline"),
        .xLabel = profile.workload
            ? Text::tr("Operations for each byte, by the launch's count")
            : Text::tr("Simulated operations for each byte asked for (left) and touched (right)"),
        .yLabel = Text::tr("GFLOP/s"),
        .style = present::Plot::Style::Dots};
    const auto roofline = rooflineOf(profile);
    if (!roofline || roofline->operations <= 0 || std::min(roofline->memoryBytes, roofline->askedBytes) <= 0) {
        plot.whenEmpty = whyNoRoofline(profile);
        return plot;
    }
    const auto [low, high] =
        std::minmax({roofline->operations / roofline->askedBytes, roofline->operations / roofline->memoryBytes});
    const double reached = roofline->operations / roofline->seconds / 1e9;
    const double peak = profile.peaks->operations / 1e9;
    const double memory = profile.peaks->memoryBytes / 1e9;
    const double cached = profile.peaks->cachedBytes / 1e9;
    plot.x = present::logarithmicAxis(
        std::min({low, peak / cached / 10, peak / memory / 10}), std::max({high, peak / cached, 2 * peak / memory}));
    plot.y = present::logarithmicAxis(
        std::min(reached, std::min(memory, cached) * plot.x->low / 1.5), std::max(reached, peak));
    const std::string rate = present::rateText(reached * 1e9, "FLOP/s");
    for (const double intensity : std::set{low, high}) {
        plot.points.push_back({intensity, reached,
            Text::tr(
                "%1: %2 at %3 operations for each byte", profile.kernel, rate, present::numberText(intensity, 3))});
    }
    addRoofs(plot, *profile.peaks);
    plot.guides.push_back({{low, reached}, {high, reached}, Text::tr("%1: %2", profile.kernel, rate)});
    return plot;
}

} // namespace ks::kernels
