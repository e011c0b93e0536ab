#include "core/os/output_file.h"
#include "core/text/qt_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/table_panel.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>
#include <QMenu>
#include <QToolButton>

namespace ks {

void TablePanel::addMenus(QBoxLayout& bar)
{
    const auto makeMenu = [this](const char* name, const QString& title, void (TablePanel::*offer)(QMenu&)) {
        auto* menu = named(name, new QMenu(title, this));
        connect(menu, &QMenu::aboutToShow, this, [this, menu, offer] {
            menu->clear();
            (this->*offer)(*menu);
        });
        return menu;
    };
    QMenu* sorting = makeMenu("sortBy", tr("Sort By"), &TablePanel::offerSorting);
    QMenu* grouping = makeMenu("groupBy", tr("Group By"), &TablePanel::offerGrouping);
    QMenu* columns = makeMenu("columns", tr("Columns"), &TablePanel::offerColumns);
    for (const auto& [menu, iconName] : {std::pair(grouping, "group"), std::pair(columns, "columns")}) {
        auto* button = new QToolButton;
        button->setIcon(icon(iconName));
        button->setToolTip(menu->title());
        button->setAccessibleName(menu->title());
        button->setMenu(menu);
        button->setPopupMode(QToolButton::InstantPopup);
        button->setAutoRaise(true);
        bar.addWidget(button);
    }
    auto* exportAction = named("exportAsCsv", new QAction(icon("save"), tr("Export as CSV…"), this));
    auto* exportButton = new QToolButton;
    exportButton->setDefaultAction(exportAction);
    exportButton->setAutoRaise(true);
    bar.addWidget(exportButton);
    auto* copyAction = named("copy", new QAction(tr("Copy"), this));
    auto* exportWithPaths =
        named("exportAsCsvWithHomeFolderPaths", new QAction(tr("Export as CSV, with Home-Folder Paths…"), this));
    m_afterRowActions = sorting->menuAction();
    m_view->addActions(
        {m_afterRowActions, grouping->menuAction(), columns->menuAction(), copyAction, exportAction, exportWithPaths});

    connect(copyAction, &QAction::triggered, this, &TablePanel::copy);
    connect(m_view, &TableView::copyWanted, this, &TablePanel::copy);
    connect(exportAction, &QAction::triggered, this, [this] { exportCsv(present::HomePaths::Hide); });
    connect(exportWithPaths, &QAction::triggered, this, [this] { exportCsv(present::HomePaths::Keep); });
}

/// Each choice steps as a click on the heading does: ascending, descending, unsorted.
void TablePanel::offerSorting(QMenu& menu)
{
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

void TablePanel::offerGrouping(QMenu& menu)
{
    const auto offer = [&](const QString& title, std::optional<std::size_t> column) {
        QAction* action = menu.addAction(withoutMnemonics(title), this, [this, column] { groupBy(column); });
        action->setCheckable(true);
        action->setChecked(column == m_groupColumn);
    };
    offer(tr("Nothing"), std::nullopt);
    menu.addSeparator();
    for (std::size_t column = 0; column < m_latest->columns.size(); ++column) {
        offer(text::toQString(m_latest->columns[column].title), column);
    }
}

void TablePanel::offerColumns(QMenu& menu)
{
    const QHeaderView* header = m_view->horizontalHeader();
    for (int column = 0; column < m_model.columnCount(); ++column) {
        const bool shown = !m_view->isColumnHidden(column);
        QAction* action = menu.addAction(
            withoutMnemonics(text::toQString(table().columns[column].title)), this, [this, column, shown] {
                if (column < m_model.columnCount()) {
                    m_view->setColumnWanted(column, !shown);
                }
            });
        action->setCheckable(true);
        action->setChecked(shown);
        action->setEnabled(!shown || header->count() - header->hiddenSectionCount() > 1);
    }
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
