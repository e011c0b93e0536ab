#include "core/kernels/ab/ab_report.h"

#include "core/base/strings.h"
#include "core/kernels/verify/input_facts.h"
#include "core/present/row_links.h"
#include "core/present/units.h"

namespace ks::kernels {
namespace {

std::pair<Text, Severity> verdictOnDifference(Attempt::Difference difference)
{
    switch (difference) {
    case Attempt::Difference::Rounding:
        return {Text::tr("The output differs by the size of rounding, so it was not timed"), Severity::Warning};
    case Attempt::Difference::Unwritten:
        return {
            Text::tr("The original leaves elements unwritten that B writes, so it was not timed"), Severity::Warning};
    case Attempt::Difference::OnPerturbedData:
        return {Text::tr("The output is wrong on random data, so it was not timed"), Severity::Error};
    case Attempt::Difference::Wrong: break;
    }
    return {Text::tr("The output is wrong, so it was not timed"), Severity::Error};
}

std::optional<Text> adviceOn(const Attempt& attempt)
{
    if (attempt.outcome == Attempt::Outcome::Timed && attempt.verdict() == Pace::Unresolved) {
        return Text::tr("an idle machine, or a larger problem");
    }
    if (attempt.difference == Attempt::Difference::Unwritten) {
        return Text::tr("sizes for the original that cover the whole problem, written in terms of a define");
    }
    if (attempt.difference == Attempt::Difference::OnPerturbedData) {
        return Text::tr("switching Perturb off (--no-perturb), if the kernel is meant only for such data");
    }
    return std::nullopt;
}

std::pair<Text, Severity> verdictOn(const Attempt& attempt)
{
    if (attempt.outcome == Attempt::Outcome::Differs) {
        return verdictOnDifference(attempt.difference);
    }
    if (attempt.outcome == Attempt::Outcome::Failed) {
        return {Text::tr("It did not run"), Severity::Error};
    }
    const ConfidenceInterval gain = attempt.speedup();
    const std::string low = present::factorText(gain.low);
    const std::string high = present::factorText(gain.high);
    switch (attempt.verdict()) {
    case Pace::Faster:
        return {Text::tr("%1 times faster, %2 to %3; outputs match", present::factorText(gain.median), low, high),
            Severity::Success};
    case Pace::Slower:
        return {Text::tr("%1 times slower, %2 to %3; outputs match", present::factorText(1 / gain.median),
                    present::factorText(1 / gain.high), present::factorText(1 / gain.low)),
            Severity::Warning};
    case Pace::Same: return {Text::tr("The same speed, %1 to %2; outputs match", low, high), Severity::None};
    case Pace::Unresolved: break;
    }
    return {Text::tr("Too noisy to tell: %1 to %2 times as fast; outputs match", low, high), Severity::None};
}

/// Each launch is a dot in its side's lane.
present::Plot distributionPlot(const Attempt& attempt)
{
    const std::array sides{&attempt.baselineNs, &attempt.challengerNs};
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
    plot.xLabel = beyond > 0 ? Text::tr("%1; slower, not drawn: %2", plot.xLabel, beyond) : plot.xLabel;
    return plot;
}

std::string changedFiles(const Attempt& attempt)
{
    return joined(attempt.sources, ", ", [](const auto& source) { return source.first.fileName().utf8(); });
}

} // namespace

present::Report attemptReport(const Attempt& attempt)
{
    const auto [headline, severity] = verdictOn(attempt);
    present::Report report{headline, severity};
    const bool timed = attempt.outcome == Attempt::Outcome::Timed;
    present::addIfKnown(report.facts, timed ? Text::tr("Caution") : Text::tr("Why"),
        {attempt.message, timed ? Severity::Warning : Severity::None});
    if (timed) {
        report.facts.push_back({Text::tr("Medians"),
            Text::tr("%1 for the original (A) and %2 for B, in %3 rounds",
                present::durationText(medianIntervalOf(attempt.baselineNs).median),
                present::durationText(medianIntervalOf(attempt.challengerNs).median), attempt.baselineNs.size())});
        report.plots = {distributionPlot(attempt)};
    }
    present::addIfKnown(report.facts, Text::tr("Original (A)"), attempt.baselineSizes);
    present::addIfKnown(report.facts, Text::tr("Variant (B)"), attempt.challengerSizes);
    addInputFacts(report.facts, attempt.inputs);
    if (const auto advice = adviceOn(attempt)) {
        report.facts.push_back({Text::tr("Try"), *advice});
    }
    present::addIfKnown(report.facts, Text::tr("Changed"), changedFiles(attempt));
    report.facts.push_back({Text::tr("Device"), attempt.device});
    return report;
}

present::Table attemptTable(std::vector<PastAttempt> attempts)
{
    return present::TableOf<PastAttempt>("attempts", Text::tr("Attempts"), std::move(attempts))
        .position()
        .words(Text::tr("Verdict"),
            [](const PastAttempt& past) { return std::make_from_tuple<present::Cell>(verdictOn(past.attempt)); })
        .words(Text::tr("Taken"), [](const PastAttempt& past) { return present::localTimeText(past.attempt.taken); })
        .words(Text::tr("Changed"), [](const PastAttempt& past) { return changedFiles(past.attempt); })
        .words(Text::tr("Variant (B)"), [](const PastAttempt& past) { return past.attempt.challengerSizes; })
        .links([](const PastAttempt& past, present::RowLinks& links) { links.add(AttemptLink{past.file}); })
        .details([](const PastAttempt& past) { return attemptReport(past.attempt).facts; })
        .build(Text::tr("Each A/B of an override is kept here, with its source and its launch."));
}

} // namespace ks::kernels
