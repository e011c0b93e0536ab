#include "core/cache/rules.h"

#include "core/base/strings.h"
#include "core/cache/ge_match.h"

#include <array>
#include <cmath>
#include <set>

namespace ks {
namespace {

using enum Test::Kind;
using Rank = TensorLayout::Rank;

constexpr std::array<std::string_view, 3> ruleNames{"ge", "acl", "exact"};

/// The steps that the rules are put together from.
class TestList {
public:
    TestList(const Layout& entry, const Layout& request)
        : m_entry(entry)
        , m_request(request)
    {
        if (entry.opType != request.opType) {
            m_tests.push_back({Fails, {Field::OpType}});
        }
    }

    std::vector<Test> take() { return std::move(m_tests); }

    /// True if they are equal.
    bool counts(Field field, std::size_t entry, std::size_t request)
    {
        if (entry != request) {
            m_tests.push_back({.kind = Fails, .slot = slot(field), .counts = {entry, request}});
        }
        return entry == request;
    }

    Test& add(Test::Kind kind, Field field, std::uint32_t entry, std::uint32_t request,
        std::optional<std::uint32_t> index = {})
    {
        return m_tests.emplace_back(Test{kind, slot(field, index), entry, request});
    }

    void tensorCount(bool outputs)
    {
        m_output = outputs;
        counts(Field::TensorCount, tensorsOf(m_entry).size(), tensorsOf(m_request).size());
        m_output = false;
    }

    void scope() { add(Equal, Field::ScopeId, Layout::scope(), Layout::scope()); }

    void binaries(Test::Kind kind)
    {
        counts(Field::BinaryCount, m_entry.binaries, m_request.binaries);
        for (std::uint32_t index = 0; index < std::min(m_entry.binaries, m_request.binaries); ++index) {
            add(kind, Field::Binary, Layout::binary(index), Layout::binary(index), index);
        }
    }

    void attributes()
    {
        std::set<std::string> names(m_entry.attributes.begin(), m_entry.attributes.end());
        names.insert(m_request.attributes.begin(), m_request.attributes.end());
        for (const std::string& name : names) {
            const auto held = m_entry.attribute(name);
            const auto asked = m_request.attribute(name);
            m_tests.push_back(
                {held && asked ? Attribute : Fails, {.field = Field::Attribute, .attribute = name}, held, asked});
        }
    }

    template <class Compare>
    void eachTensor(bool outputs, Compare compare)
    {
        m_output = outputs;
        for (std::uint32_t index = 0; index < std::min(tensorsOf(m_entry).size(), tensorsOf(m_request).size());
            ++index) {
            m_tensor = index;
            compare(tensorsOf(m_entry)[index], tensorsOf(m_request)[index]);
        }
        m_tensor.reset();
        m_output = false;
    }

    void formatsThenType(const TensorLayout& entry, const TensorLayout& request)
    {
        add(Equal, Field::Format, entry.format(), request.format());
        add(Equal, Field::OriginFormat, entry.originFormat(), request.originFormat());
        add(Equal, Field::Dtype, entry.dtype(), request.dtype());
    }

    void ranks(const TensorLayout& entry, const TensorLayout& request)
    {
        counts(Field::Rank, entry.rank, request.rank);
        counts(Field::OriginRank, entry.originRank, request.originRank);
    }

    void bothShapes(const TensorLayout& entry, const TensorLayout& request)
    {
        const std::size_t first = m_tests.size();
        const std::uint32_t stored = entry.rank == request.rank ? entry.rank : 0;
        for (std::uint32_t dim = 0; dim < stored; ++dim) {
            add(Equal, Field::Shape, entry.dim(dim), request.dim(dim), dim);
        }
        for (std::uint32_t dim = 0; dim < entry.originRank && entry.originRank == request.originRank; ++dim) {
            add(Equal, Field::OriginShape, entry.originDim(dim), request.originDim(dim), dim).twin =
                dim < stored ? std::optional(first + dim) : std::nullopt;
        }
    }

    void sameRanges(const TensorLayout& entry, const TensorLayout& request)
    {
        if (counts(Field::ShapeRangeSize, entry.ranges, request.ranges)) {
            for (std::uint32_t dim = 0; dim < entry.ranges; ++dim) {
                add(SameRange, Field::ShapeRange, entry.range(dim), request.range(dim), dim);
            }
        }
    }

private:
    Slot slot(Field field, std::optional<std::uint32_t> index = {}) const { return {field, m_output, m_tensor, index}; }
    const std::vector<TensorLayout>& tensorsOf(const Layout& layout) const
    {
        return m_output ? layout.outputs : layout.inputs;
    }

