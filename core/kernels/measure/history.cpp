#include "core/kernels/measure/history.h"

#include "core/kernels/ab/ab_report.h"
#include "core/kernels/measure/profile_file.h"
#include "core/kernels/measure/profile_report.h"
#include "core/os/output_file.h"
#include "core/os/sha256.h"
#include "core/os/user_folders.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

Path historyFolder(const char* kind, const Path& launch, const std::string& kernel)
{
    const std::string project = os::sha256(os::resolvedPath(launch).parent().utf8()).substr(0, 12);
    return os::userDataFolder() / kind / os::safeFileName(kernel + "-" + project);
}

std::vector<std::string> savedIn(const Path& folder)
{
    std::vector<std::string> names = os::listFolder(folder, {}).value_or(os::FolderListing()).files;
    std::erase_if(names, [](const std::string& name) { return !name.ends_with(".json"); });
    return names;
}

template <class Record>
Problems keep(const Record& record, const Path& folder, Result<> (*save)(const Record&, const Path&))
{
    const auto saved = os::makeFolder(folder).and_then(
        [&] { return save(record, os::FreshNames(folder).next(record.taken + ".json")); });
    if (!saved) {
        return {{Severity::Warning, Text::tr("this is not in the kernel's history: %1", saved.error().text())}};
    }
    return {};
}

template <class Past>
std::vector<Past> loadAll(const Path& folder, auto load, Problems& problems)
{
    std::vector<Past> history;
    for (const std::string& name : savedIn(folder)) {
        if (auto record = load(folder / name)) {
            history.push_back({folder / name, std::move(*record)});
        } else {
            problems.push_back({Severity::Warning, record.error().message, record.error().location});
        }
    }
    return history;
}

} // namespace

Problems addToHistory(const Profile& profile)
{
    const Path folder = historyFolder("profiles", profile.launch, profile.kernel);
    Problems problems = keep(profile, folder, saveProfile);
    const std::vector<std::string> names = savedIn(folder);
    for (std::size_t index = 0; index + keptProfiles < names.size(); ++index) {
        os::removeFile(folder / names[index]);
    }
    return problems;
}

Problems addToHistory(const AbComparison& comparison)
{
    return keep(comparison, historyFolder("attempts", comparison.launch, comparison.kernel), saveComparison);
}

std::vector<PastProfile> historyOf(const Path& launch, const std::string& kernel, Problems& problems)
{
    return loadAll<PastProfile>(historyFolder("profiles", launch, kernel), loadProfile, problems);
}

std::vector<PastComparison> comparisonsOf(const Path& launch, const std::string& kernel, Problems& problems)
{
    return loadAll<PastComparison>(historyFolder("attempts", launch, kernel), loadComparison, problems);
}

Result<HistoryResult> readHistory(const HistoryRequest& request, const Task& /*task*/)
{
    KS_TRY(launch, readLaunchFile(request.launch, request.edits));
    HistoryResult result{.kernel = launch.kernelNames()};
    result.profiles = historyOf(launch.path, result.kernel, result.problems);
    result.comparisons = comparisonsOf(launch.path, result.kernel, result.problems);
    return result;
}

present::Report report(const HistoryResult& result)
{
    present::Report shown = historyReport(result.kernel, result.profiles);
    shown.tables.push_back(comparisonTable(result.comparisons));
    return shown;
}

text::JsonOut toJson(const HistoryResult& result)
{
    text::JsonOut profiles = text::JsonOut::array();
    for (const PastProfile& past : result.profiles) {
        profiles.push_back(toJson(past.profile));
        profiles.back().erase("samples_ns");
        profiles.back()["file"] = past.file.utf8();
    }
    text::JsonOut comparisons = text::JsonOut::array();
    for (const PastComparison& past : result.comparisons) {
        comparisons.push_back(toJson(past.comparison));
        comparisons.back()["file"] = past.file.utf8();
    }
    return {{"profiles", std::move(profiles)}, {"attempts", std::move(comparisons)}};
}

present::CommandLine commandLine(const HistoryRequest& request)
{
    return present::CommandLine("history").file(request.launch);
}

} // namespace ks::kernels
