#include "widgets/common/table_panel.h"

#include "core/present/report.h"
#include "core/present/row_filter.h"
#include "core/present/units.h"
#include "core/text/qt_text.h"
#include "widgets/common/filter_box.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/wrapping_layout.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolButton>

namespace ks {

TablePanel::TablePanel(Navigator& navigator, QWidget* parent)
    : QWidget(parent)
    , m_navigator(navigator)
    , m_filter(new FilterBox)
    , m_count(new PlainLabel({}, Severity::Note))
    , m_empty(new PlainLabel({}, Severity::Note))
    , m_view(new TableView(m_model))
    , m_bar(new QWidget)
    , m_barLayout(new WrappingLayout)
{
    m_filter->setMaximumWidth(260);
    m_filter->setMinimumWidth(90);
    m_filter->setToolTip(
        plainToolTip(tr("Words in any column, or by column:\nop:Conv   type!=Const   time>1ms   size<=4KiB")));
    m_view->setAccessibleName(tr("Table"));
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setWordWrap(true);
    (new QVBoxLayout(m_view->viewport()))->addWidget(m_empty);

    auto* bar = new QHBoxLayout(m_bar);
    bar->setContentsMargins(0, 4, 0, 4);
    bar->addWidget(m_filter, 1);
    bar->addWidget(m_count);
    bar->addLayout(m_barLayout, 2);
    m_barLayout->setSpacing(2);
    m_barLayout->addStretch();
    addMenus(*bar);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_bar);
    layout->addWidget(m_view, 1);
    relayFocus(this, m_view);

    connect(m_filter, &FilterBox::filterChanged, this, &TablePanel::reorder);
    connect(m_filter, &FilterBox::rowsWanted, this, [this] {
        m_view->setFocus();
        m_view->selectRow(0);
    });
    connect(m_view->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &TablePanel::reorder);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_isMarking) {
            showDetails();
            emit selectionChanged();
        }
    });
    connect(m_view, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (m_model.isLink(index) && QApplication::keyboardModifiers() == Qt::NoModifier) {
            activate(index);
        }
    });
    connect(m_view, &QTableView::activated, this, &TablePanel::activate);
}

TablePanel::~TablePanel()
{
    releaseInBackground(std::move(m_latest));
}

void TablePanel::setTable(present::Table table)
{
    if (!table.title.empty()) {
        m_view->setAccessibleName(text::toQString(table.title));
    }
    if (table.filter != m_latest->filter && m_filter->text() == text::toQString(m_latest->filter)) {
        const QSignalBlocker quiet(m_filter);
        m_filter->setText(text::toQString(table.filter));
    }
    if (!std::ranges::equal(table.columns, m_latest->columns, {}, &present::Column::title, &present::Column::title)) {
        m_groupColumn.reset();
        m_fittedRows = 0;
    }
    releaseInBackground(std::exchange(m_latest, std::make_shared<const present::Table>(std::move(table))));
    reorder();
}

void TablePanel::setFilter(const std::string& filter)
{
    const QSignalBlocker quiet(m_filter);
    m_filter->setText(text::toQString(filter));
    m_filter->setCursorPosition(0);
    reorder();
}

void TablePanel::groupBy(std::optional<std::size_t> column)
{
    m_groupColumn = column;
    reorder();
}

