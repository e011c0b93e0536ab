#include "core/caches/match/descriptor_part.h"

#include "core/base/strings.h"
#include "core/descriptor/shorthand.h"

#include <set>

namespace ks::caches {
namespace {

using Kind = Part::Kind;

template <class D>
auto* tensorOf(D& descriptor, const Part& part)
{
    auto& tensors = part.output ? descriptor.outputs : descriptor.tensors;
    return part.tensor < tensors.size() ? &tensors[part.tensor] : nullptr;
}

bool usesRanges(const tensor::TensorDesc& tensor)
{
    return tensor.isDynamic() && tensor.shapeRange.size() == tensor.shape.size();
}

void addTensorParts(
    std::vector<Part>& parts, const descriptor::Descriptor& first, const descriptor::Descriptor& second, bool output)
{
    for (Part part{.output = output}; tensorOf(first, part) || tensorOf(second, part); ++part.tensor) {
        const auto add = [&](Kind kind, std::size_t dim = 0) { parts.push_back({kind, part.tensor, dim, {}, output}); };
        std::size_t rank = 0;
        for (const tensor::TensorDesc* tensor : {tensorOf(first, part), tensorOf(second, part)}) {
            rank = std::max(rank, tensor && !tensor->hasAnyRank() ? tensor->shape.size() : 0);
        }
        add(Kind::Dtype);
        add(Kind::Format);
        add(Kind::Shape);
        for (std::size_t dim = 0; dim < rank; ++dim) {
            add(Kind::Dim, dim);
        }
        add(Kind::ShapeRange);
        add(Kind::OriginFormat);
        add(Kind::OriginShape);
    }
}

std::optional<std::string> tensorPartText(const tensor::TensorDesc& tensor, const Part& part)
{
    switch (part.kind) {
    case Kind::Dtype: return tensor.dtype.shortName();
    case Kind::Format: return tensor.format.fullName();
    case Kind::OriginFormat: return tensor.originFormat.fullName();
    case Kind::Shape: return bracketed(tensor.shape);
    case Kind::OriginShape: return bracketed(tensor.originShape);
    case Kind::ShapeRange: return descriptor::rangesText(tensor.shapeRange);
    default: break;
    }
    if (part.dim >= tensor.shape.size() || tensor.hasAnyRank()) {
        return std::nullopt;
    }
    const std::int64_t dim = tensor.shape[part.dim];
    const bool ranged = usesRanges(tensor) && (dim < 0 || tensor.shapeRange[part.dim] != tensor::DimRange{dim, dim});
    return ranged ? tensor::rangeText(tensor.shapeRange[part.dim]) : std::to_string(dim);
}

Result<> setDim(tensor::TensorDesc& tensor, std::size_t dim, std::string_view text)
{
    KS_TRY(ranges, descriptor::parseRanges(text));
    if (ranges.size() != 1 || dim >= tensor.shape.size()) {
        return badInput(Text::tr("expected one size, such as 64, or one range, such as 1..128"));
    }
    if (!usesRanges(tensor)) {
        tensor.shapeRange.clear();
        for (const std::int64_t size : tensor.shape) {
            tensor.shapeRange.push_back({size, size});
        }
    }
    tensor.shapeRange[dim] = ranges[0];
    tensor.shape[dim] = ranges[0].low == ranges[0].high ? ranges[0].low : tensor::unknownDim;
    if (!tensor.isDynamic()) {
        tensor.shapeRange.clear();
    }
    return {};
}

Result<> setTensorPart(tensor::TensorDesc& tensor, const Part& part, std::string_view text)
{
    const tensor::TensorDesc before = tensor;
    switch (part.kind) {
    case Kind::Dtype: tensor.dtype = tensor::DataType::named(text); break;
    case Kind::Format: tensor.format = tensor::Format::named(text); break;
    case Kind::OriginFormat: tensor.originFormat = tensor::Format::named(text); return {};
    case Kind::Shape: KS_SET(tensor.shape, descriptor::parseDims(text)); break;
    case Kind::OriginShape: KS_SET(tensor.originShape, descriptor::parseDims(text)); return {};
    case Kind::ShapeRange: KS_SET(tensor.shapeRange, descriptor::parseRanges(text)); break;
    default: KS_CHECK(setDim(tensor, part.dim, text));
    }
    if (before.originFormat == before.format) {
        tensor.originFormat = tensor.format;
    }
    if (before.originShape == before.shape) {
        tensor.originShape = tensor.shape;
    }
    return {};
}

} // namespace

std::vector<Part> partsOf(const descriptor::Descriptor& first, const descriptor::Descriptor& second, bool withOutputs)
{
    std::vector<Part> parts{{Kind::OpType}};
    if (!first.scopeId.empty() || !second.scopeId.empty()) {
        parts.push_back({Kind::ScopeId});
    }
    if (!first.binaries.empty() || !second.binaries.empty()) {
        parts.push_back({Kind::Binaries});
    }
    descriptor::Attributes named = first.attributes;
    named.insert(second.attributes.begin(), second.attributes.end());
    for (const auto& attribute : named) {
        parts.push_back({.kind = Kind::Attribute, .attribute = attribute.first});
    }
    addTensorParts(parts, first, second, false);
    if (withOutputs) {
        addTensorParts(parts, first, second, true);
    }
    return parts;
}

Part partOf(const descriptor::Difference& difference, const descriptor::Descriptor& entry,
    const descriptor::Descriptor& request)
{
    const std::size_t common = difference.output ? std::min(entry.outputs.size(), request.outputs.size())
                                                 : std::min(entry.tensors.size(), request.tensors.size());
    const auto inTensor = [&](Kind kind) {
        return Part{.kind = kind, .tensor = difference.tensor.value_or(common), .output = difference.output};
    };
    switch (difference.field) {
    case descriptor::Field::OpType: return {Kind::OpType};
    case descriptor::Field::ScopeId: return {Kind::ScopeId};
    case descriptor::Field::BinaryCount:
    case descriptor::Field::Binary: return {Kind::Binaries};
    case descriptor::Field::Attribute: return {.kind = Kind::Attribute, .attribute = difference.attribute};
    case descriptor::Field::TensorCount:
    case descriptor::Field::Dtype: return inTensor(Kind::Dtype);
    case descriptor::Field::Format: return inTensor(Kind::Format);
    case descriptor::Field::OriginFormat: return inTensor(Kind::OriginFormat);
    case descriptor::Field::Rank: return inTensor(Kind::Shape);
    case descriptor::Field::OriginRank:
    case descriptor::Field::OriginShape: return inTensor(Kind::OriginShape);
    case descriptor::Field::ShapeRangeSize: return inTensor(Kind::ShapeRange);
    case descriptor::Field::ShapeRange:
    case descriptor::Field::Shape: break;
    }
    Part part = inTensor(Kind::Dim);
    part.dim = difference.dim.value_or(0);
    // AscendCL's ranges go by the origin dimensions, of which there can be more.
    return partText(entry, part) || partText(request, part) ? part : inTensor(Kind::ShapeRange);
}

std::optional<std::string> partText(const descriptor::Descriptor& descriptor, const Part& part)
{
    switch (part.kind) {
    case Kind::OpType: return descriptor.opType;
    case Kind::ScopeId: return bracketed(descriptor.scopeId);
    case Kind::Binaries: return descriptor::binariesText(descriptor.binaries);
    case Kind::Attribute: {
        const auto found = descriptor.attributes.find(part.attribute);
        return found != descriptor.attributes.end() ? std::optional(descriptor::valueText(found->second))
                                                    : std::nullopt;
    }
    default: break;
    }
    const tensor::TensorDesc* tensor = tensorOf(descriptor, part);
    return tensor ? tensorPartText(*tensor, part) : std::nullopt;
}

std::optional<tensor::DimRange> partRange(const descriptor::Descriptor& descriptor, const Part& part)
{
    const tensor::TensorDesc* tensor = tensorOf(descriptor, part);
    if (part.kind != Kind::Dim || !tensor || part.dim >= tensor->shape.size() || tensor->hasAnyRank()) {
        return std::nullopt;
    }
    const std::int64_t dim = tensor->shape[part.dim];
    if (usesRanges(*tensor)) {
        return tensor->shapeRange[part.dim];
    }
    return dim >= 0 ? std::optional(tensor::DimRange{dim, dim}) : std::nullopt;
}

Result<descriptor::Descriptor> withPart(descriptor::Descriptor descriptor, const Part& part, std::string_view text)
{
    switch (part.kind) {
    case Kind::OpType: descriptor.opType = text; break;
    case Kind::ScopeId: KS_SET(descriptor.scopeId, descriptor::parseScope(text)); break;
    case Kind::Binaries: KS_SET(descriptor.binaries, descriptor::parseBinaries(text)); break;
    case Kind::Attribute:
        if (trimmed(text).empty()) {
            descriptor.attributes[part.attribute] = descriptor::Value();
        } else {
            KS_SET(descriptor.attributes[part.attribute], descriptor::parseAttributeValue(text));
        }
        std::erase_if(descriptor.attributes, [](const auto& each) { return each.second.isNull(); });
        break;
    default:
        tensor::TensorDesc* tensor = tensorOf(descriptor, part);
        if (!tensor) {
            return badInput(Text::tr("this descriptor has no such tensor; add it in the text"));
        }
        KS_CHECK(setTensorPart(*tensor, part, text));
    }
    return descriptor;
}

} // namespace ks::caches
