#include "core/caches/explain/cause_text.h"
#include "core/caches/explain/explain.h"
#include "core/caches/fixes/fix_text.h"
#include "core/caches/fixes/padding/padded_pool.h"
#include "core/caches/match/difference_text.h"
#include "core/caches/recorded/recorded_json.h"
#include "core/descriptor/descriptor_json.h"
#include "core/present/problem_json.h"
#include "core/text/json_or_null.h"

#include <nlohmann/json.hpp>

namespace ks::caches {
namespace {

text::JsonOut timeJson(const Explanation& explanation, double milliseconds)
{
    return explanation.trace->hasTimes ? text::JsonOut(milliseconds) : text::JsonOut();
}

text::JsonOut locationJson(const Trace& trace, EventId event)
{
    if (event == none) {
        return {};
    }
    const SourceLocation location = trace.locationOf(event);
    return {{"path", location.path}, {"line", location.line > 0 ? text::JsonOut(location.line) : text::JsonOut()}};
}

text::JsonOut groupJson(const Explanation& explanation, std::size_t index)
{
    const Cause& cause = explanation.replay.causes[index];
    return {{"count", cause.count}, {"time_ms", timeJson(explanation, cause.lostMs)},
        {"text", causeText(explanation, index).english()}, {"tensor", text::valueOrNull(cause.slot.tensor)},
        {"output", cause.slot.output}, {"dim", text::valueOrNull(cause.slot.index)},
        {"attribute",
            cause.slot.field == descriptor::Field::Attribute ? text::JsonOut(cause.slot.attribute) : text::JsonOut()},
        {"range", text::valueOrNull(cause.span)}, {"request", locationJson(*explanation.trace, cause.example)},
        {"entry", locationJson(*explanation.trace, explanation.replay.outcomes[cause.example].entry)}};
}

/// One for each cause and operator type, largest count first, with its groups by field inside.
text::JsonOut causesJson(const Explanation& explanation)
{
    struct Merged {
        std::pair<std::string_view, std::string_view> key;
        std::uint64_t count = 0;
        double lostMs = 0;
        text::JsonOut groups;
    };
    std::vector<Merged> merged;
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> positions;
    for (std::size_t index = 0; index < explanation.replay.causes.size(); ++index) {
        const Cause& cause = explanation.replay.causes[index];
        const auto [position, isNew] = positions.try_emplace({nameOf(cause), cause.opType}, merged.size());
        if (isNew) {
            merged.push_back({.key = position->first});
        }
        Merged& into = merged[position->second];
        into.count += cause.count;
        into.lostMs += cause.lostMs;
        into.groups.push_back(groupJson(explanation, index));
    }
    std::ranges::stable_sort(merged, std::greater(), &Merged::count);
    text::JsonOut list = text::JsonOut::array();
    for (Merged& each : merged) {
        list.push_back({{"cause", each.key.first}, {"op_type", each.key.second}, {"count", each.count},
            {"time_ms", timeJson(explanation, each.lostMs)}, {"groups", std::move(each.groups)}});
    }
    return list;
}

text::JsonOut fixJson(const Explanation& explanation, const Fix& fix)
{
    constexpr std::array kinds{"ranges", "capacity", "padding"};
    text::JsonOut json{{"kind", kinds.at(static_cast<std::size_t>(fix.kind))},
        {"text", fixText(explanation, fix).english()}, {"misses_before", fix.before.count},
        {"misses_after", fix.after.count}, {"time_ms_before", timeJson(explanation, fix.before.lostMs)},
        {"time_ms_after", timeJson(explanation, fix.after.lostMs)}};
    switch (fix.kind) {
    case Fix::Kind::Ranges: json["entries"] = fix.entries; break;
    case Fix::Kind::Capacity:
        json["capacity"] = fix.capacity;
        if (const std::string& variable = explanation.groups[fix.group].variable; !variable.empty()) {
            json["environment"][variable] = std::to_string(fix.capacity);
        }
        break;
    case Fix::Kind::Padding:
        json["pad"] = bucketName(*fix.options.padding);
        json["sizes"] = fix.sizes;
        json["extra_work"] = fix.extraWork.share;
        json["extra_time_ms"] = text::valueOrNull(fix.extraWork.timeMs);
        json["net_gain_ms"] = fix.extraWork.timeMs ? text::JsonOut(fix.netGainMs()) : text::JsonOut();
        break;
    }
    return json;
}

text::JsonOut processesJson(const Trace& trace)
{
    std::vector<Process> processes = trace.processes;
    std::ranges::stable_sort(processes, {}, [](const Process& each) { return std::tie(each.rank, each.pid); });
    text::JsonOut list = text::JsonOut::array();
    for (const Process& process : processes) {
        list.push_back({{"rank", text::valueOrNull(process.rank)}, {"pid", text::valueOrNull(process.pid)}});
        if (!trace.cacheType().name.empty()) {
            addCounts(list.back(), process.counts);
        }
    }
    return list;
}

text::JsonOut sizesJson(const std::vector<IndependentSize>& sizes)
{
    text::JsonOut list = text::JsonOut::array();
    for (const IndependentSize& size : sizes) {
        list.push_back({{"name", size.name}, {"range", {size.least, size.greatest}}});
    }
    return list;
}

void addCacheLevels(text::JsonOut& json, const Explanation& explanation)
{
    for (const CacheGroup& group : explanation.groups) {
        json["caches"].push_back({{"name", group.isOfPartitions() ? "partition" : "primitive"},
            {"requests", group.counts.requests()}, {"misses", group.counts.misses}});
    }
    const Reuses& reused = explanation.replay.reused;
    json["reused"] = {{"kernel", reused.kernel}, {"nested", reused.nested}, {"persistent", reused.persistent}};
}

text::JsonOut capacitySourceJson(const CacheGroup& group)
{
    if (!group.capacity.value) {
        return {};
    }
    switch (group.capacity.evidence) {
    case present::Evidence::Recorded: return "recorded";
    case present::Evidence::Inferred: return group.fitting ? "inferred" : "default";
    case present::Evidence::Simulated: break;
    }
    return "given";
}

} // namespace

text::JsonOut toJson(const ReplayResult& result)
{
    const Explanation& explanation = *result.explanation;
    const Replay& played = explanation.replay;
    const Trace& trace = *explanation.trace;
    const CacheGroup& group = explanation.groups.front();
    text::JsonOut json{{"recorded", played.evidence == present::Evidence::Recorded}, {"requests", played.requests()},
        {"hits", played.hits}, {"misses", played.misses}, {"distinct", played.distinct},
        {"capacity_needed", explanation.cacheType().isOrdered() ? text::JsonOut(group.needed) : text::JsonOut()},
        {"rules", nameOf(explanation.model.rules)}, {"capacity", text::valueOrNull(group.capacity.value)},
        {"capacity_source", capacitySourceJson(group)}, {"time_ms", timeJson(explanation, played.lostMs)},
        {"skipped_rows", trace.skippedRows}, {"broken_lines", trace.brokenLines},
        {"nearest_approximate", played.approximate}, {"processes", processesJson(trace)},
        {"sizes", sizesJson(explanation.sizes)}, {"causes", causesJson(explanation)},
        {"suggestions", text::JsonOut::array()}};
    if (const std::string_view cache = explanation.cacheType().name; !cache.empty()) {
        json["cache"] = cache;
    }
    for (const Fix& fix : explanation.fixes) {
        json["suggestions"].push_back(fixJson(explanation, fix));
    }
    if (explanation.extraWork) {
        json["extra_work"] = explanation.extraWork->share;
    }
    if (std::ranges::any_of(trace.caches, [](const Cache& cache) { return cache.type->hasLevels; })) {
        addCacheLevels(json, explanation);
    }
    if (const auto& baseline = result.baseline) {
        text::JsonOut causes = text::JsonOut::array();
        for (const CauseChange& change : baseline->changes) {
            const Cause& cause = played.causes[change.cause];
            causes.push_back({{"cause", nameOf(cause)}, {"op_type", cause.opType}, {"new", change.newMisses},
                {"before", change.before}, {"now", cause.count},
                {"request", locationJson(*explanation.trace, change.example)}});
        }
        json["baseline"] = {
            {"misses", baseline->missesBefore}, {"new_misses", baseline->newMisses}, {"causes", std::move(causes)}};
    }
    present::addProblems(json, problemsOf(explanation));
    return json;
}

text::JsonOut requestJson(const Explanation& explanation, std::size_t index)
{
    const Trace& trace = *explanation.trace;
    const EventId request = explanation.requests[index];
    const Outcome outcome = explanation.replay.outcomes[request];
    const bool hit = outcome.cause == none;
    return {{"index", index}, {"hit", hit},
        {"cause", hit ? text::JsonOut() : text::JsonOut(nameOf(explanation.replay.causes[outcome.cause]))},
        {"nearest", hit || outcome.entry == none ? text::JsonOut() : descriptor::toJson(trace.entryAt(outcome.entry))},
        {"differences", toJson(differencesAt(explanation, request))},
        {"op_type", trace.pool.layoutOf(trace.events[request].descriptor).opType},
        {"source", locationJson(trace, request)}};
}

} // namespace ks::caches
