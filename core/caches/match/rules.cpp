#include "core/caches/match/rules.h"

#include "core/base/strings.h"
#include "core/caches/match/ge_match.h"
#include "core/caches/match/test_list.h"

#include <array>

namespace ks::caches {
namespace {

using enum Test::Kind;
using Rank = TensorLayout::Rank;

constexpr std::array<std::string_view, 3> ruleNames{"ge", "acl", "exact"};

/// The same verdicts as compareAsGe, which also names the quirks.
class GeRules : public Rules {
public:
    std::vector<Test> tests(const Layout& entry, const Layout& request) const override
    {
        TestList list(entry, request);
        list.tensorCount(false);
        list.scope();
        list.binaries(Binary);
        list.attributes();
        list.eachTensor(false, [&](const TensorLayout& held, const TensorLayout& asked) {
            list.formatsThenType(held, asked);
            if (held.stored == Rank::Any) {
                return;
            }
            list.ranks(held, asked);
            if (held.stored == Rank::Static) {
                list.bothShapes(held, asked);
            } else if (list.counts(descriptor::Field::ShapeRangeSize, held.ranges, held.rank)
                && held.rank == asked.rank) {
                for (std::uint32_t dim = 0; dim < held.rank; ++dim) {
                    list.add(InRange, descriptor::Field::ShapeRange, held.range(dim), asked.dim(dim), dim);
                }
            }
        });
        return list.take();
    }

    bool sameAttribute(const descriptor::Value& first, const descriptor::Value& second) const override
    {
        return sameInGeBlob(first, second);
    }
    bool comparesOutputs() const override { return false; }
    bool comparesStoredDims() const override { return true; }
};

/// AscendCL's single-operator models: it goes by the origin dimensions, and compares outputs like inputs.
class AscendClRules : public Rules {
public:
    std::vector<Test> tests(const Layout& entry, const Layout& request) const override
    {
        TestList list(entry, request);
        const auto isStatic = [&](const TensorLayout& tensor) { return dimsOf(list, tensor).kind == Rank::Static; };
        const bool staticModel =
            std::ranges::all_of(entry.inputs, isStatic) && std::ranges::all_of(entry.outputs, isStatic);
        list.tensorCount(false);
        list.tensorCount(true);
        for (const bool outputs : {false, true}) {
            list.eachTensor(outputs, [&](const TensorLayout& held, const TensorLayout& asked) {
                list.add(Equal, descriptor::Field::Dtype, held.dtype(), asked.dtype());
                if (list.knowsOrigins()) {
                    list.add(Equal, descriptor::Field::OriginFormat, held.originFormat(), asked.originFormat());
                }
                const bool onlyOneIsSet = list.knowsOrigins() && held.hasStorageFormat != asked.hasStorageFormat;
                list.add(onlyOneIsSet ? Fails : Equal, descriptor::Field::Format, held.format(), asked.format());
                addDims(list, held, asked);
                if (staticModel) {
                    list.sameRanges(held, asked);
                }
            });
        }
        list.attributes();
        list.binaries(Equal);
        return list.take();
    }

    bool sameAttribute(const descriptor::Value& first, const descriptor::Value& second) const override
    {
        const auto* firstList = std::get_if<descriptor::Value::List>(&first.held);
        const auto* secondList = std::get_if<descriptor::Value::List>(&second.held);
        if (firstList && secondList) {
            return std::ranges::equal(*firstList, *secondList,
                [this](const descriptor::Value& a, const descriptor::Value& b) { return sameAttribute(a, b); });
        }
        // Logs print a float 1.0 as 1. AscendCL's tolerance of 1e-6 never counts, as its hash takes the exact value
        // first.
        const bool real = std::holds_alternative<double>(first.held) || std::holds_alternative<double>(second.held);
        if (real && first.number() && second.number()) {
            return static_cast<float>(*first.number()) == static_cast<float>(*second.number());
        }
        return first == second;
    }

