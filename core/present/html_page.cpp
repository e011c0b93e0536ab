#include "core/present/html_page.h"

#include "core/os/output_file.h"
#include "core/present/buffer_views.h"
#include "core/present/row_groups.h"
#include "core/present/svg_diagrams.h"
#include "core/present/svg_figures.h"
#include "core/present/units.h"

#include <cmath>

namespace ks::present {
namespace {

constexpr std::string_view pageStart = R"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Kernelscope</title><style>
:root{color-scheme:light dark;--muted:#69717d;--line:#d0d5dc;--series0:#3f7ad0;--series1:#d9731a;--series2:#0b8a84;--series3:#8a3fc7;--mark:#b5540a;--good:#17753a;--warning:#955a00;--bad:#c22b2b}
@media(prefers-color-scheme:dark){:root{--muted:#969da9;--line:#434851;--series0:#6faaff;--series1:#f2a263;--series2:#58cfc7;--series3:#c99bf5;--mark:#f2a263;--good:#62cb85;--warning:#e9b24f;--bad:#ff8078}}
body{font:14px/1.45 system-ui,sans-serif;max-width:1280px;margin:2em auto;padding:0 1em}
h1{font-size:1em;font-weight:400;color:var(--muted);margin:2em 0 0}h2{margin:.1em 0 .6em}
dl{display:grid;grid-template-columns:max-content 1fr;gap:.2em 1.5em}dt,.muted,th{color:var(--muted)}dd{margin:0;overflow-wrap:anywhere}
.plots{display:flex;flex-wrap:wrap;gap:1em}.plots svg{flex:1 1 360px;max-width:560px}svg{font-size:11px}text{fill:var(--muted)}.title{fill:currentColor;font-size:13px}
details{margin:1em 0;overflow-x:auto}summary{font-weight:600;cursor:pointer}table{border-collapse:collapse}
th,td{padding:.25em .8em;border-bottom:1px solid var(--line);text-align:left;vertical-align:top}
.number{text-align:right;white-space:nowrap}.code{font-family:monospace}.good{color:var(--good)}.warning{color:var(--warning)}.bad{color:var(--bad)}
.figures{display:flex;flex-wrap:wrap;gap:.5em 2.5em;margin:.8em 0;color:var(--muted)}.figures b{display:block;font-size:1.6em;color:CanvasText}
h2 small{font-size:.6em;font-weight:400;color:var(--muted)}.ink{fill:currentColor}.wide{width:100%}.graph{max-height:80vh;overflow:auto;border:1px solid var(--line)}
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

void addCell(Markup& page, const Column& column, const Cell& cell, long double barScale)
{
    if (barScale <= 0 || !cell.number) {
        page.put(R"(<td class="%1 %2">%3</td>)", classOf(column), classOf(cell.severity), cell.text);
        return;
    }
    const std::string share = std::to_string(std::lround(100 * std::max(0.0L, *cell.number) / barScale)) + "%";
    page.put(R"x(<td class="number %1" style="background:linear-gradient(90deg,#3f7ad044 %2,#0000 0)">%3</td>)x",
        classOf(cell.severity), share, cell.text);
}

void addTable(Markup& page, Table table, bool open)
{
    constexpr std::size_t mostRows = 200;
    const RowOrder rows = table.filter.empty() ? RowOrder() : orderRows(table, {table.filter});
    const std::size_t count = table.filter.empty() ? table.rows : rows.size();
    if (count == 0) {
        return;
    }
    std::erase_if(table.columns, [](const Column& column) { return column.shown == Shown::InTerminal; });
    const std::vector<long double> scales = barScales(table);
    page.put("<details %1><summary>%2 (%3)</summary><table><tr>", open ? "open" : "", table.title,
        count == table.rows ? Text::of(countText(count))
                            : Text::tr("%1 of %2: %3", countText(count), countText(table.rows), table.filter));
    for (const Column& column : table.columns) {
        page.put(R"(<th class="%1" title="%2">%3</th>)", classOf(column), column.tip, column.title);
    }
    for (std::size_t line = 0; line < std::min(count, mostRows); ++line) {
        page.put("</tr><tr>");
        for (std::size_t index = 0; index < table.columns.size(); ++index) {
            const Column& column = table.columns[index];
            addCell(page, column, column.cell(rows.empty() ? line : rows[line]), scales[index]);
        }
    }
    page.put(R"(</tr></table><p class="muted">%1</p></details>)",
        count > mostRows ? Text::tr("The first %1 rows. A CSV export has them all.", mostRows) : Text());
}

void addSection(Markup& page, const Section& section)
{
    const Report& report = section.report;
    page.put(R"(<h1>%1</h1><h2>%2 <small>%3</small></h2><div class="figures">)", section.title, report.lead(),
        report.evidence ? evidenceName(*report.evidence) : Text());
    for (const KeyFigure& figure : report.figures) {
        page.put(R"(<div title="%1"><b>%2</b>%3</div>)", figure.tip, figure.value.text, figure.label);
    }
    page.put("</div><dl>");
    for (const Fact& fact : report.factsAfterLead()) {
        page.put(R"(<dt>%1</dt><dd class="%2">%3</dd>)", fact.label, classOf(fact.value.severity), fact.value.text);
    }
    page.put(R"(</dl><div class="plots">)");
    for (const Plot& plot : report.plots) {
        addFigure(page, plot);
    }
    for (const HeatMap& map : report.maps) {
        addFigure(page, map);
    }
    for (const Buffer& buffer : report.buffers) {
        addFigure(page, mapOf(buffer, defaultChoice(buffer), pageMapSide));
    }
    page.put("</div>");
    if (report.timeline) {
        addDiagram(page, *report.timeline);
    }
    for (const Table& table : report.tables) {
        addTable(page, table, &table - report.tables.data() < 2 || table.name == report.leadingTable);
    }
    if (report.graph) {
        addDiagram(page, *report.graph);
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
