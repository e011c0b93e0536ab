#include "core/artifacts/payload/payload.h"
#include "core/base/strings.h"
#include "core/present/problem_json.h"
#include "core/present/row_links.h"
#include "core/present/units.h"
#include "core/text/json_or_null.h"

#include <nlohmann/json.hpp>

namespace ks::artifacts {
namespace {

template <std::size_t Count>
std::string nameOrNumber(const std::array<const char*, Count>& names, std::uint64_t number)
{
    return number < Count && *names.at(number) != '\0' ? names.at(number) : std::to_string(number);
}

std::string fileType(const ElfFile& elf)
{
    return nameOrNumber(std::array{"NONE", "REL", "EXEC", "DYN", "CORE"}, elf.type);
}

std::string sectionType(const ElfSection& section)
{
    constexpr std::array names{"NULL", "PROGBITS", "SYMTAB", "STRTAB", "RELA", "HASH", "DYNAMIC", "NOTE", "NOBITS",
        "REL", "SHLIB", "DYNSYM", "", "", "INIT_ARRAY", "FINI_ARRAY"};
    return section.type < names.size() ? nameOrNumber(names, section.type) : "0x" + hexNumber(section.type);
}

std::string sectionFlags(const ElfSection& section)
{
    const auto flag = [&](std::uint64_t bit, const char* letter) { return (section.flags & bit) != 0 ? letter : ""; };
    return std::string(flag(1, "W")) + flag(2, "A") + flag(4, "X");
}

std::string symbolType(const ElfSymbol& symbol)
{
    return nameOrNumber(std::array{"NOTYPE", "OBJECT", "FUNC", "SECTION", "FILE", "COMMON", "TLS"}, symbol.type);
}

std::string symbolBinding(const ElfSymbol& symbol)
{
    return nameOrNumber(std::array{"LOCAL", "GLOBAL", "WEAK"}, symbol.binding);
}

Text recordName(const AscendRecord& record)
{
    const std::vector<Text> names = record.function.empty()
        ? std::vector{Text::tr("version"), Text::tr("debug"), Text::tr("dynamic parameter"),
              Text::tr("optional parameter"), Text::tr("runtime information")}
        : std::vector{Text::tr("unknown"), Text::tr("kernel type"), Text::tr("cross-core sync"),
              Text::tr("cube : vector"), Text::tr("argument diagnostics"), Text::tr("unknown"), Text::tr("TIK kernel"),
              Text::tr("UB size"), Text::tr("stack size"), Text::tr("SIMT stack size"), Text::tr("SIMT stack size"),
              Text::tr("early start"), Text::tr("AIV type"), Text::tr("deterministic"), Text::tr("function entry"),
              Text::tr("block count"), Text::tr("parameters"), Text::tr("parameters"), Text::tr("schedule mode")};
    return record.type < names.size() ? names[record.type] : Text::tr("unknown");
}

std::string recordValue(const AscendRecord& record)
{
    constexpr std::uint16_t kernelType = 1;
    constexpr std::uint16_t cubeToVector = 3;
    constexpr std::uint16_t argumentDiagnostics = 4;
    // The records of the whole file number their types differently.
    const auto is = [&](std::uint16_t type) { return !record.function.empty() && record.type == type; };
    if (record.value.size() != 4 || is(argumentDiagnostics)) {
        return toHex(record.value);
    }
    const auto number = numberAt<std::uint32_t>(record.value, 0);
    if (is(kernelType)) {
        return nameOrNumber(
            std::array{"", "AICORE", "AIC", "AIV", "MIX_AIC_MAIN", "MIX_AIV_MAIN", "AIC_ROLLBACK", "AIV_ROLLBACK"},
            number);
    }
    if (is(cubeToVector)) {
        return std::to_string(number & 0xFFFFU) + ":" + std::to_string(number >> 16U);
    }
    return std::to_string(number);
}

std::vector<present::Table> elfTables(const std::shared_ptr<const Payload>& payload)
{
    const ElfFile& elf = *payload->elf;
    std::vector tables{
        present::TableOf<ElfSection>("sections", Text::tr("Sections"), present::partOfShared(payload, elf.sections))
            .words(Text::tr("Name"), &ElfSection::name)
            .words(Text::tr("Type"), sectionType)
            .code(Text::tr("Flags"), sectionFlags)
            .number(Text::tr("Offset"), [](const ElfSection& each) { return present::offsetCell(each.range.offset); })
            .number(Text::tr("Size"), [](const ElfSection& each) { return present::bytesCell(each.range.size); })
            .links([start = payload->slice.range.offset](const ElfSection& each, present::RowLinks& links) {
                links.bytes = {start + each.range.offset, each.range.size};
            })
            .build(Text::tr("There are no sections.")),
        present::TableOf<ElfSymbol>("symbols", Text::tr("Symbols"), present::partOfShared(payload, elf.symbols))
            .words(Text::tr("Name"), &ElfSymbol::name)
            .words(Text::tr("Type"), symbolType)
            .words(Text::tr("Binding"), symbolBinding)
            .words(Text::tr("Section"), &ElfSymbol::section)
            .number(Text::tr("Value"), [](const ElfSymbol& each) { return present::offsetCell(each.value); })
            .number(Text::tr("Size"), [](const ElfSymbol& each) { return present::bytesCell(each.size); })
            .build(Text::tr("There are no symbols."))};
    if (!elf.ascendRecords.empty()) {
        tables.push_back(present::TableOf<AscendRecord>(
            "meta", Text::tr("Ascend records"), present::partOfShared(payload, elf.ascendRecords))
                .words(Text::tr("Function"), &AscendRecord::function)
                .number(Text::tr("Type"), &AscendRecord::type)
                .words(Text::tr("Meaning"), recordName)
                .code(Text::tr("Value"), recordValue)
                .build());
    }
    return tables;
}

text::JsonOut elfJson(const ElfFile& elf)
{
    text::JsonOut json{{"bits", elf.bits}, {"little_endian", elf.littleEndian}, {"type", fileType(elf)},
        {"machine", elf.machine}, {"machine_name", machineName(elf.machine)}, {"flags", elf.flags},
        {"entry", elf.entry}, {"compiler", elf.compilerStamps}, {"sections", text::JsonOut::array()},
        {"symbols", text::JsonOut::array()}, {"ascend_meta", text::JsonOut::array()}};
    for (const ElfSection& each : elf.sections) {
        json["sections"].push_back({{"name", each.name}, {"type", sectionType(each)}, {"flags", each.flags},
            {"offset", each.range.offset}, {"size", each.range.size}});
    }
    for (const ElfSymbol& each : elf.symbols) {
        json["symbols"].push_back({{"name", each.name}, {"type", symbolType(each)}, {"binding", symbolBinding(each)},
            {"section", each.section}, {"value", each.value}, {"size", each.size}});
    }
    for (const AscendRecord& each : elf.ascendRecords) {
        json["ascend_meta"].push_back({{"function", each.function}, {"type", each.type},
            {"meaning", recordName(each).english()}, {"value", recordValue(each)}});
    }
    return json;
}

} // namespace

present::Report report(const std::shared_ptr<const Payload>& payload)
{
    const std::string size = present::bytesText(payload->slice.range.size);
    present::Report report{
        .headline = payload->text ? Text::tr("Text, %1", size) : Text::tr("Bytes of no known format, %1", size),
        .severity = hasErrors(payload->problems) ? Severity::Error : Severity::None,
        .facts = {{Text::tr("Name"), payload->name}},
        .problems = payload->problems};
    if (payload->slice.range.offset > 0) {
        report.facts.push_back({Text::tr("Lies in"),
            Text::tr(
                "%1, from byte %2", payload->slice.path.fileName(), present::countText(payload->slice.range.offset))});
    }
    if (const auto& elf = payload->elf) {
        report.headline = Text::tr("ELF binary for %1, %2", machineName(elf->machine), size);
        report.facts.push_back({Text::tr("Header"),
            Text::tr("%1-bit, %2, type %3, machine 0x%4, flags 0x%5, entry 0x%6", elf->bits,
                elf->littleEndian ? Text::tr("little-endian") : Text::tr("big-endian"), fileType(*elf),
                hexNumber(elf->machine), hexNumber(elf->flags), hexNumber(elf->entry))});
        present::addIfKnown(report.facts, Text::tr("Compiler"), joined(elf->compilerStamps, "; "));
        report.tables = elfTables(payload);
    }
    return report;
}

text::JsonOut toJson(const Payload& payload)
{
    text::JsonOut json{{"name", payload.name}, {"path", payload.slice.path.utf8()},
        {"offset", payload.slice.range.offset}, {"size", payload.slice.range.size},
        {"elf", payload.elf ? elfJson(*payload.elf) : text::JsonOut()}, {"text", text::valueOrNull(payload.text)}};
    present::addProblems(json, payload.problems);
    return json;
}

} // namespace ks::artifacts
