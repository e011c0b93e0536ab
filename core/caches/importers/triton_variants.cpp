#include "core/caches/importers/triton_variants.h"

#include "core/artifacts/triton/triton_ir.h"
#include "core/base/strings.h"
#include "core/os/parallel.h"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace ks::caches {
namespace {

using artifacts::TritonArgument;
using artifacts::TritonPack;

struct Variant {
    const TritonPack* pack = nullptr;
    std::optional<artifacts::TritonIr> ir;
};

/// Names with their values. A name that a variant lacks has the step's default.
using KeyPart = std::map<std::string, std::string>;

struct KeyStep {
    CompileCause cause;
    KeyPart (*partOf)(const Variant&);
    const char* absent = "";
    bool needsIr = false;
    CompileReason::Form form = CompileReason::Form::Plain;
};

/// An integer that equals 1 is left out of the signature, so one that is absent counts as an i32.
KeyPart argumentTypes(const Variant& variant)
{
    KeyPart types;
    for (const TritonArgument& argument : variant.ir->arguments) {
        if (argument.type != "i32") {
            types[variant.ir->namesArguments ? argument.name : "#" + std::to_string(types.size())] = argument.type;
        }
    }
    return types;
}

KeyPart argumentClasses(const Variant& variant)
{
    KeyPart classes;
    for (const TritonArgument& argument : variant.ir->arguments) {
        classes[variant.ir->namesArguments ? argument.name : "#" + argument.name] =
            artifacts::specializationText(&argument).english();
    }
    return classes;
}

constexpr std::array tritonKey{
    KeyStep{CompileCause::Target, [](const Variant& each) { return KeyPart{{"", each.pack->target.name()}}; }},
    KeyStep{CompileCause::Release, [](const Variant& each) { return KeyPart{{"", each.pack->version}}; }},
    KeyStep{CompileCause::Environment, [](const Variant& each) { return each.pack->environment; }, "unset"},
    KeyStep{CompileCause::Option, [](const Variant& each) { return each.pack->options; }, "unset"},
    KeyStep{CompileCause::Dtype, argumentTypes, "i32", true},
    KeyStep{CompileCause::Specialization, argumentClasses, "1", true},
    KeyStep{CompileCause::Source,
        [](const Variant& each) { return KeyPart{{"", std::to_string(each.ir->operations)}}; }, "", true},
    KeyStep{CompileCause::Constant, [](const Variant& each) { return KeyPart{{"", joined(each.ir->extents, " ")}}; },
        "", true, CompileReason::Form::BlockSize},
    KeyStep{CompileCause::Constant, [](const Variant& each) { return KeyPart{{"", std::to_string(each.ir->whole)}}; },
        "", true},
};

std::vector<std::string> differingConstants(const Variant& earlier, const Variant& later, CompileReason::Form form)
{
    const auto valuesOf = [form](const Variant& variant) {
        std::map<std::string, std::string> values;
        if (form == CompileReason::Form::BlockSize) {
            for (const std::uint64_t extent : variant.ir->extents) {
                values[std::to_string(extent)] = std::to_string(extent);
            }
        } else {
            for (const artifacts::TritonConstant& constant : variant.ir->constants) {
                values[constant.text] = constant.value();
            }
        }
        return values;
    };
    std::vector<std::pair<std::string, std::string>> differing;
    const auto before = valuesOf(earlier);
    const auto now = valuesOf(later);
    std::ranges::set_symmetric_difference(before, now, std::back_inserter(differing));
    std::vector<std::string> values;
    std::ranges::transform(differing, std::back_inserter(values), [](const auto& each) { return each.second; });
    return values;
}

std::vector<CompileReason> differencesIn(const KeyStep& step, const Variant& earlier, const Variant& later)
{
    if (step.cause == CompileCause::Source || step.cause == CompileCause::Constant) {
        CompileReason reason{.cause = step.cause, .form = step.form};
        if (step.cause == CompileCause::Constant) {
            reason.values = differingConstants(earlier, later, step.form);
        }
        return {reason};
    }
    std::map<std::string, std::vector<std::string>> values;
    const std::array parts{step.partOf(earlier), step.partOf(later)};
    for (std::size_t side = 0; side < parts.size(); ++side) {
        for (const auto& [name, value] : parts.at(side)) {
            values.try_emplace(name, parts.size(), step.absent).first->second[side] = value;
        }
    }
    std::vector<CompileReason> reasons;
    for (const auto& [name, pair] : values) {
        // Where arguments have only numbers, those shift with each that is dropped, and so name nothing.
        const bool isNamed = !name.starts_with('#');
        if (pair.front() != pair.back()) {
            addReason(reasons,
                {.cause = step.cause,
                    .argument = isNamed ? name : "",
                    .values = isNamed || step.cause == CompileCause::Dtype ? pair : std::vector<std::string>()});
        }
    }
    return reasons;
}

/// The variants of one kernel, as a tree with a level for each step of the key.
class VariantTree {
public:
    std::vector<CompileReason> add(const Variant& variant)
    {
        std::vector<CompileReason> reasons;
        if (m_groups.empty()) {
            m_groups.push_back(&variant);
            reasons = {{.cause = CompileCause::FirstUse}};
        }
        std::size_t group = 0;
        for (const KeyStep& step : tritonKey) {
            if (step.needsIr && !variant.ir) {
                break;
            }
            // A pack without IR cannot be compared any further, so the first with IR stands for its group.
            if (step.needsIr && !m_groups[group]->ir) {
                m_groups[group] = &variant;
            }
            const auto [child, isNew] = m_children.try_emplace({group, step.partOf(variant)}, m_groups.size());
            if (isNew) {
                if (reasons.empty() && m_groups[group] != &variant) {
                    reasons = differencesIn(step, *m_groups[group], variant);
                    placeConstant(reasons, *m_groups[group], variant);
                }
                m_groups.push_back(&variant);
            }
            group = child->second;
        }
        return reasons.empty() ? std::vector<CompileReason>{{.cause = CompileCause::Unexplained}} : reasons;
    }

private:
    /// It reads two more files, so it is asked once.
    void placeConstant(std::vector<CompileReason>& reasons, const Variant& earlier, const Variant& later)
    {
        if (!reasons.empty() && reasons.front().cause == CompileCause::Constant
            && reasons.front().form == CompileReason::Form::Plain) {
            if (!m_constantPlace) {
                m_constantPlace = artifacts::whereConstantsDiffer(*earlier.pack, *later.pack);
            }
            reasons.front().place = *m_constantPlace;
        }
    }

