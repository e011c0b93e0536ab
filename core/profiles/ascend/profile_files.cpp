#include "core/profiles/ascend/profile_files.h"

#include "core/base/strings.h"
#include "core/profiles/ascend/tables.h"
#include "core/profiles/ascend/timeline_file.h"
#include "core/text/natural_order.h"
#include "core/text/qt_text.h"
#include "core/text/sqlite_file.h"
#include <QRegularExpression>
#include <algorithm>
#include <map>
#include <set>

namespace ks::profiles {

namespace {

using Candidate = ProfileSearch::Candidate;

constexpr std::string_view torchOutput = "ASCEND_PROFILER_OUTPUT";
constexpr std::string_view msprofOutput = "mindstudio_profiler_output";

QRegularExpressionMatch matchIn(const QRegularExpression& pattern, const std::string& name)
{
    return pattern.match(text::toQString(name));
}

std::optional<FileRole> roleOfName(const std::string& plainName)
{
    static const QRegularExpression timeline(R"(^(trace_view.*|msprof(_slice)?[_\d]*)\.json$)");
    static const QRegularExpression database(R"(^(ascend_(pytorch|mindspore)_profiler|msprof)[_\d]*\.db$)");
    if (plainName.ends_with(".csv")) {
        // `op_summary_no_op_name` repeats the table without its names.
        if (plainName.starts_with("kernel_details")
            || (plainName.starts_with("op_summary") && !contains(plainName, "no_op_name"))) {
            return FileRole::KernelTable;
        }
        return plainName.starts_with("api_statistic") ? std::optional(FileRole::ApiTable) : std::nullopt;
    }
    if ((plainName.starts_with("trace_view") || plainName.starts_with("msprof"))
        && matchIn(timeline, plainName).hasMatch()) {
        return FileRole::Timeline;
    }
    return plainName.ends_with(".db") && matchIn(database, plainName).hasMatch() ? std::optional(FileRole::Database)
                                                                                 : std::nullopt;
}

bool isOutputFolder(const Path& folder)
{
    return folder.fileName() == torchOutput || folder.fileName() == msprofOutput;
}

bool isFrameworkProfile(const Path& folder)
{
    return folder.utf8().ends_with("_ascend_pt") || folder.utf8().ends_with("_ascend_ms")
        || os::isFolder(folder / torchOutput);
}

bool isMsprofProfile(const Path& folder)
{
    return folder.fileName().utf8().starts_with("PROF_") || os::isFolder(folder / msprofOutput);
}

/// The folder as the user named it, unless that hides the names of the folders above it.
Path withNamedParents(const Path& folder)
{
    const Path plain = folder.normalised();
    const std::vector<Path> parts = plain.parts();
    constexpr std::size_t enough = 4;
    return parts.size() < enough || parts.front() == ".." ? os::resolvedPath(folder.empty() ? "." : folder) : plain;
}

/// The profile that a folder of files belongs to. A `PROF_*` inside a framework's folder is the same run again.
Path profileFolderOf(const Path& folder)
{
    const bool isOutput = isOutputFolder(folder);
    // Old releases export to PROF_*/device_0/summary.
    const bool isOldOutput =
        folder.parent().fileName().utf8().starts_with("device_") || folder.parent().fileName() == "host";
    Path profile = isOutput ? folder.parent() : folder;
    if (isOldOutput && isMsprofProfile(folder.parent().parent())) {
        profile = folder.parent().parent();
    }
    if (isFrameworkProfile(profile)) {
        return profile;
    }
    if (isMsprofProfile(profile)) {
        return isFrameworkProfile(profile.parent()) ? profile.parent() : profile;
    }
    return {};
}

/// The `PROF_*` folder whose raw data this file is, if it is.
Path rawProfileOf(const Path& file)
{
    const Path folder = file.parent().fileName() == "data" ? file.parent().parent() : file.parent();
    const std::string name = folder.fileName().utf8();
    const bool isRawFolder = name == "host" || (name.starts_with("device_") && parseNumber<int>(name.substr(7)));
    const bool hasMark =
        folder != file.parent() || isMsprofProfile(folder.parent()) || file.fileName() == "sample.json";
    return isRawFolder && hasMark ? folder.parent() : Path();
}

Text howToExport(const Path& raw)
{
    const Path folder = withNamedParents(raw);
    if (isFrameworkProfile(folder.parent())) {
        return Text::tr(
            "this profile is still raw. Where CANN is installed, export it with msprof --export=on "
            "--output=%1, or for all that torch_npu recorded with torch_npu.profiler.profiler.analyse(\"%2\").",
            raw, folder.parent());
    }
    return Text::tr(
        "this profile is still raw. Where CANN is installed, export it with msprof --export=on --output=%1", raw);
}

/// "op_summary_slice_3_20260716124441.csv", taken apart.
struct ExportName {
    /// Without the slice and, in a slice, without the time, which may differ between the slices of one export.
    std::string series;
    std::optional<std::uint64_t> slice;
    std::string time;
};

ExportName exportNameOf(const Path& file)
{
    static const QRegularExpression slice(R"(_slice_(\d+))");
    static const QRegularExpression time(R"(\d{14,})");
    const std::string name = text::plainNameOf(file);
    const QRegularExpressionMatch sliced = matchIn(slice, name);
    return {.series = name.substr(0, name.find("_slice_")),
        .slice = sliced.hasMatch() ? std::optional(sliced.captured(1).toULongLong()) : std::nullopt,
        .time = matchIn(time, name).captured().toStdString()};
}

/// The files of one role in one folder, as wholes: each alone, but slices together. The latest comes last.
std::vector<std::vector<Path>> wholesAmong(std::vector<Path> files)
{
    // A compressed copy sorts behind its file, and replaces nothing.
    std::ranges::stable_sort(files, text::naturallyBefore, &Path::utf8);
    std::map<std::string, std::map<std::optional<std::uint64_t>, Path>> bySeries;
    for (const Path& file : files) {
        const ExportName name = exportNameOf(file);
        Path& held = bySeries[name.series][name.slice];
        if (held.empty() || exportNameOf(held).time < name.time) {
            held = file;
        }
    }
    std::vector<std::vector<Path>> wholes;
    for (const auto& [series, slices] : bySeries) {
        std::vector<Path>& whole = wholes.emplace_back();
        for (const auto& [number, file] : slices) {
            whole.push_back(file);
        }
    }
    std::ranges::stable_sort(
        wholes, {}, [](const std::vector<Path>& whole) { return exportNameOf(whole.front()).time; });
    return wholes;
}

std::vector<Path> pathsWithRole(const std::vector<Candidate>& candidates, std::size_t role)
{
    std::vector<Path> paths;
    for (const Candidate& each : candidates) {
        if (static_cast<std::size_t>(each.role) == role) {
            paths.push_back(each.path);
        }
    }
    return paths;
}

/// The framework's files come before msprof's copies of them, and of several exports the latest is taken.
ProcessFiles filesOfProfile(const std::vector<Candidate>& candidates)
{
    ProcessFiles process{candidates.front().owner, candidates.front().profileFolder};
    for (std::size_t role = 0; role < fileRoleCount; ++role) {
        std::map<Path, std::vector<Path>> byFolder;
        for (const Path& path : pathsWithRole(candidates, role)) {
            byFolder[withNamedParents(path.parent())].push_back(path);
        }
        if (const auto own = byFolder.find(process.profileFolder / torchOutput); own != byFolder.end()) {
            byFolder = {*own};
        }
        for (const auto& [folder, files] : byFolder) {
            std::vector<Path> latest = wholesAmong(files).back();
            // Only a user renames a file, so those with such names are copies.
            const auto plain = std::ranges::find_if(files, [](const Path& file) {
                return text::plainNameOf(file) == "kernel_details.csv" || text::plainNameOf(file) == "trace_view.json"
                    || text::plainNameOf(file) == "api_statistic.csv";
            });
            std::ranges::copy(
                plain != files.end() ? std::vector{*plain} : latest, std::back_inserter(process.byRole.at(role)));
        }
    }
    return process;
}

/// Several files of a kind are several processes. The other kinds go with them in order, if there are as many.
void addPlainFolder(const std::vector<Candidate>& candidates, ProfileFiles& found)
{
    std::vector<ProcessFiles> processes;
    for (std::size_t role = 0; role < fileRoleCount; ++role) {
        const std::vector<std::vector<Path>> wholes = wholesAmong(pathsWithRole(candidates, role));
        for (std::size_t index = processes.empty() ? 0 : wholes.size(); index < wholes.size(); ++index) {
            const bool fillsFolder = wholes.size() == 1 && candidates.size() > 1;
            processes.push_back({fillsFolder ? withNamedParents(wholes[index].front().parent()) : wholes[index].front(),
                candidates.front().profileFolder});
        }
        for (std::size_t index = 0; index < wholes.size(); ++index) {
            if (wholes.size() == processes.size()) {
                processes[index].byRole.at(role) = wholes[index];
            } else {
                found.problems.push_back({Severity::Warning,
                    Text::tr("is left out, as the folder holds several runs and it is not known which one this is of"),
                    {wholes[index].front()}});
            }
        }
    }
    std::ranges::move(processes, std::back_inserter(found.processes));
}

} // namespace

std::optional<FileRole> roleOfContent(std::string_view head)
{
    if (text::isSqlite(head)) {
        return FileRole::Database;
    }
    if (looksLikeTimeline(head)) {
        return FileRole::Timeline;
    }
    if (looksLikeKernelTable(head)) {
        return FileRole::KernelTable;
    }
    return looksLikeApiTable(head) ? std::optional(FileRole::ApiTable) : std::nullopt;
}

Result<bool> ProfileSearch::addFolder(const std::vector<text::FoundFile>& files)
{
    std::set<Path> exported;
    std::set<Path> raw;
    for (const text::FoundFile& file : files) {
        if (const auto role = roleOfName(file.plainName)) {
            const Path folder = withNamedParents(file.path.parent());
            const Path profile = profileFolderOf(folder);
            m_candidates.push_back({.path = file.path,
                .role = *role,
                .owner = profile.empty() ? folder : profile,
                .profileFolder = profile});
            exported.insert(m_candidates.back().owner);
        } else if (contains(file.path.utf8(), "host") || contains(file.path.utf8(), "device_")) {
            raw.insert(rawProfileOf(file.path));
        }
    }
    raw.erase(Path());
    for (const Path& folder : raw) {
        if (exported.empty()) {
            return badInput(howToExport(folder), {folder});
        }
        const Path named = withNamedParents(folder);
        if (!exported.contains(profileFolderOf(named)) && !exported.contains(named)) {
            m_problems.push_back({Severity::Warning, howToExport(folder), {folder}});
        }
    }
    return !exported.empty();
}

Result<bool> ProfileSearch::addFile(const Path& file, const Task& task)
{
    // A pipe can be read only once.
    if (!os::stampOf(file)) {
        return false;
    }
    const Path folder = withNamedParents(file.parent());
    const Path profile = profileFolderOf(folder);
    const std::string name = text::plainNameOf(file);
    const bool hasUsualName = roleOfName(name).has_value();
    const bool isOwnSummary = name.starts_with("profiler_") || name.starts_with("op_statistic")
        || name.starts_with("step_trace") || name.starts_with("operator_details") || name.starts_with("task_time")
        || name == "analysis.db";
    if (!profile.empty() && ((hasUsualName && isOutputFolder(folder)) || isOwnSummary)) {
        return addFolder(text::filesBelow(profile, task));
    }
    const auto stream = text::TextStream::open(file);
    const auto role = stream ? roleOfContent(stream->head()) : std::nullopt;
    if (role) {
        const bool goesWithOthers = hasUsualName || contains(name, "_slice_");
        m_candidates.push_back({.path = file,
            .role = *role,
            .owner = goesWithOthers ? folder : folder / file.fileName(),
            .profileFolder = profile});
    }
    return role.has_value();
}

ProfileFiles ProfileSearch::result() const
{
    std::map<Path, std::vector<Candidate>> byOwner;
    std::set<Path> seen;
    for (const Candidate& each : m_candidates) {
        if (seen.insert(os::resolvedPath(each.path)).second) {
            byOwner[os::resolvedPath(each.owner)].push_back(each);
        }
    }
    ProfileFiles found{.problems = m_problems};
    for (const auto& [owner, candidates] : byOwner) {
        if (candidates.front().owner == candidates.front().profileFolder) {
            found.processes.push_back(filesOfProfile(candidates));
        } else {
            addPlainFolder(candidates, found);
        }
    }
    return found;
}

bool isProfileFolder(const Path& folder)
{
    const auto isProfile = [](const Path& each) {
        return isFrameworkProfile(each) || isMsprofProfile(each) || isOutputFolder(each);
    };
    if (isProfile(os::resolvedPath(folder))) {
        return true;
    }
    const os::FolderListing listing = os::listFolder(folder, {}).value_or(os::FolderListing());
    return listing.files.empty() && !listing.folders.empty()
        && std::ranges::all_of(listing.folders, [&](const std::string& name) { return isProfile(folder / name); });
}

} // namespace ks::profiles
