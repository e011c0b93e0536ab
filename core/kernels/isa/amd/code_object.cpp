#include "core/kernels/isa/amd/code_object.h"

#include "core/artifacts/elf/elf_file.h"
#include "core/base/strings.h"
#include "core/kernels/isa/line_table.h"
#include "core/text/json_events.h"

namespace ks::kernels {
namespace {

constexpr std::uint32_t amdMetadataNote = 32;

/// nlohmann reads MessagePack by recursion, and sizes a list by what the bytes claim.
class PackedShape : public text::JsonEvents {
public:
    bool start_object(std::size_t /*size*/) override { return ++m_depth <= text::maxJsonDepth; }
    bool start_array(std::size_t /*size*/) override { return ++m_depth <= text::maxJsonDepth; }
    bool end_object() override { return --m_depth >= 0; }
    bool end_array() override { return --m_depth >= 0; }
    bool key(std::string& /*name*/) override { return true; }

private:
    int m_depth = 0;
};

Result<text::Json> metadataOf(std::string& image)
{
    const std::vector<artifacts::ElfNote> notes = artifacts::elfNotes(image, ".note");
    const auto note = std::ranges::find_if(
        notes, [](const artifacts::ElfNote& each) { return each.owner == "AMDGPU" && each.type == amdMetadataNote; });
    if (note == notes.end()) {
        return badInput(Text::tr("the code object has no metadata note: it is cut short, or older than version 3"));
    }
    if (PackedShape shape; !text::Json::sax_parse(note->value, &shape, text::Json::input_format_t::msgpack)) {
        return badInput(Text::tr("the metadata note of the code object is damaged"));
    }
    return text::Json::from_msgpack(note->value);
}

KernelCode kernelInNote(const text::Json& entry)
{
    const auto count = [&](std::string_view key) {
        return static_cast<std::uint64_t>(
            std::max<std::int64_t>(text::asInteger(text::member(entry, key)).value_or(0), 0));
    };
    KernelCode kernel{.name = text::asString(text::member(entry, ".name")).value_or(""),
        .registers = count(".vgpr_count"),
        .scalarRegisters = count(".sgpr_count"),
        .spills = count(".vgpr_spill_count"),
        .scratchBytes = count(".private_segment_fixed_size"),
        .localBytes = count(".group_segment_fixed_size"),
        .width = count(".wavefront_size")};
    if (text::member(entry, ".reqd_workgroup_size")) {
        kernel.requiredGroupSize = count(".max_flat_workgroup_size");
    }
    return kernel;
}

std::optional<std::uint64_t> hexadecimal(std::string_view digits)
{
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number, 16);
    return error == std::errc() ? std::optional(number) : std::nullopt;
}

/// An instruction's line is "\tTEXT // ADDRESS: WORDS", and a label's "ADDRESS <NAME>:".
std::vector<Instruction> parseObjdump(std::string_view listing)
{
    std::vector<Instruction> instructions;
    std::string label;
    for (const std::string_view line : split(listing, '\n')) {
        if (const std::size_t comment = line.find("// "); line.starts_with('\t') && comment != std::string_view::npos) {
            instructions.push_back({.offset = hexadecimal(line.substr(comment + 3)),
                .label = std::exchange(label, {}),
                .text = tidyInstruction(line.substr(0, comment))});
        } else if (const auto name = after(line, " <"); name && name->ends_with(">:")) {
            label = name->substr(0, name->size() - 2);
        }
    }
    return instructions;
}

struct ListedFunction {
    std::string name;
    /// Their offsets count from its start.
    std::vector<Instruction> instructions;
};

/// By their addresses.
using Functions = std::map<std::uint64_t, ListedFunction>;

Functions functionsIn(const artifacts::ElfFile& elf, const std::vector<Instruction>& all)
{
    Functions functions;
    for (const artifacts::ElfSymbol& symbol : elf.symbols) {
        if (symbol.section != ".text" || symbol.size == 0) {
            continue;
        }
        const auto first = std::ranges::lower_bound(all, symbol.value, {}, &Instruction::offset);
        const auto end =
            std::ranges::lower_bound(first, all.end(), symbol.value + symbol.size, {}, &Instruction::offset);
        ListedFunction& function = functions[symbol.value] = {symbol.name, {first, end}};
        for (Instruction& instruction : function.instructions) {
            instruction.offset = instruction.offset.value_or(0) - symbol.value;
        }
    }
    return functions;
}

/// A call takes the program counter, and adds the distance to the callee.
std::vector<std::uint64_t> addressesTakenIn(const ListedFunction& function, std::uint64_t start)
{
    std::vector<std::uint64_t> addresses;
    std::optional<std::uint64_t> counter;
    for (const Instruction& each : function.instructions) {
        if (each.text.starts_with("s_getpc_b64")) {
            counter = start + *each.offset + 4;
        } else if (counter && each.text.starts_with("s_add_")) {
            const auto distance = std::strtoll(each.text.substr(each.text.rfind(' ')).c_str(), nullptr, 0);
            addresses.push_back(
                *std::exchange(counter, {}) + static_cast<std::uint64_t>(static_cast<std::int32_t>(distance)));
        }
    }
    return addresses;
}

/// A large helper that several kernels share is not inlined, and may be most of the kernel.
void listWithCallees(KernelCode& kernel, std::uint64_t start, const Functions& functions, const LineTable& lines)
{
    std::vector<std::uint64_t> reached{start};
    for (std::size_t index = 0; index < reached.size(); ++index) {
        ListedFunction function = functions.at(reached[index]);
        lines.place(function.instructions, reached[index]);
        for (const std::uint64_t callee : addressesTakenIn(function, reached[index])) {
            if (functions.contains(callee) && std::ranges::count(reached, callee) == 0) {
                reached.push_back(callee);
            }
        }
        std::ranges::move(function.instructions, std::back_inserter(kernel.instructions));
    }
    if (!kernel.instructions.empty()) {
        kernel.instructions.front().label.clear();
    }
    // The note counts only the spills of the kernel's own code.
    if (reached.size() > 1 && kernel.scratchBytes > 0 && kernel.spills == 0) {
        kernel.spills.reset();
    }
}

} // namespace

