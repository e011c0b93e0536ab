#include "core/base/strings.h"
#include "core/present/units.h"
#include "core/profiles/ascend/read_profile.h"
#include "core/profiles/hotspots/findings.h"
#include "core/profiles/hotspots/hotspot_tables.h"
#include "core/profiles/hotspots/hotspots.h"
#include "core/profiles/onednn/onednn_hotspots.h"
#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace ks::profiles {

namespace {

/// Two runs of one model differ, and two recordings give no confidence interval. So this states, and does not judge.
Text comparisonText(const HotspotComparison& comparison)
{
    double now = 0;
    double before = 0;
    // A change of shape shows as one row removed and one added, so only their sum says what the operator gained.
    std::map<std::string, double> differences;
    for (const HotspotChange& change : comparison.changes) {
        now += change.now.timeNs;
        before += change.baseline.timeNs;
        differences[change.name] += change.differenceNs();
    }
    std::vector<Text> parts;
    if (const auto& splits = comparison.nowAndBaseline; splits && comparison.isByStep) {
        parts.push_back(Text::tr("A step takes %1, and %2 in the baseline.",
            present::durationText(splits->first.wholeNs()), present::durationText(splits->second.wholeNs())));
    } else {
        parts.push_back(Text::tr("The kernels take %1 in all, and %2 in the baseline.", present::durationText(now),
            present::durationText(before)));
    }
    const auto largest =
        std::ranges::max_element(differences, {}, [](const auto& each) { return std::abs(each.second); });
    if (largest != differences.end() && std::abs(largest->second) >= 1) {
        const std::string time = present::durationText(std::abs(largest->second));
        parts.push_back(largest->second > 0
                ? Text::tr("Of the operators, %1 changed most: %2 more.", largest->first, time)
                : Text::tr("Of the operators, %1 changed most: %2 less.", largest->first, time));
    }
    return present::sentences(parts);
}

Text splitText(const TimeSplit& split)
{
    if (split.communicationNs == 0) {
        return Text::tr(
            "%1 computing, %2 idle", present::durationText(split.computingNs), present::durationText(split.idleNs));
    }
    return Text::tr("%1 computing, %2 communication that is not overlapped, %3 idle",
        present::durationText(split.computingNs), present::durationText(split.exposedNs),
        present::durationText(split.idleNs));
}

bool allHaveSteps(const Hotspots& all)
{
    return std::ranges::all_of(
        all.processes, [](const ProcessHotspots& each) { return !each.time || !each.time->steps.empty(); });
}

std::vector<present::KeyFigure> splitFigures(const Hotspots& all, const TimeSplit& split)
{
    const bool isByStep = allHaveSteps(all) && !all.filter.range;
    double lengthNs = 0;
    double timed = 0;
    for (const ProcessHotspots& each : all.processes) {
        if (each.time) {
            lengthNs += isByStep ? each.typicalStep().wholeNs() : each.time->whole.wholeNs();
            ++timed;
        }
    }
    const auto share = [&](double part) { return present::shareCell(part / std::max(split.wholeNs(), 1.0)); };
    std::vector<present::KeyFigure> figures{
        {present::durationCell(lengthNs / timed), isByStep ? Text::tr("a step") : Text::tr("on the device"),
            Text::tr("From the first kernel's start to the last one's end")},
        {share(split.computingNs), Text::tr("computing")}};
    if (split.communicationNs > 0) {
        figures.push_back({share(split.exposedNs), Text::tr("communication"),
            Text::tr("Communication during which nothing was computed")});
    }
    figures.push_back({share(split.idleNs), Text::tr("idle")});
    return figures;
}

Text recordingText(const Hotspots& all)
{
    const ProfiledProcess& first = *all.processes.front().process;
    std::vector<Text> parts;
    if (all.processes.size() > 1) {
        parts.push_back(Text::tr("%1 processes, whose times are summed", present::countText(all.processes.size())));
    } else if (first.rank) {
        parts.push_back(all.processes.front().label);
    }
    if (const auto& time = all.processes.front().time; time && !time->steps.empty()) {
        parts.push_back(Text::plural("%n steps", "%n step", time->steps.size()));
    }
    if (!first.level.empty()) {
        parts.push_back(Text::of(first.level));
    }
    if (!first.cannVersion.empty()) {
        parts.push_back(Text::of("CANN " + first.cannVersion));
    }
    return present::phrases(parts);
}

void addLimits(const Hotspots& all, present::Facts& facts)
{
    const auto any = [&](const auto& holds) {
        return std::ranges::any_of(all.profile.processes, [&](const ProcessPtr& each) { return holds(*each); });
    };
    if (any([](const ProfiledProcess& each) { return each.kernelsAreInferred; })) {
        facts.push_back({Text::tr("Kernels"),
            Text::tr("There is no kernel table, so they are the timeline's tasks that look like kernels, and have no "
                     "shapes. "
                     "Open the whole profile folder for more.")});
    } else if (any([](const ProfiledProcess& each) { return !each.kernels.empty() && !each.hasShapes(); })) {
        const Text what = std::ranges::any_of(all.processes, &ProcessHotspots::recordsCores)
            ? Text::tr("Shapes are missing.")
            : Text::tr("Shapes and cores are missing, so work on the AI CPU cannot be told. The operators go by the "
                       "kernels' names.");
        facts.push_back({Text::tr("Not recorded"), present::sentences({what, howToRecordLevelOne()})});
    } else if (!any([](const ProfiledProcess& each) { return each.hasDurations && !each.kernels.empty(); })) {
        facts.push_back({Text::tr("Not recorded"),
            Text::tr("The kernels' times. They are in kernel_details.csv, in op_summary_*.csv or in the database: open "
                     "the whole profile folder.")});
    }
    const auto hasSeveralDevices = [](const ProfiledProcess& each) {
        std::set<NameId> devices;
        std::ranges::transform(each.kernels, std::inserter(devices, devices.end()), &Kernel::device);
        devices.erase(0);
        return devices.size() > 1;
    };
    if (any(hasSeveralDevices)) {
        facts.push_back({Text::tr("Devices"),
            {Text::tr("One process used several, and it counts as computing while any of them does."),
                Severity::Warning}});
    }
    if (all.profile.isPartial) {
        facts.insert(facts.begin(),
            {Text::tr("Caution"),
                {Text::tr("Part of this profile is cut or damaged, so its figures may be too low."),
                    Severity::Warning}});
    }
}

void addProfileFacts(const Hotspots& all, present::Report& made)
{
    if (const auto split = all.split()) {
        made.figures = splitFigures(all, *split);
        made.facts.push_back({Text::tr("Device time"), splitText(*split)});
    }
    if (all.comparison && all.comparison->nowAndBaseline) {
        made.facts.back() = {all.comparison->isByStep ? Text::tr("A step now") : Text::tr("Now"),
            splitText(all.comparison->nowAndBaseline->first)};
        made.facts.push_back({Text::tr("In the baseline"), splitText(all.comparison->nowAndBaseline->second)});
    }
    if (all.slowest) {
        made.facts.push_back({Text::tr("Ranks"), slowestText(all)});
    }
    present::addIfKnown(made.facts, Text::tr("Profile"), recordingText(all));
    addLimits(all, made.facts);
}

} // namespace

