#include "core/caches/compiles/compiles.h"

#include "core/base/strings.h"

#include <algorithm>
#include <set>

namespace ks::caches {
namespace {

/// A guard that fails only as another layer's entry is tried, or as a stride follows a size, hides the real cause.
void putIncidentalReasonsLast(std::vector<CompileReason>& reasons, const CompiledFunction& function)
{
    const auto followsSize = [&](const CompileReason& reason) {
        const auto known = function.isContiguous.find(reason.argument);
        return reason.cause == CompileCause::Stride && known != function.isContiguous.end() && known->second;
    };
    for (CompileReason& reason : reasons) {
        if (followsSize(reason)) {
            reason.form = CompileReason::Form::MaybeSize;
        }
    }
    std::ranges::stable_partition(reasons, [&](const CompileReason& reason) {
        return !followsSize(reason)
            && (reason.cause != CompileCause::Shape
                || !function.isSizeOfLayer(reason.argument, reason.dim.value_or(0)));
    });
}

} // namespace

void addReason(std::vector<CompileReason>& reasons, CompileReason reason)
{
    constexpr std::size_t mostReasons = 32;
    const auto rankOf = [](const CompileReason& each) {
        return std::pair(each.cause, each.form > CompileReason::Form::Float);
    };
    const bool isKnown = std::ranges::any_of(reasons, [&](const CompileReason& each) {
        return each.cause == reason.cause && each.form == reason.form && each.argument == reason.argument
            && each.dim == reason.dim;
    });
    if (!isKnown) {
        const auto position = std::ranges::upper_bound(reasons, rankOf(reason), {}, rankOf);
        reasons.insert(position, std::move(reason));
        reasons.resize(std::min(reasons.size(), mostReasons));
    }
}

bool CompiledFunction::isSizeOfLayer(const std::string& argument, std::uint32_t dim) const
{
    const auto isParameter = [this](const std::string& each) {
        return parameters.contains(each) || contains(each, "._parameters[");
    };
    const auto own = varyingSizes.find({argument, dim});
    return isParameter(argument)
        || (own != varyingSizes.end() && std::ranges::any_of(varyingSizes, [&](const auto& other) {
               return other.second == own->second && isParameter(other.first.first);
           }));
}

bool CompiledFunction::isGenerated() const
{
    constexpr std::array prefixes{
        "triton_poi_", "triton_per_", "triton_red_", "triton_tem_", "triton_for_", "triton_spl_"};
    return compiler == Compiler::Triton && (name == "triton_" || std::ranges::any_of(prefixes, [&](const char* prefix) {
        return name.starts_with(prefix);
    }));
}

std::uint32_t Compiles::functionNamed(Compiler compiler, const std::string& name, const SourceLocation& definition)
{
    const auto [known, isNew] =
        m_functions.try_emplace({compiler, name, definition.path.utf8(), definition.line}, functions.size());
    if (isNew) {
        functions.push_back({.compiler = compiler, .name = name, .definition = definition});
    }
    return known->second;
}

void Compiles::finish()
{
    std::set<std::int64_t> traced;
    for (const CompilingProcess& process : processes) {
        if (process.isTraced && process.pid) {
            traced.insert(*process.pid);
        }
    }
    std::vector<std::optional<std::uint32_t>> newIndexes;
    std::vector<CompilingProcess> kept;
    for (const CompilingProcess& process : processes) {
        if (!process.isTraced && process.pid && traced.contains(*process.pid)) {
            newIndexes.emplace_back();
        } else {
            newIndexes.emplace_back(kept.size());
            kept.push_back(process);
        }
    }
    processes = std::move(kept);
    const auto renumber = [&](auto& items) {
        std::erase_if(items, [&](const auto& each) { return each.process && !newIndexes[*each.process]; });
        for (auto& each : items) {
            putIncidentalReasonsLast(each.reasons, functions[each.function]);
            each.process = each.process ? newIndexes[*each.process] : std::nullopt;
        }
    };
    std::erase_if(compilations, [](const Compilation& each) { return each.count == 0; });
    renumber(compilations);
    renumber(fallbacks);
}

} // namespace ks::caches
