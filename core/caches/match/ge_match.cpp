#include "core/caches/match/ge_match.h"

#include "core/base/bytes.h"

#include <bit>
#include <set>

namespace ks::caches {
namespace {

void collectLeaves(const descriptor::Value& value, std::vector<const descriptor::Value*>& leaves)
{
    if (const auto* list = std::get_if<descriptor::Value::List>(&value.held)) {
        for (const descriptor::Value& element : *list) {
            collectLeaves(element, leaves);
        }
    } else {
        leaves.push_back(&value);
    }
}

std::optional<float> asFloat(const descriptor::Value& value)
{
    const auto number = value.number();
    return number ? std::optional(static_cast<float>(*number)) : std::nullopt;
}

/// An attribute has one declared type, so 1 beside 1.0 is one float spelled two ways.
bool sameLeaf(const descriptor::Value* first, const descriptor::Value* second)
{
    const bool real = std::holds_alternative<double>(first->held) || std::holds_alternative<double>(second->held);
    if (real && asFloat(*first) && asFloat(*second)) {
        return std::bit_cast<std::uint32_t>(*asFloat(*first)) == std::bit_cast<std::uint32_t>(*asFloat(*second));
    }
    return *first == *second;
}

bool sameNesting(const descriptor::Value& first, const descriptor::Value& second)
{
    const auto* firstList = std::get_if<descriptor::Value::List>(&first.held);
    const auto* secondList = std::get_if<descriptor::Value::List>(&second.held);
    return firstList && secondList ? std::ranges::equal(*firstList, *secondList, sameNesting) : firstList == secondList;
}

descriptor::Value scopeValue(const std::vector<std::uint64_t>& scope)
{
    descriptor::Value::List list;
    std::ranges::transform(scope, std::back_inserter(list), descriptor::Value::ofUnsigned);
    return {list};
}

bool differOnlyInOnes(tensor::Dims first, tensor::Dims second)
{
    std::erase(first, 1);
    std::erase(second, 1);
    return first == second;
}

std::optional<descriptor::Quirk> quirkIf(bool applies, descriptor::Quirk quirk)
{
    return applies ? std::optional(quirk) : std::nullopt;
}

std::optional<descriptor::Quirk> rangeQuirk(std::int64_t entryDim, tensor::DimRange range, std::int64_t requestDim)
{
    if (range.high != tensor::DimRange::unbounded && (range.low > range.high || range.high < 0)) {
        return descriptor::Quirk::ImpossibleRange;
    }
    if (requestDim < 0) {
        return descriptor::Quirk::UnknownDimIsANumber;
    }
    if (entryDim == requestDim) {
        return descriptor::Quirk::RangeOverridesFixedDim;
    }
    return quirkIf(requestDim == 0, descriptor::Quirk::ZeroIsANumber);
}

std::optional<descriptor::Quirk> staticQuirk(const tensor::TensorDesc& entry, std::size_t dim, std::int64_t requestDim)
{
    if (entry.shape[dim] < 0) {
        return descriptor::Quirk::OnlyShapeIsDynamic;
    }
    if (dim < entry.shapeRange.size() && entry.shapeRange[dim].contains(requestDim)) {
        return descriptor::Quirk::RangeIgnoredWhenStatic;
    }
    return quirkIf(requestDim < 0, descriptor::Quirk::UnknownDimIsANumber);
}

class GeMatcher {
public:
    descriptor::Comparison run(const descriptor::Descriptor& entry, const descriptor::Descriptor& request)
    {
        if (entry.opType != request.opType) {
            add(descriptor::Field::OpType, {entry.opType}, {request.opType});
        }
        compareCounts(descriptor::Field::TensorCount, entry.tensors.size(), request.tensors.size());
        if (entry.scopeId != request.scopeId) {
            add(descriptor::Field::ScopeId, scopeValue(entry.scopeId), scopeValue(request.scopeId));
        }
        compareBinaries(entry.binaries, request.binaries);
        compareAttributes(entry.attributes, request.attributes);
        m_result.equal = m_result.matches() && entry.tensors == request.tensors;

        for (std::size_t index = 0; index < std::min(entry.tensors.size(), request.tensors.size()); ++index) {
            m_tensor = index;
            compareTensor(entry.tensors[index], request.tensors[index]);
        }
        if (!entry.outputs.empty() && !request.outputs.empty() && entry.outputs != request.outputs) {
            m_overlooked.insert(descriptor::Quirk::OutputsIgnored);
        }
        m_result.overlooked.assign(m_overlooked.begin(), m_overlooked.end());
        return std::move(m_result);
    }

private:
    descriptor::Difference& add(descriptor::Field field, descriptor::Value entry, descriptor::Value request,
        std::optional<descriptor::Quirk> quirk = {})
    {
        return m_result.differences.emplace_back(
            descriptor::Difference{field, std::move(entry), std::move(request), m_tensor, {}, {}, {}, quirk});
    }

