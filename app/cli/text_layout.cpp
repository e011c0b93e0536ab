#include "app/cli/text_layout.h"

#include "core/base/strings.h"
#include "core/text/text_codec.h"

#include <algorithm>
#include <array>

namespace ks::cli {
namespace {

std::string padding(std::size_t width, const std::string& text)
{
    return std::string(width - std::min(width, text::displayWidth(text)), ' ');
}

} // namespace

std::string painted(const std::string& text, Severity severity, bool colour)
{
    constexpr std::array codes{"", "\x1b[32m", "\x1b[33m", "\x1b[31m", "\x1b[2m"};
    return colour && severity != Severity::None ? codes.at(static_cast<std::size_t>(severity)) + text + "\x1b[0m"
                                                : text;
}

std::string layOut(const present::Table& table, bool colour)
{
    // One very long cell pushes only its own row along.
    std::vector<std::string> lines(table.rows + 1);
    for (const present::Column& column : table.columns) {
        if (column.shown == present::Shown::InWindow) {
            continue;
        }
        const std::size_t widest = column.style == present::ColumnStyle::Sentence ? 120 : 72;
        std::vector<present::Cell> cells{{column.title, Severity::Note}};
        std::size_t width = 0;
        for (std::size_t row = 0; row < table.rows; ++row) {
            present::Cell& cell = cells.emplace_back(column.cell(row));
            cell.text = text::printable(cell.text);
            width = std::max(width, text::displayWidth(cell.text));
        }
        if (width == 0) {
            continue;
        }
        width = std::clamp(text::displayWidth(cells[0].text), std::min(width, widest), widest);
        for (std::size_t row = 0; row < cells.size(); ++row) {
            const std::string text = painted(cells[row].text, cells[row].severity, colour);
            const std::string pad = padding(width, cells[row].text);
            lines[row] += "  " + (column.style == present::ColumnStyle::Numeric ? pad + text : text + pad);
        }
    }
    return joined(
        lines, "", [](const std::string& line) { return line.substr(0, line.find_last_not_of(' ') + 1) + "\n"; });
}

std::string layOut(const present::Facts& facts, bool colour)
{
    std::size_t width = 0;
    for (const present::Fact& fact : facts) {
        width = std::max(width, text::displayWidth(text::printable(text::translated(fact.label))));
    }
    return joined(facts, "", [&](const present::Fact& fact) {
        const std::string label = text::printable(text::translated(fact.label));
        return "  " + painted(label, Severity::Note, colour) + padding(width + 2, label)
            + painted(text::printable(fact.value.text), fact.value.severity, colour) + "\n";
    });
}

std::string layOut(const std::vector<text::OutlineNode>& nodes, std::size_t depth)
{
    return joined(nodes, "", [&](const text::OutlineNode& node) {
        return std::string(2 * depth, ' ') + text::printable(node.name + (node.value.empty() ? "" : ": " + node.value))
            + "\n" + layOut(node.children, depth + 1);
    });
}

} // namespace ks::cli
