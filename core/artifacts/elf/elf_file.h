#pragma once

#include "core/base/bytes.h"

namespace ks::artifacts {

constexpr std::size_t elfHeadSize = 64;
constexpr std::uint16_t ascendMachine = 0x1029;
constexpr std::uint16_t intelGpuMachine = 205;

struct ElfSection {
    std::string name;
    std::uint32_t type = 0;
    std::uint64_t flags = 0;
    ByteRange range;
    /// Where it is loaded. In a relocatable object that is 0, and its symbols count from its start.
    std::uint64_t address = 0;
};

struct ElfSymbol {
    std::string name;
    std::uint8_t type = 0;
    std::uint8_t binding = 0;
    std::string section; ///< empty when undefined
    std::uint64_t value = 0;
    std::uint64_t size = 0;
};

/// One record of an `.ascend.meta` section.
struct AscendRecord {
    std::string function; ///< empty for the section of the whole object, whose types are numbered differently
    std::uint16_t type = 0;
    std::string value;
};

struct ElfFile {
    int bits = 0;
    bool littleEndian = true;
    std::uint16_t type = 0;
    std::uint16_t machine = 0;
    std::uint32_t flags = 0;
    std::uint64_t entry = 0;
    std::vector<ElfSection> sections;
    std::vector<ElfSymbol> symbols;
    std::vector<std::string> compilerStamps;
    std::vector<AscendRecord> ascendRecords;
    /// Offsets count from the start of the ELF image.
    Problems problems;
};

struct ElfNote {
    std::string owner;
    std::uint32_t type = 0;
    std::string value;
};

bool isElf(std::string_view head);
/// From the first elfHeadSize bytes alone.
std::optional<std::uint16_t> elfMachine(std::string head);
Result<ElfFile> parseElf(std::string image);
/// The bytes of the first section of that name, within the image. Empty if there is none, or the image is no ELF.
std::string_view elfSection(std::string& image, std::string_view name);
std::vector<ElfNote> elfNotes(std::string& image, std::string_view section);

/// "x86-64", "AArch64", "Ascend".
std::string machineName(std::uint16_t machine);
/// The ELF machine for a model's `host_env_cpu`.
std::optional<std::uint16_t> machineOfCpu(std::string_view cpu);

} // namespace ks::artifacts
