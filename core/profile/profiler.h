#pragma once

#include "core/profile/run_result.h"

namespace ks {

constexpr std::uint64_t maxSamples = 1'000'000;

enum class StopReason : std::uint8_t { Count, Precision, Budget };

/// The steady time of one launch on one device, with hot caches.
struct Profile {
    Path launch;
    std::string kernel;
    WorkSize global;
    WorkSize local;
    std::string sourceDigest;
    std::string device;
    std::string driver;
    std::optional<bool> verified;
    bool overran = false;
    std::uint64_t buildNs = 0;
    std::uint64_t firstLaunchNs = 0;
    TimeSource clock = TimeSource::Device;
    StopReason stop = StopReason::Count;
    /// In the order taken.
    std::vector<std::uint64_t> samplesNs;

    bool operator==(const Profile&) const = default;
};

/// Warms up the launch of a run, then takes exactly `samples`, or stops at ±2% or after 10 seconds.
Result<Profile> profileRun(
    DeviceSession& session, const RunResult& run, std::optional<std::uint64_t> samples, const Task& task);

} // namespace ks
