#include "core/kernels/ab/ab_report.h"

#include "core/base/strings.h"
#include "core/kernels/verify/input_facts.h"
#include "core/present/row_links.h"
#include "core/present/units.h"

#include <cmath>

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
    case AbComparison::Difference::OriginalWrong:
        return {
            Text::tr("B meets the launch's expect and the original does not, so it was not timed"), Severity::Warning};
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
    switch (comparison.outcome) {
    case AbComparison::Outcome::Differs: return verdictOnDifference(comparison.difference);
    case AbComparison::Outcome::Failed: return {Text::tr("It did not run"), Severity::Error};
    case AbComparison::Outcome::Timed: break;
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

/// Both sides' histograms on one set of bins, each with its median.
present::Plot distributionPlot(const AbComparison& comparison)
{
    constexpr std::size_t bins = 48;
    const std::array sides{&comparison.baselineNs, &comparison.candidateNs};
    double start = HUGE_VAL;
    double end = 0;
    for (const auto* times : sides) {
        // Each side leaves out its own far outliers, which would squeeze the rest into one bin.
        const Histogram own = histogramOf(*times, bins);
        start = std::min(start, own.start);
        end = std::max(end, own.start + own.binWidth * static_cast<double>(own.counts.size()));
    }
    const double width = std::max(1.0, (end - start) / bins);
    const auto [symbol, unit] = present::timeUnitFor(end);
    present::Plot plot{.title = Text::tr("Both distributions"),
        .xLabel = Text::tr("Time of one launch (%1)", symbol),
        .yLabel = Text::tr("Launches"),
        .barWidth = width / unit,
        .series = {Text::tr("Original (A)"), Text::tr("Variant (B)")}};
    std::size_t beyond = 0;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        std::array<std::uint64_t, bins> counts{};
        for (const std::uint64_t sample : *sides.at(side)) {
            if (const auto time = static_cast<double>(sample); time > end + 0.5) {
                ++beyond;
            } else {
                ++counts.at(std::min(bins - 1, static_cast<std::size_t>((time - start) / width)));
            }
        }
        for (std::size_t bin = 0; bin < bins; ++bin) {
            const double from = start + static_cast<double>(bin) * width;
            plot.points.push_back({.x = (from + width / 2) / unit,
                .y = static_cast<double>(counts.at(bin)),
                .tip = Text::tr("%1: %2", plot.series[side],
                    Text::tr("Launches from %1 to %2: %3", present::durationText(from),
                        present::durationText(from + width), counts.at(bin))),
                .series = side});
        }
        const ConfidenceInterval median = medianIntervalOf(*sides.at(side));
        plot.markers.push_back({.x = median.median / unit,
            .low = median.median / unit,
            .high = median.median / unit,
            .label = Text::of((side == 0 ? "A " : "B ") + present::durationText(median.median)),
            .series = side});
    }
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
        report.figures = {
            {present::durationCell(medianIntervalOf(comparison.baselineNs).median), Text::tr("Original (A)")},
            {present::durationCell(medianIntervalOf(comparison.candidateNs).median), Text::tr("Variant (B)")},
            {present::countCell(comparison.baselineNs.size()), Text::tr("rounds")}};
    }
    present::addIfKnown(report.facts, Text::tr("Original (A)"), comparison.baselineSizes);
    present::addIfKnown(report.facts, Text::tr("Variant (B)"), comparison.candidateSizes);
    addInputFacts(report.facts, comparison.inputs);
    addCautions(report.facts, comparison.cautions);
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
