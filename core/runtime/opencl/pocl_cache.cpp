#include "core/runtime/opencl/pocl_cache.h"

#include "core/base/native_path.h"
#include "core/base/system.h"
#include "core/os/bare/unique_folder.h"
#include "core/runtime/opencl/devices.h"

#include <algorithm>
#include <cstdlib>

namespace ks::runtime::opencl {
namespace {

bool poclIsInstalled()
{
    return std::ranges::any_of(
        findPlatforms(), [](const cl::Platform& platform) { return isPocl(platform.getInfo<CL_PLATFORM_NAME>()); });
}

Path poclCacheFolder()
{
    if (const char* chosen = std::getenv("POCL_CACHE_DIR")) {
        return chosen;
    }
    if (const char* caches = std::getenv("XDG_CACHE_HOME"); caches && *caches != '\0') {
        return Path(caches) / "pocl/kcache";
    }
    if (const char* home = std::getenv("HOME")) {
        return std::string(home) + "/.cache/pocl/kcache";
    }
    return "/tmp/pocl/kcache";
}

/// Only writing shows whether it can be done: whatever the permissions say, the disk may be full or read-only.
std::error_code tryWritingIn(const Path& folder)
{
    std::error_code error;
    std::filesystem::create_directories(toNative(folder), error);
    if (error) {
        return error;
    }
    const auto probe = os::makeUniqueFolder(folder / "probe-");
    if (!probe) {
        return probe.error();
    }
    std::filesystem::remove(toNative(*probe), error);
    return {};
}

} // namespace

bool isPocl(std::string_view platformName)
{
    return platformName == "Portable Computing Language";
}

Result<> checkPoclCache()
{
    // The folders that are known here are those of Linux.
    if (onWindows || !poclIsInstalled()) {
        return {};
    }
    const Path folder = poclCacheFolder();
    if (const std::error_code error = tryWritingIn(folder)) {
        return fail(ErrorKind::Device,
            Text::tr("PoCL cannot write to its cache folder %1 (%2). Make the home folder writable, or set "
                     "POCL_CACHE_DIR to a folder that is.",
                folder, error.message()));
    }
    return {};
}

} // namespace ks::runtime::opencl
