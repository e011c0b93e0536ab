#pragma once

#include "core/kernels/isa/target.h"

namespace ks::kernels {

struct Instruction {
    /// From the start of its function. PTX has none.
    std::optional<std::uint64_t> offset;
    /// What branches to it call it.
    std::string label;
    std::string text;
    /// The innermost line, which may be a helper's. 0 if the binary does not say.
    SourceLocation location;
    /// The function's own line that calls that helper.
    SourceLocation caller;
};

struct KernelCode {
    std::string name;
    /// Of each work-item. Intel tells only how many a thread is given: 128 or 256.
    std::uint64_t registers = 0;
    /// AMD's alone.
    std::uint64_t scalarRegisters = 0;
    /// In registers, but NVIDIA's in bytes. None where a binary does not tell them from private arrays.
    std::optional<std::uint64_t> spills = 0;
    /// Of each work-item: spills, and arrays that are indexed at run time.
    std::uint64_t scratchBytes = 0;
    /// Without that of its arguments.
    std::uint64_t localBytes = 0;
    /// The work-items of a wave, a warp or a thread.
    std::uint64_t width = 0;
    /// 0 unless the source fixes it.
    std::uint64_t requiredGroupSize = 0;
    std::vector<Instruction> instructions;
};

/// What a GPU's compiler has made of a program.
struct MachineCode {
    Target target;
    /// Empty where a binary does not say.
    std::string compiler;
    std::vector<KernelCode> kernels;
    /// What is missing or only estimated.
    std::vector<Text> cautions;

    /// Null if there is none.
    KernelCode* find(std::string_view kernel);
};

/// With single spaces between its words.
std::string tidyInstruction(std::string_view text);

} // namespace ks::kernels
