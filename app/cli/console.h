#pragma once

#include "core/base/task.h"
#include "core/present/html_page.h"
#include "core/present/report.h"
#include "core/present/table_export.h"
#include "core/text/json.h"

#include <chrono>
#include <mutex>

namespace ks::cli {

struct OutputOptions {
    bool json = false;
    bool csv = false;
    bool keepPaths = false;
    /// The name of one table, or "all".
    std::string table;
    /// Gets the answer as a page, too.
    Path html;
};

/// Answers go to standard output; progress and messages to standard error. Colour and bars only on a terminal.
class Console {
public:
    /// `title` heads the HTML page.
    explicit Console(OutputOptions options, std::string title = {});

    bool wantsJson() const { return m_options.json; }
    bool wantsCsv() const { return m_options.csv; }
    bool wantsHtml() const { return !m_options.html.empty(); }
    bool wantsChosenTable() const { return !m_options.table.empty(); }
    bool wantsTable(std::string_view name) const { return m_options.table == name; }
    bool wantsAllTables() const { return m_options.table == "all"; }
    present::HomePaths homePaths() const
    {
        return m_options.keepPaths ? present::HomePaths::Keep : present::HomePaths::Hide;
    }
    Task task();

    /// As it is: the caller has made it safe for a terminal.
    void write(std::string_view text);
    void line(const Text& text);
    /// Puts "version" first.
    void json(const text::JsonOut& object);
    /// With the first `shownTables` tables, unless the user has asked for others.
    Result<> show(const present::Report& report, std::size_t shownTables = 1);
    void warn(const Problems& problems);
    void error(const Error& error);

    /// Writes the HTML page. Fails if any of the answer could not be written.
    Result<> finish();
    /// For a command that answers again and again: the page is that of the latest answer, once there is one.
    Result<> finishRound();

private:
    void drawProgress(const Progress& progress);
    /// For a log, which has no use for progress but should say why nothing happens.
    void noteWait(const Progress& progress);
    void clearProgress();
    Result<> showChosenTable(const present::Report& report);

    OutputOptions m_options;
    std::string m_title;
    std::vector<present::Section> m_sections;
    bool m_colour;
    std::mutex m_mutex;
    bool m_progressDrawn = false;
    Text m_lastWait;
    std::chrono::steady_clock::time_point m_nextProgress;
};

} // namespace ks::cli
