#pragma once

#include "core/runtime/protocol/messages.h"

namespace ks::kernels {

enum class DoctorStatus : std::uint8_t { Pass, Fail, Skipped };
constexpr auto doctorStatusNames = std::to_array<std::string_view>({"pass", "fail", "skipped"});

struct DoctorRow {
    std::string name;
    DoctorStatus status = DoctorStatus::Skipped;
    /// What was seen and, unless it has passed, what to do.
    Text detail;
    double seconds = 0;
};

struct ClockReading {
    std::uint64_t resolutionNs = 0;
    /// The device's time over the host's.
    double rate = 0;
};

/// What `doctor` has found. It names no user and no host.
struct Diagnosis {
    /// The release of Kernelscope.
    std::string release;
    runtime::DriverList drivers;
    std::optional<runtime::DeviceInfo> device;
    std::optional<ClockReading> clock;
    /// All of them, in order. Those that have not run are skipped.
    std::vector<DoctorRow> rows;

    std::size_t count(DoctorStatus status) const
    {
        return static_cast<std::size_t>(std::ranges::count(rows, status, &DoctorRow::status));
    }
};

} // namespace ks::kernels
