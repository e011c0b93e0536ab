#include "core/os/disk.h"
#include "core/base/native_path.h"
#include "core/base/strings.h"
#include "core/os/bare/windows/win32.h"
#include "core/os/qt_strings.h"

#include <QDir>

#include <fcntl.h>
#include <io.h>
#include <winternl.h>

// mingw's std::filesystem knows neither long names, nor shares, nor links.

namespace ks::os {
namespace {

/// Others may go on writing, renaming and deleting it. The flag lets a folder be opened too.
Handle openShared(const Path& path, DWORD access)
{
    return owned(::CreateFileW(toNative(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
        nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

bool isError(NTSTATUS status)
{
    return static_cast<ULONG>(status) >> 30U == 3;
}

DiskEntry entryOfHandle(HANDLE handle)
{
    // GetFileInformationByHandle would also ask about the volume, which takes most of the time of reading a small file.
    // The file's name does not fit, which is only a warning.
    FILE_ALL_INFORMATION file{};
    IO_STATUS_BLOCK ignored{};
    if (::GetFileType(handle) != FILE_TYPE_DISK
        || isError(::NtQueryInformationFile(handle, &ignored, &file, sizeof(file), FileAllInformation))) {
        return {.type = DiskEntry::Type::Other};
    }
    const FileTicks written(file.BasicInformation.LastWriteTime.QuadPart);
    // As on Linux, so that no time overflows.
    const std::chrono::nanoseconds modified = (written - ticksAt1970) % std::chrono::seconds(4'000'000'000);
    return {.type = file.StandardInformation.Directory != 0 ? DiskEntry::Type::Folder : DiskEntry::Type::File,
        .stamp = {.size = static_cast<std::uint64_t>(file.StandardInformation.EndOfFile.QuadPart),
            .inode = static_cast<std::uint64_t>(file.InternalInformation.IndexNumber.QuadPart),
            .modifiedNs = modified.count()}};
}

/// `ask` fills a buffer, or gives the size that it needs.
Path pathFromCall(const std::function<DWORD(wchar_t*, DWORD)>& ask)
{
    std::wstring name(ask(nullptr, 0), L'\0');
    const DWORD length = ask(name.data(), static_cast<DWORD>(name.size()));
    return length < name.size() ? fromWide(std::wstring_view(name).substr(0, length)) : "";
}

} // namespace

DiskEntry diskEntry(const Path& path)
{
    const Handle handle = openShared(path, FILE_READ_ATTRIBUTES);
    return handle ? entryOfHandle(handle.get()) : DiskEntry();
}

DiskEntry diskEntry(int descriptor)
{
    return descriptor < 0 ? DiskEntry() : entryOfHandle(handleOf(descriptor));
}

std::uint64_t deviceOf(const Path& path)
{
    BY_HANDLE_FILE_INFORMATION file{};
    ::GetFileInformationByHandle(openShared(path, FILE_READ_ATTRIBUTES).get(), &file);
    return file.dwVolumeSerialNumber;
}

bool isLinkOnDisk(const Path& path)
{
    const DWORD attributes = ::GetFileAttributesW(toNative(path).c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) {
        return false;
    }
    // OneDrive's files and folders are reparse points too, but stand for no other name.
    WIN32_FIND_DATAW found{};
    HANDLE search = ::FindFirstFileW(toNative(path).c_str(), &found);
    return search != INVALID_HANDLE_VALUE && ::FindClose(search)
        && (found.dwReserved0 == 0 || IsReparseTagNameSurrogate(found.dwReserved0));
}

bool mayExecute(const Path& path)
{
    return lowered(path.extension().utf8()) == ".exe";
}

Path realPathOnDisk(const Path& path)
{
    const std::filesystem::path native = toNative(path);
    const Path absolute = pathFromCall(
        [&](wchar_t* name, DWORD size) { return ::GetFullPathNameW(native.c_str(), size, name, nullptr); });
    for (Path start = absolute; !start.empty(); start = start.isTop() ? Path() : start.parent()) {
        if (const Handle handle = openShared(start, FILE_READ_ATTRIBUTES)) {
            const Path real = pathFromCall(
                [&](wchar_t* name, DWORD size) { return ::GetFinalPathNameByHandleW(handle.get(), name, size, 0); });
            if (real.empty()) {
                break;
            }
            return start == absolute ? real : real / absolute.relativeTo(start);
        }
    }
    return absolute.empty() ? path : absolute;
}

int openToRead(const Path& path, Opening /*opening*/)
{
    Handle handle = openShared(path, GENERIC_READ);
    if (!handle) {
        errno = lastError().value();
        return -1;
    }
    const int descriptor = ::_open_osfhandle(reinterpret_cast<std::intptr_t>(handle.get()), _O_RDONLY | _O_NOINHERIT);
    if (descriptor >= 0) {
        std::ignore = handle.release();
    }
    return descriptor;
}

std::int64_t readAt(int descriptor, char* target, ByteRange range)
{
    OVERLAPPED position{};
    position.Offset = static_cast<DWORD>(range.offset);
    position.OffsetHigh = static_cast<DWORD>(range.offset >> 32U);
    DWORD count = 0;
    if (!::ReadFile(
            handleOf(descriptor), target, static_cast<DWORD>(std::min(range.size, 16 * mebibyte)), &count, &position)
        && ::GetLastError() != ERROR_HANDLE_EOF) {
        errno = lastError().value();
        return -1;
    }
    return count;
}

std::error_code forEachName(const Path& folder, const std::function<bool(std::string name, bool isFile)>& take)
{
    if (folder.empty()) {
        return std::make_error_code(std::errc::no_such_file_or_directory);
    }
    WIN32_FIND_DATAW found{};
    HANDLE first = ::FindFirstFileExW(toNative(folder / "*").c_str(), FindExInfoBasic, &found, FindExSearchNameMatch,
        nullptr, FIND_FIRST_EX_LARGE_FETCH);
    if (first == INVALID_HANDLE_VALUE) {
        // An empty drive has not even the two names of dots.
        return ::GetLastError() == ERROR_FILE_NOT_FOUND ? std::error_code() : lastError();
    }
    const std::unique_ptr<void, decltype(&::FindClose)> search(first, &::FindClose);
    do {
        std::string name = fromWide(static_cast<const wchar_t*>(found.cFileName));
        const bool isFile = (found.dwFileAttributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT)) == 0;
        if (name != "." && name != ".." && !take(std::move(name), isFile)) {
            return {};
        }
    } while (::FindNextFileW(search.get(), &found));
    return ::GetLastError() == ERROR_NO_MORE_FILES ? std::error_code() : lastError();
}

std::error_code makeFoldersOnDisk(const Path& folder)
{
    const auto isThere = [&] { return diskEntry(folder).type == DiskEntry::Type::Folder; };
    if (isThere()) {
        return {};
    }
    if (!folder.isTop() && !folder.parent().empty()) {
        if (const std::error_code error = makeFoldersOnDisk(folder.parent())) {
            return error;
        }
    }
    if (::CreateDirectoryW(toNative(folder).c_str(), nullptr)) {
        return {};
    }
    const std::error_code error = lastError();
    if (isThere()) {
        return {};
    }
    return error == std::errc::file_exists ? std::make_error_code(std::errc::not_a_directory) : error;
}

void awaitClosing(const Path& path)
{
    for (DWORD pauseMs = 1; pauseMs < 1000; pauseMs *= 2) {
        if (owned(::CreateFileW(
                toNative(path).c_str(), DELETE, 0, nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr))
            || ::GetLastError() != ERROR_SHARING_VIOLATION) {
            return;
        }
        ::Sleep(pauseMs);
    }
}

std::error_code renameOnDisk(const Path& from, const Path& to)
{
    return ::MoveFileExW(toNative(from).c_str(), toNative(to).c_str(), MOVEFILE_REPLACE_EXISTING) ? std::error_code()
                                                                                                  : lastError();
}

void removeFromDisk(const Path& path)
{
    if (!::DeleteFileW(toNative(path).c_str())) {
        ::RemoveDirectoryW(toNative(path).c_str());
    }
}

void removeTreeFromDisk(const Path& folder)
{
    // To QDir, the empty name is the current folder.
    if (!folder.empty()) {
        QDir(toQString(folder)).removeRecursively();
    }
}

} // namespace ks::os
