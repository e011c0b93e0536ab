#include "core/os/disk.h"
#include "core/base/native_path.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace ks::os {
namespace {

DiskEntry entryFrom(const struct stat& status)
{
    DiskEntry entry{.type = DiskEntry::Type::Other,
        .stamp = {static_cast<std::uint64_t>(status.st_size), status.st_ino,
            status.st_mtim.tv_sec % 4'000'000'000 * 1'000'000'000 + status.st_mtim.tv_nsec}};
    if (S_ISREG(status.st_mode)) {
        entry.type = DiskEntry::Type::File;
    } else if (S_ISDIR(status.st_mode)) {
        entry.type = DiskEntry::Type::Folder;
    }
    return entry;
}

} // namespace

DiskEntry diskEntry(const Path& path)
{
    struct stat status{};
    return ::stat(path.utf8().c_str(), &status) == 0 ? entryFrom(status) : DiskEntry();
}

DiskEntry diskEntry(int descriptor)
{
    struct stat status{};
    return ::fstat(descriptor, &status) == 0 ? entryFrom(status) : DiskEntry();
}

std::uint64_t deviceOf(const Path& path)
{
    struct stat status{};
    return ::stat(path.utf8().c_str(), &status) == 0 ? status.st_dev : 0;
}

bool isLinkOnDisk(const Path& path)
{
    struct stat status{};
    return ::lstat(path.utf8().c_str(), &status) == 0 && S_ISLNK(status.st_mode);
}

bool mayExecute(const Path& path)
{
    return ::access(path.utf8().c_str(), X_OK) == 0;
}

Path realPathOnDisk(const Path& path)
{
    std::error_code error;
    const auto absolute = std::filesystem::absolute(toNative(path), error);
    const auto resolved = std::filesystem::weakly_canonical(absolute, error);
    return fromNative(error ? absolute.lexically_normal() : resolved);
}

int openToRead(const Path& path, Opening opening)
{
    return ::open(path.utf8().c_str(), O_RDONLY | O_CLOEXEC | (opening == Opening::AtOnce ? O_NONBLOCK : 0));
}

std::int64_t readAt(int descriptor, char* target, ByteRange range)
{
    return TEMP_FAILURE_RETRY(::pread(descriptor, target, range.size, static_cast<off_t>(range.offset)));
}

std::error_code forEachName(const Path& folder, const std::function<bool(std::string name, bool isFile)>& take)
{
    // readdir, because std::filesystem splits every entry's whole path, which dominates with 200,000 of them.
    const std::unique_ptr<DIR, int (*)(DIR*)> directory(::opendir(folder.utf8().c_str()), &::closedir);
    if (!directory) {
        return {errno, std::generic_category()};
    }
    while (const dirent* entry = ::readdir(directory.get())) {
        std::string name = static_cast<const char*>(entry->d_name);
        if (name != "." && name != ".." && !take(std::move(name), entry->d_type == DT_REG)) {
            break;
        }
    }
    return {};
}

std::error_code makeFoldersOnDisk(const Path& folder)
{
    std::error_code error;
    std::filesystem::create_directories(toNative(folder), error);
    return error;
}

void awaitClosing(const Path& /*path*/) {}

std::error_code renameOnDisk(const Path& from, const Path& to)
{
    std::error_code error;
    std::filesystem::rename(toNative(from), toNative(to), error);
    return error;
}

void removeFromDisk(const Path& path)
{
    std::error_code ignored;
    std::filesystem::remove(toNative(path), ignored);
}

void removeTreeFromDisk(const Path& folder)
{
    std::error_code ignored;
    std::filesystem::remove_all(toNative(folder), ignored);
}

} // namespace ks::os
