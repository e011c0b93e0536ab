#include "core/artifacts/triton/triton_report.h"

#include "core/artifacts/artifact_report.h"
#include "core/artifacts/pack/pack_report.h"
#include "core/artifacts/triton/triton_content.h"
#include "core/artifacts/triton/triton_ir.h"
#include "core/base/strings.h"
#include "core/present/row_links.h"
#include "core/present/units.h"

#include <algorithm>

namespace ks::artifacts {
namespace {

Text stageMeaning(const Path& file)
{
    static const std::map<std::string, Text> meanings{{".source", Text::tr("Triton IR, before optimisation")},
        {".ttir", Text::tr("Triton IR")}, {".ttgir", Text::tr("GPU IR, with layouts")}, {".llir", Text::tr("LLVM IR")},
        {".ptx", Text::tr("NVIDIA's assembly")}, {".amdgcn", Text::tr("AMD's assembly")}};
    if (!isTritonStageName(file.utf8())) {
        return Text::tr("The binary");
    }
    const auto found = meanings.find(file.extension().utf8());
    return found != meanings.end() ? found->second : Text::tr("IR for Ascend's compiler");
}

present::Table tritonFileTable(const TritonPack& pack)
{
    std::vector<os::FileSlice> files = pack.stages;
    if (pack.binary) {
        files.push_back({pack.binaryPath, *pack.binary, {0, pack.binary->size}});
    }
    return present::TableOf<os::FileSlice>("files", Text::tr("Stages"), std::move(files))
        .link(Text::tr("File"), [](const os::FileSlice& file) { return file.path.fileName().utf8(); })
        .number(Text::tr("Size"), [](const os::FileSlice& file) { return present::bytesCell(file.range.size); })
        .sentence(Text::tr("Stage"), [](const os::FileSlice& file) { return stageMeaning(file.path); })
        .links([](const os::FileSlice& file, present::RowLinks& links) { links.add(payloadOfFile(file)); })
        .build(Text::tr("There is only the metadata."));
}

present::Table tritonArgumentTable(const TritonPack& pack)
{
    return present::TableOf<TritonArgument>(
        "arguments", Text::tr("Arguments"), readTritonIr(pack, ".ttir").value_or(TritonIr()).arguments)
        .code(Text::tr("Argument"), &TritonArgument::name)
        .code(Text::tr("Type"), &TritonArgument::type)
        .sentence(
            Text::tr("Compiled for"), [](const TritonArgument& argument) { return specializationText(&argument); })
        .build(Text::tr("Only the .ttir file names the arguments."));
}

present::Cell occupancyCell(const TritonPack& pack)
{
    return pack.resources && pack.resources->occupancy ? present::shareCell(*pack.resources->occupancy)
                                                       : present::Cell();
}

present::Cell tritonStatusCell(const TritonPack& pack)
{
    if (pack.binary && pack.binary->size == 0) {
        return {Text::tr("empty binary"), Severity::Error};
    }
    if (pack.integrity == Integrity::MissingBinary || pack.integrity == Integrity::Unreadable) {
        return integrityCell(pack.integrity);
    }
    return pack.isRelocated ? present::Cell(Text::tr("relocated"), Severity::Note)
                            : present::Cell(Text::tr("present"), Severity::Success);
}

present::Table tritonPackTable(const InventoryPtr& inventory, std::string name)
{
    std::vector<ArtifactPtr> rows;
    std::ranges::copy_if(inventory->artifacts, std::back_inserter(rows),
        [](const ArtifactPtr& each) { return each->as<TritonPack>() != nullptr; });
    std::ranges::stable_sort(
        rows, {}, [](const ArtifactPtr& each) -> const std::string& { return each->as<TritonPack>()->name; });
    const auto of = [](const auto& cell) {
        return [cell](const ArtifactPtr& row) -> present::Cell { return cell(*row->as<TritonPack>()); };
    };
    return present::TableOf<ArtifactPtr>(std::move(name), Text::tr("Triton kernels"), std::move(rows))
        .words(Text::tr("Status"), of(tritonStatusCell))
        .words(Text::tr("Kernel"), of([](const TritonPack& pack) { return pack.name; }))
        .findable()
        .words(Text::tr("Target"), of([](const TritonPack& pack) { return pack.target.name(); }))
        .number(Text::tr("Warps"),
            of([](const TritonPack& pack) { return pack.warps ? present::Cell(*pack.warps) : present::Cell(); }))
        .number(Text::tr("Registers"), of([](const TritonPack& pack) {
            return pack.resources ? present::Cell(pack.resources->registers) : present::Cell();
        }))
        .number(
            Text::tr("Shared memory"), of([](const TritonPack& pack) { return present::bytesCell(pack.sharedBytes); }))
        .number(Text::tr("Occupancy"), of(occupancyCell))
        .tip(Text::tr("The most that the registers and the shared memory allow; it is calculated, not measured"))
        .number(Text::tr("Size"), [](const ArtifactPtr& row) { return present::bytesCell(row->size()); })
        .cost()
        .words(Text::tr("File"), [inventory](const ArtifactPtr& row) { return inventory->nameOf(*row); })
        .links([](const ArtifactPtr& row, present::RowLinks& links) {
            links.file = {row->path()};
            for (PayloadRef& binary : payloadsOf(*row)) {
                links.add(std::move(binary));
            }
        })
        .details([](const ArtifactPtr& row) { return artifactFacts(*row); })
        .build();
}

} // namespace

Text relocationText(std::uint64_t packs)
{
    return Text::plural("%n packs were moved, and their indexes name the old paths, so here Triton would compile them "
                        "again. Mount the cache at its old path, or rewrite the paths in its __grp__ files.",
        "%n pack was moved, and its index names the old paths, so here Triton would compile it again. Mount the cache "
        "at its old path, or rewrite the paths in its __grp__ file.",
        packs);
}

present::Facts tritonFacts(const TritonPack& pack)
{
    present::Facts facts{{Text::tr("Target"), Text::tr("%1 (%2)", pack.target.name(), pack.target.backend)}};
    present::addIfKnown(facts, Text::of("Triton"), pack.version);
    if (pack.warps) {
        facts.push_back({Text::tr("Warps"), *pack.warps});
    }
    facts.push_back({Text::tr("Shared memory"), present::bytesCell(pack.sharedBytes)});
    if (const auto& resources = pack.resources) {
        facts.push_back({Text::tr("Registers"), resources->registers});
        if (resources->scratchBytes > 0) {
            facts.push_back(
                {Text::tr("Scratch memory"), {present::bytesText(resources->scratchBytes), Severity::Warning}});
        }
        present::addIfKnown(facts, Text::tr("Occupancy"), resources->occupancyText);
    }
    present::addIfKnown(facts, Text::tr("Environment"),
        joined(pack.environment, " ", [](const auto& each) { return each.first + "=" + each.second; }));
    facts.push_back({Text::tr("Key"), pack.hash});
    if (pack.isRelocated) {
        facts.push_back({Text::tr("Relocated"), relocationText(1)});
    }
    return facts;
}

present::Report tritonReport(const TritonPack& pack)
{
    present::Report report{.headline = Text::tr("%1: a Triton kernel for %2", pack.name, pack.target.name()),
        .facts = tritonFacts(pack),
        .tables = {tritonFileTable(pack), tritonArgumentTable(pack)}};
    if (pack.resources) {
        report.figures.push_back({pack.resources->registers, Text::tr("registers")});
    }
    if (present::Cell occupancy = occupancyCell(pack); occupancy.number) {
        report.figures.push_back({std::move(occupancy), Text::tr("occupancy at most")});
    }
    return report;
}

std::vector<const TritonPack*> tritonPacksAmong(std::span<const ArtifactPtr> artifacts)
{
    std::vector<const TritonPack*> packs;
    for (const ArtifactPtr& artifact : artifacts) {
        if (const auto* pack = artifact->as<TritonPack>()) {
            packs.push_back(pack);
        }
    }
    return packs;
}

void addTritonPacks(present::Report& report, const InventoryPtr& inventory)
{
    const std::vector<const TritonPack*> packs = tritonPacksAmong(inventory->artifacts);
    if (packs.empty()) {
        return;
    }
    std::map<std::string_view, std::uint64_t> variants;
    for (const TritonPack* pack : packs) {
        ++variants[pack->name];
    }
    const auto& [name, most] = *std::ranges::max_element(variants, {}, [](const auto& each) { return each.second; });
    const Text count = most > 1 ? Text::tr("%1 has the most variants: %2 of Triton's %3 packs.", name,
                                      present::countText(most), present::countText(packs.size()))
                                : Text::tr("Triton compiled each kernel once.");
    report.facts.push_back({Text::tr("Variants"), count});
    if (const auto moved = std::ranges::count_if(packs, &TritonPack::isRelocated); moved > 0) {
        report.facts.push_back({Text::tr("Relocated"), relocationText(static_cast<std::uint64_t>(moved))});
    }
    if (packs.size() < inventory->artifacts.size()) {
        report.tables.push_back(tritonPackTable(inventory, "triton"));
        return;
    }
    report.tables = {tritonPackTable(inventory, artifactTableName)};
    report.verdict = count;
    report.figures.push_back({present::countCell(variants.size()), Text::plural("kernels", "kernel", variants.size())});
}

} // namespace ks::artifacts
