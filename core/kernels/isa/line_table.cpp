#include "core/kernels/isa/line_table.h"

#include <dwarf.h>
#include <elfutils/libdw.h>

#include <memory>

namespace ks::kernels {
namespace {

SourceLocation lineIn(const char* file, std::uint64_t line)
{
    return file && line > 0 ? SourceLocation{.path = file, .line = line} : SourceLocation();
}

void readLines(Dwarf_Die& unit, LineTable::Stretches& stretches)
{
    Dwarf_Lines* lines = nullptr;
    std::size_t count = 0;
    if (dwarf_getsrclines(&unit, &lines, &count) != 0) {
        return;
    }
    for (std::size_t index = 0; index < count; ++index) {
        Dwarf_Line* row = dwarf_onesrcline(lines, index);
        Dwarf_Addr address = 0;
        int line = 0;
        bool endsCode = false;
        dwarf_lineaddr(row, &address);
        dwarf_lineno(row, &line);
        dwarf_lineendsequence(row, &endsCode);
        if (endsCode) {
            stretches.try_emplace(address);
        } else {
            stretches[address] = lineIn(dwarf_linesrc(row, nullptr, nullptr), static_cast<unsigned>(line));
        }
    }
}

Dwarf_Word numberOf(Dwarf_Die& entry, unsigned name)
{
    Dwarf_Attribute attribute{};
    Dwarf_Word number = 0;
    dwarf_formudata(dwarf_attr(&entry, name, &attribute), &number);
    return number;
}

std::string_view nameOfEntry(Dwarf_Die& entry)
{
    const char* name = dwarf_diename(&entry);
    return name ? name : "";
}

void addCall(Dwarf_Die& call, Dwarf_Files* files, LineTable::Stretches& callers)
{
    const SourceLocation location = lineIn(
        dwarf_filesrc(files, numberOf(call, DW_AT_call_file), nullptr, nullptr), numberOf(call, DW_AT_call_line));
    Dwarf_Addr base = 0;
    Dwarf_Addr start = 0;
    Dwarf_Addr end = 0;
    for (std::ptrdiff_t next = 0; (next = dwarf_ranges(&call, next, &base, &start, &end)) > 0;) {
        callers[start] = location;
        callers.try_emplace(end);
    }
}

/// Finds the helpers that are inlined straight into a kernel.
void readCalls(Dwarf_Die& scope, Dwarf_Files* files, LineTable::Stretches& callers, int depth)
{
    constexpr int deepest = 4;
    Dwarf_Die child{};
    if (depth > deepest || dwarf_child(&scope, &child) != 0) {
        return;
    }
    do {
        // Clang makes each kernel a call of its own body, which is no helper.
        if (dwarf_tag(&child) == DW_TAG_inlined_subroutine && nameOfEntry(child) != nameOfEntry(scope)) {
            addCall(child, files, callers);
        } else {
            readCalls(child, files, callers, depth + 1);
        }
    } while (dwarf_siblingof(&child, &child) == 0);
}

SourceLocation stretchAt(const LineTable::Stretches& stretches, std::uint64_t address)
{
    const auto after = stretches.upper_bound(address);
    return after != stretches.begin() ? std::prev(after)->second : SourceLocation();
}

} // namespace

LineTable::LineTable(std::string image)
{
    elf_version(EV_CURRENT);
    const std::unique_ptr<Elf, int (*)(Elf*)> elf(elf_memory(image.data(), image.size()), &elf_end);
    const std::unique_ptr<Dwarf, int (*)(Dwarf*)> dwarf(
        elf ? dwarf_begin_elf(elf.get(), DWARF_C_READ, nullptr) : nullptr, &dwarf_end);
    Dwarf_Die unit{};
    for (Dwarf_CU* each = nullptr; dwarf_get_units(dwarf.get(), each, &each, nullptr, nullptr, &unit, nullptr) == 0;) {
        readLines(unit, m_lines);
        if (Dwarf_Files* files = nullptr; dwarf_getsrcfiles(&unit, &files, nullptr) == 0) {
            readCalls(unit, files, m_callers, 0);
        }
    }
}

void LineTable::place(std::vector<Instruction>& instructions, std::uint64_t start) const
{
    for (Instruction& instruction : instructions) {
        const std::uint64_t address = start + instruction.offset.value_or(0);
        instruction.location = stretchAt(m_lines, address);
        instruction.caller = stretchAt(m_callers, address);
    }
}

} // namespace ks::kernels
