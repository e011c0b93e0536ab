#include "core/runtime/opencl/device_lease.h"

#include "core/base/native_path.h"
#include "core/base/strings.h"
#include "core/runtime/opencl/worker_log.h"
#include "core/runtime/protocol/messages.h"

#include <algorithm>
#include <filesystem>
#include <thread>
#include <utility>

namespace ks::runtime::opencl {
namespace {

using LockMode = os::LockFile::Mode;

std::optional<std::string> chosenLockFolder()
{
    const char* chosen = std::getenv(lockFolderVariable);
    if (!chosen || *chosen == '\0') {
        return std::nullopt;
    }
    return chosen;
}

/// Makes its folder.
Path lockPathOf(std::string_view identity, const char* suffix)
{
    constexpr std::size_t longestName = 200;
    std::string name(identity.substr(0, longestName));
    std::ranges::replace_if(name, std::not_fn(isNameCharacter), '-');
    const Path folder = chosenLockFolder().value_or(os::LockFile::usualFolder().utf8());
    std::error_code ignored;
    std::filesystem::create_directories(toNative(folder), ignored);
    return folder / ("kernelscope-" + name + suffix);
}

/// False if the lock is still another's after a moment. Workers of one tuning often meet in the queue, which is not
/// worth telling the user.
bool locksSoon(const os::LockFile& file, LockMode mode)
{
    using namespace std::chrono_literals;
    for (auto pause = 50us; pause < 50ms; pause *= 2) {
        if (file.tryLock(mode)) {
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
        m_lease.lock(LockMode::Shared);
    }
}

DeviceLease::Share::~Share()
{
    if (!m_lease.m_alone) {
        m_lease.m_device.unlock();
    }
}

DeviceLease::DeviceLease(std::string_view identity, SetWaiting setWaiting)
    : m_queue(lockPathOf(identity, ".queue"))
    , m_device(lockPathOf(identity, ".lock"))
    , m_setWaiting(std::move(setWaiting))
{
    for (const auto& [file, suffix] : {std::pair(&m_queue, ".queue"), std::pair(&m_device, ".lock")}) {
        if (file->error()) {
            logText("timings may disturb each other, as " + lockPathOf(identity, suffix).utf8()
                + " cannot be opened: " + file->error().message());
        }
    }
}

void DeviceLease::lock(LockMode mode) const
{
    bool waited = false;
    for (const auto& [file, how] : {std::pair(&m_queue, LockMode::Alone), std::pair(&m_device, mode)}) {
        if (locksSoon(*file, how)) {
            continue;
        }
        if (!std::exchange(waited, true)) {
            m_setWaiting(true);
        }
        file->lock(how);
    }
    m_queue.unlock();
    if (waited) {
        m_setWaiting(false);
    }
}

std::optional<Text> DeviceLease::failure() const
{
    if (!m_device.error()) {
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
        lock(LockMode::Alone);
    }
}

void DeviceLease::giveBack(bool deviceIsWarm)
{
    if (!std::exchange(m_alone, false)) {
        return;
    }
    if (deviceIsWarm) {
        // The word is the file's time stamp, so nothing is ever written into a file that another user has made.
        m_device.touch();
    }
    m_device.unlock();
}

bool DeviceLease::wasLeftWarmWithin(std::chrono::milliseconds time) const
{
    return std::chrono::abs(std::chrono::system_clock::now() - m_device.lastTouched()) < time;
}

} // namespace ks::runtime::opencl
