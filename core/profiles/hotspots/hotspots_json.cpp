#include "core/present/problem_json.h"
#include "core/profiles/hotspots/hotspots.h"
#include "core/text/json_or_null.h"
#include <nlohmann/json.hpp>

namespace ks::profiles {

namespace {

text::JsonOut microsecondsIf(bool isRecorded, double nanoseconds)
{
    return isRecorded ? text::JsonOut(nanoseconds / 1e3) : text::JsonOut();
}

void addSplit(text::JsonOut& json, const TimeSplit& split, bool isRecorded)
{
    json["computing_us"] = microsecondsIf(isRecorded, split.computingNs);
    json["communication_us"] = microsecondsIf(isRecorded, split.communicationNs);
    json["exposed_communication_us"] = microsecondsIf(isRecorded, split.exposedNs);
    json["idle_us"] = microsecondsIf(isRecorded, split.idleNs);
}

text::JsonOut operatorsJson(const HotspotRows& rows)
{
    std::map<std::string, text::JsonOut> shapes;
    for (const HotspotRow& row : merged(rows, RowKey::NameAndShape)) {
        shapes[row.name].push_back({{"inputs", row.shape}, {"count", row.count}, {"time_us", row.timeNs / 1e3}});
    }
    text::JsonOut list = text::JsonOut::array();
    for (const HotspotRow& row : merged(rows, RowKey::Name)) {
        const auto busiest = row.pipes.busiest();
        list.push_back({{"op_type", row.name}, {"count", row.count}, {"time_us", row.timeNs / 1e3},
            {"pipes", row.pipes.ratios()}, {"busiest_pipe", text::textOrNull(busiest ? busiest->first : "")},
            {"shapes", std::move(shapes[row.name])}});
    }
    return list;
}

text::JsonOut processJson(const ProcessHotspots& found)
{
    const ProfiledProcess& process = *found.process;
    text::JsonOut json{
        {"rank", text::valueOrNull(process.rank)}, {"pid", text::valueOrNull(process.pid)}, {"path", process.origin}};
    const DeviceTime time = found.time.value_or(DeviceTime());
    addSplit(json, time.whole, process.hasTimes());
    const bool hasKernels = process.hasDurations && !process.kernels.empty();
    json["ai_cpu_us"] = microsecondsIf(hasKernels, found.aiCpuNs);
    json["cores_recorded"] = found.recordsCores();
    json["conversion_us"] = microsecondsIf(hasKernels, found.conversionNs);
    json["steps"] = text::JsonOut::array();
    for (const auto& [id, split] : time.steps) {
        text::JsonOut step{{"id", id}};
        addSplit(step, split, true);
        json["steps"].push_back(std::move(step));
    }
    json["operators"] = operatorsJson(found.rows);
    json["changes"] = found.changes ? text::JsonOut::array() : text::JsonOut();
    for (const HotspotChange& change : found.changes.value_or(std::vector<HotspotChange>())) {
        json["changes"].push_back({{"op_type", change.name}, {"inputs", change.shape}, {"count", change.now.count},
            {"time_us", change.now.timeNs / 1e3}, {"baseline_count", change.baseline.count},
            {"baseline_time_us", change.baseline.timeNs / 1e3}});
    }
    return json;
}

text::JsonOut findingJson(const Finding& finding)
{
    // Conversions are to an Ascend device what reorders are to oneDNN, and scripts know them by that name.
    constexpr std::array kinds{"ai_cpu", "reorder", "idle", "communication", "slowest_rank", "counters", "reference",
        "no_implementation", "error"};
    text::JsonOut json{{"kind", kinds.at(static_cast<std::size_t>(finding.kind))},
        {"name", text::textOrNull(finding.name)}, {"share", text::valueOrNull(finding.share)},
        {"message", finding.message.english()}};
    if (finding.kind == Finding::Kind::Reference || finding.kind == Finding::Kind::NoImplementation) {
        json["implementation"] = text::textOrNull(finding.implementation);
        json["shape"] = finding.shape;
        json["reasons"] = text::JsonOut::array();
        for (const auto& [reason, count] : finding.reasons) {
            json["reasons"].push_back(reason);
        }
    }
    return json;
}

} // namespace

text::JsonOut toJson(const Hotspots& hotspots)
{
    const bool isTimed = !hotspots.rows.empty() || hotspots.filter.range || hotspots.split()
        || hotspots.source == Hotspots::Source::OneDnn;
    text::JsonOut json{{"total_ms", isTimed ? text::JsonOut(totalNsOf(hotspots.rows) / 1e6) : text::JsonOut()},
        {"rows", text::JsonOut::array()}, {"findings", text::JsonOut::array()},
        {"changes", hotspots.comparison ? text::JsonOut::array() : text::JsonOut()}};
    for (const HotspotRow& row : hotspots.rows) {
        json["rows"].push_back({{"name", row.name}, {"implementation", text::textOrNull(row.implementation)},
            {"shape", row.shape}, {"count", row.count}, {"time_ms", row.timeNs / 1e6}});
    }
    for (const Finding& finding : hotspots.findings) {
        json["findings"].push_back(findingJson(finding));
    }
    if (hotspots.comparison) {
        for (const HotspotChange& change : hotspots.comparison->changes) {
            json["changes"].push_back({{"name", change.name}, {"shape", change.shape},
                {"implementation", text::textOrNull(change.now.implementation)}, {"time_ms", change.now.timeNs / 1e6},
                {"baseline_implementation", text::textOrNull(change.baseline.implementation)},
                {"baseline_ms", change.baseline.timeNs / 1e6}});
        }
        json["changes_by_step"] = hotspots.comparison->isByStep;
    }
    for (const ProcessHotspots& process : hotspots.processes) {
        json["processes"].push_back(processJson(process));
    }
    if (!hotspots.processes.empty()) {
        json["slowest"] = text::valueOrNull(hotspots.slowest);
        json["partial"] = hotspots.profile.isPartial;
    }
    present::addProblems(json, hotspots.problems);
    return json;
}

} // namespace ks::profiles
