#include "core/profiles/hotspots/hotspot_tables.h"

#include "core/base/strings.h"
#include "core/present/row_filter.h"
#include "core/present/row_links.h"
#include "core/present/units.h"
#include "core/profiles/onednn/onednn_times.h"
#include "core/text/text_codec.h"
#include <algorithm>
#include <cmath>

namespace ks::profiles {

namespace {

using SharedHotspots = std::shared_ptr<const Hotspots>;
using present::Cell;

constexpr auto kernelTableName = "kernels";

Cell pipeCell(const PipeUse& pipes)
{
    const auto busiest = pipes.busiest();
    if (!busiest) {
        return notRecordedCell();
    }
    return Text::tr("%1 %2: %3", busiest->first, present::percentText(busiest->second), pipeMeaning(busiest->first));
}

present::Facts pipeFacts(const PipeUse& pipes)
{
    present::Facts facts;
    for (const auto& [pipe, ratio] : pipes.ratios()) {
        const Text meaning = pipeMeaning(pipe);
        facts.push_back(
            {meaning.empty() ? Text::of(pipe) : Text::tr("%1 (%2)", pipe, meaning), present::shareCell(ratio)});
    }
    return facts;
}

Cell coreCell(const std::string& core)
{
    return core.empty() ? notRecordedCell() : Cell(core, contains(core, "AI_CPU") ? Severity::Warning : Severity::None);
}

Cell implementationCell(const std::string& implementation)
{
    const bool isSlow = std::ranges::any_of(
        split(implementation, ','), [](std::string_view each) { return isReferenceImplementation(trimmed(each)); });
    return {implementation, isSlow ? Severity::Warning : Severity::None};
}

bool isOfOneDnn(const Hotspots& all)
{
    return all.source == Hotspots::Source::OneDnn;
}

Text nameHeading(const Hotspots& all)
{
    return std::array{Text::tr("Operator"), Text::tr("Kernel"), Text::tr("Primitive")}.at(
        static_cast<std::size_t>(all.source));
}

Text shapeHeading(const Hotspots& all)
{
    return std::array{Text::tr("Inputs"), Text::tr("Sizes"), Text::tr("Problem")}.at(
        static_cast<std::size_t>(all.source));
}

Text countHeading(const Hotspots& all)
{
    return isOfOneDnn(all) ? Text::tr("Executions") : Text::tr("Launches");
}

Cell shapeCell(const Hotspots& all, const std::string& shape)
{
    if (shape.empty()) {
        return notRecordedCell();
    }
    return all.processes.empty() ? shape : shapesText(shape);
}

Text whyNoRows(const Hotspots& all)
{
    if (isOfOneDnn(all)) {
        return Text::tr("No primitive ran.");
    }
    return all.filter.range ? Text::tr("No kernel ran in this range.") : Text::tr("No kernel's time is recorded.");
}

void addCosts(present::TableOf<HotspotRow>& table, const Hotspots& all)
{
    table.number(Text::tr("Time"), [](const HotspotRow& row) { return present::durationCell(row.timeNs); })
        .cost()
        .number(Text::tr("Share"),
            [total = std::max(totalNsOf(all.rows), 1.0)](
                const HotspotRow& row) { return present::shareCell(row.timeNs / total); })
        .summed()
        .tip(isOfOneDnn(all) ? Text() : Text::tr("Of the time of all kernels, without communication"))
        .number(countHeading(all), [](const HotspotRow& row) { return present::countCell(row.count); })
        .summed()
        .number(Text::tr("Mean"),
            [](const HotspotRow& row) { return present::durationCell(row.timeNs / static_cast<double>(row.count)); });
}

void addHardware(present::TableOf<HotspotRow>& table, const Hotspots& all)
{
    if (isOfOneDnn(all)) {
        table
            .words(Text::tr("Implementation"),
                [](const HotspotRow& row) { return implementationCell(row.implementation); })
            .findable();
    }
    if (std::ranges::any_of(all.processes, &ProcessHotspots::recordsCores)) {
        table.words(Text::tr("Core"), [](const HotspotRow& row) { return coreCell(row.implementation); });
    }
    if (std::ranges::any_of(all.rows, [](const HotspotRow& row) { return row.pipes.busiest().has_value(); })) {
        table.words(Text::tr("Busiest pipe"), [](const HotspotRow& row) { return pipeCell(row.pipes); })
            .tip(Text::tr("A core's pipes work at the same time, so the busiest is the likely limit"));
    }
}

present::Facts rowFacts(const Hotspots& all, const HotspotRow& row)
{
    present::Facts facts{{nameHeading(all), row.name}, {Text::tr("Time"), present::durationCell(row.timeNs)},
        {countHeading(all), present::countCell(row.count)}};
    if (!row.shape.empty()) {
        facts.push_back({shapeHeading(all), shapeCell(all, row.shape)});
    }
    present::addIfKnown(facts, Text::tr("Types"), row.dtypes);
    present::addIfKnown(facts, isOfOneDnn(all) ? Text::tr("Implementation") : Text::tr("Core"), row.implementation);
    std::ranges::move(pipeFacts(row.pipes), std::back_inserter(facts));
    return facts;
}

present::Table operatorTable(const SharedHotspots& all)
{
    auto shapes = std::make_shared<std::map<std::string, std::uint64_t>>();
    for (const HotspotRow& row : merged(all->rows, RowKey::NameAndShape)) {
        (*shapes)[row.name] += row.shape.empty() ? 0 : 1;
    }
    present::TableOf<HotspotRow> table(operatorTableName, Text::tr("Hotspots"), merged(all->rows, RowKey::Name));
    table.words(nameHeading(*all), &HotspotRow::name).findable().alias("op");
    addCosts(table, *all);
    table.number(Text::tr("Shapes"), [shapes](const HotspotRow& row) {
        const std::uint64_t count = shapes->at(row.name);
        return count > 0 ? present::countCell(count) : notRecordedCell();
    });
    addHardware(table, *all);
    return table
        .links([heading = nameHeading(*all)](const HotspotRow& row, present::RowLinks& links) {
            links.add(present::RowsLink{shapeTableName, present::filterFor(heading, row.name)});
        })
        .details([all](const HotspotRow& row) { return rowFacts(*all, row); })
        .build(whyNoRows(*all));
}

present::Table shapeTable(const SharedHotspots& all)
{
    present::TableOf<HotspotRow> table(shapeTableName, Text::tr("By shape"), present::partOfShared(all, all->rows));
    table.words(nameHeading(*all), &HotspotRow::name).alias("op");
    addCosts(table, *all);
    addHardware(table, *all);
    table.code(shapeHeading(*all), [all](const HotspotRow& row) { return shapeCell(*all, row.shape); }).findable();
    if (!all->processes.empty()) {
        table.links([all](const HotspotRow& row, present::RowLinks& links) {
            links.add(present::RowsLink{kernelTableName,
                present::filterFor(Text::tr("Operator"), row.name) + " "
                    + present::filterFor(Text::tr("Inputs"), shapeCell(*all, row.shape).text)});
        });
    }
    return table.details([all](const HotspotRow& row) { return rowFacts(*all, row); }).build(whyNoRows(*all));
}

struct SplitRow {
    Cell process;
    std::optional<std::int32_t> step;
    TimeSplit split;
};

present::Table splitTable(std::string name, Text title, std::vector<SplitRow> rows, bool withProcess)
{
    const bool withStep = rows.front().step.has_value();
    const bool communicates =
        std::ranges::any_of(rows, [](const SplitRow& row) { return row.split.communicationNs > 0; });
    present::TableOf<SplitRow> table(std::move(name), std::move(title), std::move(rows));
    if (withProcess) {
        table.words(Text::tr("Process"), &SplitRow::process);
    }
    if (withStep) {
        table.number(Text::tr("Step"), [](const SplitRow& row) { return Cell(*row.step); });
    }
    const auto add = [&](Text heading, double TimeSplit::* part) -> present::TableOf<SplitRow>& {
        return table
            .number(std::move(heading), [part](const SplitRow& row) { return present::durationCell(row.split.*part); })
            .cost();
    };
    table.number(Text::tr("Length"), [](const SplitRow& row) { return present::durationCell(row.split.wholeNs()); })
        .summed();
    add(Text::tr("Computing"), &TimeSplit::computingNs);
    if (communicates) {
        add(Text::tr("Communication"), &TimeSplit::communicationNs);
        add(Text::tr("Not overlapped"), &TimeSplit::exposedNs)
            .tip(Text::tr("Communication during which nothing was computed"));
    }
    add(Text::tr("Idle"), &TimeSplit::idleNs);
    return table.build();
}

void addSplitTables(const Hotspots& all, std::vector<present::Table>& tables)
{
    std::vector<SplitRow> ranks;
    std::vector<SplitRow> steps;
    for (std::size_t index = 0; index < all.processes.size(); ++index) {
        const ProcessHotspots& process = all.processes[index];
        if (!process.time) {
            continue;
        }
        const Cell label = index == all.slowest ? Cell(Text::tr("%1 (slowest)", process.label), Severity::Warning)
                                                : Cell(process.label);
        ranks.push_back({.process = label, .split = process.typicalStep()});
        for (const auto& [id, split] : process.time->steps) {
            steps.push_back({process.label, id, split});
        }
    }
    if (ranks.size() > 1) {
        tables.push_back(splitTable("ranks", Text::tr("Ranks"), std::move(ranks), true));
    }
    if (!steps.empty()) {
        tables.push_back(splitTable("steps", Text::tr("Steps"), std::move(steps), all.processes.size() > 1));
    }
}

present::Table changeTable(const SharedHotspots& all)
{
    const auto timeOf = [](const HotspotChange::Side& side) {
        return side.count > 0 ? present::durationCell(side.timeNs)
                              : Cell(Text::tr("absent"), Severity::Note).sortedBy(0);
    };
    const auto countOf = [](const HotspotChange::Side& side) {
        return Cell(present::numberText(side.count, 6)).sortedBy(side.count);
    };
    present::TableOf<HotspotChange> table(
        "changes", Text::tr("Changes"), present::partOfShared(all, all->comparison->changes));
    table.words(nameHeading(*all), &HotspotChange::name)
        .alias("op")
        .number(Text::tr("Difference"),
            [](const HotspotChange& change) { return present::differenceCell(change.differenceNs()); })
        .number(Text::tr("Time"), [=](const HotspotChange& change) { return timeOf(change.now); })
        .number(Text::tr("Baseline time"), [=](const HotspotChange& change) { return timeOf(change.baseline); })
        .number(countHeading(*all), [=](const HotspotChange& change) { return countOf(change.now); })
        .number(isOfOneDnn(*all) ? Text::tr("Baseline executions") : Text::tr("Baseline launches"),
            [=](const HotspotChange& change) { return countOf(change.baseline); });
    if (isOfOneDnn(*all)) {
        table.words(Text::tr("Implementation"), [](const HotspotChange& change) {
            const std::string& now = change.now.implementation;
            const std::string& before = change.baseline.implementation;
            Cell cell = implementationCell(now.empty() ? before : now);
            if (!now.empty() && !before.empty() && now != before) {
                cell.text = before + " → " + now;
            }
            return cell;
        });
    }
    return table.code(shapeHeading(*all), [all](const HotspotChange& change) { return shapeCell(*all, change.shape); })
        .links([heading = nameHeading(*all)](const HotspotChange& change, present::RowLinks& links) {
            links.add(present::RowsLink{shapeTableName, present::filterFor(heading, change.name)});
        })
        .build(whyNoRows(*all));
}

present::Table findingTable(const SharedHotspots& all)
{
    return present::TableOf<Finding>(findingTableName, Text::tr("Findings"), present::partOfShared(all, all->findings))
        .sentence(Text::tr("Finding"), &Finding::message)
        .links([](const Finding& finding, present::RowLinks& links) {
            if (finding.kind == Finding::Kind::AiCpu) {
                links.add(present::RowsLink{shapeTableName,
                    present::filterFor(Text::tr("Operator"), finding.name) + " "
                        + present::filterFor(Text::tr("Core"), "AI_CPU")});
            } else if (finding.kind == Finding::Kind::SlowestRank) {
                links.add(present::RowsLink{"ranks"});
            }
        })
        .build(Text::tr("Nothing stands out."));
}

struct KernelRow {
    std::uint32_t process = 0;
    std::uint32_t kernel = 0;
};

present::Table kernelTable(const SharedHotspots& all)
{
    std::vector<KernelRow> rows;
    for (std::uint32_t process = 0; process < all->processes.size(); ++process) {
        const std::vector<Kernel>& kernels = all->processes[process].process->kernels;
        for (std::uint32_t kernel = 0; kernel < kernels.size(); ++kernel) {
            if (all->filter.accepts(kernels[kernel].start, kernels[kernel].end())) {
                rows.push_back({process, kernel});
            }
        }
    }
    const auto of = [all](const auto& cell) {
        return [all, cell](const KernelRow& row) -> Cell {
            const ProfiledProcess& process = *all->processes[row.process].process;
            return cell(process, process.kernels[row.kernel]);
        };
    };
    using Process = const ProfiledProcess&;
    const Nanoseconds origin = all->profile.origin;
    present::TableOf<KernelRow> table(kernelTableName, Text::tr("Kernels"), std::move(rows));
    if (all->processes.size() > 1) {
        table.words(Text::tr("Process"), [all](const KernelRow& row) { return all->processes[row.process].label; });
    }
    return table
        .number(Text::tr("Start"), of([origin](Process process, const Kernel& kernel) {
            return process.hasStarts ? startCell(kernel.start - origin) : notRecordedCell();
        }))
        .number(Text::tr("Step"),
            of([](Process, const Kernel& kernel) { return kernel.step ? Cell(*kernel.step) : Cell(); }))
        .words(Text::tr("Operator"),
            of([](Process process, const Kernel& kernel) { return process.names[process.signatureOf(kernel).type]; }))
        .alias("op")
        .number(Text::tr("Time"), of([](Process process, const Kernel& kernel) {
            return process.hasDurations ? present::durationCell(static_cast<double>(kernel.duration))
                                        : notRecordedCell();
        }))
        .cost()
        .words(Text::tr("Path"), of([](Process, const Kernel& kernel) { return nameAt(kernel.path, kernelPathNames); }))
        .words(Text::tr("Name"), of([](Process process, const Kernel& kernel) { return process.names[kernel.name]; }))
        .code(Text::tr("Inputs"), of([all](Process process, const Kernel& kernel) {
            return shapeCell(*all, process.names[process.signatureOf(kernel).inputs.shapes]);
        }))
        .links([all, origin](const KernelRow& row, present::RowLinks& links) {
            const ProfiledProcess& process = *all->processes[row.process].process;
            if (const Kernel& kernel = process.kernels[row.kernel]; process.hasTimes()) {
                links.add(present::SpanLink{
                    static_cast<std::uint64_t>(kernel.start - origin), static_cast<std::uint64_t>(kernel.duration)});
            }
        })
        .details([all](const KernelRow& row) {
            const ProfiledProcess& process = *all->processes[row.process].process;
            present::Facts facts = kernelFacts(process, row.kernel);
            facts.insert(facts.begin(), {Text::tr("Name"), process.names[process.kernels[row.kernel].name]});
            return facts;
        })
        .build(whyNoRows(*all));
}

} // namespace

std::vector<present::Table> hotspotTables(const SharedHotspots& hotspots)
{
    std::vector<present::Table> tables;
    if (hotspots->comparison) {
        tables.push_back(changeTable(hotspots));
    }
    tables.push_back(operatorTable(hotspots));
    if (!hotspots->processes.empty()) {
        tables.push_back(findingTable(hotspots));
        addSplitTables(*hotspots, tables);
    }
    tables.push_back(shapeTable(hotspots));
    if (!hotspots->processes.empty()) {
        tables.push_back(kernelTable(hotspots));
    }
    return tables;
}

present::Fact noVerdictFact()
{
    return {Text::tr("No verdict"),
        Text::tr("Two recordings give no confidence interval, so a small difference may be noise.")};
}

present::Cell notRecordedCell()
{
    return {Text::tr("not recorded"), Severity::Note};
}

std::string shapesText(std::string_view cell)
{
    return joined(split(cell, ';'), ", ", [](std::string_view shape) { return "[" + std::string(shape) + "]"; });
}

present::Cell startCell(Nanoseconds sinceOrigin)
{
    const auto time = static_cast<double>(sinceOrigin);
    return Cell(present::timeText(time, 1000)).sortedBy(time, present::Unit::Nanoseconds);
}

present::Facts kernelFacts(const ProfiledProcess& process, std::size_t kernel)
{
    const Kernel& own = process.kernels[kernel];
    const Signature& signature = process.signatureOf(own);
    const std::string& type = process.names[signature.type];
    present::Facts facts{
        {Text::tr("Operator"), signature.typeIsInferred ? Text::tr("%1, going by its name", type) : Text::of(type)},
        {Text::tr("Path"), nameAt(own.path, kernelPathNames)}};
    if (own.call != noIndex) {
        facts.push_back({Text::tr("Launched by"), process.names[process.events[process.calls[own.call].event].name]});
    }
    present::addIfKnown(facts, Text::tr("Core"), process.names[signature.core]);
    present::addIfKnown(facts, Text::tr("State"), process.names[signature.state]);
    for (const auto& [label, cells] :
        {std::pair(Text::tr("Inputs"), signature.inputs), std::pair(Text::tr("Outputs"), signature.outputs)}) {
        if (cells.types != 0) {
            facts.push_back({label,
                Text::tr("%1; types %2; formats %3", shapesText(process.names[cells.shapes]),
                    process.names[cells.types], process.names[cells.formats])});
        }
    }
    PipeUse pipes;
    for (std::size_t pipe = 0; pipe < process.pipes.size(); ++pipe) {
        pipes.add(process.pipes[pipe], process.ratios[kernel * process.pipes.size() + pipe], 1);
    }
    std::ranges::move(pipeFacts(pipes), std::back_inserter(facts));
    facts.push_back({Text::tr("Source"), locationText({.path = process.files[own.file].fileName(), .line = own.line})});
    return facts;
}

} // namespace ks::profiles
