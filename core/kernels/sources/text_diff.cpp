#include "core/kernels/sources/text_diff.h"

#include "core/kernels/sources/line_changes.h"

#include <algorithm>
#include <span>
#include <utility>

namespace ks::kernels {
namespace {

std::string patchLine(char mark, std::optional<std::string_view> line)
{
    if (!line) {
        return {};
    }
    std::string text = mark + std::string(*line);
    if (!line->ends_with('\n')) {
        text += "\n\\ No newline at end of file\n";
    }
    return text;
}

/// Counts the lines of both sides as it goes.
std::string hunkOf(std::span<const LinePair> rows, std::size_t& before, std::size_t& after)
{
    const auto range = [&](std::size_t& passed, auto side) {
        const auto count = static_cast<std::size_t>(
            std::ranges::count_if(rows, [side](const LinePair& row) { return (row.*side).has_value(); }));
        // An empty range is named by the line before it.
        const std::size_t first = count > 0 ? passed + 1 : passed;
        passed += count;
        return std::to_string(first) + "," + std::to_string(count);
    };
    std::string text = "@@ -" + range(before, &LinePair::before) + " +" + range(after, &LinePair::after) + " @@\n";
    std::string added;
    for (const LinePair& row : rows) {
        if (row.changed()) {
            text += patchLine('-', row.before);
            added += patchLine('+', row.after);
        } else {
            text += std::exchange(added, {}) + patchLine(' ', row.before);
        }
    }
    return text + added;
}

} // namespace

std::vector<std::string_view> linesWithEnds(std::string_view text)
{
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

std::vector<LinePair> alignLines(std::string_view before, std::string_view after)
{
    const std::vector<std::string_view> left = linesWithEnds(before);
    const std::vector<std::string_view> right = linesWithEnds(after);
    std::vector<LinePair> rows;
    std::size_t atLeft = 0;
    std::size_t atRight = 0;
    const auto add = [&](std::size_t fromLeft, std::size_t fromRight) {
        for (std::size_t line = 0; line < std::max(fromLeft, fromRight); ++line) {
            rows.push_back({line < fromLeft ? std::optional(left.at(atLeft++)) : std::nullopt,
                line < fromRight ? std::optional(right.at(atRight++)) : std::nullopt});
        }
    };
    for (const LineChange& change : changesBetween(left, right)) {
        const std::size_t same = change.removed.start - atLeft;
        add(same, same);
        add(change.removed.size(), change.added.size());
    }
    add(left.size() - atLeft, right.size() - atRight);
    return rows;
}

std::string unifiedDiff(std::string_view before, std::string_view after, const std::string& name)
{
    constexpr std::size_t context = 3;
    const std::vector<LinePair> rows = alignLines(before, after);
    std::vector<std::pair<std::size_t, std::size_t>> hunks;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (rows[index].changed()) {
            if (hunks.empty() || index > hunks.back().second + context) {
                hunks.emplace_back(index - std::min(index, context), 0);
            }
            hunks.back().second = std::min(rows.size(), index + context + 1);
        }
    }
    // The tab ends a name that holds spaces.
    std::string text = hunks.empty() ? "" : "--- a/" + name + "\t\n+++ b/" + name + "\t\n";
    std::size_t shown = 0;
    std::size_t linesBefore = 0;
    std::size_t linesAfter = 0;
    for (const auto& [start, end] : hunks) {
        linesBefore += start - shown;
        linesAfter += start - shown;
        text += hunkOf(std::span(rows).subspan(start, end - start), linesBefore, linesAfter);
        shown = end;
    }
    return text;
}

} // namespace ks::kernels
