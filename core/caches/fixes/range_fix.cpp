#include "core/caches/fixes/range_fix.h"

#include "core/caches/match/matcher.h"
#include "core/caches/replay/replay.h"

namespace ks::caches {
namespace {

tensor::DimRange joinedRange(tensor::DimRange first, tensor::DimRange second, bool open)
{
    return {std::min(first.low, second.low), open ? tensor::DimRange::unbounded : std::max(first.high, second.high)};
}

/// The sizes that one dimension takes in a group.
class Extent {
public:
    /// `range` is what an unknown size stands for. GE takes the request's -1 as a number, so it must be covered too.
    void add(std::int64_t size, const Word* range, bool coverUnknown)
    {
        tensor::DimRange added{size, size};
        if (size < 0 && range) {
            added = {coverUnknown ? size : range[0], range[1]};
        }
        const bool open = size < 0 && added.high == tensor::DimRange::unbounded;
        m_open = m_open || open;
        m_range = joinedRange(m_range.value_or(added), added, m_open);
        m_varies = m_varies || size < 0 || m_range->low != m_range->high;
    }

    tensor::DimRange range() const { return *m_range; }
    std::int64_t size() const { return m_varies ? tensor::unknownDim : m_range->low; }

private:
    std::optional<tensor::DimRange> m_range;
    bool m_open = false;
    bool m_varies = false;
};

class TensorHull {
public:
    void add(const TensorLayout& tensor, const Word* words, RuleSet rules)
    {
        const auto addAll = [&](std::vector<Extent>& extents, std::uint32_t rank, std::uint32_t first) {
            if (m_empty) {
                extents.resize(rank);
            }
            for (std::uint32_t dim = 0; dim < rank && extents.size() == rank; ++dim) {
                extents[dim].add(words[first + dim], tensor.ranges == rank ? words + tensor.range(dim) : nullptr,
                    rules == RuleSet::Ge);
            }
        };
        addAll(m_stored, tensor.rank, tensor.dim(0));
        addAll(m_origin, tensor.originRank, tensor.originDim(0));
        m_empty = false;
    }

    void applyTo(tensor::TensorDesc& tensor, RuleSet rules) const
    {
        if (tensor.hasAnyRank() || m_empty) {
            return;
        }
        const auto sizes = [](const std::vector<Extent>& extents) {
            tensor::Dims dims;
            std::ranges::transform(extents, std::back_inserter(dims), &Extent::size);
            return dims;
        };
        tensor.shape = sizes(m_stored);
        tensor.originShape = sizes(m_origin);
        const bool originVaries = std::ranges::count(tensor.originShape, tensor::unknownDim) > 0;
        // GE ignores origin dimensions only on a dynamic tensor.
        if (rules != RuleSet::AscendCl && originVaries && !tensor.isDynamic() && !tensor.shape.empty()) {
            tensor.shape.front() = tensor::unknownDim;
        }
        tensor.shapeRange.clear();
        if (rules == RuleSet::AscendCl ? originVaries : tensor.isDynamic()) {
            std::ranges::transform(rules == RuleSet::AscendCl ? m_origin : m_stored,
                std::back_inserter(tensor.shapeRange), &Extent::range);
        }
    }

private:
    bool m_empty = true;
    std::vector<Extent> m_stored;
    std::vector<Extent> m_origin;
};

/// Descriptors' dimensions, gathered into one entry that has the other fields of the first.
class Hull {
public:
    Hull(const DescriptorPool& pool, DescriptorId first, RuleSet rules)
        : m_pool(pool)
        , m_first(first)
        , m_rules(rules)
        , m_inputs(pool.layoutOf(first).inputs.size())
        , m_outputs(pool.layoutOf(first).outputs.size())
    {
    }

    void add(DescriptorId id)
    {
        const Layout& layout = m_pool.layoutOf(id);
        for (const auto& [hulls, tensors] :
            {std::pair(&m_inputs, &layout.inputs), std::pair(&m_outputs, &layout.outputs)}) {
            for (std::size_t index = 0; index < std::min(hulls->size(), tensors->size()); ++index) {
                (*hulls)[index].add((*tensors)[index], m_pool.words(id), m_rules);
            }
        }
    }

    descriptor::Descriptor entry() const
    {
        descriptor::Descriptor made = m_pool.descriptor(m_first);
        for (const auto& [hulls, tensors] :
            {std::pair(&m_inputs, &made.tensors), std::pair(&m_outputs, &made.outputs)}) {
            for (std::size_t index = 0; index < hulls->size(); ++index) {
                (*hulls)[index].applyTo((*tensors)[index], m_rules);
            }
        }
        return made;
    }

private:
    const DescriptorPool& m_pool;
    DescriptorId m_first;
    RuleSet m_rules;
    std::vector<TensorHull> m_inputs;
    std::vector<TensorHull> m_outputs;
};

} // namespace

SuggestedRanges suggestRanges(const Trace& trace, RuleSet rules)
{
    const auto groups = Matcher(trace.pool, rules).representatives(Matcher::Sameness::ButForDims);
    SuggestedRanges suggested{{}, std::vector<std::uint32_t>(trace.pool.size(), none)};
    std::vector<std::uint32_t> hullOf(trace.pool.size(), none);
    std::vector<Hull> hulls;
    for (const Event& event : trace.events) {
        if (event.kind != Event::Kind::Request || suggested.entryOf[event.descriptor] != none
            || trace.pool.layoutOf(event.descriptor).unrecorded.isCut()) {
            continue;
        }
        std::uint32_t& hull = hullOf[groups[event.descriptor]];
        if (hull == none) {
            hull = static_cast<std::uint32_t>(hulls.size());
            hulls.emplace_back(trace.pool, event.descriptor, rules);
        }
        hulls[hull].add(event.descriptor);
        suggested.entryOf[event.descriptor] = hull;
    }
    std::ranges::transform(hulls, std::back_inserter(suggested.entries), &Hull::entry);
    return suggested;
}

descriptor::Descriptor coveringEntry(
    const descriptor::Descriptor& entry, const descriptor::Descriptor& request, RuleSet rules)
{
    if (rules == RuleSet::Exact) {
        return request;
    }
    DescriptorPool pool;
    const DescriptorId asked = pool.intern(request);
    const DescriptorId held = pool.intern(entry);
    Hull hull(pool, asked, rules);
    hull.add(asked);
    hull.add(held);
    const descriptor::Descriptor covering = hull.entry();
    return compare(rules, covering, request).matches() ? covering : request;
}

} // namespace ks::caches
