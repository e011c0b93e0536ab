#include "core/kernels/capture/captured_sources.h"

#include "core/kernels/capture/source_layout.h"
#include "core/kernels/sources/kernel_library.h"
#include "core/os/file.h"
#include "core/runtime/protocol/include_scan.h"

namespace ks::kernels {
namespace {

std::optional<runtime::LiveOverride> overrideIn(const Capture& capture, const std::string& file)
{
    const std::vector<runtime::LiveOverride>& used = capture.manifest.settings.overrides;
    const auto found = std::ranges::find(used, file, &runtime::LiveOverride::file);
    return found != used.end() ? std::optional(*found) : std::nullopt;
}

runtime::LiveOverride targetIn(const Capture& capture, const CapturedBuild& build, const runtime::CompileUnit& unit)
{
    std::vector<std::string> kernels = kernelsDefinedIn(unit.text);
    const auto earlier = overrideIn(capture, build.record.overriddenBy);
    if (earlier
        && (build.record.units.size() == 1 || std::ranges::find_first_of(kernels, earlier->kernels) != kernels.end())) {
        // The program never builds this text, so the new override takes the place of the earlier one.
        return *earlier;
    }
    if (kernels.empty()) {
        kernels = {build.name};
    }
    return {.kernels = std::move(kernels), .replaces = runtime::sourceTextDigest(unit.text)};
}

} // namespace

/// A new capture moves the one that was in its folder into a folder below it.
Path CapturedSources::holderOf(const Path& folder, const Path& below) const
{
    if (!os::stampOf(folder / below)) {
        const os::FolderListing listing = os::listFolder(folder, m_task).value_or(os::FolderListing());
        for (const std::string& earlier : listing.folders) {
            if (isCaptureFolder(folder / earlier) && os::stampOf(folder / earlier / below)) {
                return folder / earlier;
            }
        }
    }
    return folder;
}

Result<const Capture*> CapturedSources::captureOf(const Path& source)
{
    const Path named = source.parent().parent().parent();
    if (!isCaptureFolder(named)) {
        return nullptr;
    }
    const Path folder = holderOf(named, source.relativeTo(named));
    if (!m_captures.contains(folder)) {
        KS_TRY(manifest, loadManifest(folder));
        KS_SET(m_captures[folder], readCapture(folder, std::move(manifest), m_task));
    }
    return &m_captures.at(folder);
}

Result<std::optional<runtime::LiveOverride>> CapturedSources::targetOf(const Path& source)
{
    KS_TRY(capture, captureOf(source));
    if (!capture) {
        return std::nullopt;
    }
    const Path below = source.relativeTo(source.parent().parent().parent());
    for (const CapturedBuild& build : capture->builds) {
        if (sourceFileOf(build).parent() != below.parent()) {
            continue;
        }
        const std::vector<Path> files = layoutOf(build).sources;
        if (const auto file = std::ranges::find(files, below); file != files.end()) {
            return targetIn(*capture, build, build.record.units.at(static_cast<std::size_t>(file - files.begin())));
        }
    }
    return std::nullopt;
}

Result<runtime::LiveOverride> CapturedSources::targetNamed(const std::string& name)
{
    if (!namesSourceFile(name)) {
        return runtime::LiveOverride{{name}};
    }
    KS_TRY(target, targetOf(os::resolvedPath(name)));
    if (target) {
        return std::move(*target);
    }
    KS_TRY(bytes, os::readFile(name, runtime::maxSourceBytes));
    return runtime::LiveOverride{.kernels = kernelsDefinedIn(bytes), .replaces = runtime::sourceTextDigest(bytes)};
}

} // namespace ks::kernels
