#include "core/os/remote/remote_tree.h"

#include "core/base/shell_words.h"
#include "core/base/strings.h"

#include <algorithm>

namespace ks::os {
namespace {

/// Each costs a round trip, so a reader that asks for more names of one folder gets that folder listed.
constexpr int mostProbesOfFolder = 8;

std::string remoteParentOf(const std::string& path)
{
    return path.substr(0, std::max<std::size_t>(path.rfind('/'), 1));
}

std::string remotePathBelow(const std::string& folder, std::string_view name)
{
    return std::string(folder).append(folder == "/" ? "" : "/").append(name);
}

void addToListing(FolderListing& listing, std::string name, const RemoteEntry& entry)
{
    if (entry.type == RemoteEntry::Type::File) {
        listing.files.push_back(std::move(name));
    } else if (entry.type == RemoteEntry::Type::Folder) {
        (entry.isLink ? listing.linkedFolders : listing.folders).push_back(std::move(name));
    }
}

} // namespace

RemoteTree::RemoteTree(RemoteLink& link)
    : m_link(link)
{
}

Result<std::string> RemoteTree::plain(std::string_view path)
{
    std::string made = "/";
    for (const std::string_view part : split(path, '/')) {
        if (part == "..") {
            KS_TRY(real, resolved(made));
            made = remoteParentOf(real);
        } else if (!part.empty() && part != ".") {
            made = remotePathBelow(made, part);
        }
    }
    return made;
}

Result<std::string> RemoteTree::resolved(const std::string& path)
{
    if (path == "/") {
        return path;
    }
    KS_TRY(found, entry(path));
    if (found.type == RemoteEntry::Type::Folder) {
        return resolvedFolder(path);
    }
    const std::string parent = remoteParentOf(path);
    KS_TRY(folder, found.type == RemoteEntry::Type::Absent ? resolved(parent) : resolvedFolder(parent));
    return remotePathBelow(folder, path.substr(path.rfind('/') + 1));
}

Result<std::string> RemoteTree::resolvedFolder(const std::string& path)
{
    std::unique_lock lock(m_mutex);
    if (const auto known = m_resolvedFolders.find(path); known != m_resolvedFolders.end()) {
        return known->second;
    }
    const bool wasListed = path != "/" && m_folders.contains(remoteParentOf(path));
    lock.unlock();
    if (wasListed && !knownEntry(path).value_or(RemoteEntry()).isLink) {
        KS_TRY(parent, resolvedFolder(remoteParentOf(path)));
        return remotePathBelow(parent, path.substr(path.rfind('/') + 1));
    }
    std::string real = path;
    KS_CHECK(m_link.inTurn([&](RemoteShell& shell, const RemoteSystem&, const Task& task) -> Result<> {
        KS_TRY(printed, shell.run("cd -P " + shellWord(path) + " 2>/dev/null && printf %s \"$PWD\"", mebibyte, task));
        if (printed.starts_with('/')) {
            real = printed;
        }
        return {};
    }));
    lock.lock();
    m_resolvedFolders[real] = real;
    m_resolvedFolders[path] = real;
    return real;
}

std::optional<RemoteEntry> RemoteTree::knownEntry(const std::string& path) const
{
    const std::scoped_lock lock(m_mutex);
    if (const auto known = m_entries.find(path); known != m_entries.end()) {
        return known->second;
    }
    // Nothing lies below a name that a listing lacks, or below a file.
    for (std::string below = path; below != "/";) {
        const std::string parent = remoteParentOf(below);
        if (const auto above = m_entries.find(parent); above != m_entries.end()) {
            const auto listed = m_folders.find(parent);
            if (above->second.type != RemoteEntry::Type::Folder) {
                return RemoteEntry{.error = above->second.error};
            }
            return listed != m_folders.end() && listed->second.error == 0 ? std::optional(RemoteEntry()) : std::nullopt;
        }
        below = parent;
    }
    return std::nullopt;
}

Result<RemoteEntry> RemoteTree::entry(const std::string& path)
{
    if (const auto known = knownEntry(path)) {
        return *known;
    }
    std::unique_lock lock(m_mutex);
    const bool isAskedOften = ++m_probes[remoteParentOf(path)] == mostProbesOfFolder;
    lock.unlock();
    if (isAskedOften) {
        KS_CHECK(folder(remoteParentOf(path)));
    }
    // Another thread may have the tree forget meanwhile.
    while (true) {
        if (const auto known = knownEntry(path)) {
            return *known;
        }
        KS_CHECK(list(path, ListingDepth::Itself));
    }
}

std::optional<RemoteFolder> RemoteTree::knownFolder(const std::string& path) const
{
    const std::scoped_lock lock(m_mutex);
    const auto known = m_folders.find(path);
    return known != m_folders.end() ? std::optional(known->second) : std::nullopt;
}

Result<RemoteFolder> RemoteTree::folder(const std::string& path)
{
    while (true) {
        if (auto known = knownFolder(path)) {
            return std::move(*known);
        }
        KS_TRY(found, entry(path));
        if (found.type != RemoteEntry::Type::Folder) {
            return RemoteFolder{.error = found.type == RemoteEntry::Type::Absent ? found.error : ENOTDIR};
        }
        KS_CHECK(list(path, ListingDepth::OneLevel));
    }
}

Result<> RemoteTree::walk(const std::string& path)
{
    KS_TRY(found, entry(path));
    std::unique_lock lock(m_mutex);
    const auto known = m_folders.find(path);
    const bool isDone = known != m_folders.end() && known->second.isWalked;
    lock.unlock();
    return found.type != RemoteEntry::Type::Folder || isDone ? Result<>() : list(path, ListingDepth::AllLevels);
}

Result<> RemoteTree::list(const std::string& path, ListingDepth depth)
{
    return m_link.inTurn([&](RemoteShell& shell, const RemoteSystem& system, const Task& task) -> Result<> {
        const Path named = m_link.host() + ":" + path;
        shell.send(listingScript(path, depth, system.hasGnuFind));
        std::vector<ListedEntry> found;
        std::string output;
        while (true) {
            if (depth != ListingDepth::Itself) {
                task.report({Text::tr("Listing %1", named), found.size()});
            }
            KS_TRY(piece, shell.receive(task));
            if (piece.empty()) {
                break;
            }
            output += piece;
            std::ranges::move(takeListedEntries(output), std::back_inserter(found));
            if (found.size() > maxRemoteEntries || output.size() > mebibyte) {
                return fail(ErrorKind::Limit,
                    Text::tr("a remote folder is limited to %1 names; open one that lies deeper", maxRemoteEntries),
                    {named});
            }
        }
        store(path, depth, found, shell.status());
        return {};
    });
}

void RemoteTree::store(const std::string& root, ListingDepth depth, const std::vector<ListedEntry>& found, int status)
{
    const std::scoped_lock lock(m_mutex);
    const int error = status == deniedStatus ? EACCES : 0;
    if (depth == ListingDepth::Itself) {
        m_entries[root] = found.empty() ? RemoteEntry{.error = error != 0 ? error : ENOENT} : found.front().entry;
        return;
    }
    const bool hasFailed = error == 0 && status != 0 && found.empty();
    std::map<std::string, RemoteFolder> folders{{root, {.error = hasFailed ? EIO : error}}};
    for (const auto& [name, entry] : found) {
        const std::string path = remotePathBelow(root, name);
        m_entries[path] = entry;
        addToListing(folders[remoteParentOf(path)].listing, name.substr(name.rfind('/') + 1), entry);
        // After a failure, a folder that seems empty may be one that cannot be read. It is asked for on its own.
        if (depth == ListingDepth::AllLevels && status == 0 && entry.type == RemoteEntry::Type::Folder
            && !entry.isLink) {
            folders.try_emplace(path);
        }
    }
    for (auto& [path, each] : folders) {
        for (auto* names : {&each.listing.files, &each.listing.folders, &each.listing.linkedFolders}) {
            std::ranges::sort(*names);
        }
        each.listedFrom = root;
        each.isWalked = depth == ListingDepth::AllLevels;
        m_folders[path] = std::move(each);
    }
}

void RemoteTree::forEachNeighbour(
    const std::string& path, const std::function<bool(const std::string&, const RemoteEntry&)>& take) const
{
    const std::scoped_lock lock(m_mutex);
    const auto listed = m_folders.find(remoteParentOf(path));
    if (listed == m_folders.end()) {
        return;
    }
    const std::string prefix = remotePathBelow(listed->second.listedFrom, "");
    const auto visit = [&](auto each, auto end) {
        for (; each != end && each->first.starts_with(prefix); ++each) {
            if (each->second.type == RemoteEntry::Type::File && !take(each->first, each->second)) {
                return false;
            }
        }
        return true;
    };
    if (visit(m_entries.upper_bound(path), m_entries.end())) {
        visit(m_entries.lower_bound(prefix), m_entries.lower_bound(path));
    }
}

void RemoteTree::correct(const std::string& path, const RemoteEntry& entry)
{
    const std::scoped_lock lock(m_mutex);
    m_entries[path] = entry;
}

void RemoteTree::forget()
{
    const std::scoped_lock lock(m_mutex);
    m_entries.clear();
    m_folders.clear();
    m_resolvedFolders.clear();
    m_probes.clear();
}

} // namespace ks::os
