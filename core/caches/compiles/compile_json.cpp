#include "core/base/strings.h"
#include "core/caches/compiles/compile_report.h"
#include "core/caches/compiles/compile_text.h"
#include "core/text/json_or_null.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ks::caches {
namespace {

text::JsonOut sourceLocationJson(const SourceLocation& location)
{
    if (location.path.empty()) {
        return {};
    }
    return {{"path", location.path}, {"line", location.line > 0 ? text::JsonOut(location.line) : text::JsonOut()}};
}

text::JsonOut compileGroupJson(const CompileAnswer& answer, const CompileGroup& group)
{
    const CompileReason& reason = answer.firstOf(group).reason();
    return {{"count", group.cost.count}, {"time_ms", text::valueOrNull(group.cost.timeMs)},
        {"text", causeText(answer, group).english()}, {"argument", text::textOrNull(reason.argument)},
        {"dim", text::valueOrNull(reason.dim)}, {"range", text::valueOrNull(group.values.range())},
        {"guard", text::textOrNull(reason.guard)},
        {"advice", text::textOrNull(adviceText(reason, answer.functionOf(group)).english())},
        {"function", sourceLocationJson(answer.functionOf(group).definition)},
        {"used_at", sourceLocationJson(reason.place)}, {"request", sourceLocationJson(answer.firstOf(group).location)}};
}

/// One for each cause and name, in the answer's order, with its groups by function and argument inside.
text::JsonOut compileCausesJson(const CompileAnswer& answer)
{
    text::JsonOut list = text::JsonOut::array();
    std::map<std::pair<CompileCause, std::string_view>, std::pair<std::size_t, CompileCost>> merged;
    for (const CompileGroup& group : answer.groups) {
        const CompileCause cause = answer.firstOf(group).reason().cause;
        const std::string& name = answer.functionOf(group).name;
        auto& [position, cost] = merged.try_emplace({cause, name}, list.size(), CompileCost()).first->second;
        cost.add(group.cost);
        text::JsonOut& json = list[position];
        json["cause"] = nameAt(cause, compileCauseNames);
        json["op_type"] = name;
        json["count"] = cost.count;
        json["time_ms"] = text::valueOrNull(cost.timeMs);
        json["groups"].push_back(compileGroupJson(answer, group));
    }
    return list;
}

text::JsonOut compileFixJson(const CompileAnswer& answer, const CompileFix& fix)
{
    text::JsonOut targets = text::JsonOut::array();
    for (const auto& [target, reason] : fix.targets) {
        targets.push_back({{"argument", target.argument}, {"dim", text::valueOrNull(target.dim)}});
    }
    const bool hasTimeAfter = answer.total.timeMs && fix.missesAfter;
    text::JsonOut json{{"kind", nameAt(fix.kind, compileFixNames)}, {"op_type", answer.functionOf(fix).name},
        {"text", fixText(answer, fix).english()}, {"targets", std::move(targets)}, {"edit", editOf(answer, fix)},
        {"caution", text::textOrNull(cautionText(answer, fix).english())}, {"misses_before", answer.total.count},
        {"misses_after", text::valueOrNull(fix.missesAfter)},
        {"time_ms_before", text::valueOrNull(answer.total.timeMs)},
        {"time_ms_after",
            hasTimeAfter ? text::JsonOut(*answer.total.timeMs - fix.ended.timeMs.value_or(0)) : text::JsonOut()}};
    if (!fix.environment.empty()) {
        json["environment"] = fix.environment;
    }
    return json;
}

} // namespace

text::JsonOut toJson(const CompileAnswer& answer)
{
    const Compiles& compiles = *answer.compiles;
    text::JsonOut json{{"recorded", true}, {"cache", answer.has(Compiler::Dynamo) ? "torch" : "triton"},
        {"requests", answer.total.count}, {"hits", nullptr}, {"misses", answer.total.count}, {"distinct", nullptr},
        {"capacity_needed", nullptr}, {"rules", nullptr}, {"capacity", nullptr}, {"capacity_source", nullptr},
        {"time_ms", text::valueOrNull(answer.total.timeMs)},
        {"estimated_time_ms", text::valueOrNull(answer.total.estimatedMs)}, {"nearest_approximate", 0},
        {"processes", text::JsonOut::array()}, {"sizes", text::JsonOut::array()}, {"fallbacks", text::JsonOut::array()},
        {"causes", compileCausesJson(answer)}, {"suggestions", text::JsonOut::array()}};
    std::vector<CompilingProcess> processes = compiles.processes;
    std::ranges::stable_sort(processes, {}, [](const CompilingProcess& each) { return std::tie(each.rank, each.pid); });
    for (const CompilingProcess& process : processes) {
        json["processes"].push_back(
            {{"rank", text::valueOrNull(process.rank)}, {"pid", text::valueOrNull(process.pid)}});
    }
    for (const std::size_t index : answer.fallbacks) {
        const Fallback& fallback = compiles.fallbacks[index];
        json["fallbacks"].push_back(
            {{"op_type", compiles.functions[fallback.function].name}, {"limit", fallback.limit}});
    }
    for (const CompileFix& fix : answer.fixes) {
        json["suggestions"].push_back(compileFixJson(answer, fix));
    }
    for (const auto& [kind, records] : compiles.recordKinds) {
        json["records"].push_back(
            {{"kind", kind}, {"count", records.count}, {"first", sourceLocationJson(records.first)}});
    }
    return json;
}

text::JsonOut toJson(const CompileAnswer& answer, const CompileComparison& baseline)
{
    text::JsonOut causes = text::JsonOut::array();
    for (const NewCompiles& each : baseline.causes) {
        const Compilation& first = answer.firstOf(answer.groups[each.group]);
        causes.push_back({{"cause", nameAt(first.reason().cause, compileCauseNames)},
            {"op_type", answer.compiles->functions[first.function].name}, {"new", each.now - each.before},
            {"before", each.before}, {"now", each.now}, {"request", sourceLocationJson(first.location)}});
    }
    return {{"misses", baseline.missesBefore}, {"new_misses", baseline.newMisses}, {"causes", std::move(causes)}};
}

text::JsonOut requestJson(const CompileAnswer& answer, const Compilation& compilation, std::uint64_t index)
{
    const CompileReason& reason = compilation.reason();
    const CompilingProcess process =
        compilation.process ? answer.compiles->processes[*compilation.process] : CompilingProcess();
    return {{"index", index}, {"hit", false}, {"cause", nameAt(reason.cause, compileCauseNames)}, {"nearest", nullptr},
        {"differences", text::JsonOut::array()}, {"op_type", answer.compiles->functions[compilation.function].name},
        {"source", sourceLocationJson(compilation.location)}, {"id", text::textOrNull(compilation.id)},
        {"text", reasonText(reason).english()}, {"guard", text::textOrNull(reason.guard)},
        {"time_ms", text::valueOrNull(compilation.timeMs)}, {"inferred", compilation.isInferred},
        {"failure", text::textOrNull(compilation.failure)}, {"rank", text::valueOrNull(process.rank)},
        {"pid", text::valueOrNull(process.pid)}};
}

} // namespace ks::caches
