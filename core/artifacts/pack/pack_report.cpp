#include "core/artifacts/pack/pack_report.h"

#include "core/base/strings.h"
#include "core/descriptor/shorthand.h"
#include "core/present/units.h"

#include <array>

namespace ks::artifacts {
namespace {

present::Cell sizeOrLaunch(std::int64_t size)
{
    if (size == setAtLaunch) {
        return Text::tr("set at launch");
    }
    return size < 0 ? present::Cell(size) : present::bytesCell(static_cast<std::uint64_t>(size));
}

Text droppedText(const std::string& key)
{
    if (key == "blockDim") {
        return Text::tr("blockDim (so 0 blocks)");
    }
    return key == "workspace" ? Text::tr("every workspace") : Text::of(key);
}

present::Cell verdictCell(const LoaderVerdict& verdict)
{
    if (!verdict.loads()) {
        return {Text::tr("would refuse it: %1", present::phrases(verdict.refusals)), Severity::Warning};
    }
    if (verdict.ignores.empty()) {
        return {Text::tr("would load it"), Severity::Success};
    }
    std::vector<Text> dropped;
    std::ranges::transform(verdict.ignores, std::back_inserter(dropped), droppedText);
    return {Text::tr("would load it, but drop %1", present::phrases(dropped)), Severity::Warning};
}

Text refusersText(const Pack& pack)
{
    if (pack.mindSpore.loads()) {
        return Text::tr("GE refuses it");
    }
    return pack.ge.loads() ? Text::tr("MindSpore refuses it") : Text::tr("GE and MindSpore refuse it");
}

std::string memoryName(std::int64_t type)
{
    constexpr std::array names{"DDR", "L1", "L2", "UB"};
    return type >= 0 && type < 4 ? names.at(static_cast<std::size_t>(type)) : std::to_string(type);
}

present::Table parameterTable(const std::shared_ptr<const Pack>& pack)
{
    return present::TableOf<PackParameter>(
        "parameters", Text::tr("Parameters"), present::partOfShared(pack, pack->info.parameters))
        .position()
        .words(Text::tr("Filled before launch"),
            [](const PackParameter& each) { return each.filled != 0 ? Text::tr("yes") : Text::tr("no"); })
        .code(Text::tr("Type"), &PackParameter::dtype)
        .code(Text::tr("Initial value"),
            [](const PackParameter& each) {
                return each.initValue.isNull() ? "" : descriptor::valueText(each.initValue);
            })
        .build(Text::tr("The pack lists no parameters."));
}

present::Table workspaceTable(const std::shared_ptr<const Pack>& pack)
{
    const KernelJsonInfo& info = pack->info;
    return present::TableOf<std::int64_t>(
        "workspaces", Text::tr("Workspaces"), present::partOfShared(pack, info.workspaces))
        .position()
        .number(Text::tr("Size"), sizeOrLaunch)
        .words(Text::tr("Memory"),
            [&info](const std::int64_t& size) {
                const auto index = static_cast<std::size_t>(&size - info.workspaces.data());
                return index < info.workspacesType.size() ? memoryName(info.workspacesType[index]) : "";
            })
        .build();
}

present::Table functionTable(const std::shared_ptr<const Pack>& pack)
{
    return present::TableOf<PackFunction>(
        "functions", Text::tr("Kernel list"), present::partOfShared(pack, pack->info.kernelList))
        .words(Text::tr("Function"), &PackFunction::name)
        .code(Text::tr("Tiling key"),
            [](const PackFunction& each) { return each.tilingKey ? present::Cell(*each.tilingKey) : present::Cell(); })
        .words(Text::tr("Type"), &PackFunction::kernelType)
        .words(Text::tr("Cube : vector"), &PackFunction::taskRation)
        .words(Text::tr("Deterministic"), &PackFunction::deterministic)
        .build();
}

present::Table otherKeyTable(const std::shared_ptr<const Pack>& pack)
{
    using Key = std::pair<std::string, std::string>;
    return present::TableOf<Key>("keys", Text::tr("Other keys"), present::partOfShared(pack, pack->info.otherKeys))
        .words(Text::tr("Key"), &Key::first)
        .code(Text::tr("Value"), &Key::second)
        .build();
}

void addLaunchFacts(present::Facts& facts, const Pack& pack)
{
    const KernelJsonInfo& info = pack.info;
    const auto ifSet = [](std::int64_t value) { return value != 0 ? present::Cell(value) : present::Cell(); };
    present::addIfKnown(facts, Text::tr("Magic"), info.magic);
    present::addIfKnown(facts, Text::tr("Core"), info.coreType);
    present::addIfKnown(facts, Text::tr("Blocks"), blocksCell(pack));
    present::addIfKnown(facts, Text::tr("Cube : vector"),
        info.taskRation == "tilingKey" ? Text::tr("set by the tiling key") : Text::of(info.taskRation));
    present::addIfKnown(
        facts, Text::tr("Tiling data"), info.opParaSize != 0 ? sizeOrLaunch(info.opParaSize) : present::Cell());
    present::addIfKnown(facts, Text::tr("Workspaces"),
        joined(info.workspaces, ", ", [](std::int64_t size) { return sizeOrLaunch(size).text; }));
    if (info.globalWorkspace.isOverflow) {
        facts.push_back({Text::tr("Global workspace"),
            Text::tr("%1 in %2, for overflow checks", sizeOrLaunch(info.globalWorkspace.size).text,
                memoryName(info.globalWorkspace.type))});
    }
    present::addIfKnown(facts, Text::tr("Knowledge bank hit"), ifSet(info.kbHit));
    present::addIfKnown(facts, Text::tr("Batch bind only"), ifSet(info.batchBindOnly));
    present::addIfKnown(facts, Text::tr("Mode in first argument"), ifSet(info.modeInArgsFirstField));
    present::addIfKnown(facts, Text::tr("Argument remap"),
        joined(info.argsRemap, " ", [](const auto& list) { return bracketed(list); }));
}

} // namespace

Text flavourText(PackFlavour flavour)
{
    switch (flavour) {
    case PackFlavour::Ascend: return Text::tr("Ascend pack");
    case PackFlavour::AkgCpu: return Text::tr("AKG CPU pack");
    case PackFlavour::AkgCuda: return Text::tr("AKG CUDA pack");
    case PackFlavour::Unknown: break;
    }
    return Text::tr("Kernel pack");
}

Text coreText(const Pack& pack)
{
    if (!pack.info.coreType.empty()) {
        return Text::of(pack.info.coreType);
    }
    const std::string& magic = pack.info.magic;
    const std::string_view suffix = std::string_view(magic).substr(magic.rfind('_') + 1);
    return Text::of(suffix.starts_with("AI") ? suffix : "");
}

present::Cell blocksCell(const Pack& pack)
{
    if (!pack.info.blockDim) {
        return {};
    }
    return pack.info.blockDim == setAtLaunch ? present::Cell(Text::tr("set at launch"))
                                             : present::Cell(*pack.info.blockDim);
}

present::Cell integrityCell(Integrity integrity)
{
    switch (integrity) {
    case Integrity::Ok: return {Text::tr("verified"), Severity::Success};
    case Integrity::NoDigest: return {Text::tr("no digest"), Severity::Warning};
    case Integrity::Mismatch: return {Text::tr("digest mismatch"), Severity::Error};
    case Integrity::MissingBinary: return {Text::tr("missing binary"), Severity::Error};
    case Integrity::Unreadable: return {Text::tr("unreadable binary"), Severity::Error};
    case Integrity::Unchecked: break;
    }
    return {Text::tr("not hashed"), Severity::Note};
}

present::Cell loadersCell(const Pack& pack)
{
    std::vector<Text> loaders;
    if (pack.ge.loads()) {
        loaders.push_back(Text::of("GE"));
    }
    if (pack.mindSpore.loads()) {
        loaders.push_back(pack.mindSpore.ignores.empty() ? Text::of("MindSpore") : Text::tr("MindSpore in part"));
    }
    return {loaders.empty() ? Text::tr("neither") : present::phrases(loaders),
        pack.isRefused() ? Severity::Warning : Severity::None};
}

present::Facts packFacts(const Pack& pack)
{
    present::Facts facts;
    present::addIfKnown(facts, Text::tr("Kernel"), pack.info.kernelName);
    present::addIfKnown(facts, Text::tr("Descriptor"), pack.entry ? descriptor::shorthand(pack.entry->descriptor) : "");
    if (pack.origin) {
        present::addIfKnown(facts, Text::tr("Chip"), pack.origin->chip);
        present::addIfKnown(facts, Text::tr("Device"), pack.origin->device);
        present::addIfKnown(facts, Text::tr("First asked for by"), pack.origin->layer);
    }
    facts.push_back({Text::tr("Binary"),
        pack.binary ? Text::tr("%1 (%2)", pack.binaryName, present::bytesText(pack.binary->size))
                    : Text::of(pack.binaryName)});
    facts.push_back({Text::tr("Integrity"), integrityCell(pack.integrity)});
    present::addIfKnown(facts, Text::tr("Recorded SHA-256"), pack.info.sha256);
    present::addIfKnown(
        facts, Text::tr("Actual SHA-256"), pack.binarySha256 != pack.info.sha256 ? pack.binarySha256 : "");
    facts.push_back({Text::of("GE"), verdictCell(pack.ge)});
    facts.push_back({Text::of("MindSpore"), verdictCell(pack.mindSpore)});
    addLaunchFacts(facts, pack);
    return facts;
}

present::Report packReport(const std::shared_ptr<const Pack>& pack)
{
    const present::Cell integrity = integrityCell(pack->integrity);
    present::Report report{.headline = Text::tr("%1, %2", flavourText(pack->flavour), integrity.text),
        .severity = integrity.severity == Severity::Note ? Severity::None : integrity.severity,
        .facts = packFacts(*pack),
        .tables = {parameterTable(pack)}};
    if (pack->binary) {
        report.figures.push_back({present::bytesCell(pack->binary->size), Text::tr("binary")});
    }
    if (const present::Cell blocks = blocksCell(*pack); blocks.number) {
        report.figures.push_back({blocks, Text::tr("blocks")});
    }
    report.figures.push_back(
        {pack->info.parameters.size(), Text::plural("parameters", "parameter", pack->info.parameters.size())});
    if (pack->isRefused() && report.severity != Severity::Error) {
        report.headline = present::clauses({report.headline, refusersText(*pack)});
        report.severity = Severity::Warning;
    }
    for (present::Table table : {workspaceTable(pack), functionTable(pack), otherKeyTable(pack)}) {
        if (table.rows > 0) {
            report.tables.push_back(std::move(table));
        }
    }
    return report;
}

} // namespace ks::artifacts
