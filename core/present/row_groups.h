#pragma once

#include "core/present/row_order.h"

namespace ks::present {

/// The rows that read the same in one column.
struct RowGroup {
    RowOrder rows;
    /// One for each column: its total, or the value that all rows share, or how many values they have.
    std::vector<Cell> cells;
};

/// By `query.groupColumn`. Groups come in the query's order, or else the costliest or largest first.
std::vector<RowGroup> groupRows(const Table& table, const RowOrder& rows, const RowQuery& query, const Task& task = {});

/// For each column, the number that a whole bar stands for. 0 where it has no bars.
std::vector<long double> barScales(const Table& table, const Task& task = {});

} // namespace ks::present
