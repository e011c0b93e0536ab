#include "core/kernels/capture/live_overrides.h"

#include "core/base/strings.h"
#include "core/kernels/capture/source_layout.h"
#include "core/os/file.h"

namespace ks::kernels {
namespace {

/// Finds what a program had built where a capture now has a file. The file itself cannot tell: its includes may have
/// been rewritten, it may have been edited in place, and it may be an override's text.
class CapturedSources {
public:
    explicit CapturedSources(const Task& task)
        : m_task(task)
    {
    }

    /// An override of the file, with only `kernels` and `replaces` filled in. Nothing if it is no source of a capture.
    Result<std::optional<runtime::LiveOverride>> targetOf(const Path& source)
    {
        const Path named = source.parent().parent().parent();
        if (!isCaptureFolder(named)) {
            return std::nullopt;
        }
        const Path below = source.relativeTo(named);
        const Path folder = holderOf(named, below);
        if (!m_captures.contains(folder)) {
            KS_TRY(manifest, loadManifest(folder));
            KS_SET(m_captures[folder], readCapture(folder, std::move(manifest), m_task));
        }
        const Capture& capture = m_captures.at(folder);
        for (const CapturedBuild& build : capture.builds) {
            if (sourceFileOf(build).parent() != below.parent()) {
                continue;
            }
            const std::vector<Path> files = layoutOf(build).sources;
            if (const auto file = std::ranges::find(files, below); file != files.end()) {
                return targetIn(capture, build, build.record.units.at(static_cast<std::size_t>(file - files.begin())));
            }
        }
        return std::nullopt;
    }

private:
    /// A new capture moves the one that was in its folder into a folder below it.
    Path holderOf(const Path& folder, const Path& below) const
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

    static std::optional<runtime::LiveOverride> overrideIn(const Capture& capture, const std::string& file)
    {
        const std::vector<runtime::LiveOverride>& used = capture.manifest.settings.overrides;
        const auto found = std::ranges::find(used, file, &runtime::LiveOverride::file);
        return found != used.end() ? std::optional(*found) : std::nullopt;
    }

    static runtime::LiveOverride targetIn(
        const Capture& capture, const CapturedBuild& build, const runtime::CompileUnit& unit)
    {
        std::vector<std::string> kernels = kernelsDefinedIn(unit.text);
        const auto earlier = overrideIn(capture, build.record.overriddenBy);
        if (earlier
            && (build.record.units.size() == 1
                || std::ranges::find_first_of(kernels, earlier->kernels) != kernels.end())) {
            // The program never builds this text, so the new override takes the place of the earlier one.
            return *earlier;
        }
        if (kernels.empty()) {
            kernels = {build.name};
        }
        return {.kernels = std::move(kernels), .replaces = runtime::sourceTextDigest(unit.text)};
    }

    const Task& m_task;
    std::map<Path, Capture> m_captures;
};

Result<runtime::LiveOverride> targetNamed(const std::string& name, CapturedSources& captured)
{
    if (!namesSourceFile(name)) {
        return runtime::LiveOverride{{name}};
    }
    KS_TRY(target, captured.targetOf(os::resolvedPath(name)));
    if (target) {
        return std::move(*target);
    }
    KS_TRY(bytes, os::readFile(name, runtime::maxSourceBytes));
    return runtime::LiveOverride{.kernels = kernelsDefinedIn(bytes), .replaces = runtime::sourceTextDigest(bytes)};
}

} // namespace

Result<std::vector<runtime::LiveOverride>> liveOverridesOf(
    const Overrides& overrides, Problems& unused, const Task& task)
{
    CapturedSources captured(task);
    std::vector<runtime::LiveOverride> live;
    for (const auto& [name, path] : overrides.named()) {
        KS_TRY(named, targetNamed(name, captured));
        named.file = os::resolvedPath(path).utf8();
        KS_SET(named.text, readOverrideFile(path, overrides.edits));
        live.push_back(std::move(named));
    }
    for (const auto& [path, text] : overrides.edits) {
        if (std::ranges::count(live, path.utf8(), &runtime::LiveOverride::file) > 0
            || lowered(path.extension().utf8()) == ".json") {
            continue;
        }
        KS_TRY(target, captured.targetOf(path));
        runtime::LiveOverride edited = target.value_or(runtime::LiveOverride{kernelsDefinedIn(text)});
        if (edited.kernels.empty() && !edited.replaces) {
            unused.push_back({Severity::Warning,
                Text::tr("this edit spells out no kernel, so the program does not get it; it keeps its own headers"),
                {path}});
            continue;
        }
        edited.file = path.utf8();
        edited.text = text;
        live.push_back(std::move(edited));
    }
    return live;
}

} // namespace ks::kernels
