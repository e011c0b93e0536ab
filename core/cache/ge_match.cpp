#include "core/cache/ge_match.h"

#include "core/base/bytes.h"

#include <bit>
#include <set>

namespace ks {
namespace {

void collectLeaves(const Value& value, std::vector<const Value*>& leaves)
{
    if (const auto* list = std::get_if<Value::List>(&value.held)) {
        for (const Value& element : *list) {
            collectLeaves(element, leaves);
        }
    } else {
        leaves.push_back(&value);
    }
}

std::optional<float> asFloat(const Value& value)
{
    const auto number = value.number();
    return number ? std::optional(static_cast<float>(*number)) : std::nullopt;
}

/// An attribute has one declared type, so 1 beside 1.0 is one float spelled two ways.
bool sameLeaf(const Value* first, const Value* second)
{
    const bool real = std::holds_alternative<double>(first->held) || std::holds_alternative<double>(second->held);
    if (real && asFloat(*first) && asFloat(*second)) {
        return std::bit_cast<std::uint32_t>(*asFloat(*first)) == std::bit_cast<std::uint32_t>(*asFloat(*second));
    }
    return *first == *second;
}

bool sameNesting(const Value& first, const Value& second)
{
    const auto* firstList = std::get_if<Value::List>(&first.held);
    const auto* secondList = std::get_if<Value::List>(&second.held);
    return firstList && secondList ? std::ranges::equal(*firstList, *secondList, sameNesting) : firstList == secondList;
}

Value scopeValue(const std::vector<std::uint64_t>& scope)
{
    Value::List list;
    std::ranges::transform(scope, std::back_inserter(list), Value::ofUnsigned);
    return {list};
}

bool differOnlyInOnes(Dims first, Dims second)
{
    std::erase(first, 1);
    std::erase(second, 1);
    return first == second;
}

std::optional<Quirk> quirkIf(bool applies, Quirk quirk)
{
    return applies ? std::optional(quirk) : std::nullopt;
}

std::optional<Quirk> rangeQuirk(std::int64_t entryDim, DimRange range, std::int64_t requestDim)
{
    if (range.high != DimRange::unbounded && (range.low > range.high || range.high < 0)) {
        return Quirk::ImpossibleRange;
    }
    if (requestDim < 0) {
        return Quirk::UnknownDimIsANumber;
    }
    if (entryDim == requestDim) {
        return Quirk::RangeOverridesFixedDim;
    }
    return quirkIf(requestDim == 0, Quirk::ZeroIsANumber);
}

std::optional<Quirk> staticQuirk(const TensorDesc& entry, std::size_t dim, std::int64_t requestDim)
{
    if (entry.shape[dim] < 0) {
        return Quirk::OnlyShapeIsDynamic;
    }
    if (dim < entry.shapeRange.size() && entry.shapeRange[dim].contains(requestDim)) {
        return Quirk::RangeIgnoredWhenStatic;
    }
    return quirkIf(requestDim < 0, Quirk::UnknownDimIsANumber);
}

class GeMatcher {
public:
    Comparison run(const Descriptor& entry, const Descriptor& request)
    {
        if (entry.opType != request.opType) {
            add(Field::OpType, {entry.opType}, {request.opType});
        }
        compareCounts(Field::TensorCount, entry.tensors.size(), request.tensors.size());
        if (entry.scopeId != request.scopeId) {
            add(Field::ScopeId, scopeValue(entry.scopeId), scopeValue(request.scopeId));
        }
        compareBinaries(entry.binaries, request.binaries);
        compareAttributes(entry.attributes, request.attributes);
        m_result.equal = m_result.matches() && entry.tensors == request.tensors;

        for (std::size_t index = 0; index < std::min(entry.tensors.size(), request.tensors.size()); ++index) {
            m_tensor = index;
            compareTensor(entry.tensors[index], request.tensors[index]);
        }
        if (!entry.outputs.empty() && !request.outputs.empty() && entry.outputs != request.outputs) {
            m_overlooked.insert(Quirk::OutputsIgnored);
        }
        m_result.overlooked.assign(m_overlooked.begin(), m_overlooked.end());
        return std::move(m_result);
    }

private:
    Difference& add(Field field, Value entry, Value request, std::optional<Quirk> quirk = {})
    {
        return m_result.differences.emplace_back(
            Difference{field, std::move(entry), std::move(request), m_tensor, {}, {}, {}, quirk});
    }

    Difference* compareCounts(Field field, std::size_t entry, std::size_t request, std::optional<Quirk> quirk = {})
    {
        return entry == request ? nullptr : &add(field, Value::ofUnsigned(entry), Value::ofUnsigned(request), quirk);
    }

    void compareBinaries(const std::vector<std::string>& entry, const std::vector<std::string>& request)
    {
        compareCounts(Field::BinaryCount, entry.size(), request.size());
        for (std::size_t index = 0; index < std::min(entry.size(), request.size()); ++index) {
            const bool null = entry[index].empty() || request[index].empty();
            if (null || entry[index] != request[index]) {
                add(Field::Binary, {toHex(entry[index])}, {toHex(request[index])}, quirkIf(null, Quirk::NullBinary))
                    .binary = index;
            }
        }
    }

