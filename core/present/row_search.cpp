#include "core/present/row_search.h"

#include "core/text/qt_text.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace ks::present {

std::vector<FoundRow> findRows(const Table& table, const std::string& words, std::size_t most, const Task& task)
{
    static const QRegularExpression spacedComma(R"((?<=\d)\s*[,，×]\s*(?=-?\d))");
    static const QRegularExpression cross(R"((?<=\d)x(?=\d))");
    const QStringList wanted = text::toQString(words).replace(spacedComma, ",").split(' ', Qt::SkipEmptyParts);
    std::vector<FoundRow> found;
    if (wanted.isEmpty() || std::ranges::none_of(table.columns, &Column::findable)) {
        return found;
    }
    // Of rows that would be listed alike, the first stands for all.
    QSet<QString> seen;
    std::size_t named = 0;
    for (std::size_t row = 0; row < table.rows && !task.stopped(); ++row) {
        QStringList cells;
        for (const Column& column : table.columns) {
            if (column.findable) {
                cells << text::toQString(column.cell(row).text);
            }
        }
        cells.removeAll("");
        const QString all = cells.join(' ');
        // A name such as conv3x3 has such a cross too.
        const auto isHeld = [&](const QString& word) {
            return all.contains(word, Qt::CaseInsensitive)
                || (word.contains('x') && all.contains(QString(word).replace(cross, ","), Qt::CaseInsensitive));
        };
        const bool isName = wanted.size() == 1 && cells.contains(wanted.front(), Qt::CaseInsensitive);
        if ((isName ? named : found.size()) < most && std::ranges::all_of(wanted, isHeld) && !seen.contains(all)) {
            found.insert(isName ? found.begin() + static_cast<std::ptrdiff_t>(named++) : found.end(),
                {row, cells.front().toStdString(), cells.mid(1).join("  ").toStdString()});
            seen.insert(all);
        }
    }
    found.resize(std::min(found.size(), most));
    return found;
}

} // namespace ks::present
