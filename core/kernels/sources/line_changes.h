#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace ks::kernels {

/// The lines from `start` up to `end`, which is not one of them. They count from 0.
struct LineRun {
    std::size_t start = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - start; }
};

/// One run of lines gives way to another. Either may be empty.
struct LineChange {
    LineRun removed;
    LineRun added;
};

/// In order. All lines between them are the same on both sides.
std::vector<LineChange> changesBetween(
    std::span<const std::string_view> before, std::span<const std::string_view> after);

} // namespace ks::kernels
