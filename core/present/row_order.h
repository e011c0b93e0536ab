#pragma once

#include "core/base/task.h"
#include "core/present/table.h"

namespace ks::present {

struct RowQuery {
    /// As RowFilter reads it. One that it refuses leaves no row.
    std::string filter;
    std::optional<std::size_t> sortColumn;
    bool descending = false;
    std::optional<std::size_t> groupColumn;
};

using RowOrder = std::vector<std::size_t>;

/// By number where both have one, and else by text.
bool comesBefore(const Cell& first, const Cell& second);

/// The rows to show. Ties keep the table's own order, and "op_2" comes before "op_10".
RowOrder orderRows(const Table& table, const RowQuery& query, const Task& task = {});

} // namespace ks::present
