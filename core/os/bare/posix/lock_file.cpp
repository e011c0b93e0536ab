#include "core/os/bare/lock_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>

namespace ks::os {
namespace {

int flockOperation(LockFile::Mode mode)
{
    return mode == LockFile::Mode::Alone ? LOCK_EX : LOCK_SH;
}

} // namespace

Path LockFile::usualFolder()
{
    return "/tmp";
}

LockFile::LockFile(const Path& path)
{
    constexpr int flags = O_RDWR | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;
    constexpr mode_t forEveryone = 0666;
    m_descriptor = ::open(path.utf8().c_str(), flags | O_CREAT | O_EXCL, forEveryone);
    if (m_descriptor >= 0) {
        ::fchmod(m_descriptor, forEveryone);
        const std::array<timespec, 2> longAgo{};
        ::futimens(m_descriptor, longAgo.data());
        return;
    }
    m_descriptor = ::open(path.utf8().c_str(), flags);
    if (m_descriptor < 0) {
        m_error = {errno, std::generic_category()};
    }
}

LockFile::~LockFile()
{
    ::close(m_descriptor);
}

bool LockFile::tryLock(Mode mode) const
{
    return ::flock(m_descriptor, flockOperation(mode) | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void LockFile::lock(Mode mode) const
{
    TEMP_FAILURE_RETRY(::flock(m_descriptor, flockOperation(mode)));
}

void LockFile::unlock() const
{
    ::flock(m_descriptor, LOCK_UN);
}

void LockFile::touch() const
{
    ::futimens(m_descriptor, nullptr);
}

std::chrono::system_clock::time_point LockFile::lastTouched() const
{
    using namespace std::chrono;
    struct stat file{};
    ::fstat(m_descriptor, &file);
    return system_clock::time_point(seconds(file.st_mtim.tv_sec) + nanoseconds(file.st_mtim.tv_nsec));
}

} // namespace ks::os
