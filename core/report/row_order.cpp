#include "core/report/row_order.h"

#include "core/platform/qt_text.h"

#include <QStringList>

#include <cstring>

namespace ks {
namespace {

bool rowMatches(const Table& table, std::size_t row, QStringList words)
{
    for (auto column = table.columns.begin(); column != table.columns.end() && !words.isEmpty(); ++column) {
        const QString text = toQString(column->cell(row).text);
        words.removeIf([&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    }
    return words.isEmpty();
}

bool comesBefore(const Cell& first, const Cell& second)
{
    if (first.number != second.number) {
        return first.number < second.number;
    }
    return ::strverscmp(first.text.c_str(), second.text.c_str()) < 0;
}

} // namespace

RowOrder orderRows(const Table& table, const RowQuery& query, const Task& task)
{
    const QStringList words = toQString(query.filter).split(' ', Qt::SkipEmptyParts);
    RowOrder order;
    for (std::size_t row = 0; row < table.rows && !task.stopped(); ++row) {
        if (words.isEmpty() || rowMatches(table, row, words)) {
            order.push_back(row);
        }
    }
    if (!query.sortColumn || *query.sortColumn >= table.columns.size() || task.stopped()) {
        return order;
    }
    std::vector<Cell> keys(table.rows);
    for (const std::size_t row : order) {
        keys[row] = table.columns[*query.sortColumn].cell(row);
        keys[row].text = toQString(keys[row].text).toCaseFolded().toStdString();
    }
    std::ranges::stable_sort(order, [&](std::size_t first, std::size_t second) {
        return query.descending ? comesBefore(keys[second], keys[first]) : comesBefore(keys[first], keys[second]);
    });
    return order;
}

} // namespace ks
