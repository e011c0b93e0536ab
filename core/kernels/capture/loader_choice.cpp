#include "core/kernels/capture/loader_choice.h"

#include "core/base/strings.h"
#include "core/os/child_process.h"
#include "core/os/file.h"
#include "core/os/output_file.h"
#include "core/os/program_output.h"
#include "core/runtime/protocol/journal.h"
#include "core/runtime/protocol/loader_layers.h"

#include <algorithm>

namespace ks::kernels {
namespace {

std::string inheritedVariable(const char* name)
{
    const char* value = std::getenv(name);
    return value ? value : "";
}

std::string joinedByColon(const std::string& first, const std::string& second)
{
    if (first.empty() || second.empty()) {
        return first + second;
    }
    return first + ":" + second;
}

/// The word size, byte order and machine in an ELF file's header.
std::string processorOf(const Path& library)
{
    constexpr std::size_t classOffset = 4;
    constexpr std::size_t machineOffset = 18;
    return os::File::open(library)
        .and_then([](const os::File& file) { return file.read({0, machineOffset + 2}); })
        .map([](const std::string& head) { return head.substr(classOffset, 2) + head.substr(machineOffset); })
        .value_or("");
}

std::vector<Path> installedLoaders()
{
    std::vector<Path> loaders;
    // The cache holds every path as a C string, also those that an earlier library of the same name hides.
    const std::string cache = os::readFile("/etc/ld.so.cache", 64 * os::mebibyte).value_or("");
    for (const std::string_view entry : split(cache, '\0')) {
        if (entry.starts_with('/') && runtime::isNamedAsLoader(entry)) {
            loaders.emplace_back(entry);
        }
    }
    const std::string folders = inheritedVariable("LD_LIBRARY_PATH");
    for (const std::string_view folder : split(folders, ':')) {
        if (!folder.empty()) {
            loaders.push_back(os::resolvedPath(folder) / "libOpenCL.so.1");
        }
    }
    return loaders;
}

/// The libraries that the program starts with, in order. `ldd` has the dynamic linker find them, and runs none of the
/// program's code. None for a script, or if `ldd` is missing.
std::vector<Path> librariesAtStart(const os::Invocation& program, const Task& task)
{
    using namespace std::chrono_literals;
    Path file = program.folder / program.program;
    if (!contains(program.program.utf8(), "/")) {
        file = os::findProgram(program.program.utf8()).value_or(file);
    }
    // Links are resolved, as $ORIGIN stands for the folder of the file itself.
    const auto listed = os::outputOf(
        {.program = "ldd", .arguments = {os::resolvedPath(file).utf8()}, .folder = program.folder}, 10s, task);
    if (!listed) {
        return {};
    }
    std::vector<Path> libraries;
    // A line is "NAME => PATH (ADDRESS)", or "PATH (ADDRESS)".
    for (const std::string_view line : split(listed->output, '\n')) {
        const std::string_view place = trimmed(after(line, " => ").value_or(line));
        if (const std::size_t address = place.rfind(" (0x"); address != std::string_view::npos) {
            libraries.push_back(program.folder / place.substr(0, address));
        }
    }
    return libraries;
}

bool canPreload(const Path& library, const std::vector<Path>& others)
{
    // LD_PRELOAD is split at spaces and colons, and AddressSanitizer refuses to start behind another library.
    const auto isSanitizer = [](const Path& other) { return other.fileName().utf8().starts_with("libasan."); };
    return library.utf8().find_first_of(" :") == std::string::npos && std::ranges::none_of(others, isSanitizer);
}

/// The user's libraries stay ahead, as they may wrap OpenCL's functions, unless the loader to replace is among them.
std::string preloadsWith(const LoaderSwap& swap)
{
    const std::string users = inheritedVariable("LD_PRELOAD");
    if (contains(users, swap.own.fileName().utf8())) {
        return joinedByColon(swap.replacement.utf8(), users);
    }
    return joinedByColon(users, swap.replacement.utf8());
}

} // namespace

Path findLoaderWithLayers(const Path& layer)
{
    const std::string processor = processorOf(layer);
    std::vector<Path> loaders = installedLoaders();
    // The archives bring one, as the loaders of older systems have no layers.
    loaders.push_back(layer.parent() / "libOpenCL.so.1");
    for (const Path& loader : loaders) {
        if (processorOf(loader) == processor && runtime::loaderHasLayers(loader)) {
            return loader;
        }
    }
    return {};
}

std::optional<LoaderSwap> ensureLayers(
    os::Invocation& program, const Path& layer, const Path& replacement, const Task& task)
{
    const std::vector<Path> libraries = librariesAtStart(program, task);
    const auto own =
        std::ranges::find_if(libraries, [](const Path& library) { return runtime::isNamedAsLoader(library.utf8()); });
    if (own != libraries.end() && (runtime::loaderHasLayers(*own) || !runtime::isLoaderOfDrivers(*own))) {
        return std::nullopt;
    }
    if (own == libraries.end() || !canPreload(replacement, libraries)) {
        // The layer then swaps the loader as it is loaded; see app/capture/loader_audit.cpp.
        program.environment["LD_AUDIT"] = joinedByColon(inheritedVariable("LD_AUDIT"), layer.utf8());
        return std::nullopt;
    }
    LoaderSwap swap{.own = *own, .replacement = replacement};
    if (!replacement.empty()) {
        program.environment["LD_PRELOAD"] = preloadsWith(swap);
    }
    return swap;
}

Result<> passDriversOn(os::Invocation& program, const Path& folder)
{
    const std::string libraries = inheritedVariable("OCL_ICD_FILENAMES");
    if (libraries.empty()) {
        return {};
    }
    std::vector<std::string> drivers;
    for (const std::string_view library : split(libraries, ':')) {
        drivers.emplace_back(library);
    }
    const std::string chosen = inheritedVariable("OCL_ICD_VENDORS");
    const Path vendors = chosen.empty() ? "/etc/OpenCL/vendors" : chosen;
    const os::FolderListing registered = os::listFolder(vendors, {}).value_or(os::FolderListing());
    for (const std::string& file : registered.files) {
        if (file.ends_with(".icd")) {
            drivers.emplace_back(trimmed(os::readFile(vendors / file, os::mebibyte).value_or("")));
        }
    }
    std::erase(drivers, "");
    KS_CHECK(os::makeFolder(folder));
    for (std::size_t index = 0; index < drivers.size(); ++index) {
        KS_CHECK(os::saveFile(folder / (runtime::paddedNumber(index) + ".icd"), drivers[index] + "\n"));
    }
    program.environment["OCL_ICD_VENDORS"] = folder.utf8();
    return {};
}

Problem problemOf(const LoaderSwap& swap)
{
    if (swap.replacement.empty()) {
        return {Severity::Warning,
            Text::tr("the program's OpenCL loader, %1, has no layers, so its calls cannot be recorded, and no loader "
                     "with layers was found. Install ocl-icd 2.3 or later, or add its folder to LD_LIBRARY_PATH.",
                swap.own)};
    }
    return {Severity::Note,
        Text::tr("the program's OpenCL loader, %1, has no layers, so %2 was preloaded in its place", swap.own,
            swap.replacement)};
}

} // namespace ks::kernels
