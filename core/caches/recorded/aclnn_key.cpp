#include "core/caches/recorded/aclnn_key.h"

#include "core/base/strings.h"
#include <algorithm>

namespace ks::caches {

namespace {

/// Splits at each ", " that is in no brackets and has "name: " behind it.
std::vector<std::pair<std::string_view, std::string_view>> namedArguments(std::string_view text)
{
    const auto nameAt = [&](std::size_t start) {
        std::size_t end = start;
        while (end < text.size() && isNameCharacter(text[end])) {
            ++end;
        }
        return text.substr(end).starts_with(": ") ? text.substr(start, end - start) : std::string_view();
    };
    std::vector<std::pair<std::string_view, std::string_view>> arguments;
    std::size_t start = 0;
    const auto addUpTo = [&](std::size_t end) {
        const std::string_view name = nameAt(start);
        const std::size_t value = std::min(start + (name.empty() ? 0 : name.size() + 2), end);
        if (end > start) {
            arguments.emplace_back(name, trimmed(text.substr(value, end - value)));
        }
    };
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char each = text[at];
        if (each == '(' || each == '[') {
            ++depth;
        } else if (each == ')' || each == ']') {
            depth = std::max(depth - 1, 0);
        } else if (each == ',' && depth == 0 && text.substr(at).starts_with(", ") && !nameAt(at + 2).empty()) {
            addUpTo(at);
            start = at + 2;
        }
    }
    addUpTo(text.size());
    return arguments;
}

/// The value of one of a tensor's parts, without spaces.
std::string tensorPart(std::string_view tensor, std::string_view label)
{
    const std::string_view rest = after(tensor, label).value_or("");
    const std::size_t end = rest.starts_with('[') ? rest.find(']') : rest.find_first_of(",)");
    std::string value(rest.substr(0, rest.starts_with('[') && end != std::string_view::npos ? end + 1 : end));
    std::erase(value, ' ');
    return value;
}

void addTensor(AclnnKey& key, NameId parameter, std::string_view tensor, Names& names)
{
    const std::string view = tensorPart(tensor, "view_format = ");
    const std::string stored = tensorPart(tensor, "storage_format = ");
    const auto add = [&](MissCause kind, const std::string& value) {
        key.fields.push_back({parameter, kind, names.add(value)});
    };
    add(MissCause::Dtype, tensorPart(tensor, "data_type = "));
    add(MissCause::Format, view == stored ? view : view + "/" + stored);
    add(MissCause::Shape, tensorPart(tensor, "view_shape = "));
    add(MissCause::Strides, tensorPart(tensor, "view_strides = "));
    add(MissCause::Offset, tensorPart(tensor, "view_offset = "));
    add(MissCause::StorageShape, tensorPart(tensor, "storage_shape = "));
}

void addValue(AclnnKey& key, NameId parameter, std::string_view value, Names& names)
{
    if (value.starts_with("aclScalar(")) {
        key.fields.push_back({parameter, MissCause::Dtype, names.add(tensorPart(value, "data_type = "))});
        const std::string_view number = after(value, "value = ").value_or("");
        value = number.substr(0, number.rfind(')'));
    }
    // A handle or a buffer is logged by its address, which is no part of the key.
    key.fields.push_back({parameter, MissCause::Attribute, names.add(value.starts_with("0x") ? "address" : value)});
}

bool isSameField(const AclnnKey::Field& first, const AclnnKey::Field& second)
{
    return first.parameter == second.parameter && first.kind == second.kind;
}

std::string_view insideBrackets(std::string_view list)
{
    return list.size() >= 2 ? list.substr(1, list.size() - 2) : list;
}

/// Narrows a change of shape to its one dimension, if there is only one.
void narrowToDimension(ArgumentChange& change, Names& names)
{
    const std::vector<std::string_view> before = split(insideBrackets(names[change.before]), ',');
    const std::vector<std::string_view> now = split(insideBrackets(names[change.now]), ',');
    const auto [first, second] = std::ranges::mismatch(before, now);
    if (before.size() == now.size() && first != before.end() && std::equal(first + 1, before.end(), second + 1)) {
        change.dim = static_cast<std::uint32_t>(first - before.begin());
        change.before = names.add(*first);
        change.now = names.add(*second);
    }
}

} // namespace

AclnnKey parseAclnnArguments(std::string_view text, Names& names)
{
    constexpr std::string_view tensorMark = "aclTensor(";
    AclnnKey key;
    for (const auto& [name, value] : namedArguments(text)) {
        if (!contains(value, tensorMark)) {
            addValue(key, names.add(name), value, names);
            continue;
        }
        std::size_t position = 0;
        for (auto rest = after(value, tensorMark); rest; rest = after(*rest, tensorMark)) {
            const std::string element = value.starts_with(tensorMark) ? "" : "[" + std::to_string(position++) + "]";
            addTensor(key, names.add(std::string(name) + element), rest->substr(0, rest->find(tensorMark)), names);
        }
    }
    return key;
}

std::string shapeCellOf(const AclnnKey& key, const Names& names)
{
    std::vector<std::string_view> shapes;
    for (const AclnnKey::Field& field : key.fields) {
        if (field.kind == MissCause::Shape) {
            shapes.push_back(insideBrackets(names[field.value]));
        }
    }
    return joined(shapes, ";");
}

std::pair<std::size_t, std::size_t> distanceBetween(const AclnnKey& first, const AclnnKey& second)
{
    if (!std::ranges::equal(first.fields, second.fields, isSameField)) {
        return {SIZE_MAX, 0};
    }
    std::pair<std::size_t, std::size_t> distance;
    std::optional<NameId> lastParameter;
    for (std::size_t index = 0; index < first.fields.size(); ++index) {
        if (const AclnnKey::Field& field = first.fields[index]; field.value != second.fields[index].value) {
            distance.first += std::exchange(lastParameter, field.parameter) != field.parameter ? 1U : 0U;
            ++distance.second;
        }
    }
    return distance;
}

RecordedMiss firstDifference(const AclnnKey& before, const AclnnKey& now, Names& names)
{
    const auto [held, asked] = std::ranges::mismatch(before.fields, now.fields, isSameField);
    if (held != before.fields.end() || asked != now.fields.end()) {
        // A list has another length, or a tensor stands where there was none.
        const bool isNew = asked != now.fields.end()
            && std::ranges::count(before.fields, asked->parameter, &AclnnKey::Field::parameter) == 0;
        return {.cause = MissCause::Attribute,
            .change = {.parameter = isNew || held == before.fields.end() ? asked->parameter : held->parameter}};
    }
    RecordedMiss miss;
    for (std::size_t index = 0; index < now.fields.size(); ++index) {
        const AclnnKey::Field& field = now.fields[index];
        if (field.value != before.fields[index].value && field.kind < miss.cause) {
            miss = {
                field.kind, {.parameter = field.parameter, .before = before.fields[index].value, .now = field.value}};
        }
    }
    if (miss.cause == MissCause::Shape) {
        narrowToDimension(miss.change, names);
    }
    return miss;
}

} // namespace ks::caches
