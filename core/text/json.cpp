#include "core/text/json.h"

#include "core/base/strings.h"
#include "core/text/json_events.h"
#include "core/text/text_codec.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <set>
#include <utility>

namespace ks::text {
namespace {

SourceLocation locationIn(std::string_view text, std::size_t offset, std::uint64_t firstLine)
{
    const std::string_view before = text.substr(0, offset);
    return {.line = firstLine + static_cast<std::uint64_t>(std::ranges::count(before, '\n')),
        .column = before.size() - (before.rfind('\n') + 1) + 1};
}

/// nlohmann parses any depth, but copies and prints by recursion; so depth is refused before a tree exists.
std::optional<std::size_t> tooDeepAt(std::string_view text)
{
    std::int64_t depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char character = text[i];
        if (quoted) {
            if (character == '\\') {
                ++i;
            }
            quoted = character != '"';
        } else if (character == '"') {
            quoted = true;
        } else if (character == ']' || character == '}') {
            --depth;
        } else if ((character == '[' || character == '{') && ++depth > maxJsonDepth) {
            return i;
        }
    }
    return std::nullopt;
}

/// Drops the library's code and position, and its quotation of the input, which can be the whole file.
std::string reasonOf(const Json::exception& error)
{
    std::string_view reason = error.what();
    const std::size_t dash = reason.find(" - ");
    reason.remove_prefix(dash != std::string_view::npos ? dash + 3 : reason.find("] ") + 2);
    return std::string(reason.substr(0, std::min<std::size_t>(reason.find("; last read"), 120)));
}

/// What people type into JSON, of which the library says only "invalid literal".
std::optional<Text> typoAt(std::string_view text, std::size_t offset)
{
    const std::string_view rest = text.substr(std::min(offset, text.size()));
    const auto startsWith = [&](std::initializer_list<std::string_view> starts) {
        return std::ranges::any_of(starts, [&](std::string_view start) { return rest.starts_with(start); });
    };
    if (trimmed(text).empty()) {
        return Text::tr("it is empty");
    }
    if (startsWith({"/*"}) && rest.find("*/", 2) == std::string_view::npos) {
        return Text::tr("this comment has no */ at its end");
    }
    if (startsWith({"//", "/*", "#"})) {
        return Text::tr("JSON has no comments");
    }
    if (startsWith({"```"})) {
        return Text::tr("remove the code fence around it");
    }
    if (startsWith({"]", "}"}) && trimmed(text.substr(0, offset)).ends_with(',')) {
        return Text::tr("remove the comma before this bracket");
    }
    if (startsWith({"'", "“", "”", "‘"})) {
        return Text::tr("text takes plain double quotes");
    }
    if (startsWith({"，", "：", "［", "］", "｛", "｝", "\u00A0", "\u3000"})) {
        return Text::tr("this is full-width punctuation or a special space");
    }
    if (startsWith({"NaN", "Infinity"})) {
        return Text::tr("JSON has no NaN or Infinity");
    }
    if (startsWith({"True", "TRUE", "False", "FALSE", "None", "NULL"})) {
        return Text::tr("write true, false or null, in lower case");
    }
    return std::nullopt;
}

/// Not nlohmann's parser with a callback, which walks a whole list after each object in it.
class RepeatedKeyFinder : public JsonEvents {
public:
    std::optional<std::string> repeated;

    bool start_object(std::size_t /*size*/) override
    {
        m_open.emplace_back();
        return true;
    }

    bool end_object() override
    {
        m_open.pop_back();
        return true;
    }

    bool key(std::string& name) override
    {
        if (!m_open.back().insert(name).second) {
            repeated = name;
        }
        return !repeated;
    }

private:
    std::vector<std::set<std::string>> m_open;
};

} // namespace

Result<Json> parseJson(std::string_view text, std::uint64_t firstLine)
{
    if (const auto offset = tooDeepAt(text)) {
        return fail(ErrorKind::Limit, Text::tr("JSON is nested deeper than the limit of %1 levels", maxJsonDepth),
            locationIn(text, *offset, firstLine));
    }
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        return badInput(
            Text::tr("not valid JSON: %1", typoAt(text, error.byte - 1).value_or(Text::of(reasonOf(error)))),
            locationIn(text, error.byte - 1, firstLine));
    } catch (const Json::exception& error) {
        return badInput(Text::tr("not valid JSON: %1", reasonOf(error)), {.line = firstLine});
    }
}

std::optional<std::string> repeatedKeyIn(std::string_view text)
{
    RepeatedKeyFinder finder;
    Json::sax_parse(text, &finder);
    return finder.repeated;
}

Result<Json> readJsonFile(const Path& path)
{
    KS_TRY(text, readTextFile(path, maxJsonBytes));
    return inFile(parseJson(text), path);
}

std::string oneLine(const Json& value)
{
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string oneLine(const JsonOut& value)
{
    return value.dump(-1, ' ', false, JsonOut::error_handler_t::replace);
}

std::string indented(const JsonOut& value)
{
    return value.dump(2, ' ', false, JsonOut::error_handler_t::replace) + "\n";
}

const Json* member(const Json& object, std::string_view key)
{
    const auto found = object.find(key);
    return found == object.end() ? nullptr : &*found;
}

const Json* member(const Json* object, std::string_view key)
{
    return object ? member(*object, key) : nullptr;
}

std::optional<std::string> asString(const Json* value)
{
    return value && value->is_string() ? std::optional(value->get<std::string>()) : std::nullopt;
}

std::optional<std::int64_t> asInteger(const Json* value)
{
    if (value && value->is_number_float()) {
        const auto number = value->get<double>();
        if (std::abs(number) <= 0x1p53 && number == std::trunc(number)) {
            return static_cast<std::int64_t>(number);
        }
    }
    if (!value || !value->is_number_integer()
        || (value->is_number_unsigned() && !std::in_range<std::int64_t>(value->get<std::uint64_t>()))) {
        return std::nullopt;
    }
    return value->get<std::int64_t>();
}

std::optional<std::vector<std::int64_t>> asIntegers(const Json* value)
{
    if (!value || !value->is_array()) {
        return std::nullopt;
    }
    std::vector<std::int64_t> numbers;
    for (const Json& element : *value) {
        const auto number = asInteger(&element);
        if (!number) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    return numbers;
}

std::span<const Json> asList(const Json* value)
{
    return value && value->is_array() ? std::span(value->get_ref<const Json::array_t&>()) : std::span<const Json>();
}

OutlineNode outlineOf(const Json& value, std::string name)
{
    OutlineNode node{std::move(name)};
    const bool flatList = value.is_array() && std::ranges::none_of(asList(&value), &Json::is_structured);
    if (!value.is_structured() || value.empty() || flatList) {
        node.value = oneLine(value);
        return node;
    }
    for (const auto& item : value.items()) {
        node.children.push_back(outlineOf(item.value(), value.is_array() ? "[" + item.key() + "]" : item.key()));
    }
    return node;
}

} // namespace ks::text