    descriptor::Difference* compareCounts(
        descriptor::Field field, std::size_t entry, std::size_t request, std::optional<descriptor::Quirk> quirk = {})
    {
        return entry == request
            ? nullptr
            : &add(field, descriptor::Value::ofUnsigned(entry), descriptor::Value::ofUnsigned(request), quirk);
    }

    void compareBinaries(const std::vector<std::string>& entry, const std::vector<std::string>& request)
    {
        compareCounts(descriptor::Field::BinaryCount, entry.size(), request.size());
        for (std::size_t index = 0; index < std::min(entry.size(), request.size()); ++index) {
            const bool null = entry[index].empty() || request[index].empty();
            if (null || entry[index] != request[index]) {
                add(descriptor::Field::Binary, {toHex(entry[index])}, {toHex(request[index])},
                    quirkIf(null, descriptor::Quirk::NullBinary))
                    .binary = index;
            }
        }
    }

    void compareAttributes(const descriptor::Attributes& entry, const descriptor::Attributes& request)
    {
        std::map<std::string_view, std::pair<descriptor::Value, descriptor::Value>> sides;
        for (const auto& [name, value] : entry) {
            sides[name].first = value;
        }
        for (const auto& [name, value] : request) {
            sides[name].second = value;
        }
        for (const auto& [name, values] : sides) {
            const auto& [held, asked] = values;
            if (!sameInGeBlob(held, asked)) {
                const bool zeros = asFloat(held) == 0.0F && asFloat(asked) == 0.0F;
                add(descriptor::Field::Attribute, held, asked, quirkIf(zeros, descriptor::Quirk::SignedZero))
                    .attribute = name;
            } else if (!sameNesting(held, asked)) {
                m_overlooked.insert(descriptor::Quirk::ListsAreFlattened);
            }
        }
    }

    descriptor::Difference* compareFormats(descriptor::Field field, const tensor::Format& entry,
        const tensor::Format& request, std::optional<descriptor::Quirk> quirk)
    {
        if (entry == request) {
            return nullptr;
        }
        return &add(field, {entry.fullName()}, {request.fullName()},
            entry.name() == request.name() ? descriptor::Quirk::HiddenC0 : quirk);
    }

    void compareTensor(const tensor::TensorDesc& entry, const tensor::TensorDesc& request)
    {
        const auto anyRank = quirkIf(entry.hasAnyRank(), descriptor::Quirk::AnyRankKeepsTypes);
        compareFormats(descriptor::Field::Format, entry.format, request.format, anyRank);
        if (descriptor::Difference* added =
                compareFormats(descriptor::Field::OriginFormat, entry.originFormat, request.originFormat, anyRank)) {
            added->echo = entry.originFormat == entry.format && request.originFormat == request.format;
        }
        if (entry.dtype != request.dtype) {
            add(descriptor::Field::Dtype, {entry.dtype.name()}, {request.dtype.name()}, anyRank);
        }
        if (entry.hasAnyRank()) {
            return;
        }

        const std::size_t rank = entry.shape.size();
        const descriptor::Difference* ranksDiffer = compareCounts(descriptor::Field::Rank, rank, request.shape.size(),
            request.hasAnyRank()
                ? descriptor::Quirk::UnknownDimIsANumber
                : quirkIf(differOnlyInOnes(entry.shape, request.shape), descriptor::Quirk::NoSqueezing));
        const bool sameRank = ranksDiffer == nullptr;
        if (descriptor::Difference* added =
                compareCounts(descriptor::Field::OriginRank, entry.originShape.size(), request.originShape.size(),
                    quirkIf(entry.originShape == tensor::Dims{tensor::unknownRank},
                        descriptor::Quirk::OnlyShapeIsDynamic))) {
            added->echo = entry.originShape.size() == rank && request.originShape.size() == request.shape.size();
        }

        if (!entry.isDynamic()) {
            compareDims(entry, request);
        } else if (!compareCounts(descriptor::Field::ShapeRangeSize, entry.shapeRange.size(), rank,
                       descriptor::Quirk::RangePerDimension)
            && sameRank) {
            compareRanges(entry, request);
        }
    }

