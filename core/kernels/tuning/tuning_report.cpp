#include "core/kernels/tuning/tuning_report.h"

#include "core/base/strings.h"
#include "core/kernels/device/device_model.h"
#include "core/kernels/launch/launch_rules.h"
#include "core/kernels/tuning/parameter_effects.h"
#include "core/kernels/verify/input_facts.h"
#include "core/present/row_links.h"
#include "core/present/units.h"

#include <cmath>
#include <map>

namespace ks::kernels {
namespace {

/// Without the defines that every trial shares.
Text varyingText(Configuration configuration, const std::vector<TuningAxis>& axes)
{
    for (const TuningAxis& axis : axes) {
        if (axis.values.size() == 1) {
            configuration.defines.erase(axis.name);
        }
    }
    return configurationText(configuration);
}

Text headlineOf(const Tuning& tuning, const FinalistRanking& ranking, const Trial& best)
{
    const std::string score =
        scoreCell(tuning, ranking.entries.empty() ? best.score : ranking.entries.front().medianNs).text;
    if (!tuning.finished) {
        return Text::tr("Best so far: %1", score);
    }
    if (best.configuration == tuning.untuned) {
        return Text::tr("Nothing beats the untuned launch, at %1", score);
    }
    if (!ranking.untuned) {
        return Text::tr("Best: %1", score);
    }
    const ConfidenceInterval& gain = ranking.untuned->ratio;
    return ranking.untuned->verdict == SpeedVerdict::Slower
        ? Text::tr("%1 times faster than untuned (%2 to %3), at %4", present::factorText(gain.median),
              present::factorText(gain.low), present::factorText(gain.high), score)
        : Text::tr("Best: %1, which is not clearly faster than untuned", score);
}

Text triedText(const Tuning& tuning)
{
    std::map<TrialStatus, std::uint64_t> counts;
    for (const Trial& trial : tuning.trials) {
        ++counts[trial.status];
    }
    std::vector<Text> parts;
    parts.reserve(counts.size());
    for (const auto& [status, count] : counts) {
        parts.push_back(Text::tr("%1 %2", present::countText(count), statusText(status)));
    }
    // Another tuner's file does not say how much was still to come.
    const Text tried = tuning.spaceSize == 0 && !tuning.trials.empty() && !tuning.finished
        ? Text::tr("%1 so far", present::countText(tuning.trials.size()))
        : Text::tr("%1 of %2", present::countText(tuning.trials.size()),
              present::countText(std::max<std::uint64_t>(tuning.spaceSize, tuning.trials.size())));
    return parts.empty() ? tried : Text::tr("%1: %2", tried, present::phrases(parts));
}

void addTies(present::Facts& facts, const FinalistRanking& ranking)
{
    const auto tied = std::ranges::count(ranking.entries, true, &FinalistRanking::Entry::tied);
    const bool unresolved = std::ranges::any_of(ranking.entries,
        [](const FinalistRanking::Entry& entry) { return entry.behind.verdict == SpeedVerdict::Unresolved; });
    if (tied > 1) {
        facts.push_back({Text::tr("Ties"),
            unresolved
                ? Text::tr(
                      "%1 finalists cannot be told apart; an idle machine or a larger problem may separate them", tied)
                : Text::tr("%1 finalists are within 5% of each other", tied)});
    }
}

present::Table finalistTable(const Tuning& tuning, const FinalistRanking& ranking, const std::vector<TuningAxis>& axes)
{
    using Row = FinalistRanking::Entry;
    const auto verdict = [winner = ranking.entries.front().configuration, untuned = tuning.untuned,
                             gain = ranking.untuned](const Row& row) {
        // The winner may only tie with the fastest, and the headline holds the untuned launch against the winner.
        const PairedResult& behind = gain && row.configuration == untuned ? *gain : row.behind;
        Text text = row.tied ? Text::tr("tied") : Text::tr("%1 times slower", present::factorText(behind.ratio.median));
        if (row.configuration == winner) {
            text = Text::tr("best");
        }
        return present::Cell(row.configuration == untuned ? Text::tr("%1; untuned", text) : text,
            row.configuration == winner ? Severity::Success : Severity::None);
    };
    return present::TableOf<Row>(finalistTableName, Text::tr("Finalists"), ranking.entries)
        .number(Text::tr("Median"), [](const Row& row) { return present::durationCell(row.medianNs); })
        .words(Text::tr("Side by side"), verdict)
        .sentence(Text::tr("Configuration"), [axes](const Row& row) { return varyingText(row.configuration, axes); })
        .links([](const Row& row, present::RowLinks& links) { links.add(row.configuration); })
        .build();
}

present::Table resultTable(const std::shared_ptr<const Tuning>& tuning, const std::vector<TuningAxis>& axes)
{
    using Row = const Trial*;
    std::vector<Row> ranked;
    std::ranges::transform(tuning->trials, std::back_inserter(ranked), [](const Trial& trial) { return &trial; });
    std::ranges::stable_sort(ranked, {}, [](Row row) { return std::pair(row->status, row->score); });
    present::TableOf<Row> table(trialTableName, Text::tr("Results"), std::move(ranked));
    table
        .words(Text::tr("Status"),
            [](Row row) {
                return present::Cell(
                    statusText(row->status), row->status == TrialStatus::Ok ? Severity::None : Severity::Error);
            })
        .number(tuning->objective.empty() ? Text::tr("Median") : Text::of(tuning->objective), [tuning](Row row) {
            return row->status == TrialStatus::Ok ? scoreCell(*tuning, row->score) : present::Cell();
        });
    for (const TuningAxis& axis : axes) {
        table.number(Text::of(axis.name), [name = axis.name](Row row) {
            present::Cell cell(valueOn(row->configuration, name));
            const double number = parseNumber<double>(cell.text).value_or(NAN);
            return std::isnan(number) ? cell : std::move(cell).sortedBy(number);
        });
    }
    return table
        .words(Text::tr("Note"),
            [tuning](Row row) {
                if (row->dropped) {
                    return Text::tr("dropped after one launch");
                }
                if (row->message.empty() && row->configuration == tuning->untuned) {
                    return Text::tr("untuned");
                }
                return row->message;
            })
        .links([](Row row, present::RowLinks& links) { links.add(row->configuration); })
        .build(Text::tr("Each configuration gets a row when it has been tried."));
}

void addWhatMatters(present::Facts& facts, const std::vector<ParameterEffect>& effects)
{
    constexpr std::size_t mostNamed = 4;
    std::vector<Text> named;
    for (const ParameterEffect& effect : effects) {
        if (effect.factor >= smallestDifference && named.size() < mostNamed) {
            named.push_back(Text::tr("%1 (%2×)", effect.axis.name, present::factorText(effect.factor)));
        }
    }
    if (!effects.empty()) {
        facts.push_back({Text::tr("What matters"),
            named.empty()
                ? Text::tr("no parameter, by as much as 5%")
                : Text::tr("%1: the best time at its worst value, over the best of all", present::phrases(named))});
    }
}

present::Table effectTable(std::vector<ParameterEffect> effects)
{
    return present::TableOf<ParameterEffect>("parameters", Text::tr("Parameters"), std::move(effects))
        .words(Text::tr("Parameter"), [](const ParameterEffect& each) { return each.axis.name; })
        .number(Text::tr("Matters by"),
            [](const ParameterEffect& each) {
                return present::Cell(present::factorText(each.factor) + "×").sortedBy(each.factor);
            })
        .tip(Text::tr("The best result with its worst value, over the best with its best, among those tried"))
        .words(Text::tr("Best value"), &ParameterEffect::bestValue)
        .code(Text::tr("Values"), [](const ParameterEffect& each) { return joined(each.axis.values, ", "); })
        .build();
}

std::vector<present::KeyFigure> tuningFigures(const Tuning& tuning, const std::vector<ParameterEffect>& effects)
{
    const auto working = static_cast<std::uint64_t>(std::ranges::count(tuning.trials, TrialStatus::Ok, &Trial::status));
    std::vector<present::KeyFigure> figures{
        {present::countCell(std::max<std::uint64_t>(tuning.spaceSize, tuning.trials.size())),
            Text::tr("configurations")},
        {present::countCell(tuning.trials.size()), Text::tr("tried")},
        {present::countCell(tuning.trials.size() - working), Text::tr("failed")}};
    if (!effects.empty() && effects.front().factor >= smallestDifference) {
        figures.push_back({abridged(effects.front().axis.name, 24), Text::tr("matters most")});
    }
    return figures;
}

} // namespace

Text statusText(TrialStatus status)
{
    switch (status) {
    case TrialStatus::Wrong: return Text::tr("wrong");
    case TrialStatus::Build: return Text::tr("does not build");
    case TrialStatus::Launch: return Text::tr("cannot launch");
    case TrialStatus::Crash: return Text::tr("crashed");
    case TrialStatus::Timeout: return Text::tr("timed out");
    case TrialStatus::Ok: break;
    }
    return Text::tr("ok");
}

Text configurationText(const Configuration& configuration)
{
    const Text defines = Text::of(
        joined(configuration.defines, " ", [](const auto& define) { return define.first + "=" + define.second; }));
    if (configuration.local.empty()) {
        return defines.empty() ? Text::tr("local size left to the driver") : defines;
    }
    const Text local = Text::tr("local %1", sizeText(configuration.local));
    return defines.empty() ? local : present::phrases({defines, local});
}

present::Cell scoreCell(const Tuning& tuning, double score)
{
    return tuning.objective.empty() ? present::durationCell(score)
                                    : present::Cell(present::numberText(score, 5)).sortedBy(score);
}

present::Plot progressPlot(const Tuning& tuning)
{
    present::Plot plot{.title = Text::tr("Best so far"),
        .xLabel = Text::tr("Configurations tried"),
        .style = present::Plot::Style::Steps,
        .whenEmpty = Text::tr("No configuration has worked yet.")};
    for (std::size_t index = 0; index < tuning.trials.size(); ++index) {
        const Trial& trial = tuning.trials[index];
        if (trial.status == TrialStatus::Ok && (plot.points.empty() || trial.score < plot.points.back().y)) {
            plot.points.push_back({static_cast<double>(index + 1), trial.score,
                Text::tr("%1: %2", configurationText(trial.configuration), scoreCell(tuning, trial.score).text)});
        }
    }
    if (plot.points.empty()) {
        return plot;
    }
    plot.points.push_back({static_cast<double>(tuning.trials.size()), plot.points.back().y, plot.points.back().tip});
    const present::TimeUnit unit =
        tuning.objective.empty() ? present::timeUnitFor(plot.points.front().y) : present::TimeUnit{"", 1};
    plot.yLabel = tuning.objective.empty() ? Text::tr("Median (%1)", unit.symbol) : Text::of(tuning.objective);
    for (present::Plot::Point& point : plot.points) {
        point.y /= unit.nanoseconds;
    }
    return plot;
}

present::Report report(const std::shared_ptr<const Tuning>& tuning)
{
    const FinalistRanking ranking = rankFinalists(*tuning);
    const std::vector<TuningAxis> axes = axesOf(tuning->trials);
    present::Report shown;
    if (const Trial* best = bestOf(*tuning)) {
        shown.headline = headlineOf(*tuning, ranking, *best);
        shown.severity = tuning->finished ? Severity::Success : Severity::None;
        shown.facts.push_back({Text::tr("Best"), varyingText(best->configuration, axes)});
    } else if (tuning->finished && tuning->trials.empty()) {
        // There can be more shards than configurations.
        shown.headline = Text::tr("No configuration was tried");
        shown.severity = Severity::Note;
    } else if (tuning->finished) {
        shown.headline = Text::tr("No configuration works");
        shown.severity = Severity::Error;
    } else {
        shown.headline = Text::tr("No configuration has worked yet");
        shown.severity = Severity::Note;
    }
    addTies(shown.facts, ranking);
    shown.facts.push_back({Text::tr("Tried"), triedText(*tuning)});
    addInputFacts(shown.facts, tuning->inputs);
    addCautions(shown.facts, tuning->cautions);
    if (const auto busy = std::ranges::count_if(tuning->trials, &Trial::deviceWasBusy); busy > 0) {
        shown.facts.push_back({Text::tr("Caution"),
            {Text::plural("the device had too little free memory for %n configurations; resuming tries them again",
                 "the device had too little free memory for %n configuration; resuming tries it again",
                 static_cast<std::uint64_t>(busy)),
                Severity::Warning}});
    }
    present::addIfKnown(shown.facts, Text::tr("Kernel"), tuning->kernel);
    present::addIfKnown(shown.facts, Text::tr("Device"), nameWithBoard(tuning->device));
    if (!ranking.entries.empty()) {
        shown.tables.push_back(finalistTable(*tuning, ranking, axes));
    }
    shown.tables.push_back(resultTable(tuning, axes));
    std::vector<ParameterEffect> effects = effectsOf(*tuning, axes);
    addWhatMatters(shown.facts, effects);
    shown.figures = tuningFigures(*tuning, effects);
    if (!effects.empty()) {
        shown.tables.push_back(effectTable(std::move(effects)));
    }
    shown.plots = {progressPlot(*tuning)};
    shown.problems = tuning->problems;
    return shown;
}

} // namespace ks::kernels
