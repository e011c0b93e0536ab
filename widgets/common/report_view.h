#pragma once

#include "core/present/report.h"
#include "widgets/common/navigator.h"
#include "widgets/common/row_actions.h"

#include <QWidget>

#include <map>

class QTabWidget;

namespace ks {

class FactsView;
class Headline;
class PlainLabel;

/// The answer first, then its facts, then one tab for each table.
class ReportView : public QWidget {
    Q_OBJECT

public:
    explicit ReportView(Navigator& navigator, QWidget* parent = nullptr);

    /// A table that was there before keeps its filter and order.
    void setReport(present::Report report);
    /// Says that what the report is about has changed since. It holds for later reports too.
    void setStale(bool stale);
    Headline* headline() const { return m_headline; }
    TablePanel* panel(const std::string& name) const;

    /// A button of the page's own, for its tables' rows. Add it before the first report.
    void addRowAction(RowAction action) { m_rowActions.push_back(std::move(action)); }

    /// A tab of the page's own, after the tables or before them. It starts hidden.
    void addView(QWidget* view, const QString& title, bool leading = false);
    void setViewShown(QWidget* view, bool shown);
    void showView(QWidget* view);

signals:
    void bytesWanted(ks::ByteRange range);

private:
    TablePanel* addPanel(const std::string& name, int position);
    void matchPageToTab();
    QWidget* currentView() const;

    Navigator& m_navigator;
    PlainLabel* m_stale;
    Headline* m_headline;
    FactsView* m_facts;
    QTabWidget* m_tabs;
    std::map<std::string, TablePanel*> m_panels;
    /// Those that the report no longer has. They are kept, as a dialog, a menu or an export of theirs may be under way.
    std::map<std::string, TablePanel*> m_idlePanels;
    std::vector<RowAction> m_rowActions;
    int m_leadingViews = 0;
};

} // namespace ks
