#pragma once

#include "core/present/table.h"

#include <QObject>
#include <QTimer>

class QDockWidget;
class QMainWindow;
class QToolButton;

namespace ks {

class DocumentTabs;
class FactsView;
class Settings;
class TablePanel;

/// Details and Problems, which take room only while they have something to say, and stay shut if the user shuts them.
class SideDocks : public QObject {
    Q_OBJECT

public:
    SideDocks(QMainWindow& window, DocumentTabs& tabs, Settings& settings);

    QDockWidget* details() const { return m_detailsDock; }
    QDockWidget* problems() const { return m_problemsDock; }
    /// After a saved layout has been applied, which knows nothing of the present page.
    void refresh();
    void forgetShutting();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showDetails(const present::Facts& facts, bool selected);
    void openDetailsIfWanted();
    void followCurrentPage();
    void showProblems();
    void setProblemsShut(bool shut);

    QMainWindow& m_window;
    DocumentTabs& m_tabs;
    Settings& m_settings;
    FactsView* m_details;
    TablePanel* m_problems;
    QDockWidget* m_detailsDock;
    QDockWidget* m_problemsDock;
    QToolButton* m_count;
    QMetaObject::Connection m_problemWatch;
    /// Opening it between the two clicks of a double click could move the row.
    QTimer m_openDetails{this};
    bool m_hasDetails = false;
    bool m_pageIsNew = false;
    bool m_problemsShut = false;
    int m_problemRows = 0;
};

QDockWidget* addDock(
    QMainWindow& window, Qt::DockWidgetArea area, const char* name, const QString& title, QWidget* content);

} // namespace ks
