#include "core/report/html_page.h"

#include "core/base/strings.h"
#include "core/platform/qt_text.h"
#include "core/report/units.h"

#include <cmath>

namespace ks {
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

/// Round values, about five of them.
std::vector<double> ticksOf(double low, double high)
{
    const double rough = (high - low) / 5;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1);
    std::vector<double> ticks;
    for (double index = std::ceil(low / step); index * step <= high && ticks.size() < 12;
        ++index) { // NOLINT(bugprone-float-loop-counter)
        ticks.push_back(index * step + 0.0);
    }
    return ticks;
}

std::string number(double value)
{
    return QString::number(value, 'g', 7).toStdString();
}

class PageWriter {
public:
    explicit PageWriter(HomePaths homePaths)
        : m_homePaths(homePaths)
    {
    }

    std::string write(const std::vector<Section>& sections)
    {
        for (const Section& section : sections) {
            const Report& report = section.report;
            put("<h1>%1</h1><h2>%2</h2><dl>", section.title, report.headline);
            for (const Fact& fact : report.facts) {
                put(R"(<dt>%1</dt><dd class="%2">%3</dd>)", fact.label, classOf(fact.value.tone), fact.value.text);
            }
            put(R"(</dl><div class="plots">)");
            for (const Plot& plot : report.plots) {
                addPlot(plot);
            }
            put("</div>");
            for (const Table& table : report.tables) {
                addTable(table, &table - report.tables.data() < 2);
            }
            addTable(problemTable(std::make_shared<Problems>(report.problems)), true);
        }
        return m_page + "</body></html>\n";
    }

private:
    /// The markup is ours; every value is escaped.
    template <class... Values>
    void put(const char* markup, const Values&... values)
    {
        [[maybe_unused]] const auto escaped = [this](const Text& text) {
            return Text::of(
                toQString(printable(exported(translated(text), m_homePaths))).toHtmlEscaped().toStdString());
        };
        m_page += Text{markup, {escaped(Text::of(values))...}, true}.english() + "\n";
    }

    static const char* classOf(Tone tone)
    {
        return std::array{"", "good", "warning", "bad", "muted"}.at(static_cast<std::size_t>(tone));
    }

    static const char* classOf(const Column& column)
    {
        return column.style == ColumnStyle::Numeric ? "number" : column.style == ColumnStyle::Code ? "code" : "";
    }

    void addTable(const Table& table, bool open)
    {
        constexpr std::size_t mostRows = 200;
        if (table.rows == 0) {
            return;
        }
        put("<details %1><summary>%2 (%3)</summary><table><tr>", open ? "open" : "", table.title,
            countText(table.rows));
        for (const Column& column : table.columns) {
            put(R"(<th class="%1">%2</th>)", classOf(column), column.title);
        }
        for (std::size_t row = 0; row < std::min(table.rows, mostRows); ++row) {
            put("</tr><tr>");
            for (const Column& column : table.columns) {
                const Cell cell = column.cell(row);
                put(R"(<td class="%1 %2">%3</td>)", classOf(column), classOf(cell.tone), cell.text);
            }
        }
        put(R"(</tr></table><p class="muted">%1</p></details>)",
            table.rows > mostRows ? Text::tr("The first %1 rows. A CSV export has them all.", mostRows) : Text());
    }

    void addPlot(const Plot& plot)
    {
        if (plot.points.empty()) {
            return;
        }
        constexpr double left = 56;
        constexpr double right = 400;
        constexpr double top = 28;
        constexpr double bottom = 210;
        const std::pair<double, double> range = plot.xRange();
        const auto x = [&](double value) {
            return number(std::lerp(left, right, (value - range.first) / (range.second - range.first)));
        };
        const auto y = [yTop = plot.yTop()](double value) { return number(std::lerp(bottom, top, value / yTop)); };
        put(R"(<svg viewBox="0 0 420 250" role="img"><text class="title" x="56" y="16">%1</text>)", plot.title);
        put(R"x(<text x="228" y="244" text-anchor="middle">%1</text><text transform="translate(12 120) rotate(-90)" text-anchor="middle">%2</text>)x",
            plot.xLabel, plot.yLabel);
        for (const double tick : ticksOf(0, plot.yTop())) {
            put(R"x(<path d="M56 %1H400" stroke="var(--line)"/><text x="50" y="%1" dy="4" text-anchor="end">%2</text>)x",
                y(tick), number(tick));
        }
        for (const double tick : ticksOf(range.first, range.second)) {
            put(R"(<text x="%1" y="226" text-anchor="middle">%2</text>)", x(tick), number(tick));
        }
        for (const Plot::Point& point : plot.points) {
            const Plot::Point& next = &point == &plot.points.back() ? point : *(&point + 1);
            if (plot.style == Plot::Style::Bars) {
                put(R"x(<path d="M%1 210V%2H%3V210z" fill="var(--series)"><title>%4</title></path>)x",
                    x(point.x - 0.45 * plot.barWidth), y(point.y), x(point.x + 0.45 * plot.barWidth), point.tip);
            } else {
                put(R"x(<path d="M%1 %2H%3V%4" fill="none" stroke="var(--series)" stroke-width="2" stroke-linecap="square"><title>%5</title></path>)x",
                    x(point.x), y(point.y), x(next.x), y(next.y), point.tip);
            }
        }
        if (const auto& marker = plot.marker) {
            const bool onLeft = 2 * marker->x < range.first + range.second;
            put(R"x(<path d="M%1 28H%2V210H%1z" fill="var(--mark)" opacity=".2"/><path d="M%3 28V210" stroke="var(--mark)"/>)x",
                x(marker->low), x(marker->high), x(marker->x));
            put(R"(<text x="%1" y="38" dx="%2" text-anchor="%3">%4</text>)", x(marker->x), onLeft ? 5 : -5,
                onLeft ? "start" : "end", marker->label);
        }
        put("</svg>");
    }

    HomePaths m_homePaths;
    std::string m_page{pageStart};
};

} // namespace

std::string htmlPage(const std::vector<Section>& sections, HomePaths homePaths)
{
    return PageWriter(homePaths).write(sections);
}

} // namespace ks
