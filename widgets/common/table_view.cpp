#include "widgets/common/table_view.h"

#include "widgets/common/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace ks {
namespace {

/// Keeps a number clear of the words in the next column.
QString spaced(const QString& text, Qt::Alignment alignment)
{
    return alignment.testFlag(Qt::AlignRight) ? text + QChar::Nbsp + QChar::Nbsp + QChar::Nbsp : text;
}

/// A header asks whether its whole column is selected, which takes a pass over every row.
class ColumnHeader : public QHeaderView {
public:
    ColumnHeader()
        : QHeaderView(Qt::Horizontal)
    {
        setSectionsClickable(true);
        setSectionsMovable(true);
        setStretchLastSection(true);
        setSortIndicatorClearable(true);
        setSortIndicator(-1, Qt::AscendingOrder);
        setResizeContentsPrecision(TableView::sampledRows);
    }

    void setSelectionModel(QItemSelectionModel* selection) override
    {
        QHeaderView::setSelectionModel(new QItemSelectionModel(selection->model(), this));
    }

protected:
    void initStyleOptionForIndex(QStyleOptionHeader* option, int section) const override
    {
        QHeaderView::initStyleOptionForIndex(option, section);
        // The arrow takes the place of the space.
        if (section != sortIndicatorSection()) {
            option->text = spaced(option->text, option->textAlignment);
        }
    }

    /// Qt keeps a square free for the arrow in every section, which pushes the last columns out of view.
    QSize sectionSizeFromContents(int section) const override
    {
        QSize size = QHeaderView::sectionSizeFromContents(section);
        if (section != sortIndicatorSection()) {
            size.rwidth() -= size.height() + style()->pixelMetric(QStyle::PM_HeaderMargin, nullptr, this);
        }
        return size;
    }
};

class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (const double share = index.data(TableModel::barRole).toDouble(); share > 0) {
            QRectF bar = QRectF(option.rect).adjusted(4, 3, -6, -3);
            bar.setWidth(std::max(1.0, share * bar.width()));
            QColor colour = option.state.testFlag(QStyle::State_Selected) ? QColor(Qt::white) : accentColour();
            colour.setAlpha(55);
            painter->fillRect(bar, colour);
        }
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
        const QModelIndex& index) override
    {
        if (sizeHint(option, index).width() <= (option.rect & view->viewport()->rect()).width()) {
            QToolTip::hideText();
            return true;
        }
        return QStyledItemDelegate::helpEvent(event, view, option, index);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text = spaced(option->text, option->displayAlignment);
    }
};

/// Two columns of code side by side share the room of one.
int mostCharacters(present::ColumnStyle style, bool besideCode)
{
    switch (style) {
    case present::ColumnStyle::Sentence: return 120;
    case present::ColumnStyle::Code: return besideCode ? 36 : 80;
    default: return 52;
    }
}

} // namespace

TableView::TableView(TableModel& model)
    : m_model(model)
{
    setHorizontalHeader(new ColumnHeader);
    // The view turns the arrow off when it takes a header, and a sorted table would then look unsorted.
    horizontalHeader()->setSortIndicatorShown(true);
    setModel(&model);
    setItemDelegate(new CellDelegate(this));
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setResizeContentsPrecision(sampledRows);
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setIconSize({14, 14});
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&model, &QAbstractItemModel::modelReset, this, &TableView::arrangeColumns);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (m_model.groupAt(index.row()) && m_model.groupColumn() == static_cast<std::size_t>(index.column())) {
            m_model.setOpen(index.row(), !m_model.isOpen(index.row()));
        }
    });
}

