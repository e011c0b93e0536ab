#include "core/profiles/logs/log_header.h"

#include "core/base/strings.h"
#include <algorithm>
#include <array>

namespace ks::profiles {

namespace {

constexpr auto logLevels =
    std::to_array<std::string_view>({"INFO", "DEBUG", "WARNING", "ERROR", "EVENT", "TRACE", "OPLOG"});

/// The text starts behind the "[".
std::optional<LogHeader> headerAt(std::string_view text)
{
    constexpr std::size_t longestProcess = 256;
    const auto* level = std::ranges::find_if(logLevels, [&](std::string_view each) { return text.starts_with(each); });
    if (level == logLevels.end() || !text.substr(level->size()).starts_with(']')) {
        return std::nullopt;
    }
    // Text that was copied from a web page has a no-break space here.
    text.remove_prefix(std::min(text.find_first_not_of(" \u00A0", level->size() + 1), text.size()));
    const std::string_view module = text.substr(0, text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789"));
    if (module.empty() || !text.substr(module.size()).starts_with('(')) {
        return std::nullopt;
    }
    text.remove_prefix(module.size() + 1);
    const std::size_t close = text.substr(0, longestProcess).find("):");
    const std::size_t comma = text.substr(0, longestProcess).find(',');
    if (close == std::string_view::npos || comma > close) {
        return std::nullopt;
    }
    const auto pid = parseNumber<std::int64_t>(text.substr(0, comma));
    const std::string_view stamped = text.substr(close + 2);
    const std::string_view time = stamped.substr(0, stamped.find_first_not_of("0123456789-:."));
    if (!pid || time.size() < std::string_view("YYYY-MM-DD-hh:mm:ss").size()) {
        return std::nullopt;
    }
    return LogHeader{.level = *level,
        .module = module,
        .pid = *pid,
        .process = text.substr(comma + 1, close - comma - 1),
        .time = time,
        .rest = stamped.substr(std::min(time.size() + 1, stamped.size()))};
}

} // namespace

std::optional<LogHeader> findLogHeader(std::string_view line)
{
    for (std::size_t at = line.find('['); at != std::string_view::npos; at = line.find('[', at + 1)) {
        if (auto header = headerAt(line.substr(at + 1))) {
            header->start = at;
            return header;
        }
    }
    return std::nullopt;
}

} // namespace ks::profiles
