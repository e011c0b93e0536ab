#include "widgets/common/table_model.h"

#include "core/present/units.h"
#include "core/text/qt_text.h"
#include "widgets/common/job.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

namespace ks {
namespace {

QVariant alignmentOf(const present::Column& column)
{
    return static_cast<int>(
        (column.style == present::ColumnStyle::Numeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

} // namespace

TableModel::TableModel(QObject* parent)
    : QAbstractTableModel(parent)
    , m_codeFont(codeFont())
    , m_badges{QIcon(), severityIcon(Severity::Success), severityIcon(Severity::Warning), severityIcon(Severity::Error),
          QIcon()}
{
}

TableModel::~TableModel()
{
    discard(std::move(m_rows));
}

void TableModel::setRows(ShownRows rows)
{
    beginResetModel();
    if (rows.table != m_rows.table) {
        m_rowScales.clear();
    }
    discard(std::exchange(m_rows, std::move(rows)));
    m_open.assign(m_rows.groups.size(), false);
    m_groupScales.assign(m_rows.table->columns.size(), 0);
    for (const present::RowGroup& group : m_rows.groups) {
        for (std::size_t column = 0; column < m_groupScales.size(); ++column) {
            m_groupScales[column] = std::max(m_groupScales[column], group.cells[column].number.value_or(0));
        }
    }
    numberLines();
    endResetModel();
}

void TableModel::setBarScales(std::vector<long double> scales)
{
    m_rowScales = std::move(scales);
}

void TableModel::numberLines()
{
    m_lastCell = {};
    m_groupLines = {0};
    for (std::size_t group = 0; group < m_rows.groups.size(); ++group) {
        m_groupLines.push_back(m_groupLines.back() + 1 + (m_open[group] ? m_rows.groups[group].rows.size() : 0));
    }
}

std::pair<std::size_t, std::size_t> TableModel::placeOf(int line) const
{
    const auto start = std::ranges::upper_bound(m_groupLines, static_cast<std::size_t>(line)) - 1;
    return {start - m_groupLines.begin(), static_cast<std::size_t>(line) - *start};
}

const present::RowGroup* TableModel::groupAt(int line) const
{
    if (!m_rows.groupColumn) {
        return nullptr;
    }
    const auto [group, place] = placeOf(line);
    return place == 0 ? &m_rows.groups[group] : nullptr;
}

std::size_t TableModel::rowAt(int line) const
{
    if (!m_rows.groupColumn) {
        return m_rows.order[line];
    }
    const auto [group, place] = placeOf(line);
    return m_rows.groups[group].rows[std::max<std::size_t>(place, 1) - 1];
}

bool TableModel::isOpen(int line) const
{
    return m_open[placeOf(line).first];
}

void TableModel::setOpen(int line, bool open)
{
    const std::size_t group = placeOf(line).first;
    if (m_open[group] == open) {
        return;
    }
    const auto own = static_cast<int>(m_groupLines[group]);
    const int last = own + static_cast<int>(m_rows.groups[group].rows.size());
    if (open) {
        beginInsertRows({}, own + 1, last);
    } else {
        beginRemoveRows({}, own + 1, last);
    }
    m_open[group] = open;
    numberLines();
    if (open) {
        endInsertRows();
    } else {
        endRemoveRows();
    }
    emit dataChanged(index(own, 0), index(own, columnCount() - 1));
}

std::optional<int> TableModel::lineOf(std::size_t row)
{
    if (!m_rows.groupColumn) {
        const auto found = std::ranges::find(m_rows.order, row);
        return found != m_rows.order.end() ? std::optional(static_cast<int>(found - m_rows.order.begin()))
                                           : std::nullopt;
    }
    for (std::size_t group = 0; group < m_rows.groups.size(); ++group) {
        const present::RowOrder& rows = m_rows.groups[group].rows;
        if (const auto found = std::ranges::find(rows, row); found != rows.end()) {
            const auto own = static_cast<int>(m_groupLines[group]);
            setOpen(own, true);
            return own + 1 + static_cast<int>(found - rows.begin());
        }
    }
    return std::nullopt;
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    if (parent.isValid()) {
        return 0;
    }
    return static_cast<int>(m_rows.groupColumn ? m_groupLines.back() : m_rows.order.size());
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(table()->columns.size());
}

const present::Cell& TableModel::cellAt(const QModelIndex& index) const
{
    if (const present::RowGroup* group = groupAt(index.row())) {
        return group->cells[index.column()];
    }
    if (m_lastCell.first != index) {
        m_lastCell = {index, table()->columns[index.column()].cell(rowAt(index.row()))};
    }
    return m_lastCell.second;
}

bool TableModel::isLink(const QModelIndex& index) const
{
    return table()->columns[index.column()].style == present::ColumnStyle::Link && !groupAt(index.row())
        && cellAt(index).severity == Severity::None;
}

QString TableModel::textAt(const QModelIndex& index) const
{
    QString words = text::toQString(text::printable(std::string_view(cellAt(index).text).substr(0, 600)));
    if (m_rows.groupColumn != static_cast<std::size_t>(index.column())) {
        return words;
    }
    const present::RowGroup* group = groupAt(index.row());
    if (!group) {
        return {};
    }
    return (isOpen(index.row()) ? "▾ " : "▸ ")
        + text::toQString(
            Text::tr("%1 (%2)", words.isEmpty() ? "–" : words.toStdString(), present::countText(group->rows.size())));
}

QVariant TableModel::fontAt(const QModelIndex& index) const
{
    QFont font = table()->columns[index.column()].style == present::ColumnStyle::Code ? m_codeFont : QFont();
    font.setUnderline(isLink(index));
    font.setBold(groupAt(index.row()) && m_rows.groupColumn == static_cast<std::size_t>(index.column()));
    return font;
}

QVariant TableModel::barAt(const QModelIndex& index) const
{
    // Rows and their groups are on one scale, so that a group's bar is its rows' laid end to end.
    const std::vector<long double>& scales = m_rows.groupColumn ? m_groupScales : m_rowScales;
    const auto column = static_cast<std::size_t>(index.column());
    if (table()->columns[column].total != present::Total::Cost || column >= scales.size() || scales[column] <= 0) {
        return {};
    }
    return static_cast<double>(std::clamp(cellAt(index).number.value_or(0) / scales[column], 0.0L, 1.0L));
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const present::Cell& cell = cellAt(index);
    const QIcon& badge = m_badges.at(static_cast<std::size_t>(cell.severity));
    if (isLink(index) && role == Qt::ForegroundRole) {
        return accentColour();
    }
    switch (role) {
    case Qt::DisplayRole: return textAt(index);
    case Qt::ToolTipRole: return plainToolTip(text::toQString(cell.text));
    case Qt::ForegroundRole: return cell.severity != Severity::None ? severityColour(cell.severity) : QVariant();
    case Qt::DecorationRole: return badge.isNull() ? QVariant() : badge;
    case Qt::FontRole: return fontAt(index);
    case Qt::TextAlignmentRole:
        return m_rows.groupColumn == static_cast<std::size_t>(index.column())
            ? alignmentOf({})
            : alignmentOf(table()->columns[index.column()]);
    case barRole: return barAt(index);
    default: return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const present::Column& column = table()->columns[section];
    switch (role) {
    case Qt::DisplayRole: return text::toQString(column.title);
    case Qt::ToolTipRole: return plainToolTip(text::toQString(column.tip.empty() ? column.title : column.tip));
    case Qt::TextAlignmentRole: return alignmentOf(column);
    default: return {};
    }
}

} // namespace ks
