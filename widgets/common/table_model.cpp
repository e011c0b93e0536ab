#include "widgets/common/table_model.h"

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
    releaseInBackground(std::move(m_table));
}

void TableModel::setRows(std::shared_ptr<const present::Table> table, present::RowOrder order)
{
    beginResetModel();
    releaseInBackground(std::exchange(m_table, std::move(table)));
    m_order = std::move(order);
    m_lastCell = {};
    endResetModel();
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table->columns.size());
}

const present::Cell& TableModel::cellAt(const QModelIndex& index) const
{
    if (m_lastCell.first != index) {
        m_lastCell = {index, m_table->columns[index.column()].cell(m_order[index.row()])};
    }
    return m_lastCell.second;
}

bool TableModel::isLink(const QModelIndex& index) const
{
    return m_table->columns[index.column()].style == present::ColumnStyle::Link
        && cellAt(index).severity == Severity::None;
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const present::Column& column = m_table->columns[index.column()];
    const present::Cell& cell = cellAt(index);
    const QIcon& badge = m_badges.at(static_cast<std::size_t>(cell.severity));
    if (isLink(index) && role == Qt::ForegroundRole) {
        return accentColour();
    }
    if (isLink(index) && role == Qt::FontRole) {
        QFont underlined;
        underlined.setUnderline(true);
        return underlined;
    }
    switch (role) {
    case Qt::DisplayRole: return text::toQString(text::printable(std::string_view(cell.text).substr(0, 600)));
    case Qt::ToolTipRole: return cell.text.size() > 30 ? plainToolTip(text::toQString(cell.text)) : QVariant();
    case Qt::ForegroundRole: return cell.severity != Severity::None ? severityColour(cell.severity) : QVariant();
    case Qt::DecorationRole: return badge.isNull() ? QVariant() : badge;
    case Qt::FontRole: return column.style == present::ColumnStyle::Code ? m_codeFont : QVariant();
    case Qt::TextAlignmentRole: return alignmentOf(column);
    default: return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const present::Column& column = m_table->columns[section];
    switch (role) {
    case Qt::DisplayRole: return text::toQString(column.title);
    case Qt::TextAlignmentRole: return alignmentOf(column);
    default: return {};
    }
}

} // namespace ks
