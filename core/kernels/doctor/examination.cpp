#include "core/kernels/doctor/examination.h"

#include "core/kernels/device/clock_verdicts.h"
#include "core/kernels/verify/run.h"
#include "core/os/output_file.h"
#include "core/tensor/host_tensor.h"

namespace ks::kernels {

RowOutcome rowPasses(Text detail)
{
    return {DoctorStatus::Pass, std::move(detail)};
}

RowOutcome rowFails(Text detail)
{
    return {DoctorStatus::Fail, std::move(detail)};
}

RowOutcome rowIsSkipped(Text detail)
{
    return {DoctorStatus::Skipped, std::move(detail)};
}

Result<Examination> Examination::begin(runtime::DeviceInfo device, Host host, const Task& task)
{
    Examination examination;
    KS_SET(examination.m_folder, os::ScratchFolder::make());
    examination.m_options = {.device = std::to_string(device.index), .host = std::move(host), .notesBuilds = false};
    examination.m_device = std::move(device);
    examination.m_task = task.onlyWaits();
    return examination;
}

Path Examination::fileNamed(const std::string& name) const
{
    return m_folder.path() / name;
}

Result<DeviceOptions> Examination::options()
{
    if (!m_options.clock) {
        KS_TRY(session, DeviceSession::open(m_options, m_task));
        KS_TRY(tested, session.testClock());
        m_options.clock = tested.trusted;
    }
    return m_options;
}

Result<runtime::ClockTested> Examination::readClock()
{
    KS_TRY(session, DeviceSession::open(m_options, m_task));
    KS_TRY(tested, session.testClock());
    m_options.clock = tested.trusted;
    m_clockReading = {.resolutionNs = m_device.timerResolutionNs, .rate = tested.rate};
    if (rememberedClock(m_device.model()).value_or(tested.trusted) != tested.trusted) {
        rememberClock(m_device.model(), tested.trusted);
    }
    return tested;
}

Result<DeviceSession> Examination::openSession()
{
    KS_TRY(device, options());
    return DeviceSession::open(device, m_task);
}

Result<Path> Examination::writeLaunch(const std::string& name, std::string_view source, const std::string& keys) const
{
    Path launch = fileNamed(name + ".json");
    KS_CHECK(os::saveFile(fileNamed(name + ".cl"), source));
    KS_CHECK(os::saveFile(launch, R"({"version": 1, "source": ")" + name + R"(.cl", "kernel": "k", )" + keys + "}"));
    return launch;
}

Result<> Examination::writeIntegers(const std::string& name, const std::vector<std::int32_t>& values) const
{
    std::string file = tensor::npyHeader({tensor::ElementType::I32, {values.size()}});
    for (const std::int32_t value : values) {
        appendNumber(file, value);
    }
    return os::saveFile(fileNamed(name), file);
}

Result<std::shared_ptr<const VerifiedRun>> Examination::run(const Path& launch)
{
    KS_TRY(device, options());
    JobDiagnostics ignored;
    KS_TRY(result, runKernel({.launch = {launch}, .device = device}, m_task, ignored));
    return result.run;
}

RowOutcome rowEndsWith(const Error& error)
{
    if (error.reason == busyReason) {
        return rowFails(Text::tr("It could not run while the device is busy or full: %1", error.message));
    }
    return rowFails(
        Text::tr("It ended with an error, of which the log (in Help, or --verbose) may say more: %1", error.message));
}

} // namespace ks::kernels
