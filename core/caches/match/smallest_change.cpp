#include "core/caches/match/smallest_change.h"

#include "core/caches/fixes/range_fix.h"
#include "core/caches/match/ge_match.h"
#include "core/caches/match/matcher.h"

namespace ks::caches {
namespace {

tensor::DimRange widened(tensor::DimRange range, std::int64_t dim)
{
    if (range.contains(dim)) {
        return range;
    }
    if (range.high != tensor::DimRange::unbounded && range.low > range.high) {
        return {dim, dim};
    }
    return {
        std::min(range.low, dim), range.high == tensor::DimRange::unbounded ? range.high : std::max(range.high, dim)};
}

/// One range for each dimension. A list with one for each unknown dimension, as atc takes them, is spread out.
std::vector<tensor::DimRange> completeRanges(const tensor::TensorDesc& entry, const tensor::Dims& asked)
{
    if (entry.isDynamic() && entry.shapeRange.size() == entry.shape.size()) {
        return entry.shapeRange;
    }
    std::vector<tensor::DimRange> ranges;
    auto given = entry.shapeRange.begin();
    for (std::size_t dim = 0; dim < entry.shape.size(); ++dim) {
        if (entry.shape[dim] >= 0) {
            ranges.push_back({entry.shape[dim], entry.shape[dim]});
        } else {
            ranges.push_back(given != entry.shapeRange.end() ? *given++ : tensor::DimRange{asked[dim], asked[dim]});
        }
    }
    return ranges;
}

void widenShape(tensor::TensorDesc& entry, const tensor::TensorDesc& request)
{
    const bool originFollows = entry.originShape == entry.shape;
    entry.shapeRange = completeRanges(entry, request.shape);
    const bool wasDynamic = entry.isDynamic();
    for (std::size_t dim = 0; dim < entry.shape.size(); ++dim) {
        tensor::DimRange& range = entry.shapeRange[dim];
        const bool outside = !range.contains(request.shape[dim]);
        range = widened(range, request.shape[dim]);
        if ((outside || !wasDynamic) && entry.shape[dim] != request.shape[dim]) {
            entry.shape[dim] = tensor::unknownDim;
        }
    }
    if (originFollows) {
        entry.originShape = entry.shape;
    }
}

void changeTensor(tensor::TensorDesc& entry, const tensor::TensorDesc& request)
{
    entry.dtype = request.dtype;
    entry.format = request.format;
    entry.originFormat = request.originFormat;
    if (entry.hasAnyRank()) {
        return;
    }
    if (entry.shape.size() != request.shape.size()) {
        entry = request;
    }
    if (!entry.hasAnyRank() && (entry.isDynamic() || entry.shape != request.shape)) {
        widenShape(entry, request);
    }
    if (!entry.isDynamic() || entry.originShape.size() != request.originShape.size()) {
        entry.originShape = request.originShape;
    }
}

} // namespace

std::optional<descriptor::Descriptor> smallestChange(
    const descriptor::Descriptor& entry, const descriptor::Descriptor& request, RuleSet rules)
{
    if (rules != RuleSet::Ge) {
        const descriptor::Descriptor covering = coveringEntry(entry, request, rules);
        return compare(rules, covering, request).matches() ? std::optional(covering) : std::nullopt;
    }
    if (std::ranges::any_of(request.binaries, &std::string::empty)) {
        return std::nullopt;
    }
    descriptor::Descriptor changed = request;
    changed.outputs = entry.outputs;
    for (auto& [name, value] : changed.attributes) {
        const auto held = entry.attributes.find(name);
        if (held != entry.attributes.end() && sameInGeBlob(held->second, value)) {
            value = held->second;
        }
    }
    for (std::size_t index = 0; index < request.tensors.size(); ++index) {
        if (index < entry.tensors.size()) {
            changed.tensors[index] = entry.tensors[index];
        }
        changeTensor(changed.tensors[index], request.tensors[index]);
    }
    return changed;
}

} // namespace ks::caches
