#pragma once

#include "core/base/task.h"
#include "core/present/table.h"

namespace ks::present {

struct RowQuery {
    /// Words that must all occur in the row, in any column and letter case.
    std::string filter;
    std::optional<std::size_t> sortColumn;
    bool descending = false;
};

using RowOrder = std::vector<std::size_t>;

/// The rows to show. Ties keep the table's own order, and "op_2" comes before "op_10".
RowOrder orderRows(const Table& table, const RowQuery& query, const Task& task = {});

} // namespace ks::present
