#include "core/os/file.h"

#include "core/base/native_path.h"
#include "core/os/disk.h"
#include "core/os/remote/remote_access.h"
#include "core/os/stored_names.h"
#include "core/os/unpacked.h"

#include <algorithm>
#include <array>
#include <utility>

#include <unistd.h>

namespace ks::os {
namespace {

Failure unreadable(const Path& path, int error = errno)
{
    // The window and saved files hold names as Unicode, where this character stands for any byte that is not.
    if (error == ENOENT && path.utf8().find("\uFFFD") != std::string::npos) {
        return badInput(Text::tr("cannot be found, as its path is not valid UTF-8; rename it"), {path});
    }
    return unreadableFor(error, path);
}

/// Nothing for a local path. A member of a remote archive is local.
std::optional<RemoteEntry> entryIfRemote(const Path& path)
{
    return localPath(path).host().empty() ? std::nullopt : std::optional(remoteEntry(path));
}

Failure changed(const Path& path)
{
    return badInput(Text::tr("has changed since it was opened. Open it again."), {path});
}

Result<std::string> readLimited(const File& file, ByteRange range, std::uint64_t limit)
{
    if (range.size > limit) {
        return fail(ErrorKind::Limit, Text::tr("has %1 bytes, over the limit of %2 MiB", range.size, limit / mebibyte),
            {file.path()});
    }
    return file.read(range);
}

} // namespace

Failure unreadableFor(int error, const Path& path)
{
    return badInput(Text::tr("cannot be read: %1", std::generic_category().message(error)), {path});
}

std::optional<FileStamp> stampOf(const Path& path)
{
    return stampOnDisk(localPath(path));
}

std::optional<FileStamp> stampOnDisk(const Path& path)
{
    if (!path.host().empty()) {
        const RemoteEntry entry = remoteEntry(path);
        return entry.type == RemoteEntry::Type::File ? std::optional(entry.stamp) : std::nullopt;
    }
    const DiskEntry entry = diskEntry(path);
    return entry.type == DiskEntry::Type::File ? std::optional(entry.stamp) : std::nullopt;
}

File::File(Path path, int descriptor)
    : m_path(std::move(path))
    , m_descriptor(descriptor)
{
}

File::File(File&& other) noexcept
    : m_path(std::move(other.m_path))
    , m_descriptor(std::exchange(other.m_descriptor, -1))
    , m_stamp(other.m_stamp)
    , m_isPartial(other.m_isPartial)
{
}

File& File::operator=(File&& other) noexcept
{
    std::swap(m_path, other.m_path);
    std::swap(m_descriptor, other.m_descriptor);
    std::swap(m_stamp, other.m_stamp);
    std::swap(m_isPartial, other.m_isPartial);
    return *this;
}

File::~File()
{
    if (m_descriptor >= 0) {
        ::close(m_descriptor);
    }
}

Result<File> File::openOnDisk(const Path& path)
{
    File file(path, openToRead(path, Opening::AtOnce));
    if (file.m_descriptor < 0) {
        return unreadable(path);
    }
    const DiskEntry entry = diskEntry(file.m_descriptor);
    if (entry.type != DiskEntry::Type::File) {
        return badInput(Text::tr("is not a regular file"), {path});
    }
    file.m_stamp = entry.stamp;
    return file;
}

Result<File> File::open(const Path& path)
{
    Path local = localPath(path);
    std::optional<RemoteCopy> copy;
    if (!local.host().empty()) {
        KS_SET(copy, remoteCopy(path, 1));
        local = copy->local;
    }
    auto file = openOnDisk(local);
    if (!file) {
        file.error().location.path = path;
        return file;
    }
    file->m_path = path;
    if (copy) {
        file->m_stamp = copy->entry.stamp;
        file->m_isPartial = copy->heldBytes < file->size();
    }
    return file;
}

Result<File> File::reopen(const FileSlice& slice)
{
    KS_TRY(file, open(slice.path));
    if (file.m_stamp != slice.stamp) {
        return changed(slice.path);
    }
    return std::move(file);
}

Result<> File::makeReadable(std::uint64_t end) const
{
    if (!m_isPartial) {
        return {};
    }
    KS_TRY(copy, remoteCopy(m_path, end));
    return copy.entry.stamp == m_stamp ? Result<>() : changed(m_path);
}

Result<> File::readInto(char* target, ByteRange range) const
{
    for (std::uint64_t done = 0; done < range.size;) {
        const std::int64_t got = readAt(m_descriptor, target + done, {range.offset + done, range.size - done});
        if (got == 0) {
            return changed(m_path);
        }
        if (got < 0) {
            return unreadable(m_path);
        }
        done += static_cast<std::uint64_t>(got);
    }
    return {};
}

Result<std::string> File::read(ByteRange range) const
{
    if (range.offset > size() || range.size > size() - range.offset) {
        return badInput(Text::tr("%1 bytes are needed here, but the file ends at byte %2", range.size, size()),
            locationAt(range.offset));
    }
    KS_CHECK(makeReadable(range.end()));
    std::string bytes(range.size, '\0');
    KS_CHECK(readInto(bytes.data(), range));
    return bytes;
}

Result<std::string> File::readHead(ByteRange range, std::uint64_t limit) const
{
    return read({range.offset, std::min(range.size, limit)});
}

Result<> File::stream(ByteRange range, const Task& task, const std::function<Result<>(std::string_view)>& take) const
{
    KS_CHECK(makeReadable(range.end()));
    std::array<char, 64UL * 1024> piece; // not cleared: most files are far smaller
    for (std::uint64_t done = 0; done < range.size;) {
        if (task.stopped()) {
            return cancelled();
        }
        const std::uint64_t length = std::min<std::uint64_t>(piece.size(), range.size - done);
        KS_CHECK(readInto(piece.data(), {range.offset + done, length}));
        KS_CHECK(take({piece.data(), length}));
        done += length;
    }
    return {};
}

Result<std::string> readFile(const Path& path, std::uint64_t limit)
{
    // All at once, so that a remote file that is still growing has one size throughout.
    if (const auto entry = entryIfRemote(path); entry && entry->stamp.size <= limit) {
        KS_CHECK(remoteCopy(path, limit));
    }
    KS_TRY(file, File::open(path));
    return readLimited(file, {0, file.size()}, limit);
}

Result<std::string> readSlice(const FileSlice& slice, std::uint64_t limit)
{
    KS_TRY(file, File::reopen(slice));
    return readLimited(file, slice.range, limit);
}

bool exists(const Path& path)
{
    if (const auto entry = entryIfRemote(path)) {
        return entry->type != RemoteEntry::Type::Absent;
    }
    return diskEntry(localPath(path)).type != DiskEntry::Type::Absent;
}

bool isLink(const Path& path)
{
    if (const auto entry = entryIfRemote(path)) {
        return entry->isLink;
    }
    return isLinkOnDisk(path);
}

bool isNameTaken(const Path& path)
{
    return exists(path) || isLink(path);
}

bool isEmpty(const Path& path)
{
    if (const auto entry = entryIfRemote(path)) {
        const auto listing = listRemoteFolder(path);
        return listing ? listing->files.empty() && listing->folders.empty() && listing->linkedFolders.empty()
                       : entry->type == RemoteEntry::Type::File && entry->stamp.size == 0;
    }
    if (const auto stamp = stampOf(path)) {
        return stamp->size == 0;
    }
    bool hasName = false;
    const std::error_code error = forEachName(localPath(path), [&](const std::string& /*name*/, bool /*isFile*/) {
        hasName = true;
        return false;
    });
    return !error && !hasName;
}

bool isFolder(const Path& path)
{
    if (const auto entry = entryIfRemote(path)) {
        return entry->type == RemoteEntry::Type::Folder;
    }
    return diskEntry(localPath(path)).type == DiskEntry::Type::Folder;
}

bool isSameFile(const Path& first, const Path& second)
{
    if (localPath(first).host() != localPath(second).host()) {
        return false;
    }
    if (const auto one = entryIfRemote(first)) {
        const RemoteEntry other = remoteEntry(second);
        return one->type != RemoteEntry::Type::Absent && one->device == other.device
            && one->stamp.inode == other.stamp.inode;
    }
    const DiskEntry one = diskEntry(localPath(first));
    const DiskEntry other = diskEntry(localPath(second));
    if (one.type != DiskEntry::Type::File && one.type != DiskEntry::Type::Folder) {
        return false;
    }
    // Some of Windows' shares number no file.
    if (one.stamp.inode == 0) {
        return resolvedPath(first) == resolvedPath(second);
    }
    return one.stamp.inode == other.stamp.inode && deviceOf(localPath(first)) == deviceOf(localPath(second));
}

Path resolvedPath(const Path& path)
{
    return path.host().empty() ? realPathOnDisk(path) : resolvedRemotePath(path);
}

std::string nameForLibrary(const Path& path)
{
    return nativeName(path);
}

Result<FolderListing> listFolder(const Path& folder, const Task& task)
{
    const Path local = localPath(folder);
    if (!local.host().empty()) {
        return listRemoteFolder(folder);
    }
    const bool isUnpacked = local != folder;
    FolderListing listing;
    const std::error_code error = forEachName(local, [&](std::string name, bool isFile) {
        if (isUnpacked) {
            name = nameBeforeStoring(name);
        }
        if (isFile || stampOf(folder / name)) {
            listing.files.push_back(std::move(name));
        } else if (isFolder(folder / name)) {
            auto& names = isLink(folder / name) ? listing.linkedFolders : listing.folders;
            names.push_back(std::move(name));
        }
        return !task.stopped();
    });
    if (error) {
        return unreadable(folder, error.value());
    }
    if (task.stopped()) {
        return cancelled();
    }
    for (auto* names : {&listing.files, &listing.folders, &listing.linkedFolders}) {
        std::ranges::sort(*names);
    }
    return listing;
}

} // namespace ks::os
