#include "app/simulator/narrow_integers.h"

#include <llvm/ADT/APInt.h>
#include <llvm/IR/Instructions.h>

namespace ks::simulator {
namespace {

bool isNarrow(const llvm::Value& value)
{
    const auto* type = llvm::dyn_cast<llvm::IntegerType>(value.getType()->getScalarType());
    return type && type->getBitWidth() % 8 != 0;
}

llvm::APInt elementOf(const oclgrind::WorkItem& item, const llvm::Value& value, unsigned element)
{
    return {value.getType()->getScalarSizeInBits(), item.getOperand(&value).getUInt(element)};
}

/// All elements side by side, the first in the lowest bits.
llvm::APInt bitsOf(const oclgrind::WorkItem& item, const llvm::Value& value)
{
    const unsigned width = value.getType()->getScalarSizeInBits();
    const unsigned elements = item.getOperand(&value).num;
    llvm::APInt bits(width * elements, 0);
    for (unsigned element = 0; element < elements; ++element) {
        bits.insertBits(elementOf(item, value, element), element * width);
    }
    return bits;
}

/// The result, where it depends on an operand's sign or on its place among the bits. It may have too many bits.
std::optional<std::uint64_t> recomputed(
    const oclgrind::WorkItem& item, const llvm::Instruction& instruction, unsigned element)
{
    const auto operand = [&](unsigned index) { return elementOf(item, *instruction.getOperand(index), element); };
    const unsigned width = instruction.getType()->getScalarSizeInBits();
    switch (instruction.getOpcode()) {
    case llvm::Instruction::SExt: return operand(0).getSExtValue();
    case llvm::Instruction::AShr: return operand(0).ashr(operand(1)).getZExtValue();
    case llvm::Instruction::SDiv: return operand(1).isZero() ? 0 : operand(0).sdiv(operand(1)).getZExtValue();
    case llvm::Instruction::SRem: return operand(1).isZero() ? 0 : operand(0).srem(operand(1)).getZExtValue();
    case llvm::Instruction::ICmp:
        if (!isNarrow(*instruction.getOperand(0))) {
            return std::nullopt;
        }
        return llvm::ICmpInst::compare(operand(0), operand(1), llvm::cast<llvm::ICmpInst>(instruction).getPredicate());
    case llvm::Instruction::BitCast:
        return bitsOf(item, *instruction.getOperand(0)).extractBitsAsZExtValue(width, element * width);
    default: return std::nullopt;
    }
}

} // namespace

void NarrowIntegers::instructionExecuted(
    const oclgrind::WorkItem* item, const llvm::Instruction* instruction, const oclgrind::TypedValue& result)
{
    const bool computes = instruction->isCast() || instruction->isBinaryOp() || llvm::isa<llvm::CmpInst>(instruction);
    if (!computes || (!isNarrow(*instruction) && !isNarrow(*instruction->getOperand(0)))) {
        return;
    }
    // The copy shares the bytes that later instructions read.
    oclgrind::TypedValue corrected = result;
    const auto mask = llvm::maskTrailingOnes<std::uint64_t>(instruction->getType()->getScalarSizeInBits());
    for (unsigned element = 0; element < result.num; ++element) {
        if (llvm::isa<llvm::SIToFPInst>(instruction)) {
            corrected.setFloat(elementOf(*item, *instruction->getOperand(0), element).signedRoundToDouble(), element);
        } else {
            corrected.setUInt(
                recomputed(*item, *instruction, element).value_or(result.getUInt(element)) & mask, element);
        }
    }
}

} // namespace ks::simulator
