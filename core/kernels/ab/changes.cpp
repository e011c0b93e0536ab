#include "core/kernels/ab/changes.h"

#include "core/kernels/isa/targets.h"
#include "core/kernels/sources/diagnostics.h"
#include "core/present/units.h"

#include <cmath>
#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

/// Takes each figure from both sides, and leaves out those that neither has.
template <class Side>
class FigureList {
public:
    FigureList(Changes& changes, const Side& baseline, const Side& candidate)
        : m_changes(changes)
        , m_baseline(baseline)
        , m_candidate(candidate)
    {
    }

    template <class Read>
    void add(std::string key, Text name, present::Unit unit, Read read)
    {
        ChangedFigure figure{.key = std::move(key),
            .name = std::move(name),
            .unit = unit,
            .baseline = static_cast<double>(std::invoke(read, m_baseline)),
            .candidate = static_cast<double>(std::invoke(read, m_candidate)),
            .moreIsBetter = unit == present::Unit::Share};
        if (figure.baseline > 0 || figure.candidate > 0) {
            m_changes.figures.push_back(std::move(figure));
        }
    }

private:
    Changes& m_changes;
    const Side& m_baseline;
    const Side& m_candidate;
};

Result<> addSimulated(Changes& changes, const PlannedLaunch& baseline, const PlannedLaunch& candidate,
    const DeviceOptions& device, const Task& task)
{
    JobDiagnostics ignored;
    KS_TRY(before, metricsOf(baseline, {.device = device}, task, ignored));
    KS_TRY(after, metricsOf(candidate, {.device = device}, task, ignored));
    if (before.partial || after.partial) {
        return fail(ErrorKind::Limit, Text::tr("a work-group is too long to simulate"));
    }
    using enum present::Unit;
    using runtime::MemorySpace;
    FigureList list(changes, before.total, after.total);
    list.add("sectors", Text::tr("Sectors of global memory"), Count,
        [](const Counters& each) { return each.in(MemorySpace::Global).cost; });
    list.add("passes", Text::tr("Passes over local memory"), Count,
        [](const Counters& each) { return each.in(MemorySpace::Local).cost; });
    list.add("conflicts", Text::tr("Passes lost to bank conflicts"), Count,
        [](const Counters& each) { return each.in(MemorySpace::Local).excess(); });
    list.add("divergent", Text::tr("Divergent branches"), Count, &Counters::divergent);
    list.add("lane_use", Text::tr("Lanes at work"), Share, &Counters::laneUse);
    list.add("flops", Text::tr("Floating-point operations"), Count, &Counters::floatOperations);
    changes.models.push_back(modelText(after));
    return {};
}

Result<Target> firstInstalledTarget(const Task& task)
{
    KS_TRY(list, listTargets(task));
    const auto found = std::ranges::find_if(list.targets, &OfferedTarget::isAvailable);
    if (found == list.targets.end()) {
        return fail(ErrorKind::Device, list.targets.empty() ? Text::tr("no target") : list.targets.front().missing);
    }
    return found->target;
}

Result<IsaResult> builtIsaOf(const PlannedLaunch& launch, const Target& target, const Task& task)
{
    KS_TRY(result, isaOfLaunch(launch, target, {}, task));
    if (result.kernels->empty()) {
        return Failure(buildError(result.diagnostics, ""));
    }
    return std::move(result);
}

Result<> addCompiled(Changes& changes, const PlannedLaunch& baseline, const PlannedLaunch& candidate,
    const std::optional<Target>& named, const Task& task)
{
    KS_TRY(target, named ? *named : firstInstalledTarget(task));
    KS_TRY(before, builtIsaOf(baseline, target, task));
    KS_TRY(after, builtIsaOf(candidate, target, task));
    using enum present::Unit;
    using Kernel = AnalysedKernel;
    FigureList list(changes, before.kernels->front(), after.kernels->front());
    list.add("registers", Text::tr("Registers"), Count, [](const Kernel& each) { return each.code.registers; });
    list.add("spills", Text::tr("Spills"), Count, [](const Kernel& each) { return each.code.spills.value_or(0); });
    list.add("scratch_bytes", Text::tr("Scratch"), Bytes, [](const Kernel& each) { return each.code.scratchBytes; });
    list.add("local_bytes", Text::tr("Local memory"), Bytes, [](const Kernel& each) { return each.use.localBytes; });
    list.add("occupancy", Text::tr("Occupancy"), Share,
        [](const Kernel& each) { return each.occupancy ? each.occupancy->occupancy.share() : 0; });
    changes.models.push_back(
        Text::tr("%1 on %2, by %3", after.kernels->front().code.name, target.name, after.compiler));
    return {};
}

