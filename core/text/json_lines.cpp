#include "core/text/json_lines.h"

#include "core/base/strings.h"

#include <nlohmann/json.hpp>

namespace ks::text {

bool isOneDocument(std::string_view head)
{
    head = trimmed(head);
    const std::size_t end = std::min(head.find_first_of("\r\n"), head.size());
    const std::string_view rest = trimmed(head.substr(end));
    // A record on one line closes there, and the next line starts with its own brace.
    return head.starts_with('[')
        || (head.starts_with('{') && !rest.empty() && !rest.starts_with('{') && !Json::accept(head.substr(0, end)));
}

Result<> readJsonRecords(const Path& path, const Task& task, const TakeJsonRecord& take)
{
    KS_TRY(stream, TextStream::open(path));
    if (isOneDocument(stream.head())) {
        KS_TRY(text, stream.whole(maxJsonBytes));
        KS_TRY(json, inFile(parseJson(text), stream.name()));
        const JsonField root(json);
        for (const JsonField& record : root.isList() ? *root.list() : std::vector{root}) {
            KS_CHECK(take(record, 0));
        }
        return {};
    }
    KS_CHECK(stream.forEachLine(task, [&](const TextStream::Line& line) -> Result<> {
        if (trimmed(line.text).empty()) {
            return {};
        }
        const auto json = inFile(parseJson(line.text, line.number), stream.name());
        return take(json.map([](const Json& value) { return JsonField(value); }), line.number);
    }));
    if (stream.damage()) {
        return Failure(*stream.damage());
    }
    return {};
}

std::vector<std::uint64_t> elementLines(std::string_view text)
{
    std::vector<std::uint64_t> lines;
    std::uint64_t line = 1;
    int depth = 0;
    bool quoted = false;
    bool awaited = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char character = text[at];
        if (character == '\n') {
            ++line;
        }
        if (awaited && character > ' ') {
            lines.push_back(line);
            awaited = false;
        }
        if (quoted || character == '"') {
            if (quoted && character == '\\') {
                ++at;
            }
            quoted = quoted != (character == '"');
            continue;
        }
        if (character == '[' || character == '{') {
            ++depth;
        } else if (character == ']' || character == '}') {
            --depth;
        }
        awaited = awaited || (depth == 1 && (character == '[' || character == ','));
    }
    return lines;
}

} // namespace ks::text
