#include "app/simulator/instruction_facts.h"

#include "app/simulator/oclgrind_headers.h"

#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Operator.h>

#include <algorithm>
#include <array>

namespace ks::simulator {
namespace {

/// "mad" for a call of _Z3madfff. Empty for anything but a call.
llvm::StringRef calledName(const llvm::Instruction& instruction)
{
    const auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
    if (!call) {
        return {};
    }
    llvm::StringRef name = call->getCalledOperand()->stripPointerCasts()->getName();
    if (std::size_t length = 0; name.consume_front("_Z") && !name.consumeInteger(10, length)) {
        return name.take_front(length);
    }
    return name;
}

std::uint64_t elementsOf(const llvm::Type& type)
{
    const auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(&type);
    return vector ? vector->getNumElements() : 1;
}

/// Additions, subtractions, multiplications and divisions in one execution.
std::uint64_t arithmeticIn(const llvm::Instruction& instruction, llvm::StringRef called)
{
    using Op = llvm::Instruction;
    const std::uint64_t elements = elementsOf(*instruction.getType());
    switch (instruction.getOpcode()) {
    case Op::FAdd:
    case Op::FSub:
    case Op::FMul:
    case Op::FDiv:
    case Op::Add:
    case Op::Sub:
    case Op::Mul:
    case Op::SDiv:
    case Op::UDiv:
    case Op::SRem:
    case Op::URem: return elements;
    default: break;
    }
    if (called == "mad" || called == "fma" || called == "mad24" || called.startswith("llvm.fmuladd")) {
        return 2 * elements;
    }
    if (called == "mul24" || called == "native_divide" || called == "half_divide") {
        return elements;
    }
    if (called == "dot") {
        return 2 * elementsOf(*instruction.getOperand(0)->getType()) - 1;
    }
    return 0;
}

bool onlyMovesData(llvm::StringRef called)
{
    return std::ranges::any_of(
        std::array{"llvm.", "vload", "convert_", "shuffle", "select", "bitselect", "read_image", "atom"},
        [&](const char* start) { return called.startswith(start); });
}

runtime::CompiledLine lineAt(const llvm::DILocation* location)
{
    if (!location || location->getLine() == 0) {
        return {};
    }
    return {location->getFilename().str(), location->getLine()};
}

} // namespace

const llvm::Function* helperCalledBy(const llvm::Instruction& instruction)
{
    const auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
    const auto* function =
        call ? llvm::dyn_cast<llvm::Function>(call->getCalledOperand()->stripPointerCasts()) : nullptr;
    return function && !function->isDeclaration() ? function : nullptr;
}

bool isWork(const llvm::Instruction& instruction)
{
    const auto* intrinsic = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
    return !llvm::isa<llvm::PHINode, llvm::BitCastInst, llvm::AllocaInst>(instruction)
        && !(intrinsic && intrinsic->isAssumeLikeIntrinsic());
}

std::optional<runtime::MemorySpace> globalSpaceOf(const llvm::Instruction& instruction, runtime::AccessKind kind)
{
    const llvm::StringRef called = calledName(instruction);
    if (called == "printf") {
        return std::nullopt;
    }
    if (called.startswith("read_image") || called.startswith("write_image")) {
        return runtime::MemorySpace::Image;
    }
    const bool readsConstant = std::ranges::any_of(instruction.operand_values(), [](const llvm::Value* operand) {
        const llvm::Type& type = *operand->getType();
        return type.isPointerTy() && type.getPointerAddressSpace() == oclgrind::AddrSpaceConstant;
    });
    return kind == runtime::AccessKind::Load && readsConstant ? runtime::MemorySpace::Constant
                                                              : runtime::MemorySpace::Global;
}

std::uint32_t vectorBytesOf(const llvm::Instruction& instruction)
{
    const llvm::Value* pointer = llvm::getLoadStorePointerOperand(&instruction);
    if (!pointer) {
        return 0;
    }
    const llvm::Type* whole = pointer->getType()->getPointerElementType();
    if (const auto* element = llvm::dyn_cast<llvm::GEPOperator>(pointer);
        element && !whole->isVectorTy() && element->getNumIndices() > 1) {
        const llvm::SmallVector<llvm::Value*> allButLast(element->idx_begin(), element->idx_end() - 1);
        whole = llvm::GetElementPtrInst::getIndexedType(element->getSourceElementType(), allButLast);
    }
    return whole->isVectorTy() ? oclgrind::getTypeSize(whole) : 0;
}

void countOperations(const llvm::Instruction& instruction, runtime::InstructionCounts& counts)
{
    if (helperCalledBy(instruction)) {
        return;
    }
    const llvm::StringRef called = calledName(instruction);
    const llvm::Type& type = *instruction.getType()->getScalarType();
    const std::uint64_t operations = arithmeticIn(instruction, called) * counts.laneExecutions;
    if (type.isIntegerTy()) {
        counts.integerOperations = operations;
    } else if (type.isDoubleTy()) {
        counts.doubleOperations = operations;
    } else {
        counts.singleOperations = operations;
    }
    if (operations == 0 && type.isFloatingPointTy() && !called.empty() && !onlyMovesData(called)) {
        counts.function = called.str();
        counts.functionCalls = elementsOf(*instruction.getType()) * counts.laneExecutions;
    }
}

runtime::CodePlace placeOf(const llvm::Instruction& instruction, const llvm::Instruction* kernelCall)
{
    const llvm::DILocation* outer = (kernelCall ? kernelCall : &instruction)->getDebugLoc().get();
    while (outer && outer->getInlinedAt()) {
        outer = outer->getInlinedAt();
    }
    return {.outer = lineAt(outer), .inner = lineAt(instruction.getDebugLoc().get())};
}

runtime::CodePlace placeOfAccess(const llvm::Instruction& instruction, const llvm::Instruction* kernelCall)
{
    runtime::CodePlace place = placeOf(instruction, kernelCall);
    const llvm::DILocation* location = instruction.getDebugLoc().get();
    const auto* statement = location ? llvm::dyn_cast<llvm::DILexicalBlock>(location->getScope()) : nullptr;
    if (statement && location->getLine() == 0) {
        place.inner = {statement->getFilename().str(), statement->getLine()};
        place.isMerged = true;
        if (!kernelCall && !location->getInlinedAt()) {
            place.outer = place.inner;
        }
    }
    return place;
}

runtime::CompiledLine firstLineOf(const llvm::Function& function)
{
    const llvm::DISubprogram* definition = function.getSubprogram();
    if (!definition) {
        return {};
    }
    return {definition->getFilename().str(), definition->getLine()};
}

} // namespace ks::simulator
