#pragma once

#include "core/present/table_export.h"
#include "widgets/common/job.h"
#include "widgets/common/navigator.h"
#include "widgets/common/table_model.h"

#include <QWidget>

class QHBoxLayout;
class QMenu;
class QTableView;

namespace ks {

class FilterBox;
class PlainLabel;

/// A table that filters, sorts, copies and exports, and never does any of it on the window's thread.
class TablePanel : public QWidget {
    Q_OBJECT

public:
    explicit TablePanel(Navigator& navigator, QWidget* parent = nullptr);
    ~TablePanel() override;

    /// The filter, the order and the current row stay.
    void setTable(present::Table table);
    const present::Table& table() const { return *m_model.table(); }
    QTableView* view() const { return m_view; }
    bool isBusy() const { return m_ordering.isRunning(); }

    /// Rows of the table, not of the view, in the view's order.
    present::RowOrder selectedRows(std::size_t most = SIZE_MAX) const;
    /// As a button beside the filter, and in the context menu.
    void addRowAction(QAction* action);

signals:
    void selectionChanged();
    void rowActivated(std::size_t row);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void offerSorting(QMenu& menu);
    void reorder();
    void showRows(std::shared_ptr<const present::Table> table, present::RowOrder order);
    void fitColumns();
    present::Facts currentFacts() const;
    void showDetails();
    void copy();
    void exportCsv(present::HomePaths homePaths);

    Navigator& m_navigator;
    std::shared_ptr<const present::Table> m_latest = std::make_shared<present::Table>();
    TableModel m_model;
    Job m_ordering{this};
    Job m_copying{this};
    FilterBox* m_filter;
    PlainLabel* m_count;
    PlainLabel* m_empty;
    QTableView* m_view;
    QHBoxLayout* m_buttons;
    QAction* m_afterRowActions = nullptr;
    std::size_t m_fittedRows = 0;
};

} // namespace ks
