#include "core/base/strings.h"
#include "core/present/row_filter.h"
#include "core/present/row_links.h"
#include "core/present/units.h"
#include "core/profiles/logs/inspect_log.h"
#include "core/text/json_or_null.h"
#include <nlohmann/json.hpp>

namespace ks::profiles {

namespace {

using SharedLog = std::shared_ptr<const InspectedLog>;

present::Cell levelCell(const std::string& level)
{
    if (level == "ERROR") {
        return {level, Severity::Error};
    }
    return {level, level == "WARNING" ? Severity::Warning : Severity::None};
}

present::Table logLineTable(const SharedLog& log)
{
    present::TableOf<LogLine> table(logLineTableName, Text::tr("Lines"), present::partOfShared(log, log->lines));
    if (log->files.size() > 1) {
        table.words(Text::tr("File"), [log](const LogLine& line) { return log->files[line.file].fileName().utf8(); });
    }
    return table.number(Text::tr("Line"), &LogLine::number)
        .words(Text::tr("Time"), [log](const LogLine& line) { return log->timeOf(line); })
        .words(Text::tr("Level"), [log](const LogLine& line) { return levelCell(log->names[line.level]); })
        .words(Text::tr("Module"), [log](const LogLine& line) { return log->names[line.module]; })
        .number(Text::tr("Process"),
            [](const LogLine& line) { return line.level != 0 ? present::Cell(line.pid) : present::Cell(); })
        .alias("pid")
        .code(Text::tr("Message"), [log](const LogLine& line) { return log->messageOf(line); })
        .build(Text::tr("No line passes the filter."));
}

present::Table moduleTable(const InspectedLog& log)
{
    using Row = std::pair<std::string, LogSummary::Counts>;
    const auto linesOf = [totals = log.summary.linesByModule()](const Row& row) { return totals.at(row.first); };
    std::vector<Row> rows(log.summary.modules.begin(), log.summary.modules.end());
    std::ranges::stable_sort(rows, std::greater(), linesOf);
    present::TableOf<Row> table("modules", Text::tr("Modules"), std::move(rows));
    table.words(Text::tr("Module"), &Row::first)
        .number(Text::tr("Lines"), [=](const Row& row) { return present::countCell(linesOf(row)); })
        .cost();
    for (const auto& counted : log.summary.levels()) {
        table
            .number(Text::of(counted.first),
                [level = counted.first](const Row& row) {
                    return present::countCell(row.second.contains(level) ? row.second.at(level) : 0);
                })
            .summed();
    }
    return table
        .links([](const Row& row, present::RowLinks& links) {
            links.add(present::RowsLink{logLineTableName, present::filterFor(Text::tr("Module"), row.first)});
        })
        .build();
}

Text logVerdict(const InspectedLog& log)
{
    const LogSummary& summary = log.summary;
    if (summary.hasFault) {
        return Text::tr("This CANN log records a device fault.");
    }
    return summary.hasCacheLines ? Text::tr("This CANN log records operator calls or compiles.")
                                 : Text::tr("This CANN log records no device fault, and nothing about a cache.");
}

void addLogFacts(const InspectedLog& log, present::Facts& facts)
{
    const LogSummary& summary = log.summary;
    if (summary.hasFault) {
        facts.push_back({Text::tr("Fault"),
            {Text::tr("Faults, or kernelscope-cli faults, names its kernel and its error."), Severity::Error}});
    }
    facts.push_back({Text::tr("Cache"),
        summary.hasCacheLines ? Text::tr("Explain the Misses, or kernelscope-cli explain, says what missed and why.")
                              : whyNoCacheEvidence(summary, log.files.front()).message});
    if (summary.graphCompileNs > 0) {
        facts.push_back({Text::tr("Compiling for graphs"), present::durationCell(summary.graphCompileNs)});
    }
    constexpr std::size_t longestList = 300;
    facts.push_back({Text::tr("Processes"),
        abridged(joined(summary.processes, ", ",
                     [](const auto& each) {
                         return std::to_string(each.first) + (each.second.empty() ? "" : " (" + each.second + ")");
                     }),
            longestList)});
    facts.push_back({Text::tr("Time"), Text::tr("%1 to %2", summary.firstTime, summary.lastTime)});
    if (log.request.keepsLines && log.lines.size() < log.passing) {
        facts.push_back({Text::tr("Left out"),
            {Text::tr("Only the first %1 of %2 lines are listed. Choose a level, a module or a process.",
                 present::countText(log.lines.size()), present::countText(log.passing)),
                Severity::Warning}});
    }
}

} // namespace

present::Report report(const SharedLog& log)
{
    const LogSummary& summary = log->summary;
    const Text lines = Text::plural("%n lines", "%n line", summary.lines);
    const Text processes = Text::plural("%n processes", "%n process", summary.processes.size());
    present::Report made{.headline = Text::tr("CANN log: %1", present::phrases({lines, processes})),
        .severity = summary.hasFault ? Severity::Warning : Severity::None,
        .tables = {moduleTable(*log)},
        .problems = log->problems,
        .figures = {{present::countCell(summary.lines), Text::plural("lines", "line", summary.lines)}},
        .verdict = logVerdict(*log),
        .leadingTable = logLineTableName};
    for (const auto& [level, count] : summary.levels()) {
        if (level == "ERROR" || level == "WARNING") {
            made.figures.push_back({present::countCell(count), Text::of(level)});
        }
    }
    addLogFacts(*log, made.facts);
    if (log->request.keepsLines) {
        made.tables.insert(log->request.filter.isSet() ? made.tables.begin() : made.tables.end(), logLineTable(log));
    } else {
        made.facts.push_back(
            {Text::tr("Lines"), Text::tr("--table lines lists them; --level, --module and --pid choose among them.")});
    }
    return made;
}

text::JsonOut toJson(const InspectedLog& log)
{
    const LogSummary& summary = log.summary;
    text::JsonOut json{{"path", log.files.front()}, {"kind", "cann-log"}, {"damaged", hasErrors(log.problems)}};
    json["levels"] = summary.levels();
    json["modules"] = summary.linesByModule();
    for (const auto& [pid, name] : summary.processes) {
        json["pids"].push_back(pid);
    }
    json.update({{"first_time", summary.firstTime}, {"last_time", summary.lastTime}, {"has_fault", summary.hasFault}});
    if (!log.request.filter.isSet()) {
        return json;
    }
    json["matching_lines"] = log.passing;
    json["lines"] = text::JsonOut::array();
    for (const LogLine& line : log.lines) {
        json["lines"].push_back({{"line", line.number}, {"time", text::textOrNull(std::string(log.timeOf(line)))},
            {"level", text::textOrNull(log.names[line.level])}, {"module", text::textOrNull(log.names[line.module])},
            {"pid", line.level != 0 ? text::JsonOut(line.pid) : text::JsonOut()}, {"message", log.messageOf(line)}});
    }
    return json;
}

} // namespace ks::profiles
