#pragma once

#include "core/base/task.h"
#include "core/kernels/device/device_options.h"
#include "core/kernels/doctor/diagnosis.h"

namespace ks::kernels {

/// Say why a driver does not load, and try all that Kernelscope needs of one device.
struct DoctorRequest {
    /// As chooseDevice takes it.
    std::string device;
    Host host;
    /// Names of rows. With none in `only`, all run that are not in `skip`.
    std::vector<std::string> only;
    std::vector<std::string> skip;
    /// Gets the report so far before each row, and all of it at the end.
    Path output;
};

/// A row that fails is no error. `observer` hears of the diagnosis so far before each row.
Result<Diagnosis> diagnose(
    const DoctorRequest& request, const Task& task, const std::function<void(const Diagnosis&)>& observer = {});
present::CommandLine commandLine(const DoctorRequest& request);

/// The rows that can reset a GPU, and so disturb its display and its other users.
std::vector<std::string> disruptiveRows();
/// Whether the request runs any of them. Fails if it names a row that there is not.
Result<bool> runsDisruptiveRows(const DoctorRequest& request);

} // namespace ks::kernels
