#pragma once

#include "core/os/file.h"

#include <system_error>

// What each system does for file.h and output_file.h, which are the headers to use. Nothing here knows of hosts or
// archives. Descriptors are the C library's.

namespace ks::os {

struct DiskEntry {
    enum class Type : std::uint8_t { Absent, File, Folder, Other };

    Type type = Type::Absent;
    FileStamp stamp;
};

/// It follows links.
DiskEntry diskEntry(const Path& path);
DiskEntry diskEntry(int descriptor);
/// With its inode, this tells a file from all others.
std::uint64_t deviceOf(const Path& path);
bool isLinkOnDisk(const Path& path);
bool mayExecute(const Path& path);
/// Absolute, with links and dots resolved as far as the path exists.
Path realPathOnDisk(const Path& path);

/// Whether opening a named pipe waits for its writer.
enum class Opening : std::uint8_t { AtOnce, AwaitsWriter };
/// These two give -1 for a failure, and set errno.
int openToRead(const Path& path, Opening opening);
std::int64_t readAt(int descriptor, char* target, ByteRange range);

/// Hands over each name but the two of dots, until `take` gives false. `isFile` may be false of a link to a file, and
/// where the listing does not tell.
std::error_code forEachName(const Path& folder, const std::function<bool(std::string name, bool isFile)>& take);

std::error_code makeFoldersOnDisk(const Path& folder);
/// Windows neither replaces nor removes what is open, as scanners and indexers have one for a moment. This waits up to
/// a second.
void awaitClosing(const Path& path);
/// It replaces a file.
std::error_code renameOnDisk(const Path& from, const Path& to);
/// A file, a link or an empty folder.
void removeFromDisk(const Path& path);
void removeTreeFromDisk(const Path& folder);

} // namespace ks::os
