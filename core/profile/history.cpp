#include "core/profile/history.h"

#include "core/platform/output_file.h"
#include "core/platform/sha256.h"
#include "core/platform/user_folders.h"
#include "core/profile/profile_file.h"

namespace ks {
namespace {

Path folderOf(const Path& launch, const std::string& kernel)
{
    const std::string project = sha256(resolvedPath(launch).parent_path().native()).substr(0, 12);
    return userDataFolder() / "profiles" / safeFileName(kernel + "-" + project);
}

std::vector<std::string> filesIn(const Path& folder)
{
    std::vector<std::string> names = listFolder(folder, {}).value_or(FolderListing()).files;
    std::erase_if(names, [](const std::string& name) { return !name.ends_with(".json"); });
    return names;
}

} // namespace

Problems addToHistory(const Profile& profile)
{
    const Path folder = folderOf(profile.launch, profile.kernel);
    if (const auto saved = makeFolder(folder).and_then(
            [&] { return saveProfile(profile, FreshNames(folder).next(profile.taken + ".json")); });
        !saved) {
        return {{Severity::Warning, Text::tr("the profile is not in the kernel's history: %1", saved.error().text())}};
    }
    const std::vector<std::string> names = filesIn(folder);
    for (std::size_t index = 0; index + keptProfiles < names.size(); ++index) {
        std::error_code ignored;
        std::filesystem::remove(folder / names[index], ignored);
    }
    return {};
}

std::vector<PastProfile> historyOf(const Path& launch, const std::string& kernel, Problems& problems)
{
    const Path folder = folderOf(launch, kernel);
    std::vector<PastProfile> history;
    for (const std::string& name : filesIn(folder)) {
        if (auto profile = loadProfile(folder / name)) {
            history.push_back({folder / name, std::move(*profile)});
        } else {
            problems.push_back({Severity::Warning, profile.error().message, profile.error().place});
        }
    }
    return history;
}

} // namespace ks
