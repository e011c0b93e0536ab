#include "core/profiles/faults/fault_places.h"

#include "core/artifacts/elf/elf_file.h"
#include "core/artifacts/inventory.h"
#include "core/artifacts/pack/pack_groups.h"
#include <algorithm>
#include <elf.h>
#include <map>

namespace ks::profiles {

namespace {

constexpr std::uint64_t longestBinary = 1024 * os::mebibyte;

/// A kernel for both kinds of core is two functions, and a log or a pack may name either, or neither.
std::string_view baseNameOf(std::string_view kernel)
{
    for (const std::string_view suffix : {"_mix_aic", "_mix_aiv", "__kernel0"}) {
        if (kernel.ends_with(suffix)) {
            kernel.remove_suffix(suffix.size());
        }
    }
    return kernel;
}

/// The function at whose entry the core began.
const artifacts::ElfSymbol* entryOf(const artifacts::ElfFile& elf, const std::string& kernel, bool isVector)
{
    const std::string base(baseNameOf(kernel));
    for (const std::string& name : {base + (isVector ? "_mix_aiv" : "_mix_aic"), kernel, base, base + "__kernel0"}) {
        const auto found = std::ranges::find_if(
            elf.symbols, [&](const artifacts::ElfSymbol& each) { return each.name == name && !each.section.empty(); });
        if (found != elf.symbols.end()) {
            return &*found;
        }
    }
    return nullptr;
}

/// False if the binary has no such function.
bool placeCore(FaultedCore& core, const artifacts::ElfFile& elf, const std::string& kernel)
{
    const artifacts::ElfSymbol* entry = entryOf(elf, kernel, core.isVector);
    const auto offset = core.correctedOffset ? core.correctedOffset : core.offset;
    if (!entry || !offset) {
        return entry != nullptr;
    }
    const std::uint64_t place = core.objectOffset.value_or(entry->value + *offset);
    core.objectOffset = place;
    const auto covering = std::ranges::find_if(elf.symbols, [&](const artifacts::ElfSymbol& each) {
        return each.type == STT_FUNC && each.section == entry->section && place >= each.value
            && place - each.value < each.size;
    });
    if (covering != elf.symbols.end() && core.symbol.empty()) {
        core.symbol = covering->name;
        core.symbolOffset = place - covering->value;
    }
    const auto section = std::ranges::find(elf.sections, entry->section, &artifacts::ElfSection::name);
    if (section != elf.sections.end() && place - section->address < section->range.size) {
        core.fileOffset = section->range.offset + (place - section->address);
    }
    return true;
}

Result<> placeFault(Fault& fault, const Task& task)
{
    KS_TRY(artifact, artifacts::readArtifact(fault.pack, {.hash = true}, task));
    const auto* pack = artifact.as<artifacts::Pack>();
    if (!pack || !pack->binary) {
        return badInput(
            Text::tr("this is the kernel's pack, but its binary is missing, so the function cannot be told"),
            {fault.pack});
    }
    if (pack->integrity == artifacts::Integrity::Mismatch) {
        return badInput(
            Text::tr("this is the kernel's pack, but its binary has another digest, so the function cannot be told"),
            {fault.pack});
    }
    KS_TRY(image, os::readFile(pack->binaryPath(), longestBinary));
    KS_TRY(elf, inFile(artifacts::parseElf(std::move(image)), pack->binaryPath()));
    fault.binary = pack->binaryPath();
    for (FaultedCore& core : fault.cores) {
        if (!placeCore(core, elf, fault.kernel)) {
            return badInput(Text::tr("this binary has no function %1", fault.kernel), {fault.binary});
        }
    }
    if (std::ranges::any_of(
            fault.cores, [](const FaultedCore& core) { return core.objectOffset && !core.fileOffset; })) {
        return badInput(
            Text::tr("a core stopped past the end of this binary's code, so it may be another build"), {fault.binary});
    }
    return {};
}

} // namespace

Result<Problems> placeInPacks(std::vector<Fault>& faults, const Path& packs, const Task& task)
{
    KS_TRY(inventory, artifacts::takeInventory(packs, {}, task));
    std::map<std::string_view, std::vector<const artifacts::Pack*>> byKernel;
    for (const artifacts::Pack* pack : artifacts::packsAmong(inventory.artifacts)) {
        const auto addUnder = [&](std::string_view kernel) {
            if (auto& known = byKernel[baseNameOf(kernel)]; known.empty() || known.back() != pack) {
                known.push_back(pack);
            }
        };
        addUnder(pack->info.kernelName);
        for (const artifacts::PackFunction& function : pack->info.kernelList) {
            addUnder(function.name);
        }
    }

    Problems warnings;
    for (Fault& fault : faults) {
        if (fault.kernel.empty() || fault.kind == Fault::Kind::AiCpu) {
            continue;
        }
        const auto found = byKernel.find(baseNameOf(fault.kernel));
        if (found == byKernel.end()) {
            warnings.push_back({Severity::Warning, Text::tr("no pack here has the kernel %1", fault.kernel), {packs}});
            continue;
        }
        const auto* pack =
            std::ranges::max(found->second, {}, [](const artifacts::Pack* each) { return each->binary.has_value(); });
        fault.pack = pack->path;
        if (std::ranges::any_of(
                found->second, [&](const artifacts::Pack* each) { return each->info.sha256 != pack->info.sha256; })) {
            warnings.push_back({Severity::Warning,
                Text::tr("other packs have this kernel too, with other binaries; name only the folder of the chip that "
                         "ran it"),
                {fault.pack}});
        }
        const auto placed = placeFault(fault, task);
        if (task.stopped()) {
            return cancelled();
        }
        if (!placed) {
            warnings.push_back({Severity::Warning, placed.error().message, placed.error().location});
        }
    }
    return warnings;
}

} // namespace ks::profiles
