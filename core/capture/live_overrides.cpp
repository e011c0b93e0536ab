#include "core/capture/live_overrides.h"

#include "core/base/strings.h"
#include "core/capture/source_layout.h"
#include "core/platform/file.h"

namespace ks {
namespace {

/// Finds what a program had built where a capture now has a file. The file itself cannot tell: its includes may have
/// been rewritten, it may have been edited in place, and it may be an override's text.
class CapturedSources {
public:
    explicit CapturedSources(const Task& task)
        : m_task(task)
    {
    }

    /// With its kernels and what it replaces. None if the file is no source of a capture.
    Result<std::optional<LiveOverride>> targetOf(const Path& source)
    {
        const Path named = source.parent_path().parent_path().parent_path();
        if (!isCaptureFolder(named)) {
            return std::nullopt;
        }
        const Path place = source.lexically_relative(named);
        const Path folder = holderOf(named, place);
        if (!m_captures.contains(folder)) {
            KS_TRY(manifest, loadManifest(folder));
            KS_SET(m_captures[folder], readCapture(folder, std::move(manifest), m_task));
        }
        const Capture& capture = m_captures.at(folder);
        for (const CapturedBuild& build : capture.builds) {
            if (sourceFileOf(build).parent_path() != place.parent_path()) {
                continue;
            }
            const std::vector<Path> files = layoutOf(build).sources;
            if (const auto file = std::ranges::find(files, place); file != files.end()) {
                return targetIn(capture, build, build.record.units.at(static_cast<std::size_t>(file - files.begin())));
            }
        }
        return std::nullopt;
    }

private:
    /// A new capture moves the one that was in its folder into a folder below it.
    Path holderOf(const Path& folder, const Path& place) const
    {
        if (!stampOf(folder / place)) {
            const FolderListing listing = listFolder(folder, m_task).value_or(FolderListing());
            for (const std::string& earlier : listing.folders) {
                if (isCaptureFolder(folder / earlier) && stampOf(folder / earlier / place)) {
                    return folder / earlier;
                }
            }
        }
        return folder;
    }

    static std::optional<LiveOverride> overrideIn(const Capture& capture, const std::string& file)
    {
        const std::vector<LiveOverride>& used = capture.manifest.orders.overrides;
        const auto found = std::ranges::find(used, file, &LiveOverride::file);
        return found != used.end() ? std::optional(*found) : std::nullopt;
    }

    static LiveOverride targetIn(const Capture& capture, const CapturedBuild& build, const CompileUnit& unit)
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
        return {.kernels = std::move(kernels), .replaces = sourceTextDigest(unit.text)};
    }

    const Task& m_task;
    std::map<Path, Capture> m_captures;
};

Result<LiveOverride> targetNamed(const std::string& name, CapturedSources& captured)
{
    if (!namesSourceFile(name)) {
        return LiveOverride{{name}};
    }
    KS_TRY(target, captured.targetOf(resolvedPath(name)));
    if (target) {
        return std::move(*target);
    }
    KS_TRY(bytes, readFile(name, maxSourceBytes));
    return LiveOverride{.kernels = kernelsDefinedIn(bytes), .replaces = sourceTextDigest(bytes)};
}

} // namespace

Result<std::vector<LiveOverride>> liveOverridesOf(const Overrides& overrides, Problems& unused, const Task& task)
{
    CapturedSources captured(task);
    std::vector<LiveOverride> live;
    for (const auto& [name, path] : overrides.named()) {
        KS_TRY(named, targetNamed(name, captured));
        named.file = resolvedPath(path);
        KS_SET(named.text, readOverrideFile(path, overrides.edits));
        live.push_back(std::move(named));
    }
    for (const auto& [path, text] : overrides.edits) {
        if (std::ranges::count(live, path.native(), &LiveOverride::file) > 0
            || lowered(path.extension().native()) == ".json") {
            continue;
        }
        KS_TRY(target, captured.targetOf(path));
        LiveOverride edited = target.value_or(LiveOverride{kernelsDefinedIn(text)});
        if (edited.kernels.empty() && !edited.replaces) {
            unused.push_back({Severity::Warning,
                Text::tr("this edit spells out no kernel, so the program does not get it; it keeps its own headers"),
                {path.native()}});
            continue;
        }
        edited.file = path;
        edited.text = text;
        live.push_back(std::move(edited));
    }
    return live;
}

} // namespace ks
