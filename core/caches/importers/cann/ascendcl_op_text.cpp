#include "core/caches/importers/cann/ascendcl_op_text.h"

#include "core/base/strings.h"
#include "core/caches/match/ascendcl_view.h"
#include "core/descriptor/shorthand.h"

#include <cmath>

namespace ks::caches {
namespace {

/// Splits at the commas that are outside brackets.
std::vector<std::string_view> topLevelParts(std::string_view text)
{
    std::vector<std::string_view> parts;
    int depth = 0;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const char character = at < text.size() ? text[at] : ',';
        if (character == '[') {
            ++depth;
        } else if (character == ']') {
            --depth;
        }
        if (character == ',' && (depth <= 0 || at == text.size())) {
            parts.push_back(text.substr(start, at - start));
            start = at + 1;
        }
    }
    return parts;
}

/// "a = 1, b = x,y": a part without " = " belongs to the value before it, since strings have no quotes.
std::map<std::string_view, std::string_view> namedParts(std::string_view text)
{
    std::map<std::string_view, std::string_view> named;
    std::string_view* last = nullptr;
    for (const std::string_view part : topLevelParts(text)) {
        if (const std::size_t equals = part.find(" ="); equals != std::string_view::npos) {
            last = &(named[trimmed(part.substr(0, equals))] = part.substr(equals + 2));
        } else if (last) {
            *last = {last->begin(), part.end()};
        }
    }
    for (auto& each : named) {
        each.second = trimmed(each.second);
    }
    return named;
}

descriptor::Value untypedValue(std::string_view text, int depth = 0)
{
    text = trimmed(text);
    if (text.starts_with('[') && text.ends_with(']') && depth < 4) {
        descriptor::Value::List list;
        if (const std::string_view inside = trimmed(text.substr(1, text.size() - 2)); !inside.empty()) {
            for (const std::string_view part : topLevelParts(inside)) {
                list.push_back(untypedValue(part, depth + 1));
            }
        }
        return {std::move(list)};
    }
    if (text == "True" || text == "False") {
        return {text == "True"};
    }
    if (const auto whole = parseNumber<std::int64_t>(text)) {
        return {*whole};
    }
    const auto real = parseNumber<double>(text);
    return real && std::isfinite(*real) ? descriptor::Value{*real} : descriptor::Value{std::string(text)};
}

std::optional<std::vector<tensor::DimRange>> rangesOf(std::string_view text)
{
    if (!text.starts_with('[') || !text.ends_with(']')) {
        return std::nullopt;
    }
    std::vector<tensor::DimRange> ranges;
    for (const std::string_view part : topLevelParts(text.substr(1, text.size() - 2))) {
        const auto bounds = descriptor::parseDims(part);
        if (bounds && bounds->size() == 2) {
            ranges.push_back({bounds->front(), bounds->back()});
        } else if (!trimmed(part).empty()) {
            return std::nullopt;
        }
    }
    return ranges;
}

std::optional<tensor::Dims> closedDims(std::string_view text)
{
    const auto dims = descriptor::parseDims(text);
    return dims && text.ends_with(']') ? std::optional(*dims) : std::nullopt;
}

/// Returns whether its text is whole. One that is cut still counts if its shape precedes the cut.
bool addTensor(std::string_view text, bool output, descriptor::Descriptor& descriptor)
{
    auto fields = namedParts(text);
    const auto number = [&](std::string_view name) { return parseNumber<std::int64_t>(fields[name]); };
    const auto formatOf = [](std::int64_t value) {
        return value < 0 ? tensor::Format::named("RESERVED")
                         : tensor::Format::numbered(static_cast<std::uint32_t>(value));
    };
    const auto dtype = number("DataType");
    const auto format = number("Format");
    const auto storage = number("StorageFormat");
    const auto shape = closedDims(fields["Shape"]);
    if (!dtype || !format || !storage || !shape) {
        return false;
    }
    const auto stored = closedDims(fields["StorageShape"]);
    const auto ranges = rangesOf(fields["shapeRange"]);
    const bool hasStorage = *storage != -1;
    tensor::TensorDesc tensor{.dtype = *dtype == -1 ? tensor::DataType() : tensor::DataType::numbered(*dtype),
        .format = formatOf(hasStorage ? *storage : *format),
        .originFormat = formatOf(*format),
        .shape = hasStorage ? stored.value_or(*shape) : *shape,
        .originShape = *shape,
        .shapeRange = ranges.value_or(std::vector<tensor::DimRange>())};
    tensor.storageFormatSet = hasStorage && tensor.format == tensor.originFormat;
    if (!ranges && tensor.isDynamic()) {
        return false;
    }
    auto& tensors = output ? descriptor.outputs : descriptor.tensors;
    for (const std::string_view flag : {TensorFlag::memoryType, TensorFlag::constant}) {
        if (const std::int64_t value = number(flag).value_or(0); value != 0) {
            descriptor.attributes[TensorFlag{output, tensors.size(), flag}.attribute()] = {value};
        }
    }
    tensors.push_back(std::move(tensor));
    return stored && ranges && number(TensorFlag::memoryType);
}

descriptor::Unrecorded::Cut addTensors(std::string_view text, descriptor::Descriptor& descriptor)
{
    constexpr std::string_view tensorMark = "putDesc[";
    constexpr std::string_view fieldsMark = "[TensorDesc] ";
    for (std::size_t at = text.find(tensorMark); at != std::string_view::npos;) {
        const std::size_t next = text.find(tensorMark, at + 1);
        std::string_view one = text.substr(at, next - at);
        const bool output = text.substr(0, at).ends_with("Out");
        one = one.substr(0, next == std::string_view::npos ? one.find_last_not_of(", ") + 1 : one.rfind(' '));
        const std::size_t fields = one.find(fieldsMark);
        if (fields == std::string_view::npos
            || !addTensor(one.substr(fields + fieldsMark.size()), output, descriptor)) {
            return output ? descriptor::Unrecorded::Cut::InOutputs : descriptor::Unrecorded::Cut::InInputs;
        }
        at = next;
    }
    return descriptor::Unrecorded::Cut::Nowhere;
}

descriptor::Unrecorded::Cut addAttributes(std::string_view text, descriptor::Descriptor& descriptor)
{
    const std::size_t close = text.rfind('}');
    // Of a cut text, an attribute is whole only if the name of another follows it.
    const std::size_t lastName = text.rfind(" = ");
    const std::size_t lastComma = lastName == std::string_view::npos ? lastName : text.rfind(", ", lastName);
    const std::size_t wholeEnd = lastComma == std::string_view::npos ? 0 : lastComma;
    for (const auto& [name, value] : namedParts(text.substr(0, close == std::string_view::npos ? wholeEnd : close))) {
        descriptor.attributes[std::string(name)] = untypedValue(value);
    }
    return close == std::string_view::npos ? descriptor::Unrecorded::Cut::InAttributes
                                           : descriptor::Unrecorded::Cut::Nowhere;
}

constexpr std::string_view typeMark = "OpType: ";

} // namespace

