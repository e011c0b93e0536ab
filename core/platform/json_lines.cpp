#include "core/platform/json_lines.h"

#include "core/base/strings.h"
#include "core/platform/text_codec.h"

#include <nlohmann/json.hpp>

namespace ks {
namespace {

/// A record on one line closes there, and the next line starts with its own brace.
bool isOneDocument(std::string_view text)
{
    text = trimmed(text);
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    const std::string_view rest = trimmed(text.substr(end));
    return text.starts_with('[')
        || (text.starts_with('{') && !rest.empty() && !rest.starts_with('{') && !Json::accept(text.substr(0, end)));
}

Result<> readDocument(std::string_view text, const Path& path, const TakeJsonRecord& take)
{
    if (text.size() > maxJsonBytes) {
        return fail(ErrorKind::Limit,
            Text::tr("one JSON document is limited to %1 bytes; write one record a line", maxJsonBytes),
            {path.native()});
    }
    KS_TRY(json, inFile(parseJson(text), path));
    const JsonField root(json);
    for (const JsonField& record : root.isList() ? *root.list() : std::vector{root}) {
        KS_CHECK(take(record, 0));
    }
    return {};
}

} // namespace

Result<> readJsonRecords(const Path& path, const Task& task, const TakeJsonRecord& take)
{
    KS_TRY(text, readTextFile(path, maxJsonLinesBytes));
    if (isOneDocument(text)) {
        return readDocument(text, path, take);
    }
    std::uint64_t number = 0;
    for (std::size_t start = 0; start < text.size();) {
        if (task.stopped()) {
            return cancelled();
        }
        const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
        const std::string_view line = std::string_view(text).substr(start, end - start);
        start = end + (text.compare(end, 2, "\r\n") == 0 ? 2 : 1);
        ++number;
        if (!trimmed(line).empty()) {
            const auto json = inFile(parseJson(line, number), path);
            KS_CHECK(take(json.map([](const Json& value) { return JsonField(value); }), number));
        }
    }
    return {};
}

} // namespace ks
