#include "core/kernels/isa/intel/zebin.h"

#include "core/artifacts/elf/elf_file.h"
#include "core/base/strings.h"
#include "core/kernels/isa/line_table.h"

#include <yaml-cpp/yaml.h>

namespace ks::kernels {
namespace {

struct IntelFamily {
    /// As the binary's note has it.
    std::uint32_t number;
    std::string_view target;
    /// As the disassembler takes it.
    std::string_view platform;
};

constexpr auto intelFamilies = std::to_array<IntelFamily>({{16, "bdw", "8"}, {18, "skl", "9"}, {19, "kbl", "9"},
    {20, "cfl", "9"}, {22, "apl", "9"}, {23, "glk", "9"}, {26, "icllp", "11"}, {27, "lkf", "11"}, {28, "ehl", "11"},
    {29, "tgllp", "12p1"}, {30, "rkl", "12p1"}, {31, "adl-s", "12p1"}, {32, "adl-p", "12p1"}, {33, "adl-n", "12p1"},
    {1210, "dg1", "12p1"}, {1250, "xe_hp_sdv", "12p5"}, {1270, "dg2", "12p71"}, {1271, "pvc", "12p72"},
    {1272, "mtl", "12p71"}, {1273, "arl", "12p71"}, {1274, "bmg", "2"}, {1275, "lnl", "2"}, {1300, "ptl", "3"}});

const IntelFamily* familyOf(std::string& image)
{
    constexpr std::uint32_t productFamilyNote = 1;
    for (const artifacts::ElfNote& note : artifacts::elfNotes(image, ".note.intelgt.compat")) {
        const auto* family =
            std::ranges::find(intelFamilies, numberAt<std::uint32_t>(note.value, 0), &IntelFamily::number);
        if (note.type == productFamilyNote && family != intelFamilies.end()) {
            return family;
        }
    }
    return nullptr;
}

KernelCode kernelInZeInfo(const YAML::Node& entry)
{
    const YAML::Node environment = entry["execution_env"];
    KernelCode kernel{.name = entry["name"].as<std::string>(),
        .registers = environment["grf_count"].as<std::uint64_t>(),
        .localBytes = environment["slm_size"].as<std::uint64_t>(0),
        .width = std::max<std::uint64_t>(environment["simd_size"].as<std::uint64_t>(), 1)};
    for (const YAML::Node& size : environment["required_work_group_size"]) {
        kernel.requiredGroupSize = std::max<std::uint64_t>(kernel.requiredGroupSize, 1) * size.as<std::uint64_t>();
    }
    for (const YAML::Node& buffer : entry["per_thread_memory_buffers"]) {
        const auto bytes = buffer["size"].as<std::uint64_t>();
        if (buffer["type"].as<std::string>() == "scratch") {
            // This is of a whole thread, and holds spills and private arrays alike.
            kernel.scratchBytes += bytes / kernel.width;
            kernel.spills.reset();
        } else {
            kernel.scratchBytes += bytes;
        }
    }
    return kernel;
}

/// An instruction's line is "/* [OFFSET] */ TEXT", and a label's "NAME:".
std::vector<Instruction> parseIga(std::string_view listing)
{
    std::vector<Instruction> instructions;
    std::string label;
    for (const std::string_view line : split(listing, '\n')) {
        const auto text = after(line, "*/");
        if (line.starts_with("/* [") && text) {
            instructions.push_back({.offset = std::strtoull(std::string(line.substr(4, 10)).c_str(), nullptr, 16),
                .label = std::exchange(label, {}),
                .text = tidyInstruction(*text)});
        } else if (trimmed(line).ends_with(':')) {
            label = line.substr(0, line.rfind(':'));
        }
    }
    // The code is padded at its end.
    while (!instructions.empty() && (instructions.back().text == "illegal" || instructions.back().text == "nop")) {
        instructions.pop_back();
    }
    return instructions;
}

Result<> listKernel(KernelCode& kernel, std::string_view text, const IntelFamily& family, const Toolbox& tools,
    std::vector<Text>& cautions)
{
    KS_CHECK(tools.write("text.bin", text));
    KS_TRY(ran, tools.run("iga64", {"-d", "-p=" + std::string(family.platform), "-Xprint-pc", "text.bin"}));
    kernel.instructions = parseIga(ran.output);
    if (!ran.succeeded()) {
        cautions.push_back(Text::tr("iga64 cannot read %1: %2", kernel.name, abridged(trimmed(ran.errors), 200)));
    }
    return {};
}

} // namespace

Result<MachineCode> readZebin(std::string image)
{
    const std::string_view info = artifacts::elfSection(image, ".ze_info");
    if (info.empty()) {
        return badInput(Text::tr("the zebin has no section .ze_info, so it may be cut short"));
    }
    const IntelFamily* family = familyOf(image);
    MachineCode code{.target = {std::string(family ? family->target : "intel"), Vendor::Intel}};
    try {
        const YAML::Node root = YAML::Load(std::string(info.substr(0, info.find('\0'))));
        for (const YAML::Node& entry : root["kernels"]) {
            code.kernels.push_back(kernelInZeInfo(entry));
        }
    } catch (const YAML::Exception& error) {
        return badInput(Text::tr("the section .ze_info is damaged: %1", error.what()));
    }
    // The compiler keeps functions that are called by address in a kernel of its own.
    std::erase_if(
        code.kernels, [](const KernelCode& kernel) { return kernel.name == "Intel_Symbol_Table_Void_Program"; });
    return code;
}

Result<> disassembleZebin(MachineCode& code, std::string image, const Toolbox& tools)
{
    const auto iga = os::findProgram("iga64");
    const IntelFamily* family = familyOf(image);
    if (!iga || !family) {
        code.cautions.push_back(iga ? Text::tr("the instructions are left out, as this family of GPUs is not known")
                                    : Text::tr("for the instructions, install the package libigc-tools"));
        return {};
    }
    for (KernelCode& kernel : code.kernels) {
        KS_CHECK(
            listKernel(kernel, artifacts::elfSection(image, ".text." + kernel.name), *family, tools, code.cautions));
    }
    // Each kernel's addresses start at 0, and only relocations would tell those of several apart.
    if (code.kernels.size() == 1) {
        LineTable(std::move(image)).place(code.kernels.front().instructions, 0);
    }
    return {};
}

Result<std::map<std::string, std::string>> readDebugFile(std::string_view file)
{
    std::map<std::string, std::string> images;
    constexpr std::size_t bytesBeforeCount = 24;
    ByteReader reader(file);
    KS_CHECK(reader.take(bytesBeforeCount, "header"));
    KS_TRY(count, reader.read<std::uint32_t>("kernels"));
    for (std::uint32_t index = 0; index < count; ++index) {
        KS_TRY(sizes, reader.take(3 * sizeof(std::uint32_t), "sizes"));
        KS_TRY(name, reader.take(numberAt<std::uint32_t>(sizes, 0), "name"));
        KS_TRY(image, reader.take(numberAt<std::uint32_t>(sizes, 4), "ELF"));
        KS_CHECK(reader.take(numberAt<std::uint32_t>(sizes, 8), "vISA"));
        images.emplace(name.substr(0, name.find('\0')), image);
    }
    return images;
}

Result<> placeByDebugFile(MachineCode& code, std::string zebin, std::string_view file, const Toolbox& tools)
{
    KS_TRY(images, readDebugFile(file));
    std::vector<std::string> relisted;
    for (KernelCode& kernel : code.kernels) {
        std::string& image = images[kernel.name];
        const std::string_view text = artifacts::elfSection(image, ".text");
        if (text.empty() || kernel.instructions.empty()) {
            continue;
        }
        if (!artifacts::elfSection(zebin, ".text." + kernel.name).starts_with(text)) {
            KS_CHECK(listKernel(kernel, text, *familyOf(zebin), tools, code.cautions));
            relisted.push_back(kernel.name);
        }
        LineTable(image).place(kernel.instructions, 0);
    }
    if (!relisted.empty()) {
        code.cautions.push_back(Text::tr("ocloc gives lines only in a second build, whose code differs for %1: the "
                                         "instructions are of that build, and the figures of the first",
            joined(relisted, ", ")));
    }
    return {};
}

} // namespace ks::kernels
