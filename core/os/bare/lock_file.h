#pragma once

#include "core/base/path.h"

#include <chrono>
#include <cstdint>
#include <system_error>

namespace ks::os {

/// An empty file that processes lock in turn. The system frees a lock when its holder dies. If the file cannot be
/// opened, every lock is granted.
class LockFile {
public:
    enum class Mode : std::uint8_t { Shared, Alone };

    /// On Linux all users share it, so it is not TMPDIR, which schedulers set for each job.
    static Path usualFolder();

    /// A new file was last touched long ago.
    explicit LockFile(const Path& path);
    LockFile(const LockFile&) = delete;
    LockFile& operator=(const LockFile&) = delete;
    ~LockFile();

    /// Why it could not be opened.
    std::error_code error() const { return m_error; }

    /// Each of these two takes the place of a lock that is held.
    bool tryLock(Mode mode) const;
    void lock(Mode mode) const;
    void unlock() const;

    void touch() const;
    std::chrono::system_clock::time_point lastTouched() const;

private:
    int m_descriptor = -1;
    std::error_code m_error;
};

} // namespace ks::os
