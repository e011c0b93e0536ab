#pragma once

#include "core/base/result.h"
#include "core/runtime/protocol/plan.h"

namespace ks::kernels::armcl {

constexpr std::size_t maxRank = 6;
constexpr std::uint64_t maxSlices = 16'384;

struct Dimension {
    std::int64_t start = 0;
    std::int64_t end = 1;
    std::int64_t step = 1;

    bool operator==(const Dimension&) const = default;
};

/// The part of a tensor that a kernel covers, innermost dimension first.
using Window = std::array<Dimension, maxRank>;

Result<> checkDimension(const Dimension& dimension, std::size_t axis);
/// Folds dimensions 3 to 5 into z, so that one dispatch covers them.
Result<Window> collapsed(Window window);
/// One for each value of dimensions 3 to 5, the first of them fastest. None for an empty window.
Result<std::vector<Window>> slicesOf(const Window& window);
runtime::WorkSize globalSizeOf(const Window& slice);

} // namespace ks::kernels::armcl
