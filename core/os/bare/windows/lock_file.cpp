#include "core/os/bare/lock_file.h"
#include "core/base/native_path.h"
#include "core/os/bare/windows/win32.h"

#include <fcntl.h>
#include <io.h>

namespace ks::os {
namespace {

void setWriteTime(int descriptor, std::chrono::system_clock::time_point time)
{
    FILE_BASIC_INFO times{};
    times.LastWriteTime.QuadPart =
        (ticksAt1970 + std::chrono::duration_cast<FileTicks>(time.time_since_epoch())).count();
    ::SetFileInformationByHandle(handleOf(descriptor), FileBasicInfo, &times, sizeof(times));
}

bool lockFirstByte(int descriptor, LockFile::Mode mode, DWORD flags)
{
    OVERLAPPED start{};
    return ::LockFileEx(
        handleOf(descriptor), flags | (mode == LockFile::Mode::Alone ? LOCKFILE_EXCLUSIVE_LOCK : 0), 0, 1, 0, &start);
}

} // namespace

Path LockFile::usualFolder()
{
    std::error_code ignored;
    return fromNative(std::filesystem::temp_directory_path(ignored));
}

LockFile::LockFile(const Path& path)
{
    constexpr int flags = _O_RDWR | _O_NOINHERIT;
    m_descriptor = ::_wopen(toNative(path).c_str(), flags | _O_CREAT | _O_EXCL, 0666);
    if (m_descriptor >= 0) {
        setWriteTime(m_descriptor, {});
        return;
    }
    m_descriptor = ::_wopen(toNative(path).c_str(), flags);
    if (m_descriptor < 0) {
        m_error = {errno, std::generic_category()};
    }
}

LockFile::~LockFile()
{
    if (m_descriptor >= 0) {
        ::_close(m_descriptor);
    }
}

bool LockFile::tryLock(Mode mode) const
{
    // Windows adds a lock to those that are held, and would wait for our own.
    unlock();
    return lockFirstByte(m_descriptor, mode, LOCKFILE_FAIL_IMMEDIATELY) || ::GetLastError() != ERROR_LOCK_VIOLATION;
}

void LockFile::lock(Mode mode) const
{
    unlock();
    lockFirstByte(m_descriptor, mode, 0);
}

void LockFile::unlock() const
{
    ::UnlockFile(handleOf(m_descriptor), 0, 0, 1, 0);
}

void LockFile::touch() const
{
    setWriteTime(m_descriptor, std::chrono::system_clock::now());
}

std::chrono::system_clock::time_point LockFile::lastTouched() const
{
    FILE_BASIC_INFO times{};
    if (!::GetFileInformationByHandleEx(handleOf(m_descriptor), FileBasicInfo, &times, sizeof(times))) {
        return {};
    }
    return std::chrono::system_clock::time_point(FileTicks(times.LastWriteTime.QuadPart) - ticksAt1970);
}

} // namespace ks::os
