#include "app/cli/text_layout.h"

#include "core/base/strings.h"
#include "core/platform/text_codec.h"

#include <algorithm>
#include <array>

namespace ks::cli {
namespace {

std::string padding(std::size_t width, const std::string& text)
{
    return std::string(width - std::min(width, displayWidth(text)), ' ');
}

} // namespace

std::string painted(const std::string& text, Tone tone, bool colour)
{
    constexpr std::array codes{"", "\x1b[32m", "\x1b[33m", "\x1b[31m", "\x1b[2m"};
    return colour && tone != Tone::Plain ? codes.at(static_cast<std::size_t>(tone)) + text + "\x1b[0m" : text;
}

std::string layOut(const Table& table, bool colour)
{
    // One very long cell pushes only its own row along.
    std::vector<std::string> lines(table.rows + 1);
    for (const Column& column : table.columns) {
        const std::size_t widest = column.style == ColumnStyle::Sentence ? 120 : 72;
        std::vector<Cell> cells{{column.title, Tone::Muted}};
        std::size_t width = 0;
        for (std::size_t row = 0; row < table.rows; ++row) {
            Cell& cell = cells.emplace_back(column.cell(row));
            cell.text = printable(cell.text);
            width = std::max(width, displayWidth(cell.text));
        }
        if (width == 0) {
            continue;
        }
        width = std::clamp(displayWidth(cells[0].text), std::min(width, widest), widest);
        for (std::size_t row = 0; row < cells.size(); ++row) {
            const std::string text = painted(cells[row].text, cells[row].tone, colour);
            const std::string pad = padding(width, cells[row].text);
            lines[row] += "  " + (column.style == ColumnStyle::Numeric ? pad + text : text + pad);
        }
    }
    return joined(
        lines, "", [](const std::string& line) { return line.substr(0, line.find_last_not_of(' ') + 1) + "\n"; });
}

std::string layOut(const Facts& facts, bool colour)
{
    std::size_t width = 0;
    for (const Fact& fact : facts) {
        width = std::max(width, displayWidth(printable(translated(fact.label))));
    }
    return joined(facts, "", [&](const Fact& fact) {
        const std::string label = printable(translated(fact.label));
        return "  " + painted(label, Tone::Muted, colour) + padding(width + 2, label)
            + painted(printable(fact.value.text), fact.value.tone, colour) + "\n";
    });
}

std::string layOut(const std::vector<OutlineNode>& nodes, std::size_t depth)
{
    return joined(nodes, "", [&](const OutlineNode& node) {
        return std::string(2 * depth, ' ') + printable(node.name + (node.value.empty() ? "" : ": " + node.value)) + "\n"
            + layOut(node.children, depth + 1);
    });
}

} // namespace ks::cli
