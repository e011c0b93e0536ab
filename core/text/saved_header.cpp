#include "core/text/saved_header.h"

#include "core/text/json_comments.h"
#include "core/text/json_field.h"
#include "core/text/text_stream.h"

#include <nlohmann/json.hpp>

namespace ks::text {
namespace {

/// The outermost object's "kind" and "version", as far as the start of a file holds them.
Json savedHeaderOf(const Path& path)
{
    Json header = Json::object();
    if (!os::stampOf(path)) {
        return header;
    }
    std::string key;
    const auto take = [&](int depth, Json::parse_event_t event, const Json& value) {
        if (depth == 1 && event == Json::parse_event_t::key) {
            key = value.get<std::string>();
            return key == "kind" || key == "version";
        }
        if (depth == 1 && event == Json::parse_event_t::value && (key == "kind" || key == "version")) {
            header[key] = value;
        }
        return depth == 0;
    };
    if (const auto stream = TextStream::open(os::resolvedPath(path))) {
        std::ignore = Json::parse(withoutComments(stream->head()), take, false);
    }
    return header;
}

} // namespace

std::string savedKindOf(const Path& path)
{
    const Json header = savedHeaderOf(path);
    return asString(member(header, "kind")).value_or("");
}

Result<> checkNotNewer(const Path& path, std::string_view kind, std::int64_t newest)
{
    const Json header = savedHeaderOf(path);
    const JsonField root(header);
    const bool newer = root["kind"].string().value_or("") == kind && root["version"].integer().value_or(0) > newest;
    if (!newer) {
        return {};
    }
    return inFile(root.expectVersion(newest), path);
}

} // namespace ks::text
