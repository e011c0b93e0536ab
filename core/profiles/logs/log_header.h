#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace ks::profiles {

/// All that the lines of CANN's modules share: "[LEVEL] MODULE(pid,process):YYYY-MM-DD-hh:mm:ss.mmm.uuu REST".
struct LogHeader {
    std::string_view level;
    std::string_view module;
    /// Firmware has -1.
    std::int64_t pid = 0;
    std::string_view process;
    std::string_view time;
    std::string_view rest;
    /// Where it starts in its line.
    std::size_t start = 0;
};

/// Anywhere in the line, since users paste the output of grep, and servers put their own words first.
std::optional<LogHeader> findLogHeader(std::string_view line);

} // namespace ks::profiles
