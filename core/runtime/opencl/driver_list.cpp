#include "core/runtime/opencl/driver_list.h"

#include "core/base/native_path.h"
#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/os/bare/libraries.h"
#include "core/os/bare/machine.h"
#include "core/runtime/opencl/devices.h"
#include "core/runtime/opencl/driver_probe.h"
#include "core/runtime/protocol/loader_layers.h"

#include <algorithm>
#include <fstream>

namespace ks::runtime::opencl {
namespace {

std::string variableOr(const char* name, const std::string& fallback)
{
    const char* value = std::getenv(name);
    return value && *value != '\0' ? value : fallback;
}

IcdState probeIcdFile(const Path& path)
{
    constexpr std::size_t longestPath = 4096;
    std::ifstream file(toNative(path), std::ios::binary);
    if (!file) {
        return {.file = path.utf8(), .reason = "the file cannot be read: " + std::generic_category().message(errno)};
    }
    std::string library(longestPath, '\0');
    file.read(library.data(), longestPath);
    library.resize(static_cast<std::size_t>(file.gcount()));
    // Loaders drop one line break, and take everything else for the name.
    if (library.ends_with('\n')) {
        library.pop_back();
    }
    if (trimmed(library).empty()) {
        return {.file = path.utf8(), .reason = "the file names no library"};
    }
    IcdState state = probeDriver(library);
    state.file = path.utf8();
    if (!state.loaded && (trimmed(library) != library || library.starts_with("\xEF\xBB\xBF"))) {
        state.library = trimmed(library);
        state.reason = "the file has a space, a Windows line ending, an empty line or a byte-order mark, which the "
                       "loader takes for a part of the library's name";
    }
    return state;
}

std::vector<Path> icdFilesIn(const Path& folder)
{
    std::vector<Path> files;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(toNative(folder), ignored)) {
        if (entry.path().extension() == ".icd") {
            files.push_back(fromNative(entry.path()));
        }
    }
    std::ranges::sort(files);
    return files;
}

/// OCL_ICD_VENDORS may name a folder, one .icd file, or a library.
void probeDriversOfIcdFiles(DriverList& installed)
{
    const std::string usualFolder = variableOr("OPENCL_VENDOR_PATH", "/etc/OpenCL/vendors");
    installed.vendors = variableOr("OCL_ICD_VENDORS", usualFolder);
    std::error_code ignored;
    if (installed.vendors == usualFolder || std::filesystem::is_directory(toNative(installed.vendors), ignored)) {
        std::ranges::transform(icdFilesIn(installed.vendors), std::back_inserter(installed.icds), probeIcdFile);
    } else if (installed.vendors.ends_with(".icd")) {
        const Path usual = Path(usualFolder) / installed.vendors;
        const bool isThere = !contains(installed.vendors, "/") && std::filesystem::exists(toNative(usual), ignored);
        installed.icds.push_back(probeIcdFile(isThere ? usual : installed.vendors));
    } else if (contains(installed.vendors, ".so")) {
        installed.icds.push_back(probeDriver(installed.vendors));
    }
}

void probeDriversOfVariable(DriverList& installed)
{
    const std::string libraries = variableOr("OCL_ICD_FILENAMES", "");
    for (const std::string_view library : split(libraries, onWindows ? ';' : ':')) {
        if (!library.empty()) {
            installed.icds.push_back(probeDriver(std::string(library)));
        }
    }
}

/// Containers often get a GPU's libraries from the host, but not its .icd file.
void probeUnregisteredDrivers(DriverList& installed)
{
    constexpr std::array known{"libnvidia-opencl.so.1", "libamdocl64.so", "/opt/rocm/lib/libamdocl64.so",
        "/usr/lib/x86_64-linux-gnu/intel-opencl/libigdrcl.so", "/usr/lib64/intel-opencl/libigdrcl.so", "libigdrcl.so",
        "libRusticlOpenCL.so.1", "libmali.so"};
    for (const std::string library : known) {
        const std::string name = Path(library).fileName().utf8();
        const auto isThat = [stem = name.substr(0, name.find('.'))](
                                const IcdState& icd) { return contains(icd.library, stem); };
        if (std::ranges::any_of(installed.icds, isThat) || std::ranges::any_of(installed.unregistered, isThat)) {
            continue;
        }
        if (IcdState state = probeDriver(library); !state.reason.starts_with(library + ": cannot open")) {
            installed.unregistered.push_back(std::move(state));
        }
    }
}

} // namespace

DriverList listDrivers()
{
    const os::MachineNames names = os::machineNames();
    DriverList installed{.system = names.system,
        .loader = os::openClLoaderFile(),
        .variables = driverVariables(),
        .home = names.home,
        .user = names.user,
        .hostName = names.host};
    installed.loaderHasLayers = loaderHasLayers(installed.loader);
    if (onWindows) {
        installed.vendors = windowsVendorsKey;
        std::ranges::transform(os::driversInRegistry(), std::back_inserter(installed.icds), probeDriver);
        probeDriversOfVariable(installed);
    } else {
        probeDriversOfIcdFiles(installed);
        probeDriversOfVariable(installed);
        probeUnregisteredDrivers(installed);
    }
    return installed;
}

} // namespace ks::runtime::opencl
