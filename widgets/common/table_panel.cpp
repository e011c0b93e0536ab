#include "widgets/common/table_panel.h"

#include "core/os/output_file.h"
#include "core/present/table_export.h"
#include "core/present/units.h"
#include "core/text/qt_text.h"
#include "widgets/common/filter_box.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QToolButton>

namespace ks {
namespace {

constexpr std::size_t sampledRows = 40;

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
        setStretchLastSection(true);
        setSortIndicatorClearable(true);
        setSortIndicator(-1, Qt::AscendingOrder);
        setResizeContentsPrecision(sampledRows);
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

class SpacedCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text = spaced(option->text, option->displayAlignment);
    }
};

QTableView* makeView(TableModel& model)
{
    auto* view = new QTableView;
    view->setHorizontalHeader(new ColumnHeader);
    // The view turns the arrow off when it takes a header, and a sorted table would then look unsorted.
    view->horizontalHeader()->setSortIndicatorShown(true);
    view->setModel(&model);
    view->setItemDelegate(new SpacedCells(view));
    view->verticalHeader()->hide();
    view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    view->verticalHeader()->setResizeContentsPrecision(sampledRows);
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + 8);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setAlternatingRowColors(true);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->setIconSize({14, 14});
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
    return view;
}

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

TablePanel::TablePanel(Navigator& navigator, QWidget* parent)
    : QWidget(parent)
    , m_navigator(navigator)
    , m_filter(new FilterBox)
    , m_count(new PlainLabel({}, Severity::Note))
    , m_empty(new PlainLabel({}, Severity::Note))
    , m_view(makeView(m_model))
    , m_buttons(new QHBoxLayout)
{
    m_filter->setMaximumWidth(260);
    m_filter->setMinimumWidth(90);
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setWordWrap(true);
    (new QVBoxLayout(m_view->viewport()))->addWidget(m_empty);

    auto* exportAction = named("exportAsCsv", new QAction(icon("save"), tr("Export as CSV…"), this));
    auto* exportButton = new QToolButton;
    exportButton->setDefaultAction(exportAction);
    exportButton->setAutoRaise(true);
    auto* copyAction = named("copy", new QAction(tr("Copy"), this));
    m_view->installEventFilter(this);
    auto* exportWithPaths =
        named("exportAsCsvWithHomeFolderPaths", new QAction(tr("Export as CSV, with Home-Folder Paths…"), this));
    auto* sortMenu = new QMenu(tr("Sort By"), this);
    connect(sortMenu, &QMenu::aboutToShow, this, [this, sortMenu] { offerSorting(*sortMenu); });
    m_afterRowActions = sortMenu->menuAction();
    m_view->addActions({m_afterRowActions, copyAction, exportAction, exportWithPaths});

    auto* bar = new QHBoxLayout;
    m_buttons->setSpacing(2);
    bar->addWidget(m_filter, 2);
    bar->addWidget(m_count);
    bar->addStretch(1);
    bar->addLayout(m_buttons);
    bar->addWidget(exportButton);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addLayout(bar);
    layout->addWidget(m_view, 1);
    relayFocus(this, m_view);

    connect(copyAction, &QAction::triggered, this, &TablePanel::copy);
    connect(exportAction, &QAction::triggered, this, [this] { exportCsv(present::HomePaths::Hide); });
    connect(exportWithPaths, &QAction::triggered, this, [this] { exportCsv(present::HomePaths::Keep); });
    connect(m_filter, &FilterBox::filterChanged, this, &TablePanel::reorder);
    connect(m_filter, &FilterBox::rowsWanted, this, [this] {
        m_view->setFocus();
        m_view->selectRow(0);
    });
    connect(m_view->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &TablePanel::reorder);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TablePanel::selectionChanged);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &TablePanel::showDetails);
    connect(m_view, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (m_model.isLink(index) && QApplication::keyboardModifiers() == Qt::NoModifier) {
            emit rowActivated(m_model.order()[index.row()]);
        }
    });
    connect(m_view, &QTableView::activated, this,
        [this](const QModelIndex& index) { emit rowActivated(m_model.order()[index.row()]); });
}

TablePanel::~TablePanel()
{
    releaseInBackground(std::move(m_latest));
}

void TablePanel::setTable(present::Table table)
{
    m_view->setAccessibleName(text::toQString(table.title));
    releaseInBackground(std::exchange(m_latest, std::make_shared<const present::Table>(std::move(table))));
    reorder();
}

void TablePanel::addRowAction(QAction* action)
{
    m_view->insertAction(m_afterRowActions, action);
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    m_buttons->addWidget(button);
    button->setVisible(action->isVisible());
    connect(action, &QAction::visibleChanged, button, [=] { button->setVisible(action->isVisible()); });
}

