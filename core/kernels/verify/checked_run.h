#pragma once

#include "core/base/task.h"
#include "core/kernels/device/device_options.h"
#include "core/kernels/launch/planner.h"
#include "core/runtime/simulation/records.h"

namespace ks::kernels {

enum class FindingKind : std::uint8_t { InvalidRead, InvalidWrite, DataRace, Uninitialised, Divergence, Other };

struct BufferElement {
    std::string buffer;
    /// In elements of the type that the kernel declares. An array of several dimensions counts as one row.
    std::int64_t index = 0;
    std::uint64_t count = 0;
};

/// The reports of one kind at the same lines.
struct Finding {
    FindingKind kind = FindingKind::Other;
    /// The first report's headline, without its address.
    std::string message;
    /// Two for a race between two lines. None where the simulator names no line.
    std::vector<SourceLocation> locations;
    std::string kernel;
    /// The first report's work-item, or what else it says of who was involved.
    std::string firstSeen;
    std::string sourceLine;
    std::uint64_t count = 0;
    /// What the first report is about, where that is known.
    std::optional<BufferElement> element;
};

struct CheckResult {
    std::string kernel;
    std::vector<Finding> findings;
    /// What was left unchecked or uncounted.
    std::vector<Text> limits;
};

enum class CheckExtent : std::uint8_t { Whole, FirstAndLastGroup };

/// Groups the reports of Oclgrind's log, causes before their symptoms, and otherwise in the order of appearance.
std::vector<Finding> parseFindings(
    std::string_view log, const SourceMap& map, const std::vector<runtime::KernelBuffers>& buffers = {});

/// Runs the launch under Oclgrind, which looks for bad accesses, races, divergent barriers and uninitialised values.
/// Of `device`, only the machine and the time limit count.
Result<CheckResult> checkLaunch(
    const PlannedLaunch& launch, CheckExtent extent, const DeviceOptions& device, const Task& task);

} // namespace ks::kernels