    /// The first variant of each group.
    std::vector<const Variant*> m_groups;
    std::map<std::pair<std::size_t, KeyPart>, std::size_t> m_children;
    std::optional<SourceLocation> m_constantPlace;
};

} // namespace

void addTritonVariants(std::vector<const TritonPack*> packs, Compiles& compiles, const Task& task)
{
    std::ranges::stable_sort(packs, {}, &TritonPack::modifiedNs);
    std::unordered_set<std::string_view> keys;
    std::erase_if(packs, [&](const TritonPack* pack) { return !keys.insert(pack->hash).second; });
    std::vector<Variant> variants(packs.size());
    os::parallelFor(packs.size(), task,
        [&](std::size_t index) { variants[index] = {packs[index], artifacts::readTritonIr(*packs[index], ".ttir")}; });
    if (task.stopped()) {
        return;
    }

    constexpr std::size_t shownKeyDigits = 12;
    std::map<std::string_view, std::pair<std::uint32_t, VariantTree>> kernels;
    for (const Variant& variant : variants) {
        const TritonPack& pack = *variant.pack;
        const auto [kernel, isNew] = kernels.try_emplace(pack.name);
        auto& [function, tree] = kernel->second;
        if (isNew) {
            function = compiles.functionNamed(
                Compiler::Triton, pack.name, variant.ir ? variant.ir->definition : SourceLocation());
        }
        compiles.compilations.push_back({.function = function,
            .id = pack.hash.substr(0, shownKeyDigits),
            .estimatedMs = pack.writingNs ? std::optional(static_cast<double>(*pack.writingNs) / 1e6) : std::nullopt,
            .location = {pack.path},
            .reasons = tree.add(variant)});
        compiles.relocatedPacks += pack.isRelocated ? 1 : 0;
    }
}

} // namespace ks::caches