Text leaderText(const Hotspots& all)
{
    const HotspotRows names = merged(all.rows, RowKey::Name);
    if (names.empty()) {
        return all.filter.range ? Text::tr("No kernel ran in this range.") : Text::tr("No kernel's time is recorded.");
    }
    const double total = totalNsOf(all.rows);
    return Text::tr("%1 takes %2 of the kernels' %3.", names.front().name,
        present::percentText(names.front().timeNs / std::max(total, 1.0)), present::durationText(total));
}

present::Report report(const std::shared_ptr<const Hotspots>& hotspots)
{
    const Hotspots& all = *hotspots;
    if (all.source == Hotspots::Source::OneDnn) {
        return oneDnnReport(hotspots);
    }
    present::Report made{.headline = leaderText(all),
        .tables = hotspotTables(hotspots),
        .problems = all.problems,
        .evidence = present::Evidence::Recorded};
    if (const auto split = all.split()) {
        made.headline = present::sentences({boundText(*split), made.headline});
    }
    if (all.comparison) {
        made.headline = comparisonText(*all.comparison);
    }
    if (const auto& range = all.filter.range) {
        made.headline = present::withinRange(made.headline, *range);
    }
    if (all.processes.empty()) {
        made.figures = {{present::durationCell(totalNsOf(all.rows)), Text::tr("on the device")}};
    } else {
        addProfileFacts(all, made);
    }
    if (all.comparison) {
        made.facts.push_back(noVerdictFact());
    }
    if (all.profile.isPartial) {
        made.severity = Severity::Warning;
    }
    if (std::ranges::any_of(all.profile.processes, &ProfiledProcess::kernelsAreInferred)) {
        made.evidence = present::Evidence::Inferred;
    }
    made.leadingTable = made.tables.front().name;
    return made;
}

} // namespace ks::profiles