    bool comparesOutputs() const override { return true; }
    bool comparesStoredDims() const override { return false; }

private:
    struct ComparedDims {
        Rank kind = Rank::Static;
        std::uint32_t rank = 0;
        std::uint32_t first = 0;
    };

    /// The origin dimensions, or the stored ones where a source records only those.
    static ComparedDims dimsOf(const TestList& list, const TensorLayout& tensor)
    {
        return list.knowsOrigins() ? ComparedDims{tensor.origin, tensor.originRank, tensor.originDim(0)}
                                   : ComparedDims{tensor.stored, tensor.rank, tensor.dim(0)};
    }

    static void addDims(TestList& list, const TensorLayout& held, const TensorLayout& asked)
    {
        const ComparedDims ofEntry = dimsOf(list, held);
        const ComparedDims ofRequest = dimsOf(list, asked);
        if (ofEntry.kind == Rank::Any
            || !list.counts(list.knowsOrigins() ? descriptor::Field::OriginRank : descriptor::Field::Rank, ofEntry.rank,
                ofRequest.rank)) {
            return;
        }
        const bool ranged = ofEntry.kind == Rank::Dynamic && held.ranges > 0;
        if (ranged && !list.counts(descriptor::Field::ShapeRangeSize, held.ranges, ofEntry.rank)) {
            return;
        }
        for (std::uint32_t dim = 0; dim < ofEntry.rank; ++dim) {
            if (ranged) {
                Test& test =
                    list.add(InRange, descriptor::Field::ShapeRange, held.range(dim), ofRequest.first + dim, dim);
                if (asked.ranges == ofRequest.rank) {
                    test.requestRange = asked.range(dim);
                }
            } else {
                list.add(ofEntry.kind == Rank::Static ? Equal : EqualIfKnown,
                    list.knowsOrigins() ? descriptor::Field::OriginShape : descriptor::Field::Shape,
                    ofEntry.first + dim, ofRequest.first + dim, dim);
            }
        }
    }
};

/// A cache keyed on the whole descriptor, as oneDNN's is.
class ExactRules : public Rules {
public:
    std::vector<Test> tests(const Layout& entry, const Layout& request) const override
    {
        TestList list(entry, request);
        list.tensorCount(false);
        list.tensorCount(true);
        list.scope();
        list.binaries(Equal);
        list.attributes();
        for (const bool outputs : {false, true}) {
            list.eachTensor(outputs, [&](const TensorLayout& held, const TensorLayout& asked) {
                list.formatsThenType(held, asked);
                list.ranks(held, asked);
                list.bothShapes(held, asked);
                list.sameRanges(held, asked);
            });
        }
        return list.take();
    }

    bool sameAttribute(const descriptor::Value& first, const descriptor::Value& second) const override
    {
        return descriptor::valueText(first) == descriptor::valueText(second);
    }
    bool comparesOutputs() const override { return true; }
    bool comparesStoredDims() const override { return true; }
};

} // namespace

std::string_view nameOf(RuleSet rules)
{
    return nameAt(rules, ruleNames);
}

std::optional<RuleSet> ruleSetNamed(std::string_view name)
{
    const auto* found = std::ranges::find(ruleNames, lowered(name));
    return found == ruleNames.end() ? std::nullopt : std::optional(static_cast<RuleSet>(found - ruleNames.begin()));
}

std::string flagValueOf(std::optional<RuleSet> rules)
{
    if (!rules) {
        return {};
    }
    return std::string(*rules == RuleSet::AscendCl ? "ascendcl" : nameOf(*rules));
}

const Rules& rulesOf(RuleSet rules)
{
    static const GeRules ge;
    static const AscendClRules ascendCl;
    static const ExactRules exact;
    return *std::array<const Rules*, 3>{&ge, &ascendCl, &exact}.at(static_cast<std::size_t>(rules));
}

} // namespace ks::caches
