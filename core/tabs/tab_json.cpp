#include "core/tabs/tab_json.h"

namespace ks::tabs {
namespace {

struct UnreadTab {
    std::string type;
    text::Json fields;

    text::JsonOut toJson(const TabPaths& /*paths*/) const { return fields; }
    static std::vector<Path> inputs() { return {}; }
    bool operator==(const UnreadTab&) const = default;
};

/// Version 1 has no tags. Its tabs are told apart by the first of these keys that they have.
std::string tagInVersion1(const text::JsonField& field)
{
    constexpr auto tags = std::to_array<std::pair<const char*, const char*>>({{"store", "store"}, {"traces", "cache"},
        {"library", "library"}, {"capture", "capture"}, {"tune", "tune"}, {"results", "tune"}, {"package", "select"},
        {"entry", "compare"}, {"before", "diff"}, {"payload", "payload"}});
    for (const auto& [key, tag] : tags) {
        if (field[key]) {
            return tag;
        }
    }
    return "file";
}

} // namespace

text::JsonOut tabJson(const Tab& tab, const TabPaths& paths)
{
    text::JsonOut json{{"type", tab.type()}};
    json.update(tab.toJson(paths));
    return json;
}

Result<Tab> readTab(const text::JsonField& field, const TabPaths& paths, std::span<const TabType> types)
{
    KS_CHECK(field.members());
    KS_TRY(tag, field["type"].stringOr(tagInVersion1(field)));
    if (types.empty()) {
        return Tab(UnreadTab{tag, field ? field.json() : text::Json::object()});
    }
    const auto type = std::ranges::find(types, tag, &TabType::tag);
    if (type == types.end()) {
        return badInput(Text::tr("has a tab of the type \"%1\", which this release cannot show", tag));
    }
    return type->read(field, paths);
}

} // namespace ks::tabs
