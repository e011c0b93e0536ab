#pragma once

#include "core/present/row_order.h"

namespace ks::present {

struct FoundRow {
    std::size_t row = 0;
    /// Its findable cells, the first apart.
    std::string name;
    std::string rest;
};

/// The first rows whose findable cells hold every word, in any letter case; those with just that name come first.
/// A shape may be typed as 1x3x64 or 1, 3, 64.
std::vector<FoundRow> findRows(const Table& table, const std::string& words, std::size_t most, const Task& task);

} // namespace ks::present
