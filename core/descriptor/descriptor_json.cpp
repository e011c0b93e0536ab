#include "core/descriptor/descriptor_json.h"

#include "core/base/bytes.h"

#include <nlohmann/json.hpp>

namespace ks::descriptor {
namespace {

/// Logs give types and formats as numbers, so both spellings are taken.
Result<std::string> nameOrNumber(const text::JsonField& field)
{
    if (const auto number = field.integer()) {
        return std::to_string(*number);
    }
    return field.string();
}

Result<tensor::Format> readFormat(const text::JsonField& name, const text::JsonField& c0, tensor::Format format)
{
    if (name) {
        KS_TRY(text, nameOrNumber(name));
        format = tensor::Format::named(text);
    }
    if (!c0) {
        return format;
    }
    KS_TRY(size, c0.unsignedInteger());
    if (const auto sized = format.withC0(size)) {
        return *sized;
    }
    return c0.expected(Text::tr("a power of two"));
}

Result<tensor::DimRange> readRange(const text::JsonField& field)
{
    KS_TRY(bounds, field.list());
    if (bounds.size() != 2) {
        return field.expected(Text::tr("[lowest, highest]"));
    }
    tensor::DimRange range{0, tensor::DimRange::unbounded};
    KS_SET(range.low, bounds[0].integer());
    if (bounds[1]) {
        KS_SET(range.high, bounds[1].integer());
    }
    return range;
}

Result<tensor::TensorDesc> readTensor(const text::JsonField& field)
{
    KS_CHECK(field.expectObject({"dtype", "shape", "format", "origin_format", "origin_shape", "shape_range", "c0",
        "origin_c0", "storage_set"}));
    tensor::TensorDesc tensor;
    KS_TRY(dtype, nameOrNumber(field["dtype"]));
    tensor.dtype = tensor::DataType::named(dtype);
    const text::JsonField shape = field["shape"];
    if (!shape) {
        return shape.expected(Text::tr("a list of dimensions"));
    }
    KS_SET(tensor.shape, shape.listOf(&text::JsonField::integer));
    tensor.originShape = tensor.shape;
    if (const text::JsonField origin = field["origin_shape"]) {
        KS_SET(tensor.originShape, origin.listOf(&text::JsonField::integer));
    }
    KS_SET(tensor.format, readFormat(field["format"], field["c0"], tensor::Format()));
    KS_SET(tensor.originFormat, readFormat(field["origin_format"], field["origin_c0"], tensor.format));
    KS_SET(tensor.shapeRange, field["shape_range"].listOf(readRange));
    if (field["storage_set"]) {
        KS_TRY(set, field["storage_set"].boolean());
        tensor.storageFormatSet = set && tensor.format == tensor.originFormat;
    }
    return tensor;
}

Result<std::string> readBinary(const text::JsonField& field)
{
    KS_TRY(digits, field.stringOr(""));
    if (auto bytes = fromHex(digits)) {
        return std::move(*bytes);
    }
    return field.expected(Text::tr("pairs of hex digits"));
}

Result<Attributes> readAttributes(const text::JsonField& field)
{
    KS_TRY(members, field.members());
    Attributes attributes;
    for (const auto& [name, attribute] : members) {
        auto value = valueFromJson(attribute.json());
        if (!value) {
            return attribute.expected(Text::tr("a number, a string, true, false or a list"));
        }
        if (!value->isNull()) {
            attributes.emplace(name, std::move(*value));
        }
    }
    return attributes;
}

text::JsonOut tensorsToJson(const std::vector<tensor::TensorDesc>& tensors)
{
    text::JsonOut list = text::JsonOut::array();
    for (const tensor::TensorDesc& tensor : tensors) {
        text::JsonOut& json = list.emplace_back();
        json["dtype"] = tensor.dtype.name();
        json["format"] = tensor.format.name();
        json["origin_format"] = tensor.originFormat.name();
        json["shape"] = tensor.shape;
        json["origin_shape"] = tensor.originShape;
        json["shape_range"] = text::JsonOut::array();
        for (const tensor::DimRange& range : tensor.shapeRange) {
            json["shape_range"].push_back(text::JsonOut::array({range.low, range.high}));
        }
        if (tensor.format.c0() != 0) {
            json["c0"] = tensor.format.c0();
        }
        if (tensor.originFormat.c0() != 0) {
            json["origin_c0"] = tensor.originFormat.c0();
        }
        if (tensor.storageFormatSet) {
            json["storage_set"] = true;
        }
    }
    return list;
}

} // namespace

Result<Entry> entryFromJson(const text::JsonField& json)
{
    // Other keys may stand beside a descriptor's, as in a program's own log, unless they look like a typo.
    KS_TRY(members, json.members());
    for (const auto& [key, field] : members) {
        for (const std::string_view typo : {"inputs", "input", "tensor", "output", "attrs", "attribute", "scope"}) {
            if (key == typo) {
                return field.invalid(Text::tr("unknown key; the keys here are %1",
                    Text::of("op_type, tensors, outputs, attributes, scope_id, binaries, name")));
            }
        }
    }
    Entry entry;
    Descriptor& descriptor = entry.descriptor;
    KS_SET(descriptor.opType, json["op_type"].string());
    KS_SET(descriptor.tensors, json["tensors"].listOf(readTensor));
    KS_SET(descriptor.outputs, json["outputs"].listOf(readTensor));
    KS_SET(descriptor.attributes, readAttributes(json["attributes"]));
    KS_SET(descriptor.scopeId, json["scope_id"].listOf(&text::JsonField::unsignedInteger));
    KS_SET(descriptor.binaries, json["binaries"].listOf(readBinary));
    entry.name = json["name"].string().value_or("");
    return entry;
}

text::JsonOut toJson(const Descriptor& descriptor)
{
    text::JsonOut json;
    json["op_type"] = descriptor.opType;
    json["attributes"] = text::JsonOut::object();
    json["scope_id"] = descriptor.scopeId;
    json["binaries"] = text::JsonOut::array();
    json["tensors"] = tensorsToJson(descriptor.tensors);
    json["outputs"] = tensorsToJson(descriptor.outputs);
    for (const auto& [name, value] : descriptor.attributes) {
        json["attributes"][name] = toJson(value);
    }
    for (const std::string& binary : descriptor.binaries) {
        json["binaries"].push_back(toHex(binary));
    }
    return json;
}

text::JsonOut toJson(const Entry& entry)
{
    text::JsonOut json = toJson(entry.descriptor);
    if (!entry.name.empty()) {
        json["name"] = entry.name;
    }
    if (!entry.source.path.empty()) {
        json["source"]["path"] = entry.source.path;
        json["source"]["line"] = entry.source.line > 0 ? text::JsonOut(entry.source.line) : text::JsonOut();
    }
    return json;
}

} // namespace ks::descriptor
