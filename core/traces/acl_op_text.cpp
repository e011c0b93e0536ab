#include "core/traces/acl_op_text.h"

#include "core/base/strings.h"
#include "core/cache/shorthand.h"

#include <cmath>

namespace ks {
namespace {

/// Splits at the commas that are outside brackets.
std::vector<std::string_view> topLevelParts(std::string_view text)
{
    std::vector<std::string_view> parts;
    int depth = 0;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const char character = at < text.size() ? text[at] : ',';
        depth += character == '[' ? 1 : character == ']' ? -1 : 0;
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

Value untypedValue(std::string_view text, int depth = 0)
{
    text = trimmed(text);
    if (text.starts_with('[') && text.ends_with(']') && depth < 4) {
        Value::List list;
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
    return real && std::isfinite(*real) ? Value{*real} : Value{std::string(text)};
}

std::optional<std::vector<DimRange>> rangesOf(std::string_view text)
{
    if (!text.starts_with('[') || !text.ends_with(']')) {
        return std::nullopt;
    }
    std::vector<DimRange> ranges;
    for (const std::string_view part : topLevelParts(text.substr(1, text.size() - 2))) {
        const auto bounds = parseDims(part);
        if (bounds && bounds->size() == 2) {
            ranges.push_back({bounds->front(), bounds->back()});
        } else if (!trimmed(part).empty()) {
            return std::nullopt;
        }
    }
    return ranges;
}

bool addTensor(std::string_view text, bool output, Descriptor& descriptor)
{
    auto fields = namedParts(text);
    const auto number = [&](std::string_view name) { return parseNumber<std::int64_t>(fields[name]); };
    const auto formatOf = [](std::int64_t value) {
        return value < 0 ? Format::named("RESERVED") : Format::numbered(static_cast<std::uint32_t>(value));
    };
    const auto shape = parseDims(fields["Shape"]);
    const auto stored = parseDims(fields["StorageShape"]);
    const auto ranges = rangesOf(fields["shapeRange"]);
    if (!number("DataType") || !number("Format") || !number("StorageFormat") || !shape || !stored || !ranges
        || !number("memtype")) {
        return false;
    }
    const bool hasStorage = number("StorageFormat") != -1;
    auto& tensors = output ? descriptor.outputs : descriptor.tensors;
    for (const char* flag : {"memtype", "isConst"}) {
        if (const std::int64_t value = number(flag).value_or(0); value != 0) {
            descriptor.attributes[(output ? "output " : "input ") + std::to_string(tensors.size()) + " " + flag] = {
                value};
        }
    }
    tensors.push_back({number("DataType") == -1 ? DataType() : DataType::numbered(*number("DataType")),
        formatOf(*number(hasStorage ? "StorageFormat" : "Format")), formatOf(*number("Format")),
        hasStorage ? *stored : *shape, *shape, *ranges});
    return true;
}

} // namespace

std::optional<AclOp> parseAclOp(std::string_view text)
{
    constexpr std::string_view typeMark = "OpType: ";
    constexpr std::string_view tensorMark = "putDesc[";
    constexpr std::string_view fieldsMark = "[TensorDesc] ";
    constexpr std::string_view attributeMark = "Attr: {";
    const std::size_t typeEnd = text.find(',');
    if (!text.starts_with(typeMark) || typeEnd == std::string_view::npos) {
        return std::nullopt;
    }
    AclOp op{{std::string(text.substr(typeMark.size(), typeEnd - typeMark.size()))}};
    const std::size_t attributesAt = text.find(attributeMark);
    const std::string_view tensors = text.substr(0, attributesAt);
    for (std::size_t at = tensors.find(tensorMark, typeEnd); at != std::string_view::npos && op.whole;) {
        const std::size_t next = tensors.find(tensorMark, at + 1);
        std::string_view one = tensors.substr(at, next - at);
        const bool output = tensors.substr(0, at).ends_with("Out");
        one = one.substr(0, next == std::string_view::npos ? one.find_last_not_of(", ") + 1 : one.rfind(' '));
        const std::size_t fields = one.find(fieldsMark);
        op.whole = fields != std::string_view::npos
            && addTensor(one.substr(fields + fieldsMark.size()), output, op.descriptor);
        at = next;
    }
    if (attributesAt != std::string_view::npos) {
        const std::string_view rest = text.substr(attributesAt + attributeMark.size());
        const std::size_t close = rest.rfind('}');
        op.whole = op.whole && close != std::string_view::npos;
        for (const auto& [name, value] : namedParts(op.whole ? rest.substr(0, close) : "")) {
            op.descriptor.attributes[std::string(name)] = untypedValue(value);
        }
    }
    return op;
}

} // namespace ks
