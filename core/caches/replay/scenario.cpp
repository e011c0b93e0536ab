#include "core/caches/replay/scenario.h"

#include "core/base/strings.h"
#include "core/caches/fixes/range_fix.h"
#include "core/caches/match/ascendcl_view.h"

namespace ks::caches {
namespace {

std::shared_ptr<const Trace> traceAsAscendClSees(std::shared_ptr<const Trace> trace)
{
    bool hasDetails = false;
    for (LayoutId layout = 0; layout < trace->pool.layoutCount(); ++layout) {
        hasDetails = hasDetails || trace->pool.layout(layout).ascendCl != descriptor::AscendClDetails();
    }
    if (!hasDetails) {
        return trace;
    }
    auto seen = std::make_shared<Trace>(Trace{static_cast<const TraceOrigin&>(*trace), {}, trace->events});
    std::vector<DescriptorId> ids;
    ids.reserve(trace->pool.size());
    for (DescriptorId id = 0; id < trace->pool.size(); ++id) {
        ids.push_back(seen->pool.intern(asAscendClSees(trace->pool.descriptor(id))));
    }
    for (Event& event : seen->events) {
        event.descriptor = ids[event.descriptor];
    }
    return seen;
}

/// oneDNN's log does not state a capacity, but its hits and misses show one.
Result<> inferCapacities(Scenario& scenario, const Task& task)
{
    const Trace& trace = *scenario.trace;
    if (scenario.model.rules != RuleSet::Exact || trace.mixesProcesses || trace.hasGivenEntries()) {
        return {};
    }
    for (CacheGroup& group : scenario.groups) {
        const bool isDefault = group.capacity.evidence == present::Evidence::Inferred && group.capacity.value;
        if (!isDefault || group.type->rules != RuleSet::Exact) {
            continue;
        }
        const Scenario asRecorded{.trace = scenario.trace, .model = {RuleSet::Exact, scenario.model.capacities}};
        KS_TRY(distances, reuseDistancesIn(asRecorded, group, task));
        group.fitting = inferCapacity(trace, requestsOf(trace, group), distances, *group.capacity.value);
        if (group.fitting) {
            group.capacity.value = group.fitting->likeliest();
        }
    }
    scenario.model.capacities = capacitiesOf(trace, scenario.groups);
    return {};
}

/// The sizes that the user named, as the model spells them.
Result<std::vector<std::string>> sizesNamed(
    const std::vector<std::string>& names, const std::vector<IndependentSize>& sizes)
{
    std::vector<std::string> found;
    for (const std::string& name : names) {
        const auto size =
            std::ranges::find(sizes, lowered(trimmed(name)), [](const auto& each) { return lowered(each.name); });
        if (size != sizes.end()) {
            found.push_back(size->name);
        } else if (sizes.empty()) {
            return fail(ErrorKind::Usage,
                Text::tr("the size %1 cannot be padded alone, since this trace shows no independent sizes", name));
        } else {
            const std::string known = joined(sizes, "; ", [](const IndependentSize& each) { return each.name; });
            return fail(ErrorKind::Usage, Text::tr("this trace has no size named %1; its sizes are: %2", name, known));
        }
    }
    return found;
}

Result<> applyPadding(Scenario& scenario, const Task& task)
{
    // The model refers to the recorded trace, which must outlive it.
    const std::shared_ptr<const Trace> recorded = scenario.trace;
    const PaddingModel padding(*recorded, task);
    if (task.stopped()) {
        return cancelled();
    }
    scenario.sizes = padding.sizes();
    scenario.padsRoughly = padding.isRough();
    KS_SET(scenario.options.padSizes, sizesNamed(scenario.options.padSizes, scenario.sizes));
    scenario.trace = std::make_shared<const Trace>(padding.pad(*scenario.options.padding, scenario.options.padSizes));
    scenario.extraWork = padding.extraWorkOf(*scenario.trace);
    return {};
}

Problems ignoredOptions(const Trace& trace, const ExplainOptions& options)
{
    Problems warnings;
    if (!trace.cacheType().isOrdered() && (options.capacity || options.aging)) {
        warnings.push_back({Severity::Warning,
            Text::tr("capacity and aging are ignored: compiled files do not say in which order they were used")});
    }
    if (options.partitionCapacity && !trace.hasPartitions()) {
        warnings.push_back(
            {Severity::Warning, Text::tr("the partition capacity is ignored: this trace compiles no partitions")});
    }
    return warnings;
}

} // namespace

Result<Scenario> setUpScenario(std::shared_ptr<const Trace> trace, const ExplainOptions& options, const Task& task)
{
    const RuleSet rules = options.rules.value_or(trace->cacheType().rules);
    Scenario scenario{.options = options, .groups = cacheGroupsOf(*trace, options)};
    scenario.warnings = ignoredOptions(*trace, options);
    scenario.model = {.rules = rules,
        .capacities = capacitiesOf(*trace, scenario.groups),
        .aging = trace->cacheType().isOrdered() ? options.aging : std::nullopt,
        .whenFull = options.aging ? WhenFull::Lru : options.whenFull,
        .frozen = options.frozen,
        .simulate = options.simulate || options.withRanges || options.padding};
    if (rules == RuleSet::AscendCl) {
        trace = traceAsAscendClSees(std::move(trace));
    }
    scenario.trace = std::move(trace);
    KS_CHECK(inferCapacities(scenario, task));
    if (options.padding) {
        KS_CHECK(applyPadding(scenario, task));
    }
    if (options.withRanges) {
        const Trace& plain = *scenario.trace;
        scenario.trace = std::make_shared<const Trace>(
            withEntries(plain, loadableEntries(suggestRanges(plain, rules).entries, plain, rules)));
    }
    return scenario;
}

Result<std::vector<std::uint32_t>> reuseDistancesIn(const Scenario& scenario, const CacheGroup& group, const Task& task)
{
    CacheModel model = scenario.model;
    model.aging.reset();
    for (const CacheId cache : group.caches) {
        model.capacities[cache].reset();
    }
    KS_TRY(unlimited, replay(*scenario.trace, model, Detail::CountsOnly, task));
    return reuseDistances(*scenario.trace, unlimited, model.rules);
}

std::vector<descriptor::Entry> loadableEntries(
    const std::vector<descriptor::Descriptor>& suggested, const Trace& trace, RuleSet rules)
{
    const bool needsAtc = trace.cacheType().loadsThroughAtc && rules == RuleSet::AscendCl;
    std::vector<descriptor::Entry> entries;
    for (const descriptor::Descriptor& entry : suggested) {
        if (!needsAtc || !whyAtcCannotServe(entry, rules)) {
            entries.push_back({entry});
        }
    }
    return entries;
}

} // namespace ks::caches
