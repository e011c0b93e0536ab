#include "core/caches/compiles/compile_fixes.h"

#include "core/base/strings.h"

#include <algorithm>

namespace ks::caches {
namespace {

bool marksSizes(FixKind kind)
{
    return kind == FixKind::MarkDynamic || kind == FixKind::MarkUnbacked;
}

bool ends(FixKind kind, const CompileReason& reason, const CompiledFunction& function)
{
    const auto usual = fixKindFor(reason, function);
    return usual == kind || (kind == FixKind::MarkUnbacked && usual == FixKind::MarkDynamic);
}

void aimAt(CompileFix& fix, const std::vector<CompileReason>& reasons, const CompiledFunction& function)
{
    for (const CompileReason& reason : reasons) {
        if (!ends(fix.kind, reason, function)) {
            continue;
        }
        if (reason.cause == CompileCause::GlobalState) {
            fix.states.insert(reason.values.begin(), reason.values.end());
        } else if (!reason.argument.empty()) {
            fix.targets.try_emplace({reason.argument, marksSizes(fix.kind) ? reason.dim : std::nullopt}, reason);
        }
    }
}

/// The spelling that PyTorch matches: `L['self'].step` for `self.step`. None for a name that starts with a call.
std::optional<std::string> sourceNameOf(const std::string& argument)
{
    const std::size_t end = std::min(argument.find_first_of(".[("), argument.size());
    if (contains(argument, "(") || contains(argument, ",") || contains(argument, " ")) {
        return std::nullopt;
    }
    return argument.starts_with("G[") ? argument : "L['" + argument.substr(0, end) + "']" + argument.substr(end);
}

/// It must cover every target, or the promised count would not hold. It does nothing for a float.
void addDynamicSources(CompileFix& fix, const Compiles& compiles)
{
    if (std::ranges::any_of(
            fix.functions, [&](std::uint32_t each) { return compiles.functions[each].isOfOldRelease; })) {
        return;
    }
    std::set<std::string> names;
    for (const auto& [target, reason] : fix.targets) {
        const auto name = sourceNameOf(target.argument);
        if (!name || reason.form == CompileReason::Form::Float) {
            return;
        }
        names.insert(*name);
    }
    fix.environment[dynamicSourcesVariable] = joined(names, ",");
}

void addVaryingSizes(CompileFix& fix, const Compiles& compiles)
{
    for (const std::uint32_t index : fix.functions) {
        const CompiledFunction& function = compiles.functions[index];
        for (const auto& [size, range] : function.varyingSizes) {
            if (!function.isSizeOfLayer(size.first, size.second)) {
                fix.targets.try_emplace({size.first, size.second});
            }
        }
    }
}

class CompileFixFinder {
public:
    explicit CompileFixFinder(const CompileAnswer& answer)
        : m_answer(answer)
        , m_compiles(*answer.compiles)
    {
    }

    std::vector<CompileFix> find()
    {
        for (const Compilation& compilation : m_compiles.compilations) {
            offer(compilation.function, compilation.reasons);
        }
        for (const Fallback& fallback : m_compiles.fallbacks) {
            offer(fallback.function, fallback.reasons);
            fixOf(FixKind::RaiseLimit, fallback.function).functions.insert(fallback.function);
        }
        for (const Compilation& compilation : m_compiles.compilations) {
            price(compilation.function, compilation.reasons, &compilation);
        }
        for (const Fallback& fallback : m_compiles.fallbacks) {
            price(fallback.function, fallback.reasons, nullptr);
        }

        std::vector<CompileFix> fixes;
        for (auto& [name, byKind] : m_fixes) {
            for (auto& [kind, fix] : byKind) {
                complete(fix);
                fixes.push_back(std::move(fix));
            }
        }
        // Where the two marks end as much, the calls with a size of 0 or 1 are those that a limit has refused.
        std::ranges::stable_sort(fixes, std::greater(), [](const CompileFix& fix) {
            return std::tuple(fix.kind != FixKind::RaiseLimit, fix.ended.weight(), fix.kind == FixKind::MarkUnbacked);
        });
        return fixes;
    }

private:
    std::map<FixKind, CompileFix>& fixesOf(std::uint32_t function)
    {
        return m_fixes[{m_compiles.functions[function].name, m_compiles.functions[function].compiler}];
    }

    CompileFix& fixOf(FixKind kind, std::uint32_t function)
    {
        return fixesOf(function).try_emplace(kind, CompileFix{.kind = kind}).first->second;
    }

    void offer(std::uint32_t function, const std::vector<CompileReason>& reasons)
    {
        if (const auto kind =
                reasons.empty() ? std::nullopt : fixKindFor(reasons.front(), m_compiles.functions[function])) {
            CompileFix& fix = fixOf(*kind, function);
            if (fix.functions.empty()) {
                fix.example = reasons.front();
            }
            fix.functions.insert(function);
        }
    }

    /// A call that the limit has refused adds targets, but was no compile.
    void price(std::uint32_t function, const std::vector<CompileReason>& reasons, const Compilation* compilation)
    {
        const CompiledFunction& own = m_compiles.functions[function];
        for (auto& [kind, fix] : fixesOf(function)) {
            if (fix.functions.contains(function)) {
                aimAt(fix, reasons, own);
                if (compilation && ends(kind, compilation->reason(), own)) {
                    fix.ended.add(*compilation);
                }
            }
        }
    }

    void complete(CompileFix& fix) const
    {
        if (fix.kind == FixKind::RaiseLimit) {
            return;
        }
        fix.missesAfter = m_answer.total.count - fix.ended.count;
        if (marksSizes(fix.kind)) {
            addVaryingSizes(fix, m_compiles);
        }
        if (fix.kind == FixKind::MarkDynamic || fix.kind == FixKind::PassTensor) {
            addDynamicSources(fix, m_compiles);
        }
    }

    const CompileAnswer& m_answer;
    const Compiles& m_compiles;
    std::map<std::pair<std::string_view, Compiler>, std::map<FixKind, CompileFix>> m_fixes;
};

} // namespace

std::optional<FixKind> fixKindFor(const CompileReason& reason, const CompiledFunction& function)
{
    using Form = CompileReason::Form;
    const auto unless = [](bool isNoUse, FixKind kind) { return isNoUse ? std::nullopt : std::optional(kind); };
    switch (reason.cause) {
    case CompileCause::Shape:
        return unless(function.isSizeOfLayer(reason.argument, reason.dim.value_or(0)), FixKind::MarkDynamic);
    case CompileCause::ZeroOne: return unless(reason.argument.empty(), FixKind::MarkUnbacked);
    case CompileCause::Stride: return unless(reason.form == Form::MaybeSize, FixKind::Contiguous);
    case CompileCause::Value: return unless(reason.form == Form::Plain, FixKind::PassTensor);
    case CompileCause::Dtype: return unless(function.compiler == Compiler::Triton, FixKind::Cast);
    case CompileCause::Object:
    case CompileCause::RequiresGrad:
    case CompileCause::GlobalState: return FixKind::KeepConstant;
    case CompileCause::Specialization: return unless(function.isGenerated(), FixKind::DoNotSpecialize);
    case CompileCause::Constant:
        return unless(function.isGenerated() || reason.form == Form::BlockSize, FixKind::RuntimeArgument);
    default: return std::nullopt;
    }
}

std::vector<CompileFix> compileFixesOf(const CompileAnswer& answer)
{
    return CompileFixFinder(answer).find();
}

} // namespace ks::caches