    void compareRanges(const tensor::TensorDesc& entry, const tensor::TensorDesc& request)
    {
        for (std::size_t dim = 0; dim < entry.shape.size(); ++dim) {
            const tensor::DimRange range = entry.shapeRange[dim];
            const std::int64_t asked = request.shape[dim];
            if (!range.contains(asked)) {
                add(descriptor::Field::ShapeRange, {descriptor::Value::List{{range.low}, {range.high}}}, {asked},
                    rangeQuirk(entry.shape[dim], range, asked))
                    .dim = dim;
            } else if (entry.shape[dim] >= 0 && entry.shape[dim] != asked) {
                m_overlooked.insert(descriptor::Quirk::FixedDimIgnored);
            }
        }
        const auto agree = [](std::int64_t held, std::int64_t asked) { return held < 0 || held == asked; };
        if (entry.originShape != entry.shape && !std::ranges::equal(entry.originShape, request.originShape, agree)) {
            m_overlooked.insert(descriptor::Quirk::OriginDimsIgnored);
        }
    }

    void compareDims(const tensor::TensorDesc& entry, const tensor::TensorDesc& request)
    {
        const bool sameRank = entry.shape.size() == request.shape.size();
        const auto storedDiffers = [&](std::size_t dim) {
            return sameRank && dim < entry.shape.size() && entry.shape[dim] != request.shape[dim];
        };
        for (std::size_t dim = 0; dim < entry.shape.size(); ++dim) {
            if (storedDiffers(dim)) {
                const std::int64_t asked = request.shape[dim];
                add(descriptor::Field::Shape, {entry.shape[dim]}, {asked}, staticQuirk(entry, dim, asked)).dim = dim;
            }
        }
        if (entry.originShape.size() != request.originShape.size()) {
            return;
        }
        for (std::size_t dim = 0; dim < entry.originShape.size(); ++dim) {
            const std::int64_t held = entry.originShape[dim];
            const std::int64_t asked = request.originShape[dim];
            if (held != asked) {
                descriptor::Difference& added = add(descriptor::Field::OriginShape, {held}, {asked},
                    quirkIf(held < 0, descriptor::Quirk::OnlyShapeIsDynamic));
                added.dim = dim;
                added.echo = storedDiffers(dim) && held == entry.shape[dim] && asked == request.shape[dim];
            }
        }
    }

    descriptor::Comparison m_result;
    std::set<descriptor::Quirk> m_overlooked;
    std::optional<std::size_t> m_tensor;
};

} // namespace

bool sameInGeBlob(const descriptor::Value& first, const descriptor::Value& second)
{
    std::vector<const descriptor::Value*> firstLeaves;
    std::vector<const descriptor::Value*> secondLeaves;
    collectLeaves(first, firstLeaves);
    collectLeaves(second, secondLeaves);
    return std::ranges::equal(firstLeaves, secondLeaves, sameLeaf);
}

descriptor::Comparison compareAsGe(const descriptor::Descriptor& entry, const descriptor::Descriptor& request)
{
    return GeMatcher().run(entry, request);
}

} // namespace ks::caches
