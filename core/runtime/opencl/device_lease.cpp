#include "core/runtime/opencl/device_lease.h"

#include "core/base/strings.h"
#include "core/runtime/opencl/worker_log.h"
#include "core/runtime/protocol/messages.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <thread>
#include <utility>

namespace ks::runtime::opencl {
namespace {

std::optional<std::string> chosenLockFolder()
{
    const char* chosen = std::getenv(lockFolderVariable);
    if (!chosen || *chosen == '\0') {
        return std::nullopt;
    }
    return chosen;
}

/// All users share these files, so they are not in TMPDIR, which schedulers set for each job.
int openLockFile(std::string_view identity, const char* suffix)
{
    constexpr std::size_t longestName = 200;
    std::string name(identity.substr(0, longestName));
    std::ranges::replace_if(name, std::not_fn(isNameCharacter), '-');
    const std::string folder = chosenLockFolder().value_or("/tmp");
    const std::string path = folder + "/kernelscope-" + name + suffix;
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    constexpr int flags = O_RDWR | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;
    constexpr mode_t forEveryone = 0666;
    int file = ::open(path.c_str(), flags | O_CREAT | O_EXCL, forEveryone);
    if (file >= 0) {
        ::fchmod(file, forEveryone);
        // A fresh time stamp would say that the device is warm.
        const std::array<timespec, 2> longAgo{};
        ::futimens(file, longAgo.data());
        return file;
    }
    file = ::open(path.c_str(), flags);
    if (file < 0) {
        logText("timings may disturb each other, as " + path
            + " cannot be opened: " + std::generic_category().message(errno));
    }
    return file;
}

/// False if the lock is still another's after a moment. Workers of one tuning often meet in the queue, which is not
/// worth telling the user.
bool locksSoon(int file, int how)
{
    using namespace std::chrono_literals;
    for (auto pause = 50us; pause < 50ms; pause *= 2) {
        if (::flock(file, how | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
            return true;
        }
        std::this_thread::sleep_for(pause);
    }
    return false;
}

} // namespace

DeviceLease::Share::Share(DeviceLease& lease)
    : m_lease(lease)
{
    if (!m_lease.m_alone) {
        m_lease.lock(LOCK_SH);
    }
}

DeviceLease::Share::~Share()
{
    if (!m_lease.m_alone) {
        ::flock(m_lease.m_device, LOCK_UN);
    }
}

DeviceLease::DeviceLease(std::string_view identity, SetWaiting setWaiting)
    : m_queue(openLockFile(identity, ".queue"))
    , m_device(openLockFile(identity, ".lock"))
    , m_setWaiting(std::move(setWaiting))
{
}

DeviceLease::~DeviceLease()
{
    ::close(m_queue);
    ::close(m_device);
}

void DeviceLease::lock(int operation) const
{
    bool waited = false;
    for (const auto& [file, how] : {std::pair(m_queue, LOCK_EX), std::pair(m_device, operation)}) {
        if (locksSoon(file, how)) {
            continue;
        }
        if (!std::exchange(waited, true)) {
            m_setWaiting(true);
        }
        TEMP_FAILURE_RETRY(::flock(file, how));
    }
    ::flock(m_queue, LOCK_UN);
    if (waited) {
        m_setWaiting(false);
    }
}

std::optional<Text> DeviceLease::failure() const
{
    if (m_device >= 0) {
        return std::nullopt;
    }
    const auto folder = chosenLockFolder();
    if (!folder) {
        return std::nullopt;
    }
    return Text::tr(
        "%1 names %2, where no lock can be kept, so timings would disturb each other", lockFolderVariable, *folder);
}

void DeviceLease::holdAlone()
{
    if (!std::exchange(m_alone, true)) {
        lock(LOCK_EX);
    }
}

void DeviceLease::giveBack(bool deviceIsWarm)
{
    if (!std::exchange(m_alone, false)) {
        return;
    }
    if (deviceIsWarm) {
        // The word is the file's time stamp, so nothing is ever written into a file that another user has made.
        ::futimens(m_device, nullptr);
    }
    ::flock(m_device, LOCK_UN);
}

bool DeviceLease::wasLeftWarmWithin(std::chrono::milliseconds time) const
{
    using namespace std::chrono;
    struct stat file{};
    if (::fstat(m_device, &file) != 0) {
        return false;
    }
    const auto changed = seconds(file.st_mtim.tv_sec) + nanoseconds(file.st_mtim.tv_nsec);
    return abs(system_clock::now().time_since_epoch() - changed) < time;
}

} // namespace ks::runtime::opencl
