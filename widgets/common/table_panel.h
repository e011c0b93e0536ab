#pragma once

#include "core/present/table_export.h"
#include "widgets/common/job.h"
#include "widgets/common/navigator.h"
#include "widgets/common/page_position.h"
#include "widgets/common/table_view.h"

class QBoxLayout;
class QMenu;

namespace ks {

class FilterBox;
class PlainLabel;
class WrappingLayout;

/// A table that filters, sorts, groups, copies and exports, and never does any of it on the window's thread.
/// Its menus are in table_panel_menus.cpp.
class TablePanel : public QWidget {
    Q_OBJECT

public:
    explicit TablePanel(Navigator& navigator, QWidget* parent = nullptr);
    ~TablePanel() override;

    /// The filter, the order, the grouping and the current row stay.
    void setTable(present::Table table);
    const present::Table& table() const { return *m_model.table(); }
    TableView* view() const { return m_view; }
    bool isBusy() const { return m_ordering.isRunning(); }

    void setFilter(const std::string& filter);
    void groupBy(std::optional<std::size_t> column);
    /// Without the filter, the buttons and the headings, for a narrow dock.
    void setCompact(bool compact);
    int heightForRows(int rows) const;

    /// Rows of the table, not of the view, in the view's order. A selected group stands for its rows.
    present::RowOrder selectedRows(std::size_t most = SIZE_MAX) const;
    /// Selects it and scrolls to it. A filter that hides it is cleared.
    void showRow(std::size_t row);
    /// Selects those that the filter shows, and scrolls to the first unless one is in sight. The details stay.
    void markRows(const present::RowOrder& rows);
    PagePosition position() const;
    void restore(const PagePosition& position);
    /// As a button beside the filter, and in the context menu.
    void addRowAction(QAction* action);

signals:
    void selectionChanged();
    void rowActivated(std::size_t row);

private:
    void addMenus(QBoxLayout& bar);
    void offerSorting(QMenu& menu);
    void offerGrouping(QMenu& menu);
    void offerColumns(QMenu& menu);
    void copy();
    void exportCsv(present::HomePaths homePaths);

    void reorder();
    void showRows(ShownRows rows);
    void describeRows();
    void goToWantedPosition();
    void activate(const QModelIndex& index);
    present::Facts currentFacts() const;
    void showDetails();

    Navigator& m_navigator;
    std::shared_ptr<const present::Table> m_latest = std::make_shared<present::Table>();
    TableModel m_model;
    Job m_ordering{this};
    Job m_scaling{this};
    Job m_copying{this};
    FilterBox* m_filter;
    PlainLabel* m_count;
    PlainLabel* m_empty;
    TableView* m_view;
    QWidget* m_bar;
    WrappingLayout* m_barLayout;
    QAction* m_afterRowActions = nullptr;
    bool m_isMarking = false;
    std::size_t m_fittedRows = 0;
    std::optional<std::size_t> m_groupColumn;
    /// Where to go once the rows are in order.
    std::optional<PagePosition> m_wanted;
};

} // namespace ks
