#include "core/report/attempt_report.h"

#include "core/base/strings.h"
#include "core/report/input_facts.h"
#include "core/report/row_links.h"
#include "core/report/units.h"

namespace ks {
namespace {

std::pair<Text, Tone> verdictOnDifference(Attempt::Difference difference)
{
    switch (difference) {
    case Attempt::Difference::Rounding:
        return {Text::tr("The output differs by the size of rounding, so it was not timed"), Tone::Warning};
    case Attempt::Difference::Unwritten:
        return {Text::tr("The original leaves elements unwritten that B writes, so it was not timed"), Tone::Warning};
    case Attempt::Difference::OnPerturbedData:
        return {Text::tr("The output is wrong on random data, so it was not timed"), Tone::Bad};
    case Attempt::Difference::Wrong: break;
    }
    return {Text::tr("The output is wrong, so it was not timed"), Tone::Bad};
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

std::pair<Text, Tone> verdictOn(const Attempt& attempt)
{
    if (attempt.outcome == Attempt::Outcome::Differs) {
        return verdictOnDifference(attempt.difference);
    }
    if (attempt.outcome == Attempt::Outcome::Failed) {
        return {Text::tr("It did not run"), Tone::Bad};
    }
    const Spread gain = attempt.speedup();
    const std::string low = factorText(gain.low);
    const std::string high = factorText(gain.high);
    switch (attempt.verdict()) {
    case Pace::Faster:
        return {Text::tr("%1 times faster, %2 to %3; outputs match", factorText(gain.median), low, high), Tone::Good};
    case Pace::Slower:
        return {Text::tr("%1 times slower, %2 to %3; outputs match", factorText(1 / gain.median),
                    factorText(1 / gain.high), factorText(1 / gain.low)),
            Tone::Warning};
    case Pace::Same: return {Text::tr("The same speed, %1 to %2; outputs match", low, high), Tone::Plain};
    case Pace::Unresolved: break;
    }
    return {Text::tr("Too noisy to tell: %1 to %2 times as fast; outputs match", low, high), Tone::Plain};
}

/// Each launch is a dot in its side's lane.
Plot distributionPlot(const Attempt& attempt)
{
    const std::array sides{&attempt.baselineNs, &attempt.challengerNs};
    const double median = std::max(spreadOf(*sides[0]).median, spreadOf(*sides[1]).median);
    const auto [symbol, unit] = timeUnitFor(median);
    Plot plot{.title = Text::tr("Both distributions"),
        .xLabel = Text::tr("Time of one launch (%1)", symbol),
        .style = Plot::Style::Dots,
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
                    {time / unit, lane + scatter, Text::tr("Round %1: %2", round + 1, durationText(time))});
            }
        }
        const double own = spreadOf(*times).median;
        plot.guides.push_back({{own / unit, lane - 0.3}, {own / unit, lane + 0.3}, Text::of(durationText(own))});
        --lane;
    }
    std::ranges::sort(plot.points, {}, &Plot::Point::x);
    plot.xLabel = beyond > 0 ? Text::tr("%1; slower, not drawn: %2", plot.xLabel, beyond) : plot.xLabel;
    return plot;
}

std::string changedFiles(const Attempt& attempt)
{
    return joined(attempt.sources, ", ", [](const auto& source) { return source.first.filename().native(); });
}

} // namespace

Report attemptReport(const Attempt& attempt)
{
    const auto [headline, tone] = verdictOn(attempt);
    Report report{headline, tone};
    const bool timed = attempt.outcome == Attempt::Outcome::Timed;
    addIfKnown(report.facts, timed ? Text::tr("Caution") : Text::tr("Why"),
        {attempt.message, timed ? Tone::Warning : Tone::Plain});
    if (timed) {
        report.facts.push_back({Text::tr("Medians"),
            Text::tr("%1 for the original (A) and %2 for B, in %3 rounds",
                durationText(spreadOf(attempt.baselineNs).median), durationText(spreadOf(attempt.challengerNs).median),
                attempt.baselineNs.size())});
        report.plots = {distributionPlot(attempt)};
    }
    addIfKnown(report.facts, Text::tr("Original (A)"), attempt.baselineSizes);
    addIfKnown(report.facts, Text::tr("Variant (B)"), attempt.challengerSizes);
    addInputFacts(report.facts, attempt.inputs);
    if (const auto advice = adviceOn(attempt)) {
        report.facts.push_back({Text::tr("Try"), *advice});
    }
    addIfKnown(report.facts, Text::tr("Changed"), changedFiles(attempt));
    report.facts.push_back({Text::tr("Device"), attempt.device});
    return report;
}

Table attemptTable(std::vector<PastAttempt> attempts)
{
    return TableOf<PastAttempt>("attempts", Text::tr("Attempts"), std::move(attempts))
        .position()
        .words(Text::tr("Verdict"),
            [](const PastAttempt& past) { return std::make_from_tuple<Cell>(verdictOn(past.attempt)); })
        .words(Text::tr("Taken"), [](const PastAttempt& past) { return localTimeText(past.attempt.taken); })
        .words(Text::tr("Changed"), [](const PastAttempt& past) { return changedFiles(past.attempt); })
        .words(Text::tr("Variant (B)"), [](const PastAttempt& past) { return past.attempt.challengerSizes; })
        .links([](const PastAttempt& past, RowLinks& links) { links.attempt = past.file; })
        .details([](const PastAttempt& past) { return attemptReport(past.attempt).facts; })
        .build(Text::tr("Each A/B of an override is kept here, with its source and its launch."));
}

} // namespace ks
