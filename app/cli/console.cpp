#include "app/cli/console.h"

#include "app/cli/text_layout.h"
#include "core/base/strings.h"
#include "core/os/terminal.h"
#include "core/present/units.h"
#include "core/text/text_codec.h"

#include <nlohmann/json.hpp>

#include <cstdio>

namespace ks::cli {
namespace {

using namespace std::chrono_literals;

void put(std::FILE* stream, std::string_view text)
{
    // finish() checks the stream once.
    static_cast<void>(std::fwrite(text.data(), 1, text.size(), stream));
}

} // namespace

Console::Console(OutputOptions options, std::string title)
    : m_options(std::move(options))
    , m_title(std::move(title))
    , m_colour(os::isTerminal(stdout) && !std::getenv("NO_COLOR"))
    , m_nextProgress(std::chrono::steady_clock::now() + 300ms)
{
}

Task Console::task()
{
    if (!os::isTerminal(stderr)) {
        return {{}, [this](const Progress& progress) { noteWait(progress); }};
    }
    return {{}, [this](const Progress& progress) { drawProgress(progress); }};
}

void Console::noteWait(const Progress& progress)
{
    if (!progress.isWait) {
        return;
    }
    const std::scoped_lock lock(m_mutex);
    if (std::exchange(m_lastWait, progress.activity) != progress.activity) {
        put(stderr, text::printable(text::translated(progress.activity)) + "…\n");
    }
}

void Console::drawProgress(const Progress& progress)
{
    const std::scoped_lock lock(m_mutex);
    if (std::chrono::steady_clock::now() < m_nextProgress && !progress.isWait) {
        return;
    }
    m_nextProgress = std::chrono::steady_clock::now() + (progress.isWait ? 0ms : 100ms);
    std::string text = text::translated(progress.activity);
    if (progress.total > 0) {
        constexpr std::uint64_t width = 24;
        const std::uint64_t filled = std::min(width, width * progress.done / progress.total);
        text += " [" + std::string(filled, '#') + std::string(width - filled, '.') + "] "
            + text::translated(
                Text::tr("%1 of %2", present::countText(progress.done), present::countText(progress.total)));
    }
    put(stderr, "\r\x1b[K" + text);
    m_progressDrawn = true;
}

void Console::clearProgress()
{
    if (std::exchange(m_progressDrawn, false)) {
        put(stderr, "\r\x1b[K");
    }
}

void Console::write(std::string_view text)
{
    clearProgress();
    put(stdout, text);
}

void Console::line(const Text& text)
{
    write(text::printable(text::translated(text)) + "\n");
}

void Console::json(const text::JsonOut& object)
{
    text::JsonOut versioned{{"version", 1}};
    versioned.update(object);
    write(text::oneLine(versioned) + "\n");
}

Result<> Console::showChosenTable(const present::Report& report)
{
    const std::string& name = m_options.table.empty() ? report.csvTable : m_options.table;
    const auto table =
        name.empty() ? report.tables.begin() : std::ranges::find(report.tables, name, &present::Table::name);
    if (table == report.tables.end() && m_options.table.empty() && !report.tables.empty()) {
        return showChosenTable({.tables = report.tables, .problems = report.problems});
    }
    if (table == report.tables.end()) {
        return fail(ErrorKind::Usage,
            report.tables.empty()
                ? Text::tr("this answer has no table")
                : Text::tr("there is no table %1; the tables are %2", m_options.table,
                      joined(report.tables, ", ", [](const present::Table& each) { return each.name; })));
    }
    write(
        m_options.csv ? present::toCsv(*table, present::orderRows(*table, {}), homePaths()) : layOut(*table, m_colour));
    warn(report.problems);
    return {};
}

Result<> Console::show(const present::Report& report, std::size_t shownTables)
{
    if (wantsHtml()) {
        m_sections.push_back({m_title, report});
    }
    if (m_options.csv || (!m_options.table.empty() && !wantsAllTables())) {
        return showChosenTable(report);
    }
    write(painted(text::printable(text::translated(report.headline)), report.severity, m_colour) + "\n"
        + layOut(report.facts, m_colour));
    std::vector<std::string> hidden;
    for (std::size_t index = 0; index < report.tables.size(); ++index) {
        const present::Table& table = report.tables[index];
        if (table.rows > 0 && (index < shownTables || wantsAllTables())) {
            write("\n" + (report.tables.size() > 1 ? text::translated(table.title) + "\n" : "")
                + layOut(table, m_colour));
        } else if (table.rows > 0) {
            hidden.push_back(table.name + " (" + present::countText(table.rows) + ")");
        }
    }
    if (!hidden.empty()) {
        write("\n"
            + painted(
                text::translated(Text::tr("More with --table: %1", joined(hidden, ", "))), Severity::Note, m_colour)
            + "\n");
    }
    warn(report.problems);
    return {};
}

void Console::warn(const Problems& problems)
{
    clearProgress();
    static_cast<void>(std::fflush(stdout));
    for (const Problem& problem : problems) {
        put(stderr,
            present::severityCell(problem.severity).text + ": "
                + text::printable(text::translated(located(problem.location, problem.message))) + "\n");
    }
}

void Console::error(const Error& error)
{
    constexpr std::array kinds{
        "usage", "input", "limit", "device", "build", "launch", "crash", "timeout", "timeout", "crash"};
    if (wantsJson()) {
        text::JsonOut described{
            {"kind", kinds.at(static_cast<std::size_t>(error.kind))}, {"message", error.text().english()}};
        if (!error.reason.empty()) {
            described["reason"] = error.reason;
        }
        json({{"error", std::move(described)}});
    }
    clearProgress();
    put(stderr,
        present::severityCell(Severity::Error).text + ": " + text::printableLines(text::translated(error.text()))
            + "\n");
}

Result<> Console::finish()
{
    clearProgress();
    if (wantsHtml() && m_sections.empty()) {
        return fail(ErrorKind::Usage, Text::tr("this answer has no page, so %1 is not written", m_options.html));
    }
    auto written = finishRound();
    m_options.html = {};
    return written;
}

Result<> Console::finishRound()
{
    clearProgress();
    if (wantsHtml() && !m_sections.empty()) {
        KS_CHECK(present::saveHtmlPage(m_options.html, std::exchange(m_sections, {}), homePaths()));
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        return badInput(Text::tr("the output cannot be written: %1", std::generic_category().message(errno)));
    }
    return {};
}

} // namespace ks::cli