std::optional<descriptor::Descriptor> parseAscendClOp(std::string_view text, bool mustGoOn)
{
    constexpr std::string_view attributeMark = "Attr: {";
    const std::size_t typeEnd = text.find(',');
    if (!text.starts_with(typeMark) || typeEnd == std::string_view::npos) {
        return std::nullopt;
    }
    descriptor::Descriptor descriptor{std::string(text.substr(typeMark.size(), typeEnd - typeMark.size()))};
    descriptor.unrecorded = {.constants = true, .attributeTypes = true};
    const std::string_view rest = text.substr(typeEnd);
    const std::size_t attributes = rest.find(attributeMark);
    descriptor::Unrecorded::Cut cut = addTensors(rest.substr(0, attributes), descriptor);
    if (cut == descriptor::Unrecorded::Cut::Nowhere && attributes != std::string_view::npos) {
        cut = addAttributes(rest.substr(attributes + attributeMark.size()), descriptor);
    } else if (cut == descriptor::Unrecorded::Cut::Nowhere && mustGoOn) {
        cut =
            descriptor.outputs.empty() ? descriptor::Unrecorded::Cut::InInputs : descriptor::Unrecorded::Cut::InOutputs;
    }
    descriptor.unrecorded.cut = cut;
    return descriptor;
}

std::optional<std::string_view> ascendClOpTextIn(std::string_view pasted)
{
    const std::size_t start = pasted.find(typeMark);
    if (start == std::string_view::npos || pasted.find("[TensorDesc]", start) == std::string_view::npos) {
        return std::nullopt;
    }
    return trimmed(pasted.substr(start));
}

} // namespace ks::caches
