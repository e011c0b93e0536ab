#include "core/caches/importers/msprof/profiled_processes.h"

#include "core/base/strings.h"
#include "core/caches/importers/msprof_importer.h"
#include "core/os/file.h"

namespace ks::caches {
namespace {

bool isFrameworkProfile(const Path& folder)
{
    return folder.utf8().ends_with("_ascend_pt") || folder.utf8().ends_with("_ascend_ms");
}

/// A rank writes "profiler_info_3.json".
std::optional<std::int64_t> rankOf(const Path& folder)
{
    constexpr std::string_view start = "profiler_info_";
    for (const std::string& name : os::listFolder(folder, {}).value_or(os::FolderListing()).files) {
        if (name.starts_with(start)) {
            return parseNumber<std::int64_t>(Path(name).stem().utf8().substr(start.size()));
        }
    }
    return std::nullopt;
}

/// Of "host_4100_20260302100000123_ascend_pt". One process writes a folder for each time that it profiles.
std::optional<std::pair<std::string, std::int64_t>> hostAndPidOf(const Path& folder)
{
    constexpr std::size_t timeDigits = 14;
    const std::string name = folder.fileName().utf8();
    std::vector<std::string_view> parts = split(name, '_');
    if (!isFrameworkProfile(folder) || parts.size() < 5 || parts[parts.size() - 3].size() < timeDigits) {
        return std::nullopt;
    }
    const auto pid = parseNumber<std::int64_t>(parts[parts.size() - 4]);
    parts.resize(parts.size() - 3);
    return pid ? std::optional(std::pair(joined(parts, "_"), *pid)) : std::nullopt;
}

} // namespace

std::optional<Path> profileFolderOf(const Path& file)
{
    std::optional<Path> ofMsprof;
    for (Path folder = os::resolvedPath(file).parent(); !folder.isTop(); folder = folder.parent()) {
        if (isFrameworkProfile(folder)) {
            return folder;
        }
        if (!ofMsprof && folder.fileName().utf8().starts_with("PROF_")) {
            ofMsprof = folder;
        }
    }
    return ofMsprof;
}

void ProfiledProcesses::beginTable(const Path& table)
{
    m_process = {.location = {table}};
    const auto folder = profileFolderOf(table);
    m_isInProfile = folder.has_value();
    if (!folder) {
        // The slices of a long table are "op_summary_slice_0_<time>.csv" and so on.
        const std::string name = table.fileName().utf8();
        m_key = (table.parent() / name.substr(0, name.find("_slice_"))).utf8();
        return;
    }
    m_key = (*folder).utf8();
    m_process.rank = rankOf(*folder);
    if (const auto named = hostAndPidOf(*folder)) {
        // Containers may give each rank the same host name and process id.
        m_key = (folder->parent() / named->first / std::to_string(m_process.rank.value_or(-1))).utf8();
        m_process.pid = named->second;
    }
}

CacheId ProfiledProcesses::cacheOf(std::string_view device)
{
    // A table that was merged from several ranks tells them apart only by their devices.
    const auto [known, isNew] = m_caches.try_emplace({m_key, std::string(m_isInProfile ? "" : device)});
    if (isNew) {
        known->second = m_builder.addCache({.type = &kernelTableCache(), .process = m_builder.addProcess(m_process)});
    }
    return known->second;
}

} // namespace ks::caches
