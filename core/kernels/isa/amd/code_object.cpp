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
    const std::vector<Instruction> all = parseObjdump(listing);
    KS_TRY(elf, artifacts::parseElf(image));
    const LineTable lines(image);
    for (const artifacts::ElfSymbol& symbol : elf.symbols) {
        KernelCode* kernel = symbol.section == ".text" ? code.find(symbol.name) : nullptr;
        if (!kernel) {
            continue;
        }
        const auto first = std::ranges::lower_bound(all, symbol.value, {}, &Instruction::offset);
        kernel->instructions.assign(
            first, std::ranges::lower_bound(first, all.end(), symbol.value + symbol.size, {}, &Instruction::offset));
        for (Instruction& instruction : kernel->instructions) {
            instruction.offset = instruction.offset.value_or(0) - symbol.value;
            if (instruction.offset == 0) {
                instruction.label.clear();
            }
        }
        lines.place(kernel->instructions, symbol.value);
    }
    return {};
}

} // namespace ks::kernels
