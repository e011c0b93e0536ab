#pragma once

#include "core/base/names.h"
#include "core/base/task.h"
#include "core/present/command_line.h"
#include "core/present/report.h"
#include "core/profiles/logs/log_summary.h"
#include "core/text/json.h"

namespace ks::profiles {

constexpr std::size_t maxKeptLogLines = 2'000'000;
constexpr std::size_t maxKeptLogBytes = 512 * os::mebibyte;

/// Each part that is set must hold. Names may be in any letter case.
struct LogFilter {
    std::string level;
    std::string module;
    std::optional<std::int64_t> pid;

    bool isSet() const { return *this != LogFilter(); }
    bool operator==(const LogFilter&) const = default;
};

struct InspectLogRequest {
    /// Logs, or folders of them.
    std::vector<Path> paths;
    LogFilter filter;
    bool keepsLines = true;
};

struct LogLine {
    std::uint32_t file = 0;
    std::uint64_t number = 0;
    /// Both are empty for a line without a header, which may go on from the one before.
    NameId level = 0;
    NameId module = 0;
    std::int64_t pid = 0;
    /// The line's part of the log's `text`, which starts with its time.
    std::uint32_t start = 0;
    std::uint32_t timeLength = 0;
    std::uint32_t length = 0;
};

struct InspectedLog {
    InspectLogRequest request;
    std::vector<Path> files;
    /// Of all lines, whatever the filter.
    LogSummary summary;
    /// The first of those that pass the filter, and how many do.
    std::vector<LogLine> lines;
    std::uint64_t passing = 0;
    Names names;
    std::string text;
    Problems problems;

    std::string_view timeOf(const LogLine& line) const
    {
        return std::string_view(text).substr(line.start, line.timeLength);
    }
    std::string_view messageOf(const LogLine& line) const
    {
        return std::string_view(text).substr(line.start + line.timeLength, line.length - line.timeLength);
    }
};

/// Counts a CANN log's lines, and lists those that pass the filter.
Result<InspectedLog> inspectLog(const InspectLogRequest& request, const Task& task);

/// The command line searches no folder for logs, so this names the files.
present::CommandLine commandLine(const InspectLogRequest& request, const std::vector<Path>& files);

constexpr auto logLineTableName = "lines";
present::Report report(const std::shared_ptr<const InspectedLog>& log);
/// As one of the `artifacts` of `inspect`.
text::JsonOut toJson(const InspectedLog& log);

} // namespace ks::profiles
