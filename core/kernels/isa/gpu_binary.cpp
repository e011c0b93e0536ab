#include "core/kernels/isa/gpu_binary.h"

#include "core/artifacts/elf/elf_file.h"
#include "core/base/strings.h"
#include "core/kernels/isa/amd/code_object.h"
#include "core/kernels/isa/intel/zebin.h"
#include "core/kernels/isa/nvidia/cubin.h"
#include "core/kernels/isa/nvidia/ptx.h"
#include "core/text/json.h"
#include "core/text/text_codec.h"

#include <elf.h>
#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

std::uint16_t machineOf(std::string_view bytes)
{
    return artifacts::elfMachine(std::string(bytes.substr(0, artifacts::elfHeadSize))).value_or(0);
}

std::optional<Vendor> vendorOfMachine(std::uint16_t machine)
{
    switch (machine) {
    case EM_AMDGPU: return Vendor::Amd;
    case artifacts::intelGpuMachine: return Vendor::Intel;
    case EM_CUDA: return Vendor::Nvidia;
    default: return std::nullopt;
    }
}

Result<MachineCode> readElfBinary(Vendor vendor, const std::string& bytes, const Toolbox& tools)
{
    switch (vendor) {
    case Vendor::Amd: {
        KS_TRY(code, readCodeObject(bytes));
        KS_CHECK(disassembleCodeObject(code, bytes, tools));
        return std::move(code);
    }
    case Vendor::Intel: {
        KS_TRY(code, readZebin(bytes));
        KS_CHECK(disassembleZebin(code, bytes, tools));
        return std::move(code);
    }
    case Vendor::Nvidia: break;
    }
    KS_TRY(code, readCubin(bytes));
    KS_TRY(listed, disassembleCubin(code, bytes, tools));
    if (!listed) {
        code.cautions.push_back(Text::tr("for the instructions, install nvdisasm (conda-forge's cuda-nvdisasm)"));
    }
    return std::move(code);
}

/// A driver ends its PTX with a NUL.
std::string ptxTextOf(std::string_view bytes)
{
    std::string text = text::decodeText(
        bytes.ends_with('\0') && !bytes.starts_with("\xFF\xFE") ? bytes.substr(0, bytes.size() - 1) : bytes);
    std::erase(text, '\r');
    return text;
}

Failure notAGpuBinary(std::string_view bytes)
{
    if (machineOf(bytes) == artifacts::ascendMachine) {
        return badInput(Text::tr("this is Ascend code, for which no disassembler is public"));
    }
    if (constexpr std::uint16_t olderIntelType = 0xFF04;
        artifacts::isElf(bytes) && numberAt<std::uint16_t>(bytes, offsetof(Elf64_Ehdr, e_type)) == olderIntelType) {
        return badInput(
            Text::tr("this is Intel's older format, which is not read; build it with ocloc --format zebin"));
    }
    return badInput(Text::tr("this is no AMD code object, zebin, cubin or PTX"));
}

} // namespace

bool isGpuBinary(std::string_view bytes)
{
    return artifacts::isElf(bytes) ? vendorOfMachine(machineOf(bytes)).has_value() : looksLikePtx(ptxTextOf(bytes));
}

bool holdsGpuCode(const artifacts::Payload& payload)
{
    if (payload.elf) {
        return vendorOfMachine(payload.elf->machine).has_value();
    }
    return payload.text && looksLikePtx(*payload.text);
}

CompanionFacts companionOf(const Path& binary)
{
    const text::Json json = text::readJsonFile(binary.withExtension(".json")).value_or(text::Json());
    const auto count = [&](std::string_view key) -> std::optional<std::uint64_t> {
        const auto number = text::asInteger(text::member(json, key));
        return number > 0 && number <= INT32_MAX ? number : std::nullopt;
    };
    CompanionFacts facts{.warps = count("num_warps"), .localBytes = count("shared").value_or(0)};
    if (const auto width = count("threadIdx.x")) {
        facts.groupSize = *width * count("threadIdx.y").value_or(1) * count("threadIdx.z").value_or(1);
        // MindSpore caps the registers so that one group fits the 256 units of an SM, each of 8 for every lane.
        const std::uint64_t warps = std::max<std::uint64_t>((*facts.groupSize + 31) / 32, 1);
        facts.mostRegisters = std::clamp<std::uint64_t>(256 / warps * 8, 24, 255);
    }
    return facts;
}

Result<MachineCode> readGpuBinary(const std::string& bytes, const std::optional<Target>& target,
    const CompanionFacts& companion, const Toolbox& tools)
{
    if (!isGpuBinary(bytes)) {
        return notAGpuBinary(bytes);
    }
    const auto vendor = vendorOfMachine(machineOf(bytes));
    if (target && (vendor || target->vendor != Vendor::Nvidia)) {
        return fail(ErrorKind::Usage,
            Text::tr("this is already compiled, so it cannot be built for %1; leave the target out", target->name));
    }
    if (vendor) {
        return readElfBinary(*vendor, bytes, tools);
    }
    KS_TRY(build, assemblePtx(ptxTextOf(bytes), {.target = target, .mostRegisters = companion.mostRegisters}, tools));
    if (!build.code) {
        const std::string_view first = trimmed(std::string_view(build.log).substr(0, build.log.find('\n')));
        const auto line = parseNumber<std::uint64_t>(leadingDigits(after(first, ", line ").value_or("")));
        return badInput(
            Text::tr("ptxas refuses it: %1", after(first, ": ").value_or(first)), {.line = line.value_or(0)});
    }
    return std::move(*build.code);
}

} // namespace ks::kernels
