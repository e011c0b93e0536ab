#include "core/kernels/ab/ab_report.h"

#include "core/base/strings.h"
#include "core/kernels/verify/input_facts.h"
#include "core/present/row_links.h"
#include "core/present/units.h"

namespace ks::kernels {
namespace {

std::pair<Text, Severity> verdictOnDifference(AbComparison::Difference difference)
{
    switch (difference) {
    case AbComparison::Difference::Rounding:
        return {Text::tr("The output differs by the size of rounding, so it was not timed"), Severity::Warning};
    case AbComparison::Difference::Unwritten:
        return {
            Text::tr("The original leaves elements unwritten that B writes, so it was not timed"), Severity::Warning};
    case AbComparison::Difference::OnPerturbedData:
        return {Text::tr("The output is wrong on random data, so it was not timed"), Severity::Error};
    case AbComparison::Difference::Wrong: break;
    }
    return {Text::tr("The output is wrong, so it was not timed"), Severity::Error};
}

std::optional<Text> adviceOn(const AbComparison& comparison)
{
    if (comparison.outcome == AbComparison::Outcome::Timed && comparison.verdict() == SpeedVerdict::Unresolved) {
        return Text::tr("an idle machine, or a larger problem");
    }
    if (comparison.difference == AbComparison::Difference::Unwritten) {
        return Text::tr("sizes for the original that cover the whole problem, written in terms of a define");
    }
    if (comparison.difference == AbComparison::Difference::OnPerturbedData) {
        return Text::tr("switching Perturb off (--no-perturb), if the kernel is meant only for such data");
    }
    return std::nullopt;
}

std::pair<Text, Severity> verdictOn(const AbComparison& comparison)
{
    if (comparison.outcome == AbComparison::Outcome::Differs) {
        return verdictOnDifference(comparison.difference);
    }
    if (comparison.outcome == AbComparison::Outcome::Failed) {
        return {Text::tr("It did not run"), Severity::Error};
    }
    const ConfidenceInterval gain = comparison.speedup();
    const std::string low = present::factorText(gain.low);
    const std::string high = present::factorText(gain.high);
    switch (comparison.verdict()) {
    case SpeedVerdict::Faster:
        return {Text::tr("%1 times faster, %2 to %3; outputs match", present::factorText(gain.median), low, high),
            Severity::Success};
    case SpeedVerdict::Slower:
        return {Text::tr("%1 times slower, %2 to %3; outputs match", present::factorText(1 / gain.median),
                    present::factorText(1 / gain.high), present::factorText(1 / gain.low)),
            Severity::Warning};
    case SpeedVerdict::Same: return {Text::tr("The same speed, %1 to %2; outputs match", low, high), Severity::None};
    case SpeedVerdict::Unresolved: break;
    }
    return {Text::tr("Too noisy to tell: %1 to %2 times as fast; outputs match", low, high), Severity::None};
}

/// Each launch is a dot in its side's lane.
present::Plot distributionPlot(const AbComparison& comparison)
{
    const std::array sides{&comparison.baselineNs, &comparison.candidateNs};
    const double median = std::max(medianIntervalOf(*sides[0]).median, medianIntervalOf(*sides[1]).median);
    const auto [symbol, unit] = present::timeUnitFor(median);
    present::Plot plot{.title = Text::tr("Both distributions"),
        .xLabel = Text::tr("Time of one launch (%1)", symbol),
        .style = present::Plot::Style::Dots,
        .barWidth = 0.05 * median / unit};
    plot.yScale = {-1.6, 0.6, {{0, "A"}, {-1, "B"}}};
    std::size_t beyond = 0;
    for (double lane = 0; const auto* times : sides) {
        for (std::size_t round = 0; round < times->size(); ++round) {
            const auto time = static_cast<double>((*times)[round]);
            const double scatter = static_cast<double>(round * 7 % 20) / 50 - 0.19;
            if (time > 3 * median) {
                ++beyond;
            } else {
                plot.points.push_back(
                    {time / unit, lane + scatter, Text::tr("Round %1: %2", round + 1, present::durationText(time))});
            }
        }
        const double own = medianIntervalOf(*times).median;
        plot.guides.push_back(
            {{own / unit, lane - 0.3}, {own / unit, lane + 0.3}, Text::of(present::durationText(own))});
        --lane;
    }
    std::ranges::sort(plot.points, {}, &present::Plot::Point::x);
    if (beyond > 0) {
        plot.xLabel = Text::tr("%1; slower, not drawn: %2", plot.xLabel, beyond);
    }
    return plot;
}

std::string changedFiles(const AbComparison& comparison)
{
    return joined(comparison.sources, ", ", [](const auto& source) { return source.first.fileName().utf8(); });
}

} // namespace

present::Report comparisonReport(const AbComparison& comparison)
{
    const auto [headline, severity] = verdictOn(comparison);
    present::Report report{headline, severity};
    const bool timed = comparison.outcome == AbComparison::Outcome::Timed;
    present::addIfKnown(report.facts, timed ? Text::tr("Caution") : Text::tr("Why"),
        {comparison.message, timed ? Severity::Warning : Severity::None});
    if (timed) {
        report.facts.push_back({Text::tr("Medians"),
            Text::tr("%1 for the original (A) and %2 for B, in %3 rounds",
                present::durationText(medianIntervalOf(comparison.baselineNs).median),
                present::durationText(medianIntervalOf(comparison.candidateNs).median), comparison.baselineNs.size())});
        report.plots = {distributionPlot(comparison)};
    }
    present::addIfKnown(report.facts, Text::tr("Original (A)"), comparison.baselineSizes);
    present::addIfKnown(report.facts, Text::tr("Variant (B)"), comparison.candidateSizes);
    addInputFacts(report.facts, comparison.inputs);
    if (const auto advice = adviceOn(comparison)) {
        report.facts.push_back({Text::tr("Try"), *advice});
    }
    present::addIfKnown(report.facts, Text::tr("Changed"), changedFiles(comparison));
    report.facts.push_back({Text::tr("Device"), comparison.device});
    return report;
}

present::Table comparisonTable(std::vector<PastComparison> comparisons)
{
    return present::TableOf<PastComparison>("attempts", Text::tr("A/B comparisons"), std::move(comparisons))
        .position()
        .words(Text::tr("Verdict"),
            [](const PastComparison& past) { return std::make_from_tuple<present::Cell>(verdictOn(past.comparison)); })
        .words(
            Text::tr("Taken"), [](const PastComparison& past) { return present::localTimeText(past.comparison.taken); })
        .words(Text::tr("Changed"), [](const PastComparison& past) { return changedFiles(past.comparison); })
        .words(Text::tr("Variant (B)"), [](const PastComparison& past) { return past.comparison.candidateSizes; })
        .links([](const PastComparison& past, present::RowLinks& links) { links.add(ComparisonLink{past.file}); })
        .details([](const PastComparison& past) { return comparisonReport(past.comparison).facts; })
        .build(Text::tr("Each A/B of an override is kept here, with its source and its launch."));
}

} // namespace ks::kernels
