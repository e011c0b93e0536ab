#include "core/present/table_export.h"

#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/text/qt_text.h"

#include <QDir>
#include <QRegularExpression>
#include <csv.h>

#include <algorithm>
#include <cmath>

namespace ks::present {
namespace {

std::string inert(const std::string& text)
{
    const std::string_view start = trimmed(text).substr(0, 1);
    const bool formula = start.find_first_of("=+-@") != std::string_view::npos && !parseNumber<double>(text);
    return (formula ? "'" : "") + text::printable(text);
}

std::string quotedField(const std::string& text)
{
    std::string field(2 * text.size() + 2, '\0');
    field.resize(::csv_write(field.data(), field.size(), text.data(), text.size()));
    return field;
}

std::string csvField(const Column& column, std::size_t row, HomePaths homePaths)
{
    const Cell cell = column.cell(row);
    if (column.style != ColumnStyle::Numeric || !cell.number || !std::isfinite(*cell.number)) {
        return quotedField(inert(exported(cell.text, homePaths)));
    }
    const bool whole = *cell.number >= 0 && *cell.number < 0x1p64L && *cell.number == std::trunc(*cell.number);
    return whole ? std::to_string(static_cast<std::uint64_t>(*cell.number))
                 : shortest(static_cast<double>(*cell.number));
}

QRegularExpression homeFolderPattern()
{
    // On Windows a path may be typed in any letter case, with either slash, and without its drive.
    const QString drive = onWindows ? "(?:[A-Z]:)?" : "";
    QStringList homes{R"((?:/home|/Users|[A-Z]:[/\\]Users)[/\\][^/\\\s"',]+)", "/root"};
    if (const QString own = QDir::homePath().mid(onWindows ? 2 : 0); own.size() > 1) {
        // It comes first, as it may have a space, at which the others end.
        homes.prepend(drive + QRegularExpression::escape(own).replace("\\/", R"([/\\])"));
    }
    return QRegularExpression(R"((?<![\w.~-])(?:)" + homes.join('|') + R"()(?![\w.-]))",
        onWindows ? QRegularExpression::CaseInsensitiveOption : QRegularExpression::NoPatternOption);
}

} // namespace

std::string exported(const std::string& text, HomePaths homePaths)
{
    static const QRegularExpression home = homeFolderPattern();
    return homePaths == HomePaths::Keep || text.find_first_of("/\\") == std::string::npos
        ? text
        : text::toQString(text).replace(home, "~").toStdString();
}

std::string toCsv(const Table& table, const RowOrder& rows, HomePaths homePaths)
{
    std::vector<Column> columns = table.columns;
    std::ranges::stable_partition(columns, [](const Column& column) { return !column.appended; });
    std::string text = joined(columns, ",",
        [&](const Column& column) { return quotedField(inert(exported(text::translated(column.title), homePaths))); });
    for (const std::size_t row : rows) {
        text += "\r\n" + joined(columns, ",", [&](const Column& column) { return csvField(column, row, homePaths); });
    }
    return text + "\r\n";
}

std::string toTabbed(const Table& table, const RowOrder& rows)
{
    return joined(rows, "\n", [&](std::size_t row) {
        return joined(table.columns, "\t", [&](const Column& column) { return inert(column.cell(row).text); });
    });
}

} // namespace ks::present
