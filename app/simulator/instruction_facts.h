#pragma once

#include "core/runtime/simulation/records.h"

#include <llvm/IR/Instructions.h>

namespace ks::simulator {

/// The function that the instruction enters, unless that is a built-in.
const llvm::Function* helperCalledBy(const llvm::Instruction& instruction);

/// Whether the work-item may go on elsewhere than at the next instruction.
inline bool endsSegment(const llvm::Instruction& instruction)
{
    return instruction.isTerminator() || (llvm::isa<llvm::CallInst>(instruction) && helperCalledBy(instruction));
}

/// False for what only informs the compiler, and would be no instruction on a GPU.
bool isWork(const llvm::Instruction& instruction);

/// What Oclgrind's global memory is to this instruction. None for printf, which reads its format from there.
std::optional<runtime::MemorySpace> globalSpaceOf(const llvm::Instruction& instruction, runtime::AccessKind kind);

/// The size of the vector that a load or a store moves, or moves one element of. 0 for anything else.
std::uint32_t vectorBytesOf(const llvm::Instruction& instruction);

/// Fills in the operations that `counts.laneExecutions` of the instruction amount to.
void countOperations(const llvm::Instruction& instruction, runtime::InstructionCounts& counts);

/// `kernelCall` is the kernel's own call that has led here, if the instruction is in a helper that was not inlined.
runtime::CodePlace placeOf(const llvm::Instruction& instruction, const llvm::Instruction* kernelCall);
/// The same, but one that has been merged from several lines gets the line of the statement around them.
runtime::CodePlace placeOfAccess(const llvm::Instruction& instruction, const llvm::Instruction* kernelCall);
runtime::CompiledLine firstLineOf(const llvm::Function& function);

} // namespace ks::simulator
