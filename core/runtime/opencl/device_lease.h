#pragma once

#include "core/base/text.h"
#include "core/os/bare/lock_file.h"

#include <chrono>
#include <functional>
#include <optional>
#include <string>

namespace ks::runtime::opencl {

/// Hears when a wait for another job starts and ends.
using SetWaiting = std::function<void(bool)>;

/// Keeps the workers of one machine, whoever started them, from disturbing each other's timings on a device. It rests
/// on file locks, which the system frees when their holder dies. Where there can be none, nothing waits.
class DeviceLease {
public:
    /// A share in the device, for work that is not timed.
    class Share {
    public:
        explicit Share(DeviceLease& lease);
        Share(const Share&) = delete;
        Share& operator=(const Share&) = delete;
        ~Share();

    private:
        DeviceLease& m_lease;
    };

    /// `identity` is the same for one device in every process.
    DeviceLease(std::string_view identity, SetWaiting setWaiting);

    /// Why there can be no lock, if the user has named a folder for it and so counts on one.
    std::optional<Text> failure() const;
    void holdAlone();
    /// Ends that, and may leave word for the next holder that the device is up to speed.
    void giveBack(bool deviceIsWarm);
    bool wasLeftWarmWithin(std::chrono::milliseconds time) const;

private:
    void lock(os::LockFile::Mode mode) const;

    /// Whoever waits for the device holds the queue's lock, so a stream of short shares cannot keep a timing out.
    os::LockFile m_queue;
    os::LockFile m_device;
    SetWaiting m_setWaiting;
    bool m_alone = false;
};

} // namespace ks::runtime::opencl
