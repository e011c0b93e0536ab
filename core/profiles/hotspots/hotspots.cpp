#include "core/profiles/hotspots/hotspots.h"

#include "core/profiles/hotspots/findings.h"
#include <algorithm>
#include <set>

namespace ks::profiles {

namespace {

ProcessHotspots hotspotsOfProcess(const Profile& profile, std::size_t index, const TimeFilter& filter)
{
    const ProfiledProcess& process = *profile.processes[index];
    ProcessHotspots found{
        .process = profile.processes[index], .label = profile.labelOf(index), .time = deviceTimeOf(process, filter)};
    if (process.hasDurations) {
        found.rows = rowsOf(process, filter);
    }
    for (const HotspotRow& row : found.rows) {
        if (row.implementation == "AI_CPU") {
            found.aiCpuNs += row.timeNs;
        }
        if (isConversion(row.name)) {
            found.conversionNs += row.timeNs;
        }
    }
    return found;
}

/// Runs that only lie in one folder do not wait for each other.
bool areRanksOfOneJob(const std::vector<ProcessHotspots>& processes)
{
    std::set<std::int64_t> ranks;
    std::size_t timed = 0;
    bool communicates = false;
    for (const ProcessHotspots& each : processes) {
        if (!each.time) {
            continue;
        }
        if (each.process->rank && !ranks.insert(*each.process->rank).second) {
            return false;
        }
        ++timed;
        communicates = communicates || each.time->whole.communicationNs > 0;
    }
    return timed > 1 && (communicates || ranks.size() == timed);
}

/// Ranks end each step together, so the slowest is the one that spends the longest on anything but waiting for the
/// others.
std::optional<std::size_t> slowestOf(const std::vector<ProcessHotspots>& processes)
{
    if (!areRanksOfOneJob(processes)) {
        return std::nullopt;
    }
    return std::ranges::max_element(processes, {}, &ProcessHotspots::ownNs) - processes.begin();
}

std::size_t stepCountOf(const ProcessHotspots& process)
{
    return process.time ? process.time->steps.size() : 0;
}

using ProcessPairs = std::vector<std::pair<ProcessHotspots*, const ProcessHotspots*>>;

ProcessPairs pairsOf(Hotspots& now, const Hotspots& baseline)
{
    if (now.processes.size() == 1 && baseline.processes.size() == 1) {
        return {{now.processes.data(), baseline.processes.data()}};
    }
    std::multimap<std::optional<std::int64_t>, const ProcessHotspots*> unpaired;
    for (const ProcessHotspots& each : baseline.processes) {
        unpaired.emplace(each.process->rank, &each);
    }
    ProcessPairs pairs;
    for (ProcessHotspots& each : now.processes) {
        const auto other = unpaired.lower_bound(each.process->rank);
        if (other != unpaired.end() && other->first == each.process->rank) {
            pairs.emplace_back(&each, other->second);
            unpaired.erase(other);
        } else {
            now.problems.push_back({Severity::Warning,
                Text::tr("the baseline has no process of its rank, so it is not compared"), {each.process->origin}});
        }
    }
    return pairs;
}

} // namespace

bool ProcessHotspots::recordsCores() const
{
    return std::ranges::any_of(rows, [](const HotspotRow& row) { return !row.implementation.empty(); });
}

TimeSplit ProcessHotspots::typicalStep() const
{
    if (!time || time->steps.empty()) {
        return time ? time->whole : TimeSplit();
    }
    TimeSplit sum;
    for (const auto& [id, step] : time->steps) {
        sum += step;
    }
    return sum.dividedBy(time->steps.size());
}

double ProcessHotspots::ownNs() const
{
    const TimeSplit step = typicalStep();
    return step.computingNs + step.idleNs;
}

std::optional<TimeSplit> Hotspots::split() const
{
    std::optional<TimeSplit> sum;
    for (const ProcessHotspots& process : processes) {
        if (process.time) {
            sum = sum.value_or(TimeSplit()) += process.time->whole;
        }
    }
    return sum;
}

Hotspots hotspotsOf(const Profile& profile, std::optional<present::TimeRange> range)
{
    Hotspots found{.profile = profile, .filter = {range, profile.origin}, .problems = profile.problems};
    HotspotRows all;
    for (std::size_t index = 0; index < profile.processes.size(); ++index) {
        found.processes.push_back(hotspotsOfProcess(profile, index, found.filter));
        std::ranges::copy(found.processes.back().rows, std::back_inserter(all));
    }
    found.rows = merged(all, RowKey::All);
    found.slowest = slowestOf(found.processes);
    found.findings = findingsIn(found);
    return found;
}

Result<> compareWithBaseline(Hotspots& now, const Hotspots& baseline)
{
    if (now.source != baseline.source) {
        return fail(ErrorKind::Usage,
            Text::tr(
                "a profile is compared with a profile, a capture with a capture, and a oneDNN log with a oneDNN log"));
    }
    std::ranges::copy(baseline.problems, std::back_inserter(now.problems));
    ChangeTally all;
    if (now.processes.empty()) {
        all.add(now.rows, 1, baseline.rows, 1);
        now.comparison = {all.changes()};
        return {};
    }

    const ProcessPairs pairs = pairsOf(now, baseline);
    if (pairs.empty()) {
        return badInput(Text::tr("the baseline has none of these ranks; name one process on each side"),
            {baseline.processes.front().process->origin});
    }
    const auto allHave = [&](const auto& has) {
        return std::ranges::all_of(pairs, [&](const auto& pair) { return has(*pair.first) && has(*pair.second); });
    };
    HotspotComparison comparison{
        .isByStep = allHave([](const ProcessHotspots& each) { return stepCountOf(each) > 0; })};
    if (allHave([](const ProcessHotspots& each) { return each.time.has_value(); })) {
        comparison.nowAndBaseline.emplace();
    }
    for (const auto& [own, other] : pairs) {
        const auto divisorOf = [&](const ProcessHotspots* each) {
            return comparison.isByStep ? static_cast<double>(stepCountOf(*each)) : 1.0;
        };
        ChangeTally ofProcess;
        for (ChangeTally* tally : {&ofProcess, &all}) {
            tally->add(own->rows, divisorOf(own), other->rows, divisorOf(other));
        }
        own->changes = ofProcess.changes();
        if (comparison.nowAndBaseline) {
            comparison.nowAndBaseline->first +=
                (comparison.isByStep ? own->typicalStep() : own->time->whole).dividedBy(pairs.size());
            comparison.nowAndBaseline->second +=
                (comparison.isByStep ? other->typicalStep() : other->time->whole).dividedBy(pairs.size());
        }
        if (own->process->hasShapes() != other->process->hasShapes()) {
            now.problems.push_back({Severity::Warning,
                Text::tr("only one side records shapes, so each operator shows as removed and added"),
                {own->process->origin}});
        }
    }
    comparison.changes = all.changes();
    now.comparison = std::move(comparison);
    return {};
}

} // namespace ks::profiles