    const Layout& m_entry;
    const Layout& m_request;
    std::vector<Test> m_tests;
    bool m_output = false;
    std::optional<std::uint32_t> m_tensor;
};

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
            } else if (list.counts(Field::ShapeRangeSize, held.ranges, held.rank) && held.rank == asked.rank) {
                for (std::uint32_t dim = 0; dim < held.rank; ++dim) {
                    list.add(InRange, Field::ShapeRange, held.range(dim), asked.dim(dim), dim);
                }
            }
        });
        return list.take();
    }

    bool sameAttribute(const Value& first, const Value& second) const override { return sameInGeBlob(first, second); }
    bool comparesOutputs() const override { return false; }
    bool comparesStoredDims() const override { return true; }
};

/// ACL's single-operator models: it goes by the origin dimensions, and compares outputs like inputs.
class AclRules : public Rules {
public:
    std::vector<Test> tests(const Layout& entry, const Layout& request) const override
    {
        const auto isStatic = [](const TensorLayout& tensor) { return tensor.origin == Rank::Static; };
        const bool staticModel =
            std::ranges::all_of(entry.inputs, isStatic) && std::ranges::all_of(entry.outputs, isStatic);
        TestList list(entry, request);
        list.tensorCount(false);
        list.tensorCount(true);
        for (const bool outputs : {false, true}) {
            list.eachTensor(outputs, [&](const TensorLayout& held, const TensorLayout& asked) {
                list.add(Equal, Field::Dtype, held.dtype(), asked.dtype());
                list.add(Equal, Field::OriginFormat, held.originFormat(), asked.originFormat());
                list.add(Equal, Field::Format, held.format(), asked.format());
                if (held.origin != Rank::Any && list.counts(Field::OriginRank, held.originRank, asked.originRank)) {
                    addDims(list, held, asked);
                }
                if (staticModel) {
                    list.sameRanges(held, asked);
                }
            });
        }
        list.attributes();
        list.binaries(Equal);
        return list.take();
    }

    bool sameAttribute(const Value& first, const Value& second) const override
    {
        const auto* firstList = std::get_if<Value::List>(&first.held);
        const auto* secondList = std::get_if<Value::List>(&second.held);
        if (firstList && secondList) {
            return std::ranges::equal(
                *firstList, *secondList, [this](const Value& a, const Value& b) { return sameAttribute(a, b); });
        }
        // Logs print a float 1.0 as 1.
        const bool real = std::holds_alternative<double>(first.held) || std::holds_alternative<double>(second.held);
        return real && first.number() && second.number() ? std::abs(*first.number() - *second.number()) <= 1e-6
                                                         : first == second;
    }

    bool comparesOutputs() const override { return true; }
    bool comparesStoredDims() const override { return false; }

private:
    static void addDims(TestList& list, const TensorLayout& held, const TensorLayout& asked)
    {
        const bool ranged = held.origin == Rank::Dynamic && held.ranges > 0;
        if (ranged && !list.counts(Field::ShapeRangeSize, held.ranges, held.originRank)) {
            return;
        }
        for (std::uint32_t dim = 0; dim < held.originRank; ++dim) {
            if (ranged) {
                list.add(InRange, Field::ShapeRange, held.range(dim), asked.originDim(dim), dim).requestRange =
                    asked.ranges == asked.originRank ? std::optional(asked.range(dim)) : std::nullopt;
            } else {
                list.add(held.origin == Rank::Static ? Equal : EqualIfKnown, Field::OriginShape, held.originDim(dim),
                    asked.originDim(dim), dim);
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

    bool sameAttribute(const Value& first, const Value& second) const override
    {
        return valueText(first) == valueText(second);
    }
    bool comparesOutputs() const override { return true; }
    bool comparesStoredDims() const override { return true; }
};

} // namespace

std::string_view nameOf(RuleSet rules)
{
    return ruleNames.at(static_cast<std::size_t>(rules));
}

std::optional<RuleSet> ruleSetNamed(std::string_view name)
{
    const auto* found = std::ranges::find(ruleNames, lowered(name));
    return found == ruleNames.end() ? std::nullopt : std::optional(static_cast<RuleSet>(found - ruleNames.begin()));
}

const Rules& rulesOf(RuleSet rules)
{
    static const GeRules ge;
    static const AclRules acl;
    static const ExactRules exact;
    return *std::array<const Rules*, 3>{&ge, &acl, &exact}.at(static_cast<std::size_t>(rules));
}

} // namespace ks
