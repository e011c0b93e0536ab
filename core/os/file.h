#pragma once

#include "core/base/bytes.h"
#include "core/base/task.h"

#include <memory>

namespace ks::os {

constexpr std::uint64_t mebibyte = 1U << 20U;

/// Enough about a file to notice that it has been replaced or rewritten.
struct FileStamp {
    std::uint64_t size = 0;
    std::uint64_t inode = 0;
    std::int64_t modifiedNs = 0;

    bool operator==(const FileStamp&) const = default;
};

/// The stamp of a regular file, or nothing.
std::optional<FileStamp> stampOf(const Path& path);
/// The same, but an archive that has been unpacked still counts as a file.
std::optional<FileStamp> stampOnDisk(const Path& path);

/// Bytes in a file as it was when it was opened.
struct FileSlice {
    Path path;
    FileStamp stamp;
    ByteRange range;

    FileSlice at(ByteRange other) const { return {path, stamp, other}; }
    bool operator==(const FileSlice&) const = default;
};

/// A regular file, read by position from any thread. It is not mapped: compilers rewrite these files while
/// they are open, and reading a mapped file that has shrunk kills the process.
class File {
public:
    static Result<File> open(const Path& path);
    /// The same for a local file, but an archive that has been unpacked still counts as one.
    static Result<File> openOnDisk(const Path& path);
    /// Fails if the file is no longer the one that the slice was taken from.
    static Result<File> reopen(const FileSlice& slice);

    File(File&& other) noexcept;
    File& operator=(File&& other) noexcept;
    File(const File&) = delete;
    File& operator=(const File&) = delete;
    ~File();

    const Path& path() const { return m_path; }
    /// For a library that reads by itself.
    int descriptor() const { return m_descriptor; }
    std::uint64_t size() const { return m_stamp.size; }
    FileSlice whole() const { return {m_path, m_stamp, {0, size()}}; }
    SourceLocation locationAt(std::uint64_t offset) const { return {m_path, offset}; }

    Result<std::string> read(ByteRange range) const;
    /// The first `limit` bytes of the range, or all of a shorter one.
    Result<std::string> readHead(ByteRange range, std::uint64_t limit) const;
    /// Hands the range over in pieces, in constant memory.
    Result<> stream(ByteRange range, const Task& task, const std::function<Result<>(std::string_view)>& take) const;

private:
    File(Path path, int descriptor);
    /// Of a remote file, it fetches what is missing up to there.
    Result<> makeReadable(std::uint64_t end) const;
    Result<> readInto(char* target, ByteRange range) const;

    Path m_path;
    int m_descriptor;
    FileStamp m_stamp;
    /// Whether the descriptor is of a remote file's copy that may lack its end.
    bool m_isPartial = false;
};

/// `error` is the system's number.
Failure unreadableFor(int error, const Path& path = {});

/// A whole file, refused at once if it is over `limit` bytes.
Result<std::string> readFile(const Path& path, std::uint64_t limit);
Result<std::string> readSlice(const FileSlice& slice, std::uint64_t limit);

/// It follows links.
bool exists(const Path& path);
bool isLink(const Path& path);
/// Also by a link that leads nowhere.
bool isNameTaken(const Path& path);
/// A file of no bytes, or a folder with nothing in it.
bool isEmpty(const Path& path);
bool isFolder(const Path& path);
bool isSameFile(const Path& first, const Path& second);
/// Absolute, with links and dots resolved as far as the path exists.
Path resolvedPath(const Path& path);

/// A local path as a C library must be given it.
std::string nameForLibrary(const Path& path);

struct FolderListing {
    std::vector<std::string> files; ///< regular files and links to them, sorted
    std::vector<std::string> folders;
    std::vector<std::string> linkedFolders;
};
Result<FolderListing> listFolder(const Path& folder, const Task& task);

} // namespace ks::os
