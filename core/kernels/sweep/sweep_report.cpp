#include "core/kernels/sweep/sweep_report.h"

#include "core/base/strings.h"
#include "core/kernels/launch/launch_text.h"
#include "core/kernels/tuning/tuning_report.h"
#include "core/present/units.h"

namespace ks::kernels {
namespace {

std::string sizeOfPoint(const Defines& defines)
{
    return joined(defines, " ", [](const auto& define) { return define.first + "=" + define.second; });
}

double operationsEachSecond(const SweepPoint& point, double timeNs)
{
    return point.workload && timeNs > 0 ? 1e9 * static_cast<double>(point.workload->operations) / timeNs : 0;
}

/// The first define runs across. Each combination of the others is a series, and the original has its own.
present::Plot sweepPlot(const Sweep& sweep)
{
    present::Plot plot{.title = Text::tr("Time by size"),
        .xLabel = Text::of(sweep.over.front().name),
        .style = present::Plot::Style::Lines,
        .whenEmpty = Text::tr("No size has worked.")};
    const TuningAxis& across = sweep.over.front();
    const bool numeric = std::ranges::all_of(
        across.values, [](const std::string& value) { return evaluate(value, {}).value_or(0) > 0; });
    const auto add = [&](const SweepPoint& point, const ConfidenceInterval& time, const Text& series) {
        if (std::ranges::count(plot.series, series) == 0) {
            plot.series.push_back(series);
        }
        const std::string& value = point.defines.at(across.name);
        const std::int64_t x =
            numeric ? *evaluate(value, {}) : std::ranges::find(across.values, value) - across.values.begin();
        plot.points.push_back({.x = static_cast<double>(x),
            .y = time.median,
            .tip = Text::tr("%1: %2", sizeOfPoint(point.defines), present::durationText(time.median)),
            .series = static_cast<std::size_t>(std::ranges::find(plot.series, series) - plot.series.begin()),
            .low = time.low,
            .high = time.high});
    };
    for (const SweepPoint& point : sweep.points) {
        Defines others = point.defines;
        others.erase(across.name);
        const std::string suffix = others.empty() ? "" : " " + sizeOfPoint(others);
        if (point.originalNs) {
            add(point, *point.originalNs, Text::tr("original%1", suffix));
            add(point, point.timeNs, Text::tr("edited%1", suffix));
        } else if (point.status == TrialStatus::Ok) {
            add(point, point.timeNs, Text::of(sizeOfPoint(others)));
        }
    }
    plot.x = present::Axis{.low = -0.5, .high = static_cast<double>(across.values.size()) - 0.5};
    if (numeric && !plot.points.empty()) {
        const auto [least, most] = std::ranges::minmax(plot.points, {}, &present::Plot::Point::x);
        plot.x = present::Axis{.low = least.x / 1.3, .high = most.x * 1.3, .logarithmic = true};
    }
    for (std::size_t index = 0; index < across.values.size(); ++index) {
        const std::string& value = across.values[index];
        plot.x->names.emplace_back(
            numeric ? static_cast<double>(*evaluate(value, {})) : static_cast<double>(index), value);
    }
    std::ranges::sort(plot.x->names);
    return plot;
}

void addSweepPlots(present::Report& shown, const Sweep& sweep)
{
    present::Plot times = sweepPlot(sweep);
    present::Plot rates = times;
    rates.title = Text::tr("Throughput by size");
    rates.yLabel = Text::tr("Billion operations a second");
    std::size_t next = 0;
    for (const SweepPoint& point : sweep.points) {
        for (int side = 0; point.status == TrialStatus::Ok && side < (point.originalNs ? 2 : 1); ++side) {
            present::Plot::Point& drawn = rates.points[next++];
            drawn.tip = Text::tr(
                "%1: %2", sizeOfPoint(point.defines), present::rateText(operationsEachSecond(point, drawn.y), "op/s"));
            std::swap(drawn.low, drawn.high);
            for (double* value : {&drawn.y, &drawn.low, &drawn.high}) {
                *value = operationsEachSecond(point, *value) / 1e9;
            }
        }
    }
    const present::TimeUnit unit =
        present::timeUnitFor(times.points.empty() ? 1 : times.points[times.points.size() / 2].y);
    times.yLabel = Text::tr("Median (%1)", unit.symbol);
    for (present::Plot::Point& point : times.points) {
        for (double* value : {&point.y, &point.low, &point.high}) {
            *value /= unit.nanoseconds;
        }
    }
    for (present::Plot* plot : {&times, &rates}) {
        std::ranges::stable_sort(plot->points, {}, &present::Plot::Point::x);
        plot->y = plot->logarithmicAxisOver(&present::Plot::Point::y);
    }
    shown.plots.push_back(std::move(times));
    if (rates.y) {
        shown.plots.push_back(std::move(rates));
    }
}

present::Table sweepTable(const Sweep& sweep)
{
    using Row = SweepPoint;
    const auto ifTimed = [](auto cell) {
        return [cell](const Row& row) {
            return row.status == TrialStatus::Ok ? present::Cell(cell(row)) : present::Cell();
        };
    };
    present::TableOf<Row> table("points", Text::tr("Sizes"), sweep.points);
    for (const TuningAxis& axis : sweep.over) {
        table.number(Text::of(axis.name), [name = axis.name](const Row& row) {
            return present::Cell(row.defines.at(name)).sortedBy(evaluate(row.defines.at(name), {}).value_or(0));
        });
    }
    table.words(Text::tr("Status"), [](const Row& row) {
        return present::Cell(statusText(row.status), row.status == TrialStatus::Ok ? Severity::None : Severity::Error);
    });
    if (sweep.hasOriginal) {
        table
            .number(Text::tr("Original"),
                ifTimed([](const Row& row) { return present::durationCell(row.originalNs->median); }))
            .number(
                Text::tr("Edited"), ifTimed([](const Row& row) { return present::durationCell(row.timeNs.median); }))
            .number(Text::tr("Speed-up"), ifTimed([](const Row& row) {
                return present::Cell(present::factorText(row.speedup.median) + "×").sortedBy(row.speedup.median);
            }));
    } else {
        table
            .number(
                Text::tr("Median"), ifTimed([](const Row& row) { return present::durationCell(row.timeNs.median); }))
            .number(Text::tr("99% interval"), ifTimed([](const Row& row) {
                return Text::tr(
                    "%1 to %2", present::durationText(row.timeNs.low), present::durationText(row.timeNs.high));
            }));
    }
    if (std::ranges::any_of(sweep.points, [](const Row& row) { return row.workload.has_value(); })) {
        table.number(Text::tr("Throughput"), ifTimed([](const Row& row) {
            const double rate = operationsEachSecond(row, row.timeNs.median);
            return present::Cell(present::rateText(rate, "op/s")).sortedBy(rate);
        }));
    }
    return table.words(Text::tr("Note"), &Row::message).build();
}

Text sweepHeadline(const Sweep& sweep, const std::vector<SweepPoint>& timed)
{
    if (timed.empty()) {
        return Text::tr("No size works");
    }
    if (sweep.hasOriginal) {
        return Text::tr("The edit is faster at %1 and slower at %2 of %3 sizes",
            std::ranges::count(timed, SpeedVerdict::Faster, &SweepPoint::verdict),
            std::ranges::count(timed, SpeedVerdict::Slower, &SweepPoint::verdict), sweep.points.size());
    }
    const auto [least, most] =
        std::ranges::minmax(timed, {}, [](const SweepPoint& point) { return point.timeNs.median; });
    const auto at = [](const SweepPoint& point) {
        return Text::tr("%1 at %2", present::durationText(point.timeNs.median), sizeOfPoint(point.defines));
    };
    return timed.size() == 1 ? at(least) : Text::tr("From %1 to %2", at(least), at(most));
}

} // namespace

present::Report report(const Sweep& sweep)
{
    std::vector<SweepPoint> timed;
    std::ranges::copy_if(sweep.points, std::back_inserter(timed),
        [](const SweepPoint& point) { return point.status == TrialStatus::Ok; });
    present::Report shown{.headline = sweepHeadline(sweep, timed),
        .facts = {{Text::tr("Kernel"), sweep.kernel}},
        .tables = {sweepTable(sweep)}};
    present::addIfKnown(shown.facts, Text::tr("Device"), sweep.device);
    if (timed.size() < sweep.points.size()) {
        shown.severity = timed.empty() ? Severity::Error : Severity::Warning;
        shown.facts.push_back(
            {Text::tr("Failed"), Text::tr("%1 of %2", sweep.points.size() - timed.size(), sweep.points.size())});
    }
    if (!timed.empty()) {
        Text checked =
            sweep.hasOriginal ? Text::tr("match the original's") : Text::tr("not checked, as the launch expects none");
        if (timed.front().verified) {
            checked = Text::tr("right at each size that was timed");
        }
        shown.facts.push_back({Text::tr("Outputs"), checked});
    }
    addSweepPlots(shown, sweep);
    return shown;
}

text::JsonOut toJson(const Sweep& sweep)
{
    text::JsonOut points = text::JsonOut::array();
    for (const SweepPoint& point : sweep.points) {
        text::JsonOut defines = text::JsonOut::object();
        for (const auto& [name, value] : point.defines) {
            defines[name] = numberOrText(value);
        }
        text::JsonOut json{{"defines", defines}, {"status", nameAt(point.status, trialStatusNames)},
            {"message", point.message.english()}, {"verified", text::valueOrNull(point.verified)},
            {"median_ns", nullptr}, {"ci_ns", nullptr}};
        if (point.status == TrialStatus::Ok) {
            json.update({{"median_ns", point.timeNs.median}, {"ci_ns", {point.timeNs.low, point.timeNs.high}}});
        }
        if (const auto& original = point.originalNs) {
            json.update({{"original_median_ns", original->median}, {"original_ci_ns", {original->low, original->high}},
                {"speedup", point.speedup.median}, {"verdict", nameAt(point.verdict, speedVerdictNames)}});
        }
        points.push_back(std::move(json));
    }
    return {{"kernel", sweep.kernel}, {"device", sweep.device}, {"points", std::move(points)}};
}

} // namespace ks::kernels