void TableView::arrangeColumns()
{
    const std::vector<present::Column>& columns = m_model.table()->columns;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const auto chosen = m_wanted.find(columns[index].title.english());
        const bool wanted =
            chosen != m_wanted.end() ? chosen->second : columns[index].shown != present::Shown::InTerminal;
        setColumnHidden(static_cast<int>(index), !wanted && index != m_model.groupColumn());
    }
    QHeaderView* header = horizontalHeader();
    if (const auto before = std::exchange(m_movedColumn, m_model.groupColumn()); before && *before < columns.size()) {
        header->moveSection(header->visualIndex(static_cast<int>(*before)), static_cast<int>(*before));
    }
    if (m_movedColumn) {
        header->moveSection(header->visualIndex(static_cast<int>(*m_movedColumn)), 0);
    }
}

void TableView::setColumnWanted(int column, bool wanted)
{
    m_wanted[m_model.table()->columns[column].title.english()] = wanted;
    arrangeColumns();
    fitColumns();
}

void TableView::fitColumns()
{
    // A grid of values has hundreds of columns that are alike, and measuring them all would stall the window.
    constexpr int mostMeasured = 24;
    constexpr int barCharacters = 18;
    const std::vector<present::Column>& columns = m_model.table()->columns;
    const int character = fontMetrics().averageCharWidth();
    int widestSoFar = 0;
    m_clipped.clear();
    for (int index = 0; std::cmp_less(index, columns.size()); ++index) {
        if (index >= mostMeasured) {
            setColumnWidth(index, widestSoFar);
            continue;
        }
        const present::Column& column = columns[index];
        // Two columns of code are there to be compared, so the first leaves room for the second.
        const bool paired =
            std::cmp_less(index + 1, columns.size()) && columns[index + 1].style == present::ColumnStyle::Code;
        const int needed =
            std::max(sizeHintForColumn(index), horizontalHeader()->sectionSizeHint(index)) + 2 * character;
        const int width = std::clamp(needed, column.total == present::Total::Cost ? barCharacters * character : 0,
            character * mostCharacters(column.style, paired));
        setColumnWidth(index, width);
        widestSoFar = std::max(widestSoFar, width);
        if (width < needed) {
            m_clipped[index] = needed;
        }
    }
    // A number or a bar that is stretched across the window is far from its row.
    const auto last = std::ranges::find_if(columns.rbegin(), columns.rend(),
        [&](const present::Column& column) { return !isColumnHidden(static_cast<int>(&column - columns.data())); });
    horizontalHeader()->setStretchLastSection(last == columns.rend() || last->style != present::ColumnStyle::Numeric);
    widenClippedColumns();
}

void TableView::widenClippedColumns()
{
    QHeaderView* header = horizontalHeader();
    const bool stretches = header->stretchLastSection();
    header->setStretchLastSection(false);
    for (int left = static_cast<int>(m_clipped.size()); const auto& [column, needed] : m_clipped) {
        const int share = (viewport()->width() - header->length()) / left--;
        if (share > 0 && !isColumnHidden(column)) {
            setColumnWidth(column, std::min(needed, columnWidth(column) + share));
        }
    }
    header->setStretchLastSection(stretches);
}

void TableView::showEvent(QShowEvent* event)
{
    QTableView::showEvent(event);
    // Only now is its width known. Later on, the columns are as the user has left them.
    widenClippedColumns();
    m_clipped.clear();
}

int TableView::heightForRows(int rows) const
{
    const int heading = horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sizeHint().height();
    return 2 * frameWidth() + heading + rows * verticalHeader()->defaultSectionSize()
        + (horizontalScrollBarPolicy() == Qt::ScrollBarAlwaysOff ? 0 : horizontalScrollBar()->sizeHint().height());
}

void TableView::keyPressEvent(QKeyEvent* event)
{
    const int line = currentIndex().row();
    const bool onGroup = line >= 0 && m_model.groupAt(line) && event->modifiers() == Qt::NoModifier;
    if (event->matches(QKeySequence::Copy)) {
        // The view itself would copy only the current cell.
        emit copyWanted();
    } else if (onGroup && (event->key() == Qt::Key_Right || event->key() == Qt::Key_Left)) {
        m_model.setOpen(line, event->key() == Qt::Key_Right);
    } else if (onGroup && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        m_model.setOpen(line, !m_model.isOpen(line));
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace ks
