#include "widgets/profiles/profile_tabs.h"

#include "core/text/json_or_null.h"

namespace ks {

namespace {

Result<std::vector<Path>> readSomePaths(const text::JsonField& field, const tabs::TabPaths& saved)
{
    KS_TRY(paths, saved.readList(field));
    if (paths.empty()) {
        return field.expected(Text::tr("a file, or a list of files"));
    }
    return std::move(paths);
}

} // namespace

text::JsonOut HotspotsTab::toJson(const tabs::TabPaths& saved) const
{
    return {{"paths", saved.write(paths)}, {"baseline", saved.write(baseline)}, {"rank", text::valueOrNull(rank)}};
}

Result<HotspotsTab> HotspotsTab::fromJson(const text::JsonField& field, const tabs::TabPaths& saved)
{
    HotspotsTab tab;
    KS_SET(tab.paths, readSomePaths(field["paths"], saved));
    KS_SET(tab.baseline, saved.readIfGiven(field["baseline"]));
    if (field["rank"]) {
        KS_SET(tab.rank, field["rank"].integer());
    }
    return tab;
}

std::vector<Path> HotspotsTab::inputs() const
{
    std::vector<Path> all = paths;
    if (!baseline.empty()) {
        all.push_back(baseline);
    }
    return all;
}

text::JsonOut LogTab::toJson(const tabs::TabPaths& saved) const
{
    return {{"paths", saved.write(paths)}, {"level", filter.level}, {"module", filter.module},
        {"pid", text::valueOrNull(filter.pid)}};
}

Result<LogTab> LogTab::fromJson(const text::JsonField& field, const tabs::TabPaths& saved)
{
    LogTab tab{
        .filter = {.level = field["level"].string().value_or(""), .module = field["module"].string().value_or("")}};
    KS_SET(tab.paths, readSomePaths(field["paths"], saved));
    if (field["pid"]) {
        KS_SET(tab.filter.pid, field["pid"].integer());
    }
    return tab;
}

text::JsonOut FaultsTab::toJson(const tabs::TabPaths& saved) const
{
    return {{"logs", saved.write(request.logs)}, {"text", request.text}, {"packs", saved.write(request.packs)}};
}

Result<FaultsTab> FaultsTab::fromJson(const text::JsonField& field, const tabs::TabPaths& saved)
{
    FaultsTab tab{{.text = field["text"].string().value_or("")}};
    KS_SET(tab.request.logs, saved.readList(field["logs"]));
    KS_SET(tab.request.packs, saved.readIfGiven(field["packs"]));
    return tab;
}

} // namespace ks
