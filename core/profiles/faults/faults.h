#pragma once

#include "core/base/task.h"
#include "core/present/command_line.h"
#include "core/present/report.h"
#include "core/profiles/faults/fault.h"
#include "core/text/json.h"

namespace ks::profiles {

struct FaultsRequest {
    /// Logs, folders of logs, or any text files. "-" is standard input.
    std::vector<Path> logs;
    /// Text that the user has pasted.
    std::string text;
    /// A folder to look for the kernels' packs in.
    Path packs;

    bool operator==(const FaultsRequest&) const = default;
};

struct FaultsResult {
    std::vector<Fault> faults;

    /// A line with this status says that there was a fault, though no line describes one.
    const TaskStatus* loneStatus = nullptr;
    bool searchedPacks = false;
    Problems problems;
};

/// Finds the kernels that failed on the device, with their errors and their cores.
Result<FaultsResult> findFaults(const FaultsRequest& request, const Task& task);

present::CommandLine commandLine(const FaultsRequest& request);

constexpr auto coreTableName = "cores";
present::Report report(const std::shared_ptr<const FaultsResult>& result);
text::JsonOut toJson(const FaultsResult& result);

} // namespace ks::profiles