Result<MachineCode> readCodeObject(std::string image)
{
    KS_TRY(metadata, metadataOf(image));
    // It reads "amdgcn-amd-amdhsa--gfx90a:xnack-".
    const std::string triple = text::asString(text::member(metadata, "amdhsa.target")).value_or("");
    const std::string_view processor = after(triple, "--").value_or("amdgcn");
    MachineCode code{.target = {std::string(processor.substr(0, processor.find(':'))), Vendor::Amd}};
    for (const text::Json& entry : text::asList(text::member(metadata, "amdhsa.kernels"))) {
        code.kernels.push_back(kernelInNote(entry));
    }
    for (const std::string_view stamp : split(artifacts::elfSection(image, ".comment"), '\0')) {
        if (contains(stamp, "clang")) {
            code.compiler = stamp;
        }
    }
    return code;
}

Result<> disassembleCodeObject(MachineCode& code, const std::string& image, const Toolbox& tools)
{
    const auto objdump = tools.findLlvm("llvm-objdump");
    if (!objdump) {
        code.cautions.push_back(Text::tr("for the instructions, install the package llvm-%1", leastLlvm));
        return {};
    }
    KS_CHECK(tools.write("listed.hsaco", image));
    KS_TRY(listing, tools.outputOf(objdump->program, {"--disassemble", "--symbolize-operands", "listed.hsaco"}));
    KS_TRY(elf, artifacts::parseElf(image));
    const Functions functions = functionsIn(elf, parseObjdump(listing));
    const LineTable lines(image);
    for (const auto& [start, function] : functions) {
        if (KernelCode* kernel = code.find(function.name)) {
            listWithCallees(*kernel, start, functions, lines);
        }
    }
    return {};
}

} // namespace ks::kernels
