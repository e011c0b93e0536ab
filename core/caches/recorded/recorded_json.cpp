#include "core/caches/recorded/recorded_json.h"

#include "core/base/strings.h"
#include "core/caches/recorded/recorded_text.h"
#include "core/text/json_or_null.h"
#include <algorithm>

namespace ks::caches {

namespace {

text::JsonOut microsecondsJson(std::optional<double> timeNs)
{
    return timeNs ? text::JsonOut(*timeNs / 1e3) : text::JsonOut();
}

text::JsonOut millisecondsJson(std::optional<double> timeNs)
{
    return timeNs ? text::JsonOut(*timeNs / 1e6) : text::JsonOut();
}

text::JsonOut placeJson(const RecordedAnswer& answer, CallPlace place)
{
    if (place.call == noIndex) {
        return {};
    }
    const SourceLocation location = answer.processOf(place).locationOf(answer.callAt(place));
    return {{"path", location.path}, {"line", location.line > 0 ? text::JsonOut(location.line) : text::JsonOut()}};
}

text::JsonOut causeGroupJson(const RecordedAnswer& answer, const RecordedCause& cause)
{
    const RecordedMiss& miss = *answer.missAt(cause.example);
    const std::string& parameter = answer.processOf(cause.example).names[miss.change.parameter];
    return {{"count", cause.count}, {"time_ms", millisecondsJson(cause.timeNs)},
        {"text", causeText(answer, cause).english()}, {"tensor", text::valueOrNull(miss.change.tensor)},
        {"output", false}, {"dim", text::valueOrNull(miss.change.dim)},
        {"attribute", text::textOrNull(cause.cause == MissCause::Attribute ? parameter : "")},
        {"parameter", text::textOrNull(parameter)}, {"range", text::valueOrNull(cause.span)},
        {"request", placeJson(answer, cause.example)},
        {"entry", placeJson(answer, {cause.example.process, miss.nearest})}};
}

/// One for each cause and API, largest count first, with its groups by argument inside.
text::JsonOut recordedCausesJson(const RecordedAnswer& answer)
{
    struct Merged {
        RecordedCause sum;
        text::JsonOut groups;
    };
    std::vector<Merged> merged;
    std::map<std::pair<MissCause, std::string_view>, std::size_t> positions;
    for (const RecordedCause& cause : answer.causes) {
        const auto [position, isNew] = positions.try_emplace({cause.cause, cause.api}, merged.size());
        if (isNew) {
            merged.push_back({.sum = {.cause = cause.cause, .api = cause.api}});
        }
        Merged& into = merged[position->second];
        into.sum.count += cause.count;
        if (cause.timeNs) {
            into.sum.timeNs = into.sum.timeNs.value_or(0) + *cause.timeNs;
        }
        into.groups.push_back(causeGroupJson(answer, cause));
    }
    std::ranges::stable_sort(merged, std::greater(), [](const Merged& each) { return each.sum.count; });
    text::JsonOut list = text::JsonOut::array();
    for (Merged& each : merged) {
        list.push_back(
            {{"cause", nameAt(each.sum.cause, missCauseNames)}, {"op_type", each.sum.api}, {"count", each.sum.count},
                {"time_ms", millisecondsJson(each.sum.timeNs)}, {"groups", std::move(each.groups)}});
    }
    return list;
}

text::JsonOut recordedFixJson(const RecordedAnswer& answer, const RecordedFix& fix)
{
    constexpr auto kinds = std::to_array<std::string_view>(
        {"jit_compile", "capacity", "task_queue", "padding", "fixed_buffer", "device_tensor"});
    text::JsonOut json{{"kind", nameAt(fix.kind, kinds)}, {"text", fix.text.english()}, {"aimed_at", fix.aimedAt},
        {"misses_before", answer.misses}, {"misses_after", text::valueOrNull(fix.missesAfter)},
        {"time_ms_before", millisecondsJson(answer.timeNs)}, {"time_ms_after", nullptr}};
    if (fix.kind == RecordedFix::Kind::Capacity) {
        json["capacity"] = fix.value;
    }
    if (!fix.variable.empty()) {
        json["environment"][fix.variable] = std::to_string(fix.value);
    }
    return json;
}

text::JsonOut compilesJson(const CompileCounts& compiles)
{
    text::JsonOut kernels = text::JsonOut::array();
    for (const Compile& compile : compiles.kernels) {
        kernels.push_back({{"name", text::textOrNull(compile.kernel)}, {"time_us", microsecondsJson(compile.timeNs)}});
    }
    return {{"count", compiles.count}, {"time_us", microsecondsJson(compiles.timeNs)}, {"exact", compiles.isExact},
        {"kernels", std::move(kernels)}};
}

text::JsonOut aclnnJson(const AclnnCounts& aclnn)
{
    text::JsonOut apis = text::JsonOut::array();
    for (const auto& [name, counts] : aclnn.apis) {
        apis.push_back({{"name", name}, {"calls", text::valueOrNull(counts.calls)}, {"unserved", counts.unserved},
            {"time_us", microsecondsJson(counts.timeNs)}});
    }
    return {{"calls", text::valueOrNull(aclnn.calls)}, {"unserved", aclnn.unserved},
        {"time_us", microsecondsJson(aclnn.timeNs)}, {"apis", std::move(apis)}};
}

} // namespace

void addCounts(text::JsonOut& process, const ProcessCounts& counts)
{
    text::JsonOut paths;
    for (std::size_t path = 0; counts.paths && path < counts.paths->size(); ++path) {
        if (counts.paths->at(path) > 0) {
            paths[std::string(profiles::kernelPathNames.at(path))] = counts.paths->at(path);
        }
    }
    process["paths"] = std::move(paths);
    process["aclop_calls"] = text::valueOrNull(counts.aclopCalls);
    process["compiles"] = counts.compiles ? compilesJson(*counts.compiles) : text::JsonOut();
    process["aclnn"] = counts.aclnn ? aclnnJson(*counts.aclnn) : text::JsonOut();
}

text::JsonOut toJson(const RecordedAnswer& answer)
{
    std::uint64_t distinct = 0;
    std::uint64_t approximate = 0;
    text::JsonOut processes = text::JsonOut::array();
    for (const RecordedProcess& process : answer.records->processes) {
        distinct += process.distinct;
        approximate += process.approximate;
        processes.push_back({{"rank", text::valueOrNull(process.rank)}, {"pid", text::valueOrNull(process.pid)}});
        addCounts(processes.back(), process.counts);
    }
    const auto unlessZero = [](std::uint64_t count) { return count > 0 ? text::JsonOut(count) : text::JsonOut(); };
    const auto capacity = answer.cache == RecordedCache::Aclnn ? answer.logged.capacity : std::nullopt;
    text::JsonOut json{{"recorded", true}, {"cache", nameAt(answer.cache, recordedCacheNames)},
        {"requests", text::valueOrNull(answer.requests)}, {"hits", text::valueOrNull(answer.hits())},
        {"misses", answer.misses}, {"distinct", unlessZero(distinct)},
        {"capacity_needed", unlessZero(answer.logged.needed)},
        {"rules", answer.cache == RecordedCache::Aclnn ? text::JsonOut("exact") : text::JsonOut()},
        {"capacity", text::valueOrNull(capacity)},
        {"capacity_source", capacity ? text::JsonOut("recorded") : text::JsonOut()},
        {"time_ms", millisecondsJson(answer.timeNs)}, {"nearest_approximate", approximate},
        {"processes", std::move(processes)}, {"sizes", text::JsonOut::array()}, {"causes", recordedCausesJson(answer)},
        {"suggestions", text::JsonOut::array()}, {"variants", nullptr}};
    for (const RecordedFix& fix : answer.fixes) {
        json["suggestions"].push_back(recordedFixJson(answer, fix));
    }
    for (const Variants& each : answer.variants) {
        json["variants"].push_back({{"op_type", each.opType}, {"count", each.count},
            {"binaries", unlessZero(each.digests.size())}, {"block_dims", each.blockDims}});
    }
    return json;
}

text::JsonOut toJson(const RecordedAnswer& answer, const RecordedComparison& baseline)
{
    text::JsonOut causes = text::JsonOut::array();
    for (const NewMisses& each : baseline.causes) {
        causes.push_back({{"cause", nameAt(each.cause, missCauseNames)}, {"op_type", each.api}, {"new", each.count},
            {"before", each.before}, {"now", each.now}, {"request", placeJson(answer, each.example)}});
    }
    return {{"misses", baseline.missesBefore}, {"new_misses", baseline.newMisses}, {"causes", std::move(causes)}};
}

text::JsonOut requestJson(const RecordedAnswer& answer, CallPlace place, std::uint64_t index)
{
    const RecordedProcess& process = answer.processOf(place);
    const RecordedMiss* miss = answer.missAt(place);
    const std::string& api = process.names[answer.callAt(place).api];
    return {{"index", index}, {"hit", miss == nullptr},
        {"cause", miss ? text::JsonOut(nameAt(miss->cause, missCauseNames)) : text::JsonOut()}, {"nearest", nullptr},
        {"differences", text::JsonOut::array()}, {"op_type", api}, {"source", placeJson(answer, place)},
        {"api", answer.cache == RecordedCache::Aclnn ? text::JsonOut(api) : text::JsonOut()},
        {"inputs", process.inputsOf(answer.callAt(place))},
        {"text", miss ? text::JsonOut(missText(answer, place).english()) : text::JsonOut()},
        {"time_us",
            miss && miss->timeNs && answer.callAt(place).count == 1 ? microsecondsJson(miss->timeNs) : text::JsonOut()},
        {"rank", text::valueOrNull(process.rank)}, {"pid", text::valueOrNull(process.pid)}};
}

} // namespace ks::caches
