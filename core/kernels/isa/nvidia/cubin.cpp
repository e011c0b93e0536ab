#include "core/kernels/isa/nvidia/cubin.h"

#include "core/artifacts/elf/elf_file.h"
#include "core/base/strings.h"
#include "core/kernels/isa/nvidia/cuda_tools.h"

#include <map>

namespace ks::kernels {
namespace {

/// A record of a section .nv.info.
struct CubinAttribute {
    enum Kind : std::uint8_t { RequiredGroup = 0x10, StackBytes = 0x12, Registers = 0x2F };

    std::uint8_t kind = 0;
    std::string_view value;

    std::uint64_t word(std::size_t index) const { return numberAt<std::uint32_t>(value, 4 * index); }
};

/// A record has a format, a kind and two more bytes. In one format those are the size of a value that follows.
Result<std::vector<CubinAttribute>> attributesIn(std::string_view section)
{
    constexpr std::uint8_t sizedFormat = 4;
    std::vector<CubinAttribute> attributes;
    for (ByteReader reader(section); reader.remaining() > 0;) {
        KS_TRY(head, reader.take(4, ".nv.info"));
        if (numberAt<std::uint8_t>(head, 0) == sizedFormat) {
            KS_TRY(value, reader.take(numberAt<std::uint16_t>(head, 2), ".nv.info"));
            attributes.push_back({numberAt<std::uint8_t>(head, 1), value});
        }
    }
    return attributes;
}

unsigned architectureOf(const artifacts::ElfFile& elf, std::string_view image)
{
    // With version 8 of its ABI, the number has moved to the flags' second byte.
    constexpr std::size_t abiVersionAt = 8;
    return (numberAt<std::uint8_t>(image, abiVersionAt) >= 8 ? elf.flags >> 8U : elf.flags) & 0xFFU;
}

/// "//## File "PATH", line N", perhaps followed by where it is inlined.
SourceLocation locationInComment(std::string_view line)
{
    const std::string_view rest = after(line, "File \"").value_or("");
    const auto number = parseNumber<std::uint64_t>(leadingDigits(after(rest, "\", line ").value_or("")));
    return {.path = rest.substr(0, rest.find("\", line ")), .line = number.value_or(0)};
}

/// A kernel ends in a branch to itself, and padding.
void dropPadding(std::vector<Instruction>& instructions)
{
    while (!instructions.empty() && instructions.back().text == "NOP") {
        instructions.pop_back();
    }
    if (!instructions.empty() && instructions.back().text == "BRA `(" + instructions.back().label + ")") {
        instructions.pop_back();
    }
}

void parseNvdisasm(std::string_view listing, MachineCode& code)
{
    KernelCode* kernel = nullptr;
    Instruction next;
    bool followsComment = false;
    for (const std::string_view whole : split(listing, '\n')) {
        const std::string_view line = trimmed(whole);
        const bool isComment = line.starts_with("//## File");
        if (line.starts_with(".text.") && line.ends_with(':')) {
            kernel = code.find(line.substr(6, line.size() - 7));
            next = {};
            if (kernel) {
                kernel->instructions.clear();
            }
        } else if (isComment && followsComment) {
            // A chain of inlined calls runs from the innermost to the kernel's own.
            next.caller = locationInComment(line);
        } else if (isComment) {
            next.location = locationInComment(line);
            next.caller = {};
        } else if (const auto text = after(line, "*/"); kernel && text && line.starts_with("/*") && !text->empty()) {
            next.offset = std::strtoull(std::string(line.substr(2, 10)).c_str(), nullptr, 16);
            next.text = tidyInstruction(text->substr(0, text->rfind(';')));
            kernel->instructions.push_back(next);
            next.label.clear();
        } else if (line.ends_with(':')) {
            next.label = line.substr(0, line.size() - 1);
        }
        followsComment = isComment;
    }
    for (KernelCode& each : code.kernels) {
        dropPadding(each.instructions);
    }
}

} // namespace

Result<MachineCode> readCubin(std::string image)
{
    KS_TRY(elf, artifacts::parseElf(image));
    if (!elf.problems.empty()) {
        return badInput(elf.problems.front().message, elf.problems.front().location);
    }
    std::map<std::string, ByteRange> sections;
    for (const artifacts::ElfSection& section : elf.sections) {
        sections.emplace(section.name, section.range);
    }
    const auto attributesOf = [&](const std::string& name) {
        const ByteRange range = sections[name];
        return attributesIn(std::string_view(image).substr(std::min(range.offset, image.size()), range.size));
    };
    const unsigned architecture = architectureOf(elf, image);
    MachineCode code{.target = {"sm_" + std::to_string(architecture), Vendor::Nvidia}};

    KS_TRY(attributes, attributesOf(".nv.info"));
    std::map<std::pair<std::uint64_t, std::uint8_t>, std::uint64_t> bySymbol;
    for (const CubinAttribute& attribute : attributes) {
        bySymbol[{attribute.word(0), attribute.kind}] = attribute.word(1);
    }
    for (std::uint64_t number = 1; number <= elf.symbols.size(); ++number) {
        const artifacts::ElfSymbol& symbol = elf.symbols[number - 1];
        // Only a kernel has a bank of constants for its arguments.
        if (symbol.section != ".text." + symbol.name || !sections.contains(".nv.constant0." + symbol.name)) {
            continue;
        }
        KernelCode kernel{.name = symbol.name,
            .registers = bySymbol[{number, CubinAttribute::Registers}],
            .scratchBytes = bySymbol[{number, CubinAttribute::StackBytes}],
            .localBytes = sections[".nv.shared." + symbol.name].size,
            .width = 32};
        if (kernel.scratchBytes > 0) {
            kernel.spills.reset();
        }
        // From sm_90 on, the section includes what the driver keeps for itself.
        if (constexpr std::uint64_t reserved = 1024; architecture >= 90 && kernel.localBytes >= reserved) {
            kernel.localBytes -= reserved;
        }
        KS_TRY(own, attributesOf(".nv.info." + symbol.name));
        if (const auto group = std::ranges::find(own, CubinAttribute::RequiredGroup, &CubinAttribute::kind);
            group != own.end()) {
            kernel.requiredGroupSize = group->word(0) * group->word(1) * group->word(2);
        }
        code.kernels.push_back(std::move(kernel));
    }
    for (const std::string_view stamp : split(artifacts::elfSection(image, ".note.nv.tkinfo"), '\0')) {
        if (const auto version = after(stamp, ", V")) {
            code.compiler = "ptxas " + std::string(*version);
        }
    }
    return code;
}

Result<bool> disassembleCubin(MachineCode& code, const std::string& image, const Toolbox& tools)
{
    const auto nvdisasm = findCudaTool("nvdisasm");
    if (!nvdisasm) {
        return false;
    }
    KS_CHECK(tools.write("listed.cubin", image));
    KS_TRY(listing, tools.outputOf(*nvdisasm, {"--print-code", "--print-line-info-inline", "listed.cubin"}));
    parseNvdisasm(listing, code);
    return true;
}

} // namespace ks::kernels
