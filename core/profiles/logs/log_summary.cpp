#include "core/profiles/logs/log_summary.h"

#include "core/base/strings.h"
#include "core/os/file.h"
#include "core/present/report.h"
#include "core/present/units.h"
#include "core/profiles/faults/fault_lines.h"
#include <algorithm>

namespace ks::profiles {

namespace {

template <class Map>
Map::mapped_type& slotFor(Map& map, std::string_view key)
{
    const auto known = map.find(key);
    return known != map.end() ? known->second : map[std::string(key)];
}

bool isCacheLine(const LogHeader& header)
{
    if (header.module == "OP") {
        return contains(header.rest, "cache is nullptr") || contains(header.rest, "Op exec cache get")
            || contains(header.rest, "out params end") || contains(header.rest, "cache miss, seed")
            || contains(header.rest, "match args cache");
    }
    if (header.module == "ASCENDCL") {
        return contains(header.rest, "aclOp = ") || contains(header.rest, "Register model");
    }
    return header.module == "TEFUSION" && contains(header.rest, "op compile success");
}

/// "77 ERROR, 3 INFO", the most first.
Text mostFirst(const LogSummary::Counts& counts)
{
    constexpr std::size_t mostNamed = 5;
    std::vector<std::pair<std::string, std::uint64_t>> sorted(counts.begin(), counts.end());
    std::ranges::stable_sort(sorted, std::greater(), &std::pair<std::string, std::uint64_t>::second);
    std::vector<Text> parts;
    for (const auto& [name, count] : std::span(sorted).first(std::min(sorted.size(), mostNamed))) {
        parts.push_back(Text::of(present::countText(count) + " " + name));
    }
    if (sorted.size() > mostNamed) {
        parts.push_back(Text::tr("and %1 more", sorted.size() - mostNamed));
    }
    return present::phrases(parts);
}

bool liesInRunFolder(const Path& log)
{
    const Path folder = os::resolvedPath(log).parent();
    return folder.fileName() == "plog" && folder.parent().fileName() == "run";
}

} // namespace

void LogSummary::add(const LogHeader& header)
{
    ++lines;
    ++slotFor(slotFor(modules, header.module), header.level);
    processes.try_emplace(header.pid, header.process);
    if (firstTime.empty() || header.time < firstTime) {
        firstTime = header.time;
    }
    if (header.time > lastTime) {
        lastTime = header.time;
    }
    hasCacheLines = hasCacheLines || isCacheLine(header);
    hasFault = hasFault || (header.level == "ERROR" && isFaultLine(header.rest));
    if (const auto stated =
            header.module == "TDT" ? after(header.rest, "get ASCEND_GLOBAL_LOG_LEVEL [") : std::nullopt) {
        statedLevel = stated->substr(0, stated->find(']'));
    }
    if (const auto cost = header.module == "FE" ? after(header.rest, "time cost of TeFusion during") : std::nullopt) {
        graphCompileNs += 1e3 * parseNumber<double>(leadingDigits(after(*cost, " is [").value_or(""))).value_or(0);
    }
}

LogSummary::Counts LogSummary::levels() const
{
    Counts counts;
    for (const auto& [module, byLevel] : modules) {
        for (const auto& [level, count] : byLevel) {
            counts[level] += count;
        }
    }
    return counts;
}

LogSummary::Counts LogSummary::linesByModule() const
{
    Counts counts;
    for (const auto& [module, byLevel] : modules) {
        for (const auto& [level, count] : byLevel) {
            counts[module] += count;
        }
    }
    return counts;
}

Text holdingsText(const LogSummary& summary)
{
    const Text whose = summary.processes.size() == 1
        ? Text::tr("process %1", summary.processes.begin()->first)
        : Text::tr("%1 processes", present::countText(summary.processes.size()));
    std::vector<Text> parts{Text::plural("It holds %n lines of %1, from %2 to %3 (%4; %5).",
        "It holds %n line of %1, from %2 to %3 (%4; %5).", summary.lines, whose, summary.firstTime, summary.lastTime,
        mostFirst(summary.levels()), mostFirst(summary.linesByModule()))};
    if (summary.graphCompileNs > 0) {
        parts.push_back(Text::tr("Compiling for its graphs took %1.", present::durationText(summary.graphCompileNs)));
    }
    if (summary.hasFault) {
        parts.push_back(Text::tr("It records a device fault, which kernelscope-cli faults explains."));
    }
    return present::sentences(parts);
}

Error whyNoCacheEvidence(const LogSummary& summary, const Path& log)
{
    const LogSummary::Counts levels = summary.levels();
    const bool statesHighLevel = summary.statedLevel && *summary.statedLevel != "0" && *summary.statedLevel != "1";
    if (liesInRunFolder(log) || statesHighLevel) {
        return {.message =
                    Text::tr("This is the run log, which has INFO lines at any level and never a cache's. Record with "
                             "ASCEND_GLOBAL_LOG_LEVEL=1, and open debug/plog."),
            .location = {log},
            .reason = std::string(runLogReason)};
    }
    if (!levels.contains("INFO") && !levels.contains("DEBUG")) {
        return {.message = Text::tr(
                    "Its level is too high for calls and compiles to show. Record with ASCEND_GLOBAL_LOG_LEVEL=1, "
                    "or for far fewer lines ASCEND_MODULE_LOG_LEVEL=OP=1:ASCENDCL=1. A profile is cheaper still."),
            .location = {log},
            .reason = "level"};
    }
    return {
        .message = Text::tr("Its level was low enough, but it has no single-operator call and no compile: a graph or a "
                            "model ran, or this is the log of another process."),
        .location = {log},
        .reason = "no_calls"};
}

} // namespace ks::profiles