void TablePanel::setCompact(bool compact)
{
    m_bar->setVisible(!compact);
    m_view->horizontalHeader()->setVisible(!compact);
    m_view->setHorizontalScrollBarPolicy(compact ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
}

int TablePanel::heightForRows(int rows) const
{
    return (m_bar->isHidden() ? 0 : m_bar->sizeHint().height()) + m_view->heightForRows(rows);
}

void TablePanel::addRowAction(QAction* action)
{
    m_view->insertAction(m_afterRowActions, action);
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    m_barLayout->addWidget(button);
    button->setVisible(action->isVisible());
    connect(action, &QAction::visibleChanged, button, [=] { button->setVisible(action->isVisible()); });
}

void TablePanel::reorder()
{
    const QHeaderView* header = m_view->horizontalHeader();
    present::RowQuery query{.filter = m_filter->text().toStdString(),
        .descending = header->sortIndicatorOrder() == Qt::DescendingOrder,
        .groupColumn = m_groupColumn};
    if (header->sortIndicatorSection() >= 0) {
        query.sortColumn = header->sortIndicatorSection();
    }
    if (query.filter.empty() && !query.sortColumn && !query.groupColumn) {
        m_ordering.cancel();
        showRows({m_latest, present::orderRows(*m_latest, query)});
        return;
    }
    m_count->setText(query.filter.empty() ? tr("Sorting…") : tr("Filtering…"));
    m_ordering.start(
        [table = m_latest, query](const Task& task) {
            ShownRows rows{table, present::orderRows(*table, query, task), query.groupColumn};
            if (query.groupColumn) {
                rows.groups = present::groupRows(*table, rows.order, query, task);
            }
            return rows;
        },
        [this](ShownRows rows) { showRows(std::move(rows)); });
}

void TablePanel::showRows(ShownRows rows)
{
    const bool regrouped = rows.groupColumn != m_model.groupColumn();
    const present::RowOrder selected = regrouped ? present::RowOrder() : selectedRows(1);
    const int scrolled = m_view->verticalScrollBar()->value();
    const bool grown = rows.table != m_model.table();
    const std::size_t total = rows.table->rows;
    m_model.setRows(std::move(rows));
    describeRows();

    if (regrouped || (grown && (m_fittedRows < TableView::sampledRows || total == m_fittedRows))) {
        m_view->fitColumns();
    }
    m_fittedRows = total;
    if (grown && std::ranges::count(table().columns, present::Total::Cost, &present::Column::total) > 0) {
        m_scaling.start([shown = m_model.table()](const Task& task) { return present::barScales(*shown, task); },
            [this](std::vector<long double> scales) {
                m_model.setBarScales(std::move(scales));
                m_view->viewport()->update();
            });
    }
    const auto kept = selected.empty() ? std::nullopt : m_model.lineOf(selected[0]);
    if (kept) {
        m_view->selectRow(*kept);
    } else if (!grown && m_view->hasFocus() && !selected.empty()) {
        // Down was pressed before the filter had finished.
        m_view->selectRow(0);
    }
    if (grown || !kept) {
        m_view->verticalScrollBar()->setValue(grown ? scrolled : 0);
    }
    goToWantedPosition();
    m_navigator.updateDetails(*this, currentFacts());
    emit selectionChanged();
}

void TablePanel::describeRows()
{
    const std::size_t total = table().rows;
    const std::size_t shown = m_model.order().size();
    Text count = shown == total ? Text::plural("%n rows", "%n row", total)
                                : Text::tr("%1 of %2", present::countText(shown), present::countText(total));
    if (m_model.groupColumn()) {
        count = Text::plural("%1 in %n groups", "%1 in %n group", m_model.groupCount(), count);
    }
    m_count->setText(text::toQString(count));
    m_empty->setVisible(shown == 0);
    if (total == 0) {
        m_empty->setText(text::toQString(table().whenEmpty));
    } else if (shown == 0) {
        const auto filter = present::RowFilter::parse(table(), m_filter->text().toStdString());
        m_empty->setText(
            filter ? tr("No row matches the filter. Escape clears it.") : text::toQString(filter.error().message));
    }
}

present::RowOrder TablePanel::selectedRows(std::size_t most) const
{
    QItemSelection ranges = m_view->selectionModel()->selection();
    std::ranges::sort(ranges, {}, &QItemSelectionRange::top);
    present::RowOrder rows;
    int next = 0;
    for (const QItemSelectionRange& range : ranges) {
        for (next = std::max(next, range.top()); next <= range.bottom() && rows.size() < most; ++next) {
            const present::RowGroup* group = m_model.groupAt(next);
            if (!group) {
                rows.push_back(m_model.rowAt(next));
                continue;
            }
            std::ranges::copy_n(group->rows.begin(),
                static_cast<std::ptrdiff_t>(std::min(group->rows.size(), most - rows.size())),
                std::back_inserter(rows));
            if (m_model.isOpen(next)) {
                next += static_cast<int>(group->rows.size());
            }
        }
    }
    return rows;
}

void TablePanel::showRow(std::size_t row)
{
    const bool isShown = !isBusy() && m_model.lineOf(row);
    restore({.filter = isShown ? m_filter->text().toStdString() : "", .row = row, .scrolled = -1});
}

void TablePanel::markRows(const present::RowOrder& rows)
{
    std::vector<bool> isWanted(table().rows);
    for (const std::size_t row : rows) {
        isWanted.at(row) = true;
    }
    const auto isMarked = [&](int line) {
        return line < m_model.rowCount() && !m_model.groupAt(line) && isWanted[m_model.rowAt(line)];
    };
    QItemSelection marked;
    for (int line = 0; line < m_model.rowCount(); ++line) {
        const int first = line;
        while (isMarked(line)) {
            ++line;
        }
        if (line > first) {
            marked.select(m_model.index(first, 0), m_model.index(line - 1, m_model.columnCount() - 1));
        }
    }
    const QScopedValueRollback marking(m_isMarking, true);
    m_view->selectionModel()->select(marked, QItemSelectionModel::ClearAndSelect);
    const bool isInSight = std::ranges::any_of(marked, [this](const QItemSelectionRange& range) {
        return m_view->rowViewportPosition(range.bottom()) >= 0
            && m_view->rowViewportPosition(range.top()) + m_view->rowHeight(range.top())
            <= m_view->viewport()->height();
    });
    if (!marked.empty() && !isInSight) {
        m_view->scrollTo(marked.front().topLeft(), QAbstractItemView::PositionAtTop);
    }
}

PagePosition TablePanel::position() const
{
    PagePosition here{.filter = m_filter->text().toStdString(), .scrolled = m_view->verticalScrollBar()->value()};
    if (const present::RowOrder rows = selectedRows(1); !rows.empty()) {
        here.row = rows.front();
    }
    return here;
}

void TablePanel::restore(const PagePosition& position)
{
    m_wanted = position;
    if (m_filter->text() != text::toQString(position.filter)) {
        setFilter(position.filter);
    } else if (!isBusy()) {
        goToWantedPosition();
    }
}

/// A negative scroll position puts the row in the middle.
void TablePanel::goToWantedPosition()
{
    const auto wanted = std::exchange(m_wanted, {});
    if (!wanted) {
        return;
    }
    const auto line = wanted->row ? m_model.lineOf(*wanted->row) : std::nullopt;
    m_view->doItemsLayout();
    m_view->clearSelection();
    if (line) {
        const QModelIndex index = m_model.index(*line, m_view->horizontalHeader()->logicalIndex(0));
        m_view->selectionModel()->setCurrentIndex(
            index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        m_view->scrollTo(index, QAbstractItemView::PositionAtCenter);
    }
    if (wanted->scrolled >= 0) {
        m_view->verticalScrollBar()->setValue(wanted->scrolled);
    }
}

void TablePanel::activate(const QModelIndex& index)
{
    if (!m_model.groupAt(index.row())) {
        emit rowActivated(m_model.rowAt(index.row()));
    }
}

present::Facts TablePanel::currentFacts() const
{
    const int line = m_view->currentIndex().row();
    if (line < 0 || !m_view->selectionModel()->hasSelection()) {
        return {};
    }
    const present::RowGroup* group = m_model.groupAt(line);
    if (!group) {
        return present::factsOf(table(), m_model.rowAt(line));
    }
    present::Facts facts{{Text::tr("Rows"), present::countCell(group->rows.size())}};
    for (std::size_t column = 0; column < group->cells.size(); ++column) {
        present::addIfKnown(facts, table().columns[column].title, group->cells[column]);
    }
    return facts;
}

void TablePanel::showDetails()
{
    if (present::Facts facts = currentFacts(); !facts.empty() && isVisible()) {
        m_navigator.showDetails(*this, std::move(facts));
    }
}

} // namespace ks
