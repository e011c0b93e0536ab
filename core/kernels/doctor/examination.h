#pragma once

#include "core/kernels/device/device_session.h"
#include "core/kernels/doctor/diagnosis.h"
#include "core/kernels/verify/verified_run.h"
#include "core/os/scratch_folder.h"

namespace ks::kernels {

struct RowOutcome {
    DoctorStatus status = DoctorStatus::Fail;
    Text detail;
};

RowOutcome rowPasses(Text detail);
RowOutcome rowFails(Text detail);
RowOutcome rowIsSkipped(Text detail);
/// For an error that has ended a row.
RowOutcome rowEndsWith(const Error& error);

/// What the rows of `doctor` share: the device, and a private folder. Rows write real launch files there and hand them
/// to the jobs of the commands, so that a row passes only if the command would.
class Examination {
public:
    static Result<Examination> begin(runtime::DeviceInfo device, Host host, const Task& task);

    const runtime::DeviceInfo& device() const { return m_device; }
    /// It reports only waits.
    const Task& task() const { return m_task; }
    Path fileNamed(const std::string& name) const;

    /// Every row times by the clock that the first has found, which is not remembered past the examination.
    Result<DeviceOptions> options();
    /// Without testing the clock, which needs a compiler that works.
    const DeviceOptions& optionsForBuilds() const { return m_options; }
    Result<DeviceSession> openSession();

    /// Writes NAME.cl and NAME.json, a launch of the kernel `k`. `keys` is the JSON of the launch's other members.
    Result<Path> writeLaunch(const std::string& name, std::string_view source, const std::string& keys) const;
    /// Writes a .npy file of these numbers.
    Result<> writeIntegers(const std::string& name, const std::vector<std::int32_t>& values) const;
    /// As `run` does.
    Result<std::shared_ptr<const VerifiedRun>> run(const Path& launch);

    /// Tests the clock anew, for its own row. A verdict that was remembered wrongly is corrected.
    Result<runtime::ClockTested> readClock();
    const std::optional<ClockReading>& clockReading() const { return m_clockReading; }

private:
    Examination() = default;

    runtime::DeviceInfo m_device;
    DeviceOptions m_options;
    Task m_task;
    std::optional<ClockReading> m_clockReading;
    os::ScratchFolder m_folder;
};

} // namespace ks::kernels
