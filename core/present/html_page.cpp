#include "core/present/html_page.h"

#include "core/os/output_file.h"
#include "core/present/svg_figures.h"
#include "core/present/units.h"

namespace ks::present {
namespace {

constexpr std::string_view pageStart = R"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Kernelscope</title><style>
:root{color-scheme:light dark;--muted:#69717d;--line:#d0d5dc;--series:#3f7ad0;--mark:#b5540a;--good:#17753a;--warning:#955a00;--bad:#c22b2b}
@media(prefers-color-scheme:dark){:root{--muted:#969da9;--line:#434851;--series:#6faaff;--mark:#f2a263;--good:#62cb85;--warning:#e9b24f;--bad:#ff8078}}
body{font:14px/1.45 system-ui,sans-serif;max-width:1280px;margin:2em auto;padding:0 1em}
h1{font-size:1em;font-weight:400;color:var(--muted);margin:2em 0 0}h2{margin:.1em 0 .6em}
dl{display:grid;grid-template-columns:max-content 1fr;gap:.2em 1.5em}dt,.muted,th{color:var(--muted)}dd{margin:0;overflow-wrap:anywhere}
.plots{display:flex;flex-wrap:wrap;gap:1em}svg{flex:1 1 360px;max-width:560px;font-size:11px}text{fill:var(--muted)}.title{fill:currentColor;font-size:13px}
details{margin:1em 0;overflow-x:auto}summary{font-weight:600;cursor:pointer}table{border-collapse:collapse}
th,td{padding:.25em .8em;border-bottom:1px solid var(--line);text-align:left;vertical-align:top}
.number{text-align:right;white-space:nowrap}.code{font-family:monospace}.good{color:var(--good)}.warning{color:var(--warning)}.bad{color:var(--bad)}
</style></head><body>
)";

const char* classOf(Severity severity)
{
    return std::array{"", "good", "warning", "bad", "muted"}.at(static_cast<std::size_t>(severity));
}

const char* classOf(const Column& column)
{
    switch (column.style) {
    case ColumnStyle::Numeric: return "number";
    case ColumnStyle::Code: return "code";
    default: return "";
    }
}

void addTable(Markup& page, const Table& table, bool open)
{
    constexpr std::size_t mostRows = 200;
    if (table.rows == 0) {
        return;
    }
    page.put(
        "<details %1><summary>%2 (%3)</summary><table><tr>", open ? "open" : "", table.title, countText(table.rows));
    for (const Column& column : table.columns) {
        page.put(R"(<th class="%1">%2</th>)", classOf(column), column.title);
    }
    for (std::size_t row = 0; row < std::min(table.rows, mostRows); ++row) {
        page.put("</tr><tr>");
        for (const Column& column : table.columns) {
            const Cell cell = column.cell(row);
            page.put(R"(<td class="%1 %2">%3</td>)", classOf(column), classOf(cell.severity), cell.text);
        }
    }
    page.put(R"(</tr></table><p class="muted">%1</p></details>)",
        table.rows > mostRows ? Text::tr("The first %1 rows. A CSV export has them all.", mostRows) : Text());
}

void addSection(Markup& page, const Section& section)
{
    const Report& report = section.report;
    page.put("<h1>%1</h1><h2>%2</h2><dl>", section.title, report.headline);
    for (const Fact& fact : report.facts) {
        page.put(R"(<dt>%1</dt><dd class="%2">%3</dd>)", fact.label, classOf(fact.value.severity), fact.value.text);
    }
    page.put(R"(</dl><div class="plots">)");
    for (const Plot& plot : report.plots) {
        addFigure(page, plot);
    }
    for (const HeatMap& map : report.maps) {
        addFigure(page, map);
    }
    page.put("</div>");
    for (const Table& table : report.tables) {
        addTable(page, table, &table - report.tables.data() < 2);
    }
    addTable(page, problemTable(std::make_shared<Problems>(report.problems)), true);
}

} // namespace

Result<> saveHtmlPage(const Path& output, const std::vector<Section>& sections, HomePaths homePaths)
{
    Markup page(homePaths);
    for (const Section& section : sections) {
        addSection(page, section);
    }
    return os::saveFile(output, std::string(pageStart) + page.text() + "</body></html>\n");
}

} // namespace ks::present
