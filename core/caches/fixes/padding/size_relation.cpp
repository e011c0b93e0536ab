#include "core/caches/fixes/padding/size_relation.h"

namespace ks::caches {
namespace {

constexpr Word longestStride = 64;

Word floorOfQuotient(Word number, Word divisor)
{
    const Word quotient = number / divisor;
    return number % divisor < 0 ? quotient - 1 : quotient;
}

/// Each pair confines B in (y - ys[0]) / factor = floor((x + B) / stride) to `stride` values in a row.
std::optional<Strided> fitShift(std::span<const Word> xs, std::span<const Word> ys, Word factor, Word stride)
{
    Word lowest = INT64_MIN;
    Word highest = INT64_MAX;
    for (std::size_t index = 0; index < xs.size(); ++index) {
        const Word rise = ys[index] - ys[0];
        const Word start = rise / factor * stride - xs[index];
        lowest = std::max(lowest, start);
        highest = std::min(highest, start + stride - 1);
        if (rise % factor != 0 || lowest > highest) {
            return std::nullopt;
        }
    }
    const Word chosen = std::max(lowest, floorOfQuotient(highest, stride) * stride);
    const Word wholeStrides = floorOfQuotient(chosen, stride);
    return Strided{.factor = factor,
        .stride = stride,
        .shift = chosen - wholeStrides * stride,
        .offset = ys[0] + factor * wholeStrides};
}

} // namespace

Word saturatedProduct(Word first, Word second)
{
    constexpr Word limit = INT64_MAX / 2;
    return second != 0 && first > limit / second ? limit : first * second;
}

Word Strided::operator()(Word x) const
{
    return saturatedProduct(factor, (x + shift) / stride) + offset;
}

std::optional<Strided> fitStrided(std::span<const Word> xs, std::span<const Word> ys)
{
    if (xs.empty()) {
        return std::nullopt;
    }
    const auto [least, greatest] = std::ranges::minmax_element(xs);
    const Word run = *greatest - *least;
    const Word rise =
        ys[static_cast<std::size_t>(greatest - xs.begin())] - ys[static_cast<std::size_t>(least - xs.begin())];
    if (run == 0 || rise <= 0) {
        return std::nullopt;
    }
    // Between the extremes the quotient grows by one of two amounts, which leaves two factors for each stride.
    for (Word stride = 1; stride <= longestStride; ++stride) {
        for (const Word growth : {run / stride + 1, run / stride}) {
            if (growth == 0 || rise % growth != 0) {
                continue;
            }
            if (const auto fitted = fitShift(xs, ys, rise / growth, stride)) {
                return fitted;
            }
        }
    }
    return std::nullopt;
}

} // namespace ks::caches
