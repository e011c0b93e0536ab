#include "core/profile/history.h"

#include "core/platform/output_file.h"
#include "core/platform/sha256.h"
#include "core/platform/user_folders.h"
#include "core/profile/profile_file.h"

namespace ks {
namespace {

Path historyFolder(const char* kind, const Path& launch, const std::string& kernel)
{
    const std::string project = sha256(resolvedPath(launch).parent_path().native()).substr(0, 12);
    return userDataFolder() / kind / safeFileName(kernel + "-" + project);
}

std::vector<std::string> savedIn(const Path& folder)
{
    std::vector<std::string> names = listFolder(folder, {}).value_or(FolderListing()).files;
    std::erase_if(names, [](const std::string& name) { return !name.ends_with(".json"); });
    return names;
}

template <class Record>
Problems keep(const Record& record, const Path& folder, Result<> (*save)(const Record&, const Path&))
{
    const auto saved =
        makeFolder(folder).and_then([&] { return save(record, FreshNames(folder).next(record.taken + ".json")); });
    return saved
        ? Problems()
        : Problems{{Severity::Warning, Text::tr("this is not in the kernel's history: %1", saved.error().text())}};
}

template <class Past>
std::vector<Past> loadAll(const Path& folder, auto load, Problems& problems)
{
    std::vector<Past> history;
    for (const std::string& name : savedIn(folder)) {
        if (auto record = load(folder / name)) {
            history.push_back({folder / name, std::move(*record)});
        } else {
            problems.push_back({Severity::Warning, record.error().message, record.error().place});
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
        std::error_code ignored;
        std::filesystem::remove(folder / names[index], ignored);
    }
    return problems;
}

Problems addToHistory(const Attempt& attempt)
{
    return keep(attempt, historyFolder("attempts", attempt.launch, attempt.kernel), saveAttempt);
}

std::vector<PastProfile> historyOf(const Path& launch, const std::string& kernel, Problems& problems)
{
    return loadAll<PastProfile>(historyFolder("profiles", launch, kernel), loadProfile, problems);
}

std::vector<PastAttempt> attemptsOf(const Path& launch, const std::string& kernel, Problems& problems)
{
    return loadAll<PastAttempt>(historyFolder("attempts", launch, kernel), loadAttempt, problems);
}

} // namespace ks
