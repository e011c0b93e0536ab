#include "core/present/row_groups.h"

#include "core/present/units.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace ks::present {
namespace {

Cell totalOf(const Column& column, const RowOrder& rows)
{
    std::optional<long double> sum;
    Unit unit = Unit::None;
    for (const std::size_t row : rows) {
        if (const Cell cell = column.cell(row); cell.number) {
            sum = sum.value_or(0) + *cell.number;
            unit = std::max(unit, cell.unit);
        }
    }
    return sum ? cellOf(*sum, unit) : Cell();
}

Cell sharedValueOf(const Column& column, const RowOrder& rows)
{
    std::unordered_set<std::string> values;
    for (const std::size_t row : rows) {
        values.insert(column.cell(row).text);
    }
    if (values.size() == 1) {
        return column.cell(rows.front());
    }
    if (column.style == ColumnStyle::Numeric) {
        return {};
    }
    return Cell(Text::plural("%n values", "%n value", values.size()), Severity::Note).sortedBy(values.size());
}

void sortGroups(std::vector<RowGroup>& groups, const Table& table, const RowQuery& query)
{
    const auto cost = std::ranges::find(table.columns, Total::Cost, &Column::total);
    const std::size_t column = query.sortColumn.value_or(static_cast<std::size_t>(cost - table.columns.begin()));
    const bool descending = query.descending || !query.sortColumn;
    std::ranges::stable_sort(groups, [&](const RowGroup& first, const RowGroup& second) {
        if (column >= table.columns.size()) {
            return first.rows.size() > second.rows.size();
        }
        return descending ? comesBefore(second.cells[column], first.cells[column])
                          : comesBefore(first.cells[column], second.cells[column]);
    });
}

} // namespace

std::vector<RowGroup> groupRows(const Table& table, const RowOrder& rows, const RowQuery& query, const Task& task)
{
    // Wording every cell of a longer table would take seconds, so its groups get only their totals.
    constexpr std::size_t mostRowsCompared = 50'000;
    const Column& key = table.columns.at(*query.groupColumn);
    std::vector<RowGroup> groups;
    std::unordered_map<std::string, std::size_t> positions;
    for (auto row = rows.begin(); row != rows.end() && !task.stopped(); ++row) {
        const auto [known, isNew] = positions.try_emplace(key.cell(*row).text, groups.size());
        if (isNew) {
            groups.emplace_back();
        }
        groups[known->second].rows.push_back(*row);
    }
    for (RowGroup& group : groups) {
        if (task.stopped()) {
            return {};
        }
        for (const Column& column : table.columns) {
            Cell& cell = group.cells.emplace_back();
            if (&column == &key) {
                cell = key.cell(group.rows.front());
            } else if (column.total != Total::None) {
                cell = totalOf(column, group.rows);
            } else if (rows.size() <= mostRowsCompared) {
                cell = sharedValueOf(column, group.rows);
            }
        }
    }
    sortGroups(groups, table, query);
    return groups;
}

std::vector<long double> barScales(const Table& table, const Task& task)
{
    std::vector<long double> scales;
    for (const Column& column : table.columns) {
        long double& greatest = scales.emplace_back(0);
        for (std::size_t row = 0; column.total == Total::Cost && row < table.rows && !task.stopped(); ++row) {
            greatest = std::max(greatest, column.cell(row).number.value_or(0));
        }
    }
    return scales;
}

} // namespace ks::present
