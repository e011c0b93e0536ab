#pragma once

#include <optional>
#include <string>
#include <vector>

namespace ks::kernels {

/// One row of two texts side by side. The views are whole lines, with their ends.
struct LinePair {
    std::optional<std::string_view> before;
    std::optional<std::string_view> after;

    bool changed() const { return before != after; }
};

std::vector<std::string_view> linesWithEnds(std::string_view text);
std::vector<LinePair> alignLines(std::string_view before, std::string_view after);
/// As `patch -p1` and `git apply` take it. Empty for equal texts.
std::string unifiedDiff(std::string_view before, std::string_view after, const std::string& name);

} // namespace ks::kernels
