#include "widgets/caches/parts_model.h"

#include "core/caches/match/difference_text.h"
#include "core/text/qt_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

namespace ks {

void PartsModel::setComparison(const caches::CompareResult& result)
{
    const descriptor::Descriptor& entry = result.entry;
    const descriptor::Descriptor& request = result.request;
    std::vector<Row> rows;
    std::map<caches::Part, std::size_t> positions;
    for (const caches::Part& part : caches::partsOf(entry, request, true)) {
        positions.emplace(part, rows.size());
        rows.push_back({.part = part});
        if (part.output && part.kind == caches::Part::Kind::Dtype && result.rules == caches::RuleSet::Ge) {
            rows.back().note = Text::tr("Outputs are not compared.");
        }
    }
    m_firstFailure = -1;
    for (const descriptor::Difference& difference : result.comparison.differences) {
        const std::size_t position = positions.at(caches::partOf(difference, entry, request));
        Row& row = rows[position];
        if (!row.differs) {
            row.note = caches::differenceNote(difference, m_firstFailure < 0);
            row.differs = true;
        }
        if (m_firstFailure < 0) {
            m_firstFailure = static_cast<int>(position);
        }
    }

    // With the same rows, the view keeps its place and its current cell.
    const bool sameRows = !rows.empty() && std::ranges::equal(rows, m_rows, {}, &Row::part, &Row::part);
    if (!sameRows) {
        beginResetModel();
    }
    m_entry = entry;
    m_request = request;
    m_rows = std::move(rows);
    if (sameRows) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    } else {
        endResetModel();
    }
}

std::optional<std::pair<tensor::DimRange, tensor::DimRange>> PartsModel::rangesAt(int row) const
{
    const auto entry = caches::partRange(m_entry, m_rows[row].part);
    const auto request = caches::partRange(m_request, m_rows[row].part);
    return entry && request ? std::optional(std::pair(*entry, *request)) : std::nullopt;
}

bool PartsModel::isEqualAt(int row) const
{
    const Row& each = m_rows[row];
    return !each.differs && caches::partText(m_entry, each.part) == caches::partText(m_request, each.part);
}

int PartsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int PartsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString PartsModel::textAt(const Row& row, int column, bool forEditing) const
{
    switch (column) {
    case FieldColumn: return text::toQString(caches::partLabel(row.part));
    case NoteColumn: return text::toQString(row.note);
    case EntryColumn:
    case RequestColumn: break;
    default: return {};
    }
    const auto value = caches::partText(column == EntryColumn ? m_entry : m_request, row.part);
    if (forEditing) {
        return text::toQString(value.value_or(""));
    }
    return value ? text::toQString(text::printable(value->substr(0, 600))) : QString("—");
}

QVariant PartsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Row& row = m_rows[index.row()];
    const bool value = index.column() == EntryColumn || index.column() == RequestColumn;
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return textAt(row, index.column(), role == Qt::EditRole);
    case Qt::ToolTipRole: return plainToolTip(value ? tr("Double-click to edit") : textAt(row, index.column(), false));
    case Qt::DecorationRole:
        return row.differs && index.column() == FieldColumn ? severityIcon(Severity::Error) : QVariant();
    case Qt::BackgroundRole: return row.differs ? tinted(severityColour(Severity::Error)) : QVariant();
    case Qt::ForegroundRole:
        return severityColour(row.differs || (value && !row.part.output) ? Severity::None : Severity::Note);
    case Qt::FontRole: return value ? codeFont() : QVariant();
    default: return {};
    }
}

QVariant PartsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const QStringList titles{tr("Field"), tr("Entry"), tr("Request"), tr("Sizes"), tr("Note")};
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

Qt::ItemFlags PartsModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(
        Qt::ItemIsEditable, index.column() == EntryColumn || index.column() == RequestColumn);
}

bool PartsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value == data(index, role)) {
        return false;
    }
    const bool entry = index.column() == EntryColumn;
    const auto changed =
        caches::withPart(entry ? m_entry : m_request, m_rows[index.row()].part, value.toString().toStdString());
    if (changed) {
        emit edited(entry ? CompareSide::Entry : CompareSide::Request, *changed);
    } else {
        emit refused(changed.error());
    }
    return changed.has_value();
}

} // namespace ks
