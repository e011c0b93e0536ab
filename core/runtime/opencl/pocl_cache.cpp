#include "core/runtime/opencl/pocl_cache.h"

#include "core/base/native_path.h"
#include "core/runtime/opencl/cl.h"

#include <algorithm>
#include <cstdlib>

namespace ks::runtime::opencl {
namespace {

bool poclIsInstalled()
{
    cl_uint count = 0;
    if (::clGetPlatformIDs(0, nullptr, &count) != CL_SUCCESS || count == 0) {
        return false;
    }
    std::vector<cl::Platform> platforms;
    cl::Platform::get(&platforms);
    return std::ranges::any_of(
        platforms, [](const cl::Platform& platform) { return isPocl(platform.getInfo<CL_PLATFORM_NAME>()); });
}

Path poclCacheFolder()
{
    if (const char* chosen = std::getenv("POCL_CACHE_DIR")) {
        return chosen;
    }
    if (const char* caches = std::getenv("XDG_CACHE_HOME"); caches && *caches != '\0') {
        return Path(caches) / "pocl/kcache";
    }
    const char* home = std::getenv("HOME");
    return home ? std::string(home) + "/.cache/pocl/kcache" : "/tmp/pocl/kcache";
}

/// Permissions do not tell: the disk may be full, or mounted for reading.
std::error_code tryWritingIn(const Path& folder)
{
    std::error_code error;
    std::filesystem::create_directories(toNative(folder), error);
    if (error) {
        return error;
    }
    std::string probe = (folder / "probe-XXXXXX").utf8();
    if (!::mkdtemp(probe.data())) {
        return {errno, std::generic_category()};
    }
    std::filesystem::remove(toNative(probe), error);
    return {};
}

} // namespace

bool isPocl(std::string_view platformName)
{
    return platformName == "Portable Computing Language";
}

Result<> checkPoclCache()
{
    if (!poclIsInstalled()) {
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
