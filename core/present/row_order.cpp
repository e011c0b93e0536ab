#include "core/present/row_order.h"

#include "core/present/row_filter.h"
#include "core/text/natural_order.h"
#include "core/text/qt_text.h"

#include <numeric>

namespace ks::present {
namespace {

void sortRows(RowOrder& rows, const Column& column, bool descending, const Task& task)
{
    std::vector<Cell> keys;
    keys.reserve(rows.size());
    for (const std::size_t row : rows) {
        if (task.stopped()) {
            return;
        }
        Cell& key = keys.emplace_back(column.cell(row));
        key.text = text::toQString(key.text).toCaseFolded().toStdString();
    }
    RowOrder sorted(rows.size());
    std::iota(sorted.begin(), sorted.end(), std::size_t{0});
    std::ranges::stable_sort(sorted, [&](std::size_t first, std::size_t second) {
        return descending ? comesBefore(keys[second], keys[first]) : comesBefore(keys[first], keys[second]);
    });
    std::ranges::transform(sorted, sorted.begin(), [&](std::size_t position) { return rows[position]; });
    rows = std::move(sorted);
}

} // namespace

bool comesBefore(const Cell& first, const Cell& second)
{
    if (first.number != second.number) {
        return first.number < second.number;
    }
    return text::naturallyBefore(first.text, second.text);
}

RowOrder orderRows(const Table& table, const RowQuery& query, const Task& task)
{
    const auto filter = RowFilter::parse(table, query.filter);
    RowOrder order;
    for (std::size_t row = 0; filter && row < table.rows && !task.stopped(); ++row) {
        if (query.filter.empty() || filter->accepts(table, row)) {
            order.push_back(row);
        }
    }
    if (query.sortColumn && *query.sortColumn < table.columns.size()) {
        sortRows(order, table.columns[*query.sortColumn], query.descending, task);
    }
    return order;
}

} // namespace ks::present
