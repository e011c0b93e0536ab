#include "core/text/qt_text.h"
#include "widgets/common/buffer_view.h"
#include "widgets/common/figure_gallery.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/graph_view.h"
#include "widgets/common/named.h"
#include "widgets/common/report_view.h"
#include "widgets/common/timeline_view.h"

#include <QAction>
#include <QSplitter>

namespace ks {

QWidget* ReportView::plotsView() const
{
    return m_report.plots.empty() ? nullptr : m_plots;
}

QWidget* ReportView::buffersView() const
{
    return m_report.buffers.empty() ? nullptr : m_buffers;
}

void ReportView::showGraph()
{
    TablePanel* table = m_report.graph ? panel(m_report.graph->table) : nullptr;
    if (!table) {
        m_report.graph = nullptr;
    }
    if (table && !m_graph) {
        m_graph = named("graph", new GraphView(m_navigator));
        addView(m_graph, tr("Graph"), true);
        connect(m_graph, &GraphView::rowChosen, table, &TablePanel::showRow);
        connect(m_graph, &GraphView::rowActivated, this, [this](std::size_t row) {
            m_navigator.rememberPlace();
            showRow(m_report.graph->table, row);
        });
        auto* toGraph = named("showInGraph", new QAction(tr("In Graph"), table));
        toGraph->setToolTip(tr("Show it among its producers and consumers"));
        table->addRowAction(toGraph);
        connect(toGraph, &QAction::triggered, this, [this] {
            m_navigator.rememberPlace();
            showView(m_graph);
        });
        connect(table, &TablePanel::selectionChanged, this, [this, table, toGraph] {
            const present::RowOrder rows = table->selectedRows(1);
            toGraph->setEnabled(!rows.empty() && m_report.graph);
            if (toGraph->isEnabled()) {
                m_graph->selectRow(rows.front());
            }
        });
        toGraph->setEnabled(false);
    }
    if (table) {
        m_graph->setGraph(m_report.graph, m_report.tables[present::tablesBefore(m_report, m_report.graph->table)]);
    }
    if (m_graph) {
        setViewShown(m_graph, table != nullptr);
    }
}

void ReportView::showTimeline()
{
    if (m_report.timeline && !m_timeline) {
        m_timeline = named("timelineView", new TimelineView(m_navigator));
        m_underTimeline = makePanel("underTimeline");
        auto* splitter = named("timeline", new QSplitter(Qt::Vertical));
        splitter->addWidget(m_timeline);
        splitter->addWidget(m_underTimeline);
        splitter->setSizes({7000, 3000});
        splitter->setContentsMargins(0, 4, 0, 0);
        relayFocus(splitter, m_timeline);
        m_timelineTab = splitter;
        addView(m_timelineTab, text::toQString(m_report.timeline->title), m_figuresLead);
        connect(m_timeline, &TimelineView::rangeChosen, this, &ReportView::rangeChosen);
        connect(m_timeline, &TimelineView::rowsWanted, this, &ReportView::showRows);
    }
    if (m_report.timeline) {
        m_timeline->setTimeline(m_report.timeline);
        const std::size_t beneath = present::tablesBefore(m_report, m_report.timeline->table);
        m_underTimeline->setVisible(beneath < m_report.tables.size());
        m_underTimeline->setTable(beneath < m_report.tables.size() ? m_report.tables[beneath] : present::Table());
    }
    if (m_timelineTab) {
        setViewShown(m_timelineTab, m_report.timeline != nullptr);
    }
}

RowAction ReportView::timelineAction()
{
    RowAction action = rowActionOn<present::SpanLink>("showInTimeline", tr("In Timeline"),
        tr("Show it among the calls and kernels around it"), [this](const present::SpanLink& link) {
            m_navigator.rememberPlace();
            showView(m_timelineTab);
            m_timeline->showSpan(link);
        });
    action.appliesTo = [this](const present::RowLinks& links) {
        return m_report.timeline && links.find<present::SpanLink>();
    };
    return action;
}

void ReportView::clearRange()
{
    if (m_timeline) {
        m_timeline->chooseRange({});
    }
}

void ReportView::showPlotsAndBuffers()
{
    if (!m_report.plots.empty() && !m_plots) {
        m_plots = named("plots", new FigureGallery(m_navigator));
        addView(m_plots, tr("Plots"), m_figuresLead);
    }
    if (m_plots) {
        m_plots->setPlots(m_report.plots);
        setViewShown(m_plots, !m_report.plots.empty());
    }
    if (!m_report.buffers.empty() && !m_buffers) {
        m_buffers = named("bufferView", new BufferView(m_navigator));
        addView(m_buffers, tr("Buffer view"), m_figuresLead);
    }
    // The view keeps its buffers meanwhile, so that the next run is looked at in the same way.
    if (!m_report.buffers.empty()) {
        m_buffers->setBuffers(m_report.buffers);
    }
    if (m_buffers) {
        setViewShown(m_buffers, !m_report.buffers.empty());
    }
}

} // namespace ks
