#include "core/kernels/sources/line_changes.h"

#include <tsl/robin_map.h>

// dtl 1.20 declares this setter const, which Clang 19 and GCC 15 refuse. The macro hands the const to a return type.
#define enableTrivial()                                                                                                \
    enableTrivial();                                                                                                   \
    auto unusedSetter() -> std::string
#include <dtl/dtl.hpp>
#undef enableTrivial

// dtl finds the longest sequence of lines that both sides share, in a time that grows with the square of the
// differences. So it is given only the lines that could match: not the common start and end, and no line that the
// other side lacks. Two wholly different files then leave it nothing to do. Last, changes are joined where they can be.

namespace ks::kernels {
namespace {

using Lines = std::span<const std::string_view>;

/// The lines of one side that occur on the other too.
struct Matchable {
    /// Equal lines have equal numbers.
    std::vector<std::size_t> numbers;
    std::vector<std::size_t> positions;
};

std::pair<Matchable, Matchable> matchableLines(Lines before, Lines after, const LineChange& within)
{
    tsl::robin_map<std::string_view, std::size_t> numberOf;
    std::vector<std::size_t> numbersBefore;
    for (const std::string_view line : before.subspan(within.removed.start, within.removed.size())) {
        numbersBefore.push_back(numberOf.try_emplace(line, numberOf.size()).first->second);
    }
    std::vector<bool> occursAfter(numberOf.size());
    Matchable right;
    for (std::size_t position = within.added.start; position < within.added.end; ++position) {
        if (const auto found = numberOf.find(after[position]); found != numberOf.end()) {
            occursAfter[found->second] = true;
            right.numbers.push_back(found->second);
            right.positions.push_back(position);
        }
    }
    Matchable left;
    for (std::size_t index = 0; index < numbersBefore.size(); ++index) {
        if (occursAfter[numbersBefore[index]]) {
            left.numbers.push_back(numbersBefore[index]);
            left.positions.push_back(within.removed.start + index);
        }
    }
    return {std::move(left), std::move(right)};
}

LineChange withoutCommonEnds(Lines before, Lines after)
{
    const auto start = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    LineChange rest{.removed = {start, before.size()}, .added = {start, after.size()}};
    while (
        rest.removed.size() > 0 && rest.added.size() > 0 && before[rest.removed.end - 1] == after[rest.added.end - 1]) {
        --rest.removed.end;
        --rest.added.end;
    }
    return rest;
}

std::vector<LineChange> fewestChanges(Lines before, Lines after)
{
    const LineChange whole = withoutCommonEnds(before, after);
    const auto [left, right] = matchableLines(before, after, whole);
    dtl::Diff<std::size_t> diff(left.numbers, right.numbers);
    diff.compose();

    std::vector<LineChange> changes;
    LineChange open = whole;
    const auto endChangeAt = [&](std::size_t lineBefore, std::size_t lineAfter) {
        open.removed.end = lineBefore;
        open.added.end = lineAfter;
        if (open.removed.size() + open.added.size() > 0) {
            changes.push_back(open);
        }
        open.removed.start = lineBefore + 1;
        open.added.start = lineAfter + 1;
    };
    std::size_t atLeft = 0;
    std::size_t atRight = 0;
    for (const auto& [number, edit] : diff.getSes().getSequence()) {
        if (edit.type == dtl::SES_COMMON) {
            endChangeAt(left.positions.at(atLeft++), right.positions.at(atRight++));
        } else if (edit.type == dtl::SES_DELETE) {
            ++atLeft;
        } else {
            ++atRight;
        }
    }
    endChangeAt(whole.removed.end, whole.added.end);
    return changes;
}

/// Whether the lines from `start` on repeat, for `count` lines, after the length of the run. The run can then move
/// across them and leave the same text. An empty run always can.
bool repeatsPast(Lines lines, std::size_t start, std::size_t count, const LineRun& run)
{
    return std::ranges::equal(lines.subspan(start, count), lines.subspan(start + run.size(), count));
}

/// Blank lines and braces match in many places, which splits what a person would call one change. This joins the
/// second to the first if either can move across the lines between them.
bool tryToJoin(LineChange& first, const LineChange& second, Lines before, Lines after)
{
    const std::size_t gap = second.removed.start - first.removed.end;
    const bool secondMovesUp = repeatsPast(before, first.removed.end, gap, second.removed)
        && repeatsPast(after, first.added.end, gap, second.added);
    if (secondMovesUp) {
        first.removed.end += second.removed.size();
        first.added.end += second.added.size();
        return true;
    }
    const bool firstMovesDown = repeatsPast(before, first.removed.start, gap, first.removed)
        && repeatsPast(after, first.added.start, gap, first.added);
    if (firstMovesDown) {
        first.removed = {first.removed.start + gap, second.removed.end};
        first.added = {first.added.start + gap, second.added.end};
    }
    return firstMovesDown;
}

} // namespace

std::vector<LineChange> changesBetween(Lines before, Lines after)
{
    std::vector<LineChange> changes;
    for (const LineChange& change : fewestChanges(before, after)) {
        if (changes.empty() || !tryToJoin(changes.back(), change, before, after)) {
            changes.push_back(change);
        }
    }
    return changes;
}

} // namespace ks::kernels
