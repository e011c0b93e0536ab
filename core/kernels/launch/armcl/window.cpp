#include "core/kernels/launch/armcl/window.h"

#include <limits>

namespace ks::kernels::armcl {
namespace {

constexpr std::int64_t largestCoordinate = std::numeric_limits<std::int32_t>::max();

} // namespace

Result<> checkDimension(const Dimension& dimension, std::size_t axis)
{
    const auto [start, end, step] = dimension;
    if (start < -largestCoordinate || end > largestCoordinate || step > largestCoordinate) {
        return badInput(Text::tr("a window's numbers must fit in 32 bits"));
    }
    if (end < start) {
        return badInput(Text::tr("the end %1 lies before the start %2", end, start));
    }
    if (step < 1 || (end - start) % step != 0) {
        return badInput(Text::tr("the step %1 must be positive and divide the length %2", step, end - start));
    }
    if (axis > 2 && step != 1) {
        return badInput(Text::tr("dimensions 3 to 5 are taken one value at a time, so the step must be 1"));
    }
    return {};
}

Result<Window> collapsed(Window window)
{
    for (std::size_t axis = 2; axis < maxRank; ++axis) {
        if (window.at(axis).start != 0) {
            return badInput(
                Text::tr("dimension %1 of the window must start at 0, not %2", axis, window.at(axis).start));
        }
        if (axis > 2) {
            window[2].end *= std::exchange(window.at(axis), {}).end;
            KS_CHECK(checkDimension(window[2], 2));
        }
    }
    return window;
}

Result<std::vector<Window>> slicesOf(const Window& window)
{
    if (std::ranges::any_of(window, [](const Dimension& each) { return each.start == each.end; })) {
        return {};
    }
    std::vector<Window> slices{window};
    for (std::size_t axis = maxRank - 1; axis > 2; --axis) {
        const Dimension whole = window.at(axis);
        if (slices.size() * static_cast<std::uint64_t>(whole.end - whole.start) > maxSlices) {
            return fail(ErrorKind::Limit,
                Text::tr("a window is limited to %1 slices; \"collapse\" makes one of them all", maxSlices));
        }
        for (Window slice : std::exchange(slices, {})) {
            for (std::int64_t value = whole.start; value < whole.end; ++value) {
                slice.at(axis) = {value, value + 1, 1};
                slices.push_back(slice);
            }
        }
    }
    return slices;
}

runtime::WorkSize globalSizeOf(const Window& slice)
{
    runtime::WorkSize global;
    for (const Dimension& dimension : {slice[0], slice[1], slice[2]}) {
        global.push_back(static_cast<std::uint64_t>((dimension.end - dimension.start) / dimension.step));
    }
    return global;
}

} // namespace ks::kernels::armcl
