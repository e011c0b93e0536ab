#include "core/kernels/sources/text_diff.h"

#include <git2.h>

#include <algorithm>
#include <span>
#include <utility>

namespace ks::kernels {
namespace {

std::string patchLine(char mark, std::optional<std::string_view> line)
{
    return line ? mark + std::string(*line) + (line->ends_with('\n') ? "" : "\n\\ No newline at end of file\n") : "";
}

/// Counts the lines of both sides as it goes.
std::string hunkOf(std::span<const LinePair> rows, std::size_t& before, std::size_t& after)
{
    const auto range = [&](std::size_t& passed, auto side) {
        const auto count = static_cast<std::size_t>(
            std::ranges::count_if(rows, [side](const LinePair& row) { return (row.*side).has_value(); }));
        passed += count;
        return std::to_string(passed - count + (count > 0 ? 1 : 0)) + "," + std::to_string(count);
    };
    std::string text = "@@ -" + range(before, &LinePair::before) + " +" + range(after, &LinePair::after) + " @@\n";
    std::string added;
    for (const LinePair& row : rows) {
        text += row.changed() ? patchLine('-', row.before) : std::exchange(added, {}) + patchLine(' ', row.before);
        added += row.changed() ? patchLine('+', row.after) : "";
    }
    return text + added;
}

/// Without context.
std::vector<git_diff_hunk> changesBetween(std::string_view before, std::string_view after)
{
    [[maybe_unused]] static const int started = git_libgit2_init();
    git_diff_options options{.version = GIT_DIFF_OPTIONS_VERSION,
        .flags = GIT_DIFF_FORCE_TEXT | GIT_DIFF_INDENT_HEURISTIC,
        .ignore_submodules = GIT_SUBMODULE_IGNORE_UNSPECIFIED};
    std::vector<git_diff_hunk> hunks;
    const auto add = [](const git_diff_delta* /*delta*/, const git_diff_hunk* hunk, void* list) {
        static_cast<std::vector<git_diff_hunk>*>(list)->push_back(*hunk);
        return 0;
    };
    if (git_diff_buffers(before.data(), before.size(), nullptr, after.data(), after.size(), nullptr, &options, nullptr,
            nullptr, add, nullptr, &hunks)
        != 0) {
        throw std::bad_alloc();
    }
    return hunks;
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
    for (const git_diff_hunk& hunk : changesBetween(before, after)) {
        // An empty side starts at the line before.
        const std::size_t same = static_cast<std::size_t>(hunk.old_start - (hunk.old_lines > 0 ? 1 : 0)) - atLeft;
        add(same, same);
        add(static_cast<std::size_t>(hunk.old_lines), static_cast<std::size_t>(hunk.new_lines));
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
