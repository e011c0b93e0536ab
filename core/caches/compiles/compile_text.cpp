#include "core/caches/compiles/compile_text.h"

#include "core/base/strings.h"
#include "core/caches/compiles/compile_fixes.h"
#include "core/present/report.h"

#include <algorithm>
#include <bit>

namespace ks::caches {
namespace {

Text guardReasonText(const CompileReason& reason)
{
    const std::string& name = reason.argument;
    const std::uint32_t dim = reason.dim.value_or(0);
    switch (reason.cause) {
    case CompileCause::ShapeGuard: return Text::tr("the code depends on a size: %1", reason.guard);
    case CompileCause::Stride:
        return reason.form == CompileReason::Form::MaybeSize
            ? Text::tr("stride %1 of %2 changes, or an inner size does", dim, name)
            : Text::tr("stride %1 of %2 changes", dim, name);
    case CompileCause::Shape: return Text::tr("dimension %1 of %2 changes", dim, name);
    case CompileCause::ZeroOne: return Text::tr("dimension %1 of %2 is 0 or 1 in some calls", dim, name);
    case CompileCause::Value: return Text::tr("the value of %1 changes", name);
    case CompileCause::Length: return Text::tr("the length of %1 changes", name);
    case CompileCause::Object: return Text::tr("%1 is another object, or of another class", name);
    case CompileCause::Rank: return Text::tr("the number of dimensions of %1 changes", name);
    case CompileCause::RequiresGrad: return Text::tr("requires_grad of %1 changes", name);
    case CompileCause::Device: return Text::tr("the device of %1 changes", name);
    case CompileCause::GlobalState: return Text::tr("a global mode changes");
    default:
        return reason.guard.empty() ? Text::tr("no reason is recorded") : Text::tr("a guard fails: %1", reason.guard);
    }
}

Text dynamoAdvice(const CompileReason& reason)
{
    switch (reason.cause) {
    case CompileCause::ShapeGuard:
        return reason.code.empty()
            ? Text::tr("Each branch on a size gets a compile of its own. Remove the branch, or pad the sizes to one "
                       "side of it.")
            : Text::tr(
                  "Each branch on a size gets a compile of its own. Remove it, or pad the sizes to one side of it: %1",
                  reason.code);
    case CompileCause::Stride:
        return Text::tr("A stride also follows the inner sizes. If one of those changes, mark it dynamic; if the "
                        "layout does, make it contiguous.");
    case CompileCause::Shape:
        return Text::tr("Layers of several sizes share this code. A size that must match a parameter's cannot be "
                        "dynamic, so each layer gets a compile. Compile the model as a whole, or raise the limit.");
    case CompileCause::Value:
        return Text::tr(
            "Each value gets a compile of its own. Choose outside the compiled function, or keep to a few values.");
    case CompileCause::Length: return Text::tr("Stack the items into one tensor, or pad the list to one length.");
    case CompileCause::Rank: return Text::tr("Give every call the same number of dimensions, as with unsqueeze.");
    case CompileCause::Device: return Text::tr("Each device gets a compile of its own.");
    default: return {};
    }
}

std::string targetsText(const CompileFix& fix)
{
    constexpr std::size_t longestList = 160;
    std::vector<std::string> names;
    for (const auto& [target, reason] : fix.targets) {
        if (names.empty() || names.back() != target.argument) {
            names.push_back(target.argument);
        }
    }
    return abridged(joined(names, ", "), longestList);
}

Text keepConstantText(const std::string& name, const CompileFix& fix)
{
    std::vector<Text> parts;
    parts.reserve(fix.targets.size() + 1);
    for (const auto& [target, reason] : fix.targets) {
        parts.push_back(reason.cause == CompileCause::Object
                ? Text::tr("make %1, or its class, once and not for each call", target.argument)
                : Text::tr("keep requires_grad of %1 the same", target.argument));
    }
    if (!fix.states.empty()) {
        parts.push_back(Text::tr("warm up in the mode that you run in (%1)", joined(fix.states, ", ")));
    } else if (parts.empty()) {
        parts.push_back(Text::tr("warm up in the mode that you run in"));
    }
    return Text::tr("For %1, %2", name, present::clauses(parts));
}

/// As the logs name PyTorch's types, and as Python does.
std::string pythonTypeOf(const std::string& logged)
{
    static const std::map<std::string, std::string> names{{"Float", "float32"}, {"Double", "float64"},
        {"Half", "float16"}, {"Long", "int64"}, {"Int", "int32"}, {"Short", "int16"}, {"Char", "int8"},
        {"Byte", "uint8"}, {"ComplexFloat", "complex64"}, {"ComplexDouble", "complex128"},
        {"ComplexHalf", "complex32"}};
    const auto found = names.find(logged);
    return "torch." + (found != names.end() ? found->second : lowered(logged));
}

std::string pythonLineFor(FixKind kind, const CompileFix::Target& target, const CompileReason& reason)
{
    std::string name = target.argument;
    if (const std::size_t end = name.find("']"); name.starts_with("G['") && end != std::string::npos) {
        name = name.substr(3, end - 3) + name.substr(end + 2);
    }
    const std::string arguments = "(" + name + ", " + std::to_string(target.dim.value_or(0)) + ")";
    switch (kind) {
    case FixKind::MarkDynamic: return "torch._dynamo.mark_dynamic" + arguments;
    case FixKind::MarkUnbacked: return "torch._dynamo.decorators.mark_unbacked" + arguments;
    case FixKind::PassTensor: return name + " = torch.tensor(" + name + ")";
    case FixKind::Cast: return name + " = " + name + ".to(" + pythonTypeOf(reason.values.front()) + ")";
    default: return name + " = " + name + ".contiguous()";
    }
}

bool isOfOptimizer(const CompiledFunction& function)
{
    return contains(function.definition.path.utf8(), "torch/optim/");
}

Text markCaution(const CompileAnswer& answer, const CompileFix& fix)
{
    if (answer.functionOf(fix).name.starts_with("torch_dynamo_resume_in_")) {
        return Text::tr("This is the rest of a function after a graph break. A mark on that function's arguments may "
                        "not reach it, so mark at the break.");
    }
    std::vector<Text> parts{fix.kind == FixKind::MarkUnbacked
            ? Text::tr("Code that branches on that size then breaks the graph, and more compiles remain. PyTorch 2.1 "
                       "lacks this call.")
            : Text::tr("More remain if the code branches on the size.")};
    if (!std::ranges::all_of(answer.compiles->processes, &CompilingProcess::isTraced)) {
        parts.insert(parts.begin(),
            Text::tr("Check this with a trace: only a trace shows whether other arguments vary too, or whether a size "
                     "must match a parameter's, for which a mark raises an error."));
    }
    return present::sentences(parts);
}

} // namespace

std::string shortLocationText(const SourceLocation& location)
{
    return location.path.empty()
        ? ""
        : locationText({.path = location.path.fileName(), .line = location.line, .column = location.column}).english();
}

std::string distinctNameOf(const Compiles& compiles, std::uint32_t function)
{
    const CompiledFunction& own = compiles.functions[function];
    const bool isShared = std::ranges::count(compiles.functions, own.name, &CompiledFunction::name) > 1;
    return isShared && !own.definition.path.empty() ? own.name + " (" + shortLocationText(own.definition) + ")"
                                                    : own.name;
}

Text reasonText(const CompileReason& reason)
{
    const Text argument = reason.argument.empty() ? Text::tr("an argument") : Text::of(reason.argument);
    switch (reason.cause) {
    case CompileCause::FirstUse: return Text::tr("first use");
    case CompileCause::Dtype: return Text::tr("the type of %1 changes", argument);
    case CompileCause::Target: return Text::tr("the target differs");
    case CompileCause::Release: return Text::tr("Triton's release differs");
    case CompileCause::Environment: return Text::tr("the variable %1 differs", reason.argument);
    case CompileCause::Option: return Text::tr("the option %1 differs", reason.argument);
    case CompileCause::Specialization: return Text::tr("Triton specialises on %1", argument);
    case CompileCause::Source: return Text::tr("the operations differ");
    case CompileCause::Constant:
        if (reason.form == CompileReason::Form::BlockSize) {
            return Text::tr("a block size differs");
        }
        return reason.place.path.empty() ? Text::tr("a constant differs")
                                         : Text::tr("the constant at %1 differs", shortLocationText(reason.place));
    case CompileCause::Unexplained: return Text::tr("the files show no difference");
    default: return guardReasonText(reason);
    }
}

Text causeText(const CompileAnswer& answer, const CompileGroup& group)
{
    Text reason = reasonText(answer.firstOf(group).reason());
    const Text values = group.values.text();
    if (values.english().empty()) {
        return reason;
    }
    // These guards show only the value that an earlier compile had.
    const CompileCause cause = answer.firstOf(group).reason().cause;
    const bool showsEarlier = cause == CompileCause::Value || cause == CompileCause::Length;
    return showsEarlier && group.values.isSingle() ? Text::tr("%1 (it was %2)", reason, values)
                                                   : Text::tr("%1 (%2)", reason, values);
}

Text adviceText(const CompileReason& reason, const CompiledFunction& function)
{
    if (fixKindFor(reason, function) || reason.cause == CompileCause::FirstUse) {
        return {};
    }
    if (function.compiler == Compiler::Dynamo) {
        return dynamoAdvice(reason);
    }
    const bool isOfCode = reason.cause >= CompileCause::Specialization && reason.cause <= CompileCause::Constant;
    if (function.isGenerated() && isOfCode) {
        return Text::tr("Inductor wrote this kernel, and writes one for each size or graph. To learn why those change, "
                        "record the program with TORCH_TRACE=DIR.");
    }
    switch (reason.cause) {
    case CompileCause::Option:
        return Text::tr("A few values of num_warps or num_stages are usually the autotuner's work, and no fault.");
    case CompileCause::Constant:
        return std::ranges::all_of(reason.values,
                   [](const std::string& size) {
                       return std::has_single_bit(parseNumber<std::uint64_t>(size).value_or(0));
                   })
            ? Text::tr("It must stay a constexpr. A few powers of two are usual, and no fault.")
            : Text::tr("It must stay a constexpr. Round it up to a power of two, with triton.next_power_of_2.");
    case CompileCause::Dtype:
        return Text::tr("Each type needs a kernel of its own. An integer becomes i64 from 2^31 on.");
    case CompileCause::Source:
        return Text::tr("It may be an edit; a constexpr that selects a branch, unrolls a loop or folds away, as 0 and "
                        "1 do; or an integer that is unsigned in some calls.");
    case CompileCause::Unexplained:
        return Text::tr("It may be a constexpr that the code does not use, an edit that changes no code, or another "
                        "build of Triton. Without .ttir files, it may be anything in the code.");
    default: return {};
    }
}

Text fallbackText(const CompileAnswer& answer, const Fallback& fallback)
{
    const std::string name = distinctNameOf(*answer.compiles, fallback.function);
    return fallback.raises
        ? Text::plural("%1 hit the limit of %n compiles, which raised an exception.",
              "%1 hit the limit of %n compile, which raised an exception.", fallback.limit, name)
        : Text::plural("%1 hit the limit of %n compiles, so each new kind of call now runs uncompiled.",
              "%1 hit the limit of %n compile, so each new kind of call now runs uncompiled.", fallback.limit, name);
}

Text fixText(const CompileAnswer& answer, const CompileFix& fix)
{
    const auto placeOf = [&](std::uint32_t each) {
        return shortLocationText(answer.compiles->functions[each].definition);
    };
    const std::string name = fix.functions.size() > 1
        ? answer.functionOf(fix).name + " (" + abridged(joined(fix.functions, ", ", placeOf), 120) + ")"
        : distinctNameOf(*answer.compiles, *fix.functions.begin());
    const std::string targets = targetsText(fix);
    switch (fix.kind) {
    case FixKind::MarkDynamic:
        return Text::tr("Before calling %1, mark the changing sizes of %2 as dynamic", name, targets);
    case FixKind::MarkUnbacked:
        return Text::tr(
            "Before calling %1, mark the changing sizes of %2 as unbacked, which covers 0 and 1 too", name, targets);
    case FixKind::PassTensor: return Text::tr("Give %1 a tensor for %2, not a Python number", name, targets);
    case FixKind::Cast: return Text::tr("Before calling %1, cast %2 to one type", name, targets);
    case FixKind::Contiguous: return Text::tr("Before calling %1, make %2 contiguous", name, targets);
    case FixKind::KeepConstant: return keepConstantText(name, fix);
    case FixKind::RaiseLimit: return Text::tr("If the cause must stay, raise the limit that %1 has hit", name);
    case FixKind::DoNotSpecialize:
        return targets.empty() ? Text::tr("Keep %1 from specialising on the integers and pointers that vary; this "
                                          "Triton does not record their names",
                                     name)
                               : Text::tr("Keep %1 from specialising on %2", name, targets);
    case FixKind::RuntimeArgument: break;
    }
    const std::string place = shortLocationText(fix.example.place);
    return place.empty()
        ? Text::tr("In %1, remove \": tl.constexpr\" from the argument that varies, and do not specialise on it", name)
        : Text::tr("In %1, remove \": tl.constexpr\" from the argument that is used at %2, and do not specialise on it",
              name, place);
}

std::vector<std::string> editOf(const CompileAnswer& answer, const CompileFix& fix)
{
    if (fix.kind == FixKind::KeepConstant
        || (fix.kind == FixKind::PassTensor && isOfOptimizer(answer.functionOf(fix)))) {
        return {};
    }
    if (fix.kind == FixKind::RaiseLimit) {
        constexpr std::uint64_t factor = 4;
        const Fallback& fallback = *answer.fallbackOf(*fix.functions.begin());
        return {"torch._dynamo.config." + fallback.setting + " = "
            + std::to_string(factor * std::max<std::uint64_t>(fallback.limit, 2))};
    }
    if (fix.kind == FixKind::DoNotSpecialize || fix.kind == FixKind::RuntimeArgument) {
        const std::string names =
            joined(fix.targets, ", ", [](const auto& each) { return '"' + each.first.argument + '"'; });
        return {"@triton.jit(do_not_specialize=[" + (names.empty() ? "\"ARGUMENT\"" : names) + "])"};
    }
    std::vector<std::string> lines;
    lines.reserve(fix.targets.size());
    for (const auto& [target, reason] : fix.targets) {
        lines.push_back(pythonLineFor(fix.kind, target, reason));
    }
    return lines;
}

Text cautionText(const CompileAnswer& answer, const CompileFix& fix)
{
    switch (fix.kind) {
    case FixKind::MarkDynamic:
    case FixKind::MarkUnbacked: return markCaution(answer, fix);
    case FixKind::PassTensor:
        return isOfOptimizer(answer.functionOf(fix))
            ? Text::tr("This is PyTorch's optimizer, so pass the tensor when you make it, as in Adam(..., "
                       "lr=torch.tensor(0.001)).")
            : Text::tr("It does not suit a number that sets a size, indexes a list or chooses a branch.");
    case FixKind::Cast: return Text::tr("A cast changes the precision.");
    case FixKind::Contiguous: return Text::tr("It copies each tensor that is not contiguous.");
    case FixKind::RaiseLimit: return Text::tr("It adds compiles, and the recording cannot say how many.");
    case FixKind::DoNotSpecialize:
        return Text::tr("Without the alignment that it assumes now, the kernel can be slower.");
    case FixKind::RuntimeArgument:
        return Text::tr(
            "A number that was edited in the source looks the same. The kernel can be slower without the constant.");
    case FixKind::KeepConstant: break;
    }
    return {};
}

} // namespace ks::caches
