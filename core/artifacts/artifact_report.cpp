#include "core/artifacts/artifact_report.h"

#include "core/artifacts/pack/group_report.h"
#include "core/artifacts/pack/pack_format.h"
#include "core/artifacts/pack/pack_report.h"
#include "core/artifacts/package/package_report.h"
#include "core/artifacts/problem_order.h"
#include "core/artifacts/triton/triton_report.h"
#include "core/base/strings.h"
#include "core/descriptor/entry_table.h"
#include "core/present/row_links.h"
#include "core/present/units.h"

namespace ks::artifacts {
namespace {

/// The verdict in a word or two.
present::Cell statusCell(const Artifact& artifact)
{
    const auto* pack = artifact.as<Pack>();
    if (countsAsPack(artifact) && isEditorsCopy(artifact.path())) {
        return {Text::tr("editor's copy"), Severity::Note};
    }
    if (pack && pack->binary && pack->binary->size == 0) {
        return {Text::tr("empty binary"), Severity::Error};
    }
    if (pack) {
        return integrityCell(pack->integrity);
    }
    if (!artifact.format) {
        return {Text::tr("unreadable"), Severity::Error};
    }
    return artifact.damaged() ? present::Cell(Text::tr("damaged"), Severity::Error)
                              : present::Cell(Text::tr("sound"), Severity::Success);
}

present::Cell kindCell(const Artifact& artifact)
{
    if (const auto* pack = artifact.as<Pack>()) {
        return flavourText(pack->flavour);
    }
    if (artifact.as<TritonPack>()) {
        return "Triton";
    }
    return artifact.format ? artifact.format->name() : "";
}

template <class Describe>
auto ofPack(Describe describe)
{
    return [describe](const ArtifactPtr& artifact) -> present::Cell {
        return artifact->as<Pack>() ? present::Cell(describe(*artifact->as<Pack>())) : present::Cell();
    };
}

/// Only those that some pack has, so that a folder of models gets no empty columns.
void addKeyColumns(present::TableOf<ArtifactPtr>& table, const Inventory& inventory)
{
    const std::vector<const Pack*> packs = packsAmong(inventory.artifacts);
    for (const PackKey key : {PackKey::Operator, PackKey::Shape, PackKey::Chip, PackKey::Device, PackKey::Code}) {
        if (std::ranges::all_of(packs, [key](const Pack* pack) { return keyOf(*pack, key).empty(); })) {
            continue;
        }
        const auto cell = ofPack([key](const Pack& pack) { return shownKey(keyOf(pack, key), key); });
        switch (key) {
        case PackKey::Shape:
            table.code(headingOf(key), cell)
                .findable()
                .tip(Text::tr("The stored types, shapes and formats of the inputs"));
            break;
        case PackKey::Code:
            table.code(headingOf(key), cell).tip(Text::tr("The start of the SHA-256 of its .text section"));
            break;
        case PackKey::Operator:
        case PackKey::Chip:
        case PackKey::Device: table.words(headingOf(key), cell).findable(); break;
        }
        table.appended();
    }
}

present::Table artifactTable(const std::shared_ptr<const Inventory>& inventory, std::vector<std::uint32_t> copies)
{
    const ArtifactPtr* first = inventory->artifacts.data();
    const auto counts = std::make_shared<const std::vector<std::uint32_t>>(std::move(copies));
    present::TableOf<ArtifactPtr> table(
        artifactTableName, Text::tr("Artifacts"), present::partOfShared(inventory, inventory->artifacts));
    table.words(Text::tr("Status"), [](const ArtifactPtr& artifact) { return statusCell(*artifact); })
        .words(Text::tr("File"), [inventory](const ArtifactPtr& artifact) { return inventory->nameOf(*artifact); })
        .findable();
    addKeyColumns(table, *inventory);
    return table.words(Text::tr("Kind"), [](const ArtifactPtr& artifact) { return kindCell(*artifact); })
        .words(Text::tr("Core"), ofPack(coreText))
        .number(Text::tr("Blocks"), ofPack(blocksCell))
        .number(Text::tr("Size"), [](const ArtifactPtr& artifact) { return present::bytesCell(artifact->size()); })
        .cost()
        .number(Text::tr("Copies"), [=](const ArtifactPtr& artifact) { return (*counts)[&artifact - first]; })
        .tip(Text::tr("How many packs have this very binary"))
        .words(Text::tr("Loads in"), ofPack(loadersCell))
        .code(Text::of("SHA-256"), ofPack([](const Pack& pack) {
            const std::string& digest = pack.binarySha256.empty() ? pack.info.sha256 : pack.binarySha256;
            return digest.substr(0, 12);
        }))
        .words(Text::tr("Content"), [](const ArtifactPtr& artifact) { return artifact->content->summary(); })
        .findable()
        .links([](const ArtifactPtr& artifact, present::RowLinks& links) {
            links.file = {artifact->path()};
            if (const auto* pack = artifact->as<Pack>(); pack && pack->entry) {
                links.add(pack->entry->descriptor);
            }
            if (artifact->as<Pack>() && artifact->as<Pack>()->binary) {
                links.add(payloadsOf(*artifact).front());
            }
        })
        .details([](const ArtifactPtr& artifact) { return artifactFacts(*artifact); })
        .build(Text::tr("This folder holds no kernel pack, store or model."));
}

present::Table graphTable(const std::shared_ptr<const Inventory>& inventory)
{
    return present::TableOf<CachedGraph>(
        "graphs", Text::tr("Graph cache"), present::partOfShared(inventory, inventory->graphs))
        .words(Text::tr("Status"),
            [](const CachedGraph& graph) {
                return graph.complete ? present::Cell(Text::tr("present"), Severity::Success)
                                      : present::Cell(Text::tr("a file is gone"), Severity::Warning);
            })
        .words(Text::tr("Key"), &CachedGraph::key)
        .words(Text::tr("Model"), [](const CachedGraph& graph) { return graph.model.fileName().utf8(); })
        .words(Text::tr("Variables"), [](const CachedGraph& graph) { return graph.variables.fileName().utf8(); })
        .links([](const CachedGraph& graph, present::RowLinks& links) { links.file = {graph.model}; })
        .build();
}

Text totalsHeadline(const InventoryTotals& totals)
{
    std::vector<Text> parts;
    if (totals.packs > 0 || totals.others == 0) {
        parts.push_back(Text::plural("%n packs", "%n pack", totals.packs));
    }
    if (totals.others > 0) {
        parts.push_back(Text::plural("%n models or stores", "%n model or store", totals.others));
    }
    if (totals.damaged > 0) {
        parts.push_back(Text::tr("%1 damaged", present::countText(totals.damaged)));
    } else {
        parts.push_back(totals.unchecked > 0 ? Text::tr("digests not checked") : Text::tr("none damaged"));
    }
    if (totals.refusedByGe > 0) {
        parts.push_back(Text::tr("%1 refused by GE", present::countText(totals.refusedByGe)));
    }
    if (totals.refusedByMindSpore > 0) {
        parts.push_back(Text::tr("%1 refused by MindSpore", present::countText(totals.refusedByMindSpore)));
    }
    if (totals.duplicates > 0) {
        parts.push_back(Text::plural("%n duplicates", "%n duplicate", totals.duplicates));
    }
    if (totals.repeatedCode.value_or(0) > totals.duplicates) {
        parts.push_back(Text::plural("%n repeat another's code", "%n repeats another's code", *totals.repeatedCode));
    }
    parts.push_back(Text::of(present::bytesText(totals.bytes)));
    return present::phrases(parts);
}

Severity overallSeverity(const Inventory& inventory, const Problems& problems)
{
    if (hasErrors(problems)) {
        return Severity::Error;
    }
    const auto isRefused = [](const ArtifactPtr& each) {
        return each->as<Pack>() && each->as<Pack>()->isRefused() && !isEditorsCopy(each->path());
    };
    return !inventory.loader && std::ranges::any_of(inventory.artifacts, isRefused) ? Severity::Warning
                                                                                    : Severity::Success;
}

/// A verdict leaves the counts to the figures, but must not leave out what is wrong.
void addFaultsToVerdict(present::Report& report, const InventoryTotals& totals)
{
    if (report.verdict.empty()) {
        report.figures.clear();
        return;
    }
    if (totals.damaged > 0) {
        report.verdict = present::sentences(
            {Text::plural("%n files are damaged.", "%n file is damaged.", totals.damaged), report.verdict});
    }
    if (totals.packs > 0) {
        report.figures.insert(
            report.figures.begin(), {present::countCell(totals.packs), Text::plural("packs", "pack", totals.packs)});
        report.figures.push_back({present::bytesCell(totals.bytes), Text::tr("of binaries")});
    }
    for (const auto& [count, label] : {std::pair(totals.refusedByGe, Text::tr("refused by GE")),
             std::pair(totals.refusedByMindSpore, Text::tr("refused by MindSpore"))}) {
        if (count > 0) {
            report.figures.push_back({{present::countText(count), Severity::Warning}, label});
        }
    }
}

void addPackage(present::Report& report, const Inventory& inventory)
{
    present::Report package = packageReport(*inventory.package);
    if (inventory.artifacts.empty()) {
        report.headline = package.headline;
    } else {
        report.facts.insert(report.facts.begin(), {Text::tr("Indexes"), package.headline});
    }
    report.csvTable = artifactTableName;
    report.tables.insert(report.tables.begin(), package.tables.begin(), package.tables.end());
    report.verdict = package.verdict;
    report.figures = std::move(package.figures);
    report.leadingTable = package.leadingTable;
}

} // namespace

Problems problemsWithRefusals(const Inventory& inventory)
{
    Problems problems;
    for (const ArtifactPtr& artifact : inventory.artifacts) {
        const Pack* pack = artifact->as<Pack>();
        if (inventory.loader && pack && !isEditorsCopy(pack->path) && !pack->verdictOf(*inventory.loader).loads()) {
            problems.push_back({Severity::Error,
                Text::tr("%1 would refuse it: %2", nameAt(*inventory.loader, loaderNames),
                    present::phrases(pack->verdictOf(*inventory.loader).refusals)),
                {pack->path}});
        }
    }
    std::ranges::move(inventory.allProblems(), std::back_inserter(problems));
    return problems;
}

present::Facts artifactFacts(const Artifact& artifact)
{
    present::Facts facts{{Text::tr("File"), artifact.path().fileName().utf8()}};
    for (const Problem& problem :
        std::span(artifact.problems).first(std::min<std::size_t>(artifact.problems.size(), 5))) {
        facts.push_back({Text::tr("Problem"), {problem.message, present::severityCell(problem.severity).severity}});
    }
    std::ranges::move(artifact.content->facts(), std::back_inserter(facts));
    return facts;
}

present::Report artifactReport(const ArtifactPtr& artifact)
{
    present::Report report = artifact->content->report();
    if (auto entries = entriesOf(*artifact); !entries.empty()) {
        // The format's own main table stays ahead of it.
        const std::size_t main = report.csvTable.empty() ? 0 : present::tablesBefore(report, report.csvTable);
        const auto position =
            std::ranges::next(report.tables.begin(), static_cast<std::ptrdiff_t>(main + 1), report.tables.end());
        report.tables.insert(position, descriptor::entryTable(std::move(entries)));
    }
    report.problems = artifact->problems;
    sortWorstFirst(report.problems);
    if (artifact->damaged()) {
        report.headline = Text::tr("Damaged: %1", report.headline);
        report.verdict = {};
        report.severity = Severity::Error;
    }
    return report;
}

present::Report inventoryReport(const std::shared_ptr<const Inventory>& inventory, bool withGroups)
{
    InventoryTotals totals = totalsOf(inventory->artifacts);
    Problems problems = problemsWithRefusals(*inventory);
    present::Report report{totalsHeadline(totals), overallSeverity(*inventory, problems)};
    if (inventory->artifacts.empty() && !inventory->damaged()) {
        report = {Text::tr("No kernel pack, store or model")};
    }
    report.tables.push_back(artifactTable(inventory, std::move(totals.copies)));
    if (withGroups && !inventory->package) {
        addPackGroups(report, inventory);
    }
    std::vector<descriptor::Entry> entries;
    for (const ArtifactPtr& artifact : inventory->artifacts) {
        std::ranges::move(entriesOf(*artifact), std::back_inserter(entries));
    }
    report.tables.push_back(descriptor::entryTable(std::move(entries)));
    addTritonPacks(report, inventory);
    if (!inventory->graphs.empty()) {
        report.tables.insert(report.tables.begin(), graphTable(inventory));
    }
    if (inventory->package) {
        addPackage(report, *inventory);
    }
    addFaultsToVerdict(report, totals);
    if (hasErrors(inventory->folderProblems)) {
        report.headline = Text::tr("Only a part could be read: %1", report.headline);
        report.verdict = report.verdict.empty() ? Text() : Text::tr("Only a part could be read: %1", report.verdict);
    }
    report.problems = std::move(problems);
    return report;
}

} // namespace ks::artifacts