present::Cell amountCell(double amount, present::Unit unit)
{
    if (unit == present::Unit::Count) {
        return present::Cell(present::roundedCountText(static_cast<std::uint64_t>(amount))).sortedBy(amount, unit);
    }
    return present::cellOf(amount, unit);
}

/// Sampled counts differ a little by chance.
bool hasChanged(const ChangedFigure& figure)
{
    return std::abs(figure.candidate - figure.baseline) > 0.02 * std::max(figure.baseline, figure.candidate);
}

present::Cell changeCell(const ChangedFigure& figure)
{
    if (!hasChanged(figure)) {
        return {};
    }
    const Severity severity =
        (figure.candidate > figure.baseline) == figure.moreIsBetter ? Severity::Success : Severity::Warning;
    if (figure.baseline == 0) {
        return {Text::tr("new"), severity};
    }
    if (figure.candidate == 0) {
        return {Text::tr("gone"), severity};
    }
    if (figure.candidate < figure.baseline) {
        return {Text::tr("%1 times less", present::numberText(figure.baseline / figure.candidate, 3)), severity};
    }
    return {Text::tr("%1 times more", present::numberText(figure.candidate / figure.baseline, 3)), severity};
}

} // namespace

Result<Changes> changesBetween(const PlannedLaunch& baseline, const PlannedLaunch& candidate,
    const std::optional<Target>& target, const DeviceOptions& device, const Task& task)
{
    Changes changes;
    if (const auto simulated = addSimulated(changes, baseline, candidate, device, task); !simulated) {
        changes.gaps.push_back(Text::tr("no sectors or conflicts: %1", simulated.error().message));
    }
    if (const auto compiled = addCompiled(changes, baseline, candidate, target, task); !compiled) {
        changes.gaps.push_back(Text::tr("no registers or occupancy: %1", compiled.error().message));
    }
    if (task.stopped()) {
        return cancelled();
    }
    return changes;
}

void addChanges(present::Report& report, const Changes& changes)
{
    present::Facts facts;
    for (const Text& model : changes.models) {
        facts.push_back({Text::tr("Model"), model});
    }
    for (const Text& gap : changes.gaps) {
        facts.push_back({Text::tr("Caution"), {gap, Severity::Warning}});
    }
    report.facts.insert(report.facts.begin(), facts.begin(), facts.end());
    report.tables.insert(report.tables.begin(),
        present::TableOf<ChangedFigure>(changesTableName, Text::tr("What changed"), changes.figures)
            .words(Text::tr("In the models"), &ChangedFigure::name)
            .number(Text::of("A"), [](const ChangedFigure& each) { return amountCell(each.baseline, each.unit); })
            .number(Text::of("B"), [](const ChangedFigure& each) { return amountCell(each.candidate, each.unit); })
            .words(Text::tr("Change"), changeCell)
            .build(Text::tr("Neither model has anything to say. The cautions say why.")));
}

text::JsonOut toJson(const Changes& changes)
{
    text::JsonOut json{{"models", text::JsonOut::array()}, {"gaps", text::JsonOut::array()}};
    std::ranges::transform(changes.models, std::back_inserter(json["models"]), &Text::english);
    std::ranges::transform(changes.gaps, std::back_inserter(json["gaps"]), &Text::english);
    for (const ChangedFigure& figure : changes.figures) {
        json[figure.key] = {{"baseline", figure.baseline}, {"candidate", figure.candidate}};
    }
    return json;
}

} // namespace ks::kernels