/// Each choice steps as a click on the heading does: ascending, descending, unsorted.
void TablePanel::offerSorting(QMenu& menu)
{
    menu.clear();
    QHeaderView* header = m_view->horizontalHeader();
    for (int column = 0; column < m_model.columnCount(); ++column) {
        const bool sorted = header->sortIndicatorSection() == column;
        const bool descending = sorted && header->sortIndicatorOrder() == Qt::DescendingOrder;
        QAction* action = menu.addAction(withoutMnemonics(text::toQString(table().columns[column].title)), header, [=] {
            if (descending) {
                header->setSortIndicator(-1, Qt::AscendingOrder);
            } else {
                header->setSortIndicator(column, sorted ? Qt::DescendingOrder : Qt::AscendingOrder);
            }
        });
        action->setCheckable(true);
        action->setChecked(sorted);
    }
}

void TablePanel::reorder()
{
    const QHeaderView* header = m_view->horizontalHeader();
    present::RowQuery query{m_filter->text().toStdString(), {}, header->sortIndicatorOrder() == Qt::DescendingOrder};
    if (header->sortIndicatorSection() >= 0) {
        query.sortColumn = header->sortIndicatorSection();
    }
    if (query.filter.empty() && !query.sortColumn) {
        m_ordering.cancel();
        showRows(m_latest, present::orderRows(*m_latest, query));
        return;
    }
    m_count->setText(query.filter.empty() ? tr("Sorting…") : tr("Filtering…"));
    m_ordering.start([table = m_latest, query](
                         const Task& task) { return std::pair(table, present::orderRows(*table, query, task)); },
        [this](auto rows) { showRows(std::move(rows.first), std::move(rows.second)); });
}

void TablePanel::showRows(std::shared_ptr<const present::Table> table, present::RowOrder order)
{
    const present::RowOrder selected = selectedRows(1);
    const int scrolled = m_view->verticalScrollBar()->value();
    const bool grown = table != m_model.table();
    const std::size_t total = table->rows;
    const std::size_t shown = order.size();
    m_count->setText(
        text::toQString(shown == total ? Text::plural("%n rows", "%n row", total)
                                       : Text::tr("%1 of %2", present::countText(shown), present::countText(total))));
    m_empty->setText(
        total == 0 ? text::toQString(table->whenEmpty) : tr("No row matches the filter. Escape clears it."));
    m_empty->setVisible(shown == 0);
    const auto kept =
        selected.empty() ? shown : static_cast<std::size_t>(std::ranges::find(order, selected[0]) - order.begin());
    m_model.setRows(std::move(table), std::move(order));

    if (grown && (m_fittedRows < sampledRows || total == m_fittedRows)) {
        fitColumns();
    }
    m_fittedRows = total;
    if (kept < shown) {
        m_view->selectRow(static_cast<int>(kept));
    } else if (!grown && m_view->hasFocus() && !selected.empty()) {
        // Down was pressed before the filter had finished.
        m_view->selectRow(0);
    }
    if (grown || kept >= shown) {
        m_view->verticalScrollBar()->setValue(grown ? scrolled : 0);
    }
    m_navigator.updateDetails(*this, currentFacts());
    emit selectionChanged();
}

void TablePanel::fitColumns()
{
    const int character = fontMetrics().averageCharWidth();
    for (int column = 0; column < m_model.columnCount(); ++column) {
        m_view->resizeColumnToContents(column);
        const present::ColumnStyle style = table().columns[column].style;
        // Two columns of code are there to be compared, so the first leaves room for the second.
        const bool paired =
            column + 1 < m_model.columnCount() && table().columns[column + 1].style == present::ColumnStyle::Code;
        const int widest = character * mostCharacters(style, paired);
        m_view->setColumnWidth(column, std::min(m_view->columnWidth(column) + 2 * character, widest));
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
            rows.push_back(m_model.order()[next]);
        }
    }
    return rows;
}

present::Facts TablePanel::currentFacts() const
{
    const QModelIndex current = m_view->currentIndex();
    return current.isValid() ? present::factsOf(table(), m_model.order()[current.row()]) : present::Facts();
}

void TablePanel::showDetails()
{
    if (m_view->currentIndex().isValid() && isVisible()) {
        m_navigator.showDetails(*this, currentFacts());
    }
}

/// The view itself would copy only the current cell.
bool TablePanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const bool copying =
        event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy);
    if (copying) {
        copy();
    }
    return copying;
}

void TablePanel::copy()
{
    m_copying.start([table = m_model.table(), rows = selectedRows()](
                        const Task&) { return text::toQString(present::toTabbed(*table, rows)); },
        [](const QString& text) { QApplication::clipboard()->setText(text); });
}

void TablePanel::exportCsv(present::HomePaths homePaths)
{
    // Taken first, since the table may change while the dialog is open. The mark tells a spreadsheet that it is UTF-8.
    const auto csv = [shown = m_model.table(), rows = m_model.order(), homePaths] {
        return "\xEF\xBB\xBF" + present::toCsv(*shown, rows, homePaths);
    };
    const auto path = m_navigator.askWhereToExport(this, tr("Export as CSV"), ExportKind::Table, table().name + ".csv");
    if (!path) {
        return;
    }
    startSideJob(
        this, [csv, path](const Task&) { return os::saveFile(*path, csv()); },
        [this, path](const Result<>& saved) {
            m_navigator.announce(saved ? Text::tr("Wrote %1", *path) : saved.error().text(),
                saved ? Severity::Success : Severity::Error);
        });
}

} // namespace ks
