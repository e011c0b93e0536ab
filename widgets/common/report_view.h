#pragma once

#include "core/present/report.h"
#include "widgets/common/page_position.h"
#include "widgets/common/row_actions.h"

#include <QTimer>

#include <map>

class QTabWidget;
class QToolButton;

namespace ks {

class BufferView;
class FactsView;
class FigureGallery;
class GraphView;
class Headline;
class KeyFigures;
class PlainLabel;
class TimelineView;
class WrappingLayout;

/// The verdict first, then a few large figures, then the facts that there is room for, then a tab for each table,
/// graph, timeline and set of plots or buffers. Those other views are made in report_view_figures.cpp.
class ReportView : public QWidget {
    Q_OBJECT

public:
    /// The facts give way until the table has this many rows.
    static constexpr int wantedRows = 15;

    explicit ReportView(Navigator& navigator, QWidget* parent = nullptr);
    ~ReportView() override;

    /// A table that was there before keeps its filter and order.
    void setReport(present::Report report);
    const present::Report& report() const { return m_report; }
    /// With the mark of a stale result among its facts.
    present::Report reportWithMarks() const;
    /// Says that what the report is about has changed since. It holds for later reports too.
    void setStale(bool stale);
    Headline* headline() const { return m_headline; }
    /// On the right of the figures.
    void addControl(QWidget* control);
    TablePanel* panel(const std::string& name) const;

    /// A button of the page's own, for its tables' rows. Add it before the first report.
    void addRowAction(RowAction action) { m_rowActions.push_back(std::move(action)); }

    /// For a report whose timeline, plots or buffers say more than its last tables.
    void putFiguresFirst() { m_figuresLead = true; }
    /// A tab of the page's own, after the tables or before them. It starts hidden.
    void addView(QWidget* view, const QString& title, bool leading = false);
    void setViewShown(QWidget* view, bool shown);
    void showView(QWidget* view);
    QWidget* currentView() const;
    void showRow(const std::string& table, std::size_t row);
    /// Ends the choice of a range in the timeline.
    void clearRange();

    PagePosition position() const;
    /// If the view is not there yet, this waits for the next report.
    void restore(const PagePosition& position);

signals:
    void bytesWanted(ks::ByteRange range);
    void rangeChosen(std::optional<ks::present::TimeRange> range);

protected:
    QWidget* plotsView() const;
    QWidget* buffersView() const;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    TablePanel* makePanel(const QString& name);
    void showTables();
    void showRows(const present::RowsLink& link);
    void openOnLeadingView();
    void matchPageToTab();
    void fitFacts();

    void showGraph();
    void showTimeline();
    RowAction timelineAction();
    void showPlotsAndBuffers();

    Navigator& m_navigator;
    present::Report m_report;
    PlainLabel* m_stale;
    Headline* m_headline;
    KeyFigures* m_figures;
    WrappingLayout* m_figureRow;
    FactsView* m_facts;
    QToolButton* m_more;
    QTabWidget* m_tabs;
    QTimer m_fitSoon{this};
    std::map<std::string, TablePanel*> m_panels;
    /// Those that the report no longer has. They are kept, as a dialog, a menu or an export of theirs may be under way.
    std::map<std::string, TablePanel*> m_idlePanels;
    std::vector<RowAction> m_rowActions;
    int m_leadingViews = 0;
    bool m_figuresLead = false;
    /// Until the user chooses a tab, a later report may open on another.
    bool m_userChoseView = false;
    std::optional<PagePosition> m_wantedPosition;

    // Each is made when a report first needs it.
    GraphView* m_graph = nullptr;
    QWidget* m_timelineTab = nullptr;
    TimelineView* m_timeline = nullptr;
    TablePanel* m_underTimeline = nullptr;
    FigureGallery* m_plots = nullptr;
    BufferView* m_buffers = nullptr;
};

} // namespace ks
