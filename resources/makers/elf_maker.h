#pragma once

#include "core/artifacts/elf/elf_file.h"

namespace ks::make {

struct ElfRecipe {
    std::string function = "kernel0";
    std::uint16_t machine = artifacts::ascendMachine;
    std::size_t codeBytes = 256;
};

/// A relocatable object with one function, a compiler stamp and, for Ascend, a kernel-type record. Its code is filler.
std::string elf(const ElfRecipe& recipe);

} // namespace ks::make
