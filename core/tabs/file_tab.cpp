#include "core/tabs/file_tab.h"

namespace ks::tabs {

text::JsonOut FileTab::toJson(const TabPaths& paths) const
{
    text::JsonOut json{{"file", paths.write(path)}};
    if (!format.empty()) {
        json["as"] = format;
    }
    return json;
}

Result<FileTab> FileTab::fromJson(const text::JsonField& field, const TabPaths& paths)
{
    KS_CHECK(field.expectObject({"type", "file", "as"}));
    KS_TRY(path, paths.read(field["file"]));
    return FileTab{path, field["as"].string().value_or("")};
}

} // namespace ks::tabs
