#include "core/base/bytes.h"
#include "core/base/strings.h"
#include "core/descriptor/shorthand.h"

namespace ks::descriptor {
namespace {

std::string word(const std::string& text)
{
    // A descriptor that starts with a brace is taken for JSON.
    return text.empty() || text.starts_with('{') || std::ranges::any_of(text, endsWord) ? valueText({text}) : text;
}

bool rangesFitInShape(const tensor::TensorDesc& tensor)
{
    const auto fits = [](std::int64_t dim, tensor::DimRange range) {
        return dim == tensor::unknownDim || range == tensor::DimRange{dim, dim};
    };
    return std::ranges::count(tensor.shape, tensor::unknownDim) > 0
        && std::ranges::equal(tensor.shape, tensor.shapeRange, fits);
}

} // namespace

std::string rangesText(const std::vector<tensor::DimRange>& ranges)
{
    return "[" + joined(ranges, ",", tensor::rangeText) + "]";
}

std::string binariesText(const std::vector<std::string>& binaries)
{
    return "[" + joined(binaries, ",", [](const std::string& bytes) { return bytes.empty() ? "null" : toHex(bytes); })
        + "]";
}

std::string dimsText(const tensor::TensorDesc& tensor)
{
    if (!rangesFitInShape(tensor)) {
        return joined(tensor.shape, ",");
    }
    auto range = tensor.shapeRange.begin();
    return joined(tensor.shape, ",", [&](std::int64_t dim) {
        const tensor::DimRange& current = *range++;
        return dim == tensor::unknownDim ? tensor::rangeText(current) : std::to_string(dim);
    });
}

std::string shorthand(const tensor::TensorDesc& tensor)
{
    std::string text = word(tensor.dtype.shortName()) + "[" + dimsText(tensor) + "]";
    if (tensor.format != tensor::Format()) {
        text += ":" + word(tensor.format.fullName());
    }
    if (tensor.originShape != tensor.shape || tensor.originFormat != tensor.format) {
        text += " from " + bracketed(tensor.originShape) + ":" + word(tensor.originFormat.fullName());
    }
    if (!tensor.shapeRange.empty() && !rangesFitInShape(tensor)) {
        text += " range " + rangesText(tensor.shapeRange);
    }
    if (tensor.storageFormatSet) {
        text += " storage_set";
    }
    return text;
}

std::string shorthand(const std::vector<tensor::TensorDesc>& tensors)
{
    return joined(tensors, ", ", [](const tensor::TensorDesc& tensor) { return shorthand(tensor); });
}

std::string shorthand(const Descriptor& descriptor)
{
    std::string text = word(descriptor.opType) + "(" + shorthand(descriptor.tensors);
    if (!descriptor.attributes.empty()) {
        text += "; " + joined(descriptor.attributes, ", ", [](const auto& attribute) {
            return word(attribute.first) + "=" + valueText(attribute.second);
        });
    }
    text += ")";
    if (!descriptor.outputs.empty()) {
        text += " -> (" + shorthand(descriptor.outputs) + ")";
    }
    if (!descriptor.scopeId.empty()) {
        text += " scope " + bracketed(descriptor.scopeId);
    }
    if (!descriptor.binaries.empty()) {
        text += " binaries " + binariesText(descriptor.binaries);
    }
    return text;
}

std::string briefText(const std::vector<tensor::TensorDesc>& tensors)
{
    return joined(tensors, ", ", [](tensor::TensorDesc tensor) {
        tensor.originShape = tensor.shape;
        tensor.originFormat = tensor.format;
        tensor.storageFormatSet = false;
        return shorthand(tensor);
    });
}

} // namespace ks::descriptor
