#pragma once

#include "core/os/file.h"

#include <nlohmann/json_fwd.hpp>

#include <span>

namespace ks {

/// nlohmann finds it by this name, and writes a path as its text.
template <class Json>
void to_json(Json& json, const Path& path) // NOLINT(readability-identifier-naming)
{
    json = path.utf8();
}

} // namespace ks

namespace ks::text {

using Json = nlohmann::json;
/// For output, where the order of keys helps the reader.
using JsonOut = nlohmann::ordered_json;

constexpr std::uint64_t maxJsonBytes = 64 * os::mebibyte;
constexpr int maxJsonDepth = 64;

/// `firstLine` is the line of the file at which the text starts.
Result<Json> parseJson(std::string_view text, std::uint64_t firstLine = 1);
/// The first key that one object has twice, in a text that parses.
std::optional<std::string> repeatedKeyIn(std::string_view text);
Result<Json> readJsonFile(const Path& path);

/// Bytes that are not UTF-8 become U+FFFD.
std::string oneLine(const Json& value);
std::string oneLine(const JsonOut& value);
std::string indented(const JsonOut& value);

/// Lenient look-ups for other programs' files: a missing key, a wrong type and a non-object all give nothing.
const Json* member(const Json& object, std::string_view key);
const Json* member(const Json* object, std::string_view key);
std::optional<std::string> asString(const Json* value);
/// Also one that is spelled 8.0 or 1e3.
std::optional<std::int64_t> asInteger(const Json* value);
std::optional<std::vector<std::int64_t>> asIntegers(const Json* value);
/// The elements of a list; none for anything else.
std::span<const Json> asList(const Json* value);

/// A JSON document as a tree of text, for showing and comparing.
struct OutlineNode {
    std::string name;
    std::string value; ///< empty when it has children
    std::vector<OutlineNode> children;
};
OutlineNode outlineOf(const Json& value, std::string name = {});

} // namespace ks::text
