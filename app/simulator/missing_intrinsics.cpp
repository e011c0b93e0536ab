#include "app/simulator/missing_intrinsics.h"

#include "app/simulator/oclgrind_headers.h"

#include <llvm/ADT/APInt.h>
#include <llvm/IR/IntrinsicInst.h>

#include <array>
#include <mutex>

namespace ks::simulator {
namespace {

void doNothing(oclgrind::WorkItem* /*item*/, const llvm::CallInst* /*call*/, const std::string& /*name*/,
    const std::string& /*overload*/, oclgrind::TypedValue& /*result*/, void* /*operation*/)
{
}

llvm::APInt integerResult(llvm::Intrinsic::ID intrinsic, const std::array<llvm::APInt, 3>& operands)
{
    const auto& [first, second, third] = operands;
    const unsigned bits = first.getBitWidth();
    const auto shift = static_cast<unsigned>(third.urem(bits));
    switch (intrinsic) {
    case llvm::Intrinsic::abs: return first.abs();
    case llvm::Intrinsic::bitreverse: return first.reverseBits();
    case llvm::Intrinsic::ctpop: return {bits, first.countPopulation()};
    case llvm::Intrinsic::ctlz: return {bits, first.countLeadingZeros()};
    case llvm::Intrinsic::cttz: return {bits, first.countTrailingZeros()};
    case llvm::Intrinsic::fshl: return first.shl(shift) | second.lshr(bits - shift);
    case llvm::Intrinsic::fshr: return first.shl(bits - shift) | second.lshr(shift);
    case llvm::Intrinsic::uadd_sat: return first.uadd_sat(second);
    case llvm::Intrinsic::usub_sat: return first.usub_sat(second);
    case llvm::Intrinsic::sadd_sat: return first.sadd_sat(second);
    case llvm::Intrinsic::ssub_sat: return first.ssub_sat(second);
    default: throw oclgrind::FatalError("Unsupported intrinsic", __FILE__, __LINE__);
    }
}

void computeIntegers(oclgrind::WorkItem* item, const llvm::CallInst* call, const std::string& /*name*/,
    const std::string& /*overload*/, oclgrind::TypedValue& result, void* /*operation*/)
{
    const unsigned bits = call->getType()->getScalarSizeInBits();
    for (unsigned element = 0; element < result.num; ++element) {
        std::array<llvm::APInt, 3> operands;
        for (unsigned index = 0; index < call->arg_size(); ++index) {
            // An operand of another type is a hint to the optimiser.
            if (const llvm::Value* operand = call->getArgOperand(index); operand->getType() == call->getType()) {
                operands.at(index) = llvm::APInt(bits, item->getOperand(operand).getUInt(element));
            }
        }
        result.setUInt(integerResult(call->getIntrinsicID(), operands).getZExtValue(), element);
    }
}

} // namespace

void addMissingIntrinsics()
{
    static std::once_flag once;
    std::call_once(once, [] {
        for (const char* name : {"llvm.assume", "llvm.experimental.noalias.scope.decl"}) {
            oclgrind::workItemPrefixBuiltins.emplace_back(name, oclgrind::BuiltinFunction(doNothing, nullptr));
        }
        for (const char* name : {"llvm.abs.", "llvm.bitreverse.", "llvm.ctpop.", "llvm.ctlz.", "llvm.cttz.",
                 "llvm.fshl.", "llvm.fshr.", "llvm.uadd.sat.", "llvm.usub.sat.", "llvm.sadd.sat.", "llvm.ssub.sat."}) {
            oclgrind::workItemPrefixBuiltins.emplace_back(name, oclgrind::BuiltinFunction(computeIntegers, nullptr));
        }
    });
}

} // namespace ks::simulator
