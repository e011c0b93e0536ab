#pragma once

#include "core/base/result.h"
#include "core/profiles/logs/log_header.h"
#include <map>
#include <set>

namespace ks::profiles {

/// What a CANN log holds, from the headers of its lines.
struct LogSummary {
    using Counts = std::map<std::string, std::uint64_t, std::less<>>;

    std::uint64_t lines = 0;
    /// For each module, its lines by level.
    std::map<std::string, Counts, std::less<>> modules;
    /// Each process id with its program's name.
    std::map<std::int64_t, std::string> processes;
    std::string firstTime;
    std::string lastTime;
    /// The value of ASCEND_GLOBAL_LOG_LEVEL, where a line states it. It is empty if the variable was not set.
    std::optional<std::string> statedLevel;
    bool hasFault = false;
    /// It has lines about aclnn's cache, about single-operator calls, or about kernel compiles.
    bool hasCacheLines = false;
    /// All compiling for graphs, as FE's events time it. They name no kernel.
    double graphCompileNs = 0;

    void add(const LogHeader& header);
    Counts levels() const;
    Counts linesByModule() const;
};

/// "76 lines of process 588579, ...", as a sentence.
Text holdingsText(const LogSummary& summary);

/// Why a log has nothing about a cache, and what to record. Its `reason` is "run_log", "level" or "no_calls".
Error whyNoCacheEvidence(const LogSummary& summary, const Path& log);
constexpr std::string_view runLogReason = "run_log";

} // namespace ks::profiles
