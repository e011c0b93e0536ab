#include "core/artifacts/om/graph.h"

#include "core/base/overloaded.h"
#include "core/base/strings.h"
#include "core/descriptor/shorthand.h"

#include <zlib.h>

#include <array>

namespace ks::artifacts::om {
namespace {

constexpr std::size_t longestName = 64;
constexpr std::size_t longestText = 2000;

tensor::DataType dataTypeOf(const Tensor& tensor)
{
    // ge::DataType numbers in the order of the protobuf's enumeration; from 32 on, it is one behind.
    constexpr auto numbers = std::to_array<std::int64_t>({28, 0, 1, 2, 4, 6, 7, 3, 9, 8, 10, 12, 11, 13, 14, 15, 16, 17,
        18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42});
    std::int64_t code = tensor.dtype;
    if (const auto special = attributeAs<std::int64_t>(tensor.attributes, "__tensor_desc_data_type__")) {
        code = *special;
        if (code == 13) {
            code = 25;
        } else if (code == 33) {
            code = 32;
        }
    }
    return code >= 0 && code < std::ssize(numbers)
        ? tensor::DataType::numbered(numbers.at(static_cast<std::size_t>(code)))
        : tensor::DataType::named("proto_" + std::to_string(code));
}

std::optional<tensor::Format> formatOf(const Attributes& attributes, std::string_view numberKey, std::string_view name)
{
    if (const auto number = attributeAs<std::int64_t>(attributes, numberKey)) {
        return tensor::Format::numbered(static_cast<std::uint32_t>(*number));
    }
    return name.empty() ? std::nullopt : std::optional(tensor::Format::named(name.substr(0, longestName)));
}

template <class Items, class Spell>
std::string listText(const Items& items, Spell spell)
{
    std::string text;
    for (const auto& item : items) {
        if (text.size() > longestText) {
            return text + ", …";
        }
        text += (text.empty() ? "" : ", ") + spell(item);
    }
    return text;
}

/// Says whether a blob was among it.
bool addToChecksum(const AttributeValue& value, uLong& sum)
{
    const auto add = [&](std::string_view bytes) {
        const std::uint64_t size = bytes.size();
        sum = crc32_z(sum, reinterpret_cast<const Bytef*>(&size), sizeof(size));
        // zlib starts again when it is given a null pointer, which an empty view may hold.
        if (!bytes.empty()) {
            sum = crc32_z(sum, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
        }
    };
    bool hasBlob = false;
    std::visit(Overloaded{
                   [&](std::string_view text) { add(text); },
                   [&](const AttributeValue::Blob& blob) {
                       add(blob.bytes);
                       hasBlob = true;
                   },
                   [&](const AttributeValue::List& list) {
                       for (const AttributeValue& element : list) {
                           hasBlob |= addToChecksum(element, sum);
                       }
                   },
                   [&](const Attributes& attributes) {
                       for (const Attribute& each : attributes) {
                           add(each.name);
                           hasBlob |= addToChecksum(each.value, sum);
                       }
                   },
                   [&](const auto&) { add(attributeText(value)); },
               },
        value.held);
    return hasBlob;
}

} // namespace

const AttributeValue* findAttribute(const Attributes& attributes, std::string_view name)
{
    const auto found = std::ranges::lower_bound(attributes, name, {}, &Attribute::name);
    return found != attributes.end() && found->name == name ? &found->value : nullptr;
}

std::string attributeText(const AttributeValue& value)
{
    const auto named = [](const Attribute& each) {
        return std::string(each.name.substr(0, longestText)) + "=" + attributeText(each.value);
    };
    return std::visit(
        Overloaded{
            [](std::monostate) { return std::string(); },
            [](std::string_view text) { return abridged(text, longestText); },
            [](std::int64_t number) { return std::to_string(number); },
            [](float number) { return shortest(number); },
            [](bool flag) { return std::string(flag ? "true" : "false"); },
            [](const AttributeValue::Blob& blob) { return "bytes[" + std::to_string(blob.bytes.size()) + "]"; },
            [](const AttributeValue::Opaque& opaque) {
                return std::string(opaque.kind) + "[" + std::to_string(opaque.size) + "]";
            },
            [](const tensor::DataType& type) { return type.name(); },
            [](const AttributeValue::List& list) { return "[" + listText(list, attributeText) + "]"; },
            [&](const Attributes& attributes) { return "{" + listText(attributes, named) + "}"; },
            [](const std::shared_ptr<Tensor>& tensor) { return descriptor::shorthand(describe(*tensor)); },
        },
        value.held);
}

std::string distinctText(const AttributeValue& value)
{
    const std::string text = attributeText(value);
    uLong sum = 0;
    const bool leavesOut = addToChecksum(value, sum) || contains(text, "…");
    return leavesOut ? text + " (CRC " + std::to_string(sum) + ")" : text;
}

tensor::TensorDesc describe(const Tensor& tensor)
{
    const Attributes& attributes = tensor.attributes;
    tensor::TensorDesc desc{dataTypeOf(tensor)};
    desc.format = formatOf(attributes, "format_for_int", tensor.format).value_or(tensor::Format());
    desc.originFormat =
        formatOf(attributes, "origin_format_for_int", textAttribute(attributes, "origin_format")).value_or(desc.format);
    desc.shape = tensor.shape;
    const AttributeValue* origin = findAttribute(attributes, "origin_shape");
    desc.originShape = origin ? elementsOf<std::int64_t>(origin) : tensor.shape;
    for (const auto& row : elementsOf<AttributeValue::List>(findAttribute(attributes, "shape_range"))) {
        const AttributeValue wrapped{row};
        if (const auto bounds = elementsOf<std::int64_t>(&wrapped); bounds.size() == 2) {
            desc.shapeRange.push_back({bounds[0], bounds[1]});
        }
    }
    return desc;
}

bool isPlaceholder(const tensor::TensorDesc& tensor)
{
    return tensor.isAbsent() && tensor.format.name() == "RESERVED";
}

} // namespace ks::artifacts::om