    void compareAttributes(const Attributes& entry, const Attributes& request)
    {
        std::map<std::string_view, std::pair<Value, Value>> sides;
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
                add(Field::Attribute, held, asked, quirkIf(zeros, Quirk::SignedZero)).attribute = name;
            } else if (!sameNesting(held, asked)) {
                m_overlooked.insert(Quirk::ListsAreFlattened);
            }
        }
    }

    Difference* compareFormats(Field field, const Format& entry, const Format& request, std::optional<Quirk> quirk)
    {
        if (entry == request) {
            return nullptr;
        }
        return &add(
            field, {entry.fullName()}, {request.fullName()}, entry.name() == request.name() ? Quirk::HiddenC0 : quirk);
    }

    void compareTensor(const TensorDesc& entry, const TensorDesc& request)
    {
        const auto anyRank = quirkIf(entry.hasAnyRank(), Quirk::AnyRankKeepsTypes);
        compareFormats(Field::Format, entry.format, request.format, anyRank);
        if (Difference* added =
                compareFormats(Field::OriginFormat, entry.originFormat, request.originFormat, anyRank)) {
            added->echo = entry.originFormat == entry.format && request.originFormat == request.format;
        }
        if (entry.dtype != request.dtype) {
            add(Field::Dtype, {entry.dtype.name()}, {request.dtype.name()}, anyRank);
        }
        if (entry.hasAnyRank()) {
            return;
        }

        const std::size_t rank = entry.shape.size();
        const Difference* ranksDiffer = compareCounts(Field::Rank, rank, request.shape.size(),
            request.hasAnyRank() ? Quirk::UnknownDimIsANumber
                                 : quirkIf(differOnlyInOnes(entry.shape, request.shape), Quirk::NoSqueezing));
        const bool sameRank = ranksDiffer == nullptr;
        if (Difference* added = compareCounts(Field::OriginRank, entry.originShape.size(), request.originShape.size(),
                quirkIf(entry.originShape == Dims{unknownRank}, Quirk::OnlyShapeIsDynamic))) {
            added->echo = entry.originShape.size() == rank && request.originShape.size() == request.shape.size();
        }

        if (!entry.isDynamic()) {
            compareDims(entry, request);
        } else if (!compareCounts(Field::ShapeRangeSize, entry.shapeRange.size(), rank, Quirk::RangePerDimension)
            && sameRank) {
            compareRanges(entry, request);
        }
    }

    void compareRanges(const TensorDesc& entry, const TensorDesc& request)
    {
        for (std::size_t dim = 0; dim < entry.shape.size(); ++dim) {
            const DimRange range = entry.shapeRange[dim];
            const std::int64_t asked = request.shape[dim];
            if (!range.contains(asked)) {
                add(Field::ShapeRange, {Value::List{{range.low}, {range.high}}}, {asked},
                    rangeQuirk(entry.shape[dim], range, asked))
                    .dim = dim;
            } else if (entry.shape[dim] >= 0 && entry.shape[dim] != asked) {
                m_overlooked.insert(Quirk::FixedDimIgnored);
            }
        }
        const auto agree = [](std::int64_t held, std::int64_t asked) { return held < 0 || held == asked; };
        if (entry.originShape != entry.shape && !std::ranges::equal(entry.originShape, request.originShape, agree)) {
            m_overlooked.insert(Quirk::OriginDimsIgnored);
        }
    }

    void compareDims(const TensorDesc& entry, const TensorDesc& request)
    {
        const bool sameRank = entry.shape.size() == request.shape.size();
        const auto storedDiffers = [&](std::size_t dim) {
            return sameRank && dim < entry.shape.size() && entry.shape[dim] != request.shape[dim];
        };
        for (std::size_t dim = 0; dim < entry.shape.size(); ++dim) {
            if (storedDiffers(dim)) {
                const std::int64_t asked = request.shape[dim];
                add(Field::Shape, {entry.shape[dim]}, {asked}, staticQuirk(entry, dim, asked)).dim = dim;
            }
        }
        if (entry.originShape.size() != request.originShape.size()) {
            return;
        }
        for (std::size_t dim = 0; dim < entry.originShape.size(); ++dim) {
            const std::int64_t held = entry.originShape[dim];
            const std::int64_t asked = request.originShape[dim];
            if (held != asked) {
                Difference& added =
                    add(Field::OriginShape, {held}, {asked}, quirkIf(held < 0, Quirk::OnlyShapeIsDynamic));
                added.dim = dim;
                added.echo = storedDiffers(dim) && held == entry.shape[dim] && asked == request.shape[dim];
            }
        }
    }

    Comparison m_result;
    std::set<Quirk> m_overlooked;
    std::optional<std::size_t> m_tensor;
};

} // namespace

bool sameInGeBlob(const Value& first, const Value& second)
{
    std::vector<const Value*> firstLeaves;
    std::vector<const Value*> secondLeaves;
    collectLeaves(first, firstLeaves);
    collectLeaves(second, secondLeaves);
    return std::ranges::equal(firstLeaves, secondLeaves, sameLeaf);
}

Comparison compareAsGe(const Descriptor& entry, const Descriptor& request)
{
    return GeMatcher().run(entry, request);
}

} // namespace ks
