#include "widgets/common/report_view.h"

#include "core/present/graph_layout.h"
#include "core/present/units.h"
#include "core/text/qt_text.h"
#include "widgets/common/facts_view.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/graph_view.h"
#include "widgets/common/key_figures.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/theme.h"
#include "widgets/common/wrapping_layout.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace ks {

ReportView::ReportView(Navigator& navigator, QWidget* parent)
    : QWidget(parent)
    , m_navigator(navigator)
    , m_stale(new PlainLabel(tr("Stale: the source or the launch has changed since this result."), Severity::Warning))
    , m_headline(new Headline)
    , m_figures(new KeyFigures)
    , m_figureRow(new WrappingLayout)
    , m_facts(new FactsView(FactsView::Layout::Summary))
    , m_more(named("moreFacts", new QToolButton))
    , m_tabs(new QTabWidget)
{
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setExpanding(false);
    m_tabs->setMinimumHeight(140);
    // Otherwise the widest of its hidden tabs would set the page's least width.
    m_tabs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_more->setAutoRaise(true);
    m_more->setCheckable(true);
    m_more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_tabs->setCornerWidget(m_more);
    m_more->hide();
    m_figureRow->addWidget(m_figures);
    m_figureRow->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    layout->addWidget(m_stale);
    m_stale->setObjectName("stale");
    m_stale->setWordWrap(true);
    m_stale->hide();
    layout->addWidget(m_headline);
    layout->addLayout(m_figureRow);
    layout->addWidget(m_facts);
    layout->addWidget(m_tabs, 1);
    relayFocus(this, [this] { return currentView(); });

    m_fitSoon.setSingleShot(true);
    connect(&m_fitSoon, &QTimer::timeout, this, &ReportView::fitFacts);
    m_tabs->installEventFilter(this);
    connect(m_more, &QToolButton::toggled, this, &ReportView::fitFacts);
    connect(m_facts->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, &m_fitSoon,
        qOverload<>(&QTimer::start));
    connect(m_tabs->tabBar(), &QTabBar::tabBarClicked, this, [this](int index) {
        m_userChoseView = true;
        if (index >= 0 && index != m_tabs->currentIndex()) {
            m_navigator.rememberPlace();
        }
    });
}

ReportView::~ReportView()
{
    discard(std::move(m_report));
}

bool ReportView::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        m_fitSoon.start();
    }
    return false;
}

void ReportView::fitFacts()
{
    if (m_facts->isHidden() || !isVisible()) {
        m_more->hide();
        return;
    }
    layout()->activate();
    // What the two have together does not depend on how they share it.
    const int shared = m_facts->height() + m_tabs->height();
    const bool hasFigure = m_report.graph || m_report.timeline || !m_report.plots.empty() || !m_report.buffers.empty();
    int needed = 0;
    for (const auto& [name, each] : m_panels) {
        const auto rows = static_cast<int>(std::clamp<std::size_t>(each->table().rows, 4, wantedRows));
        needed = std::max(
            needed, m_tabs->tabBar()->sizeHint().height() + each->heightForRows(hasFigure ? wantedRows : rows) + 2);
    }
    const int mostHeight = shared - m_tabs->minimumHeight();
    // However tall the window, a long list would put the evidence far down.
    const int mostLinesAboveLongTable = m_report.graph || m_report.timeline ? 6 : 9;
    const int room = needed > shared / 3
        ? std::min(shared - needed, mostLinesAboveLongTable * (fontMetrics().height() + 3))
        : shared - needed;
    const auto [factsHeight, hidden] = m_facts->fitWithin(std::min(room, mostHeight));
    if (m_more->isChecked() || !currentView()) {
        m_facts->expandWithin(mostHeight);
    } else {
        m_facts->cutTo(factsHeight);
    }
    const bool hidesWarning = std::ranges::any_of(hidden, [](const present::Fact& fact) {
        return fact.value.severity == Severity::Warning || fact.value.severity == Severity::Error;
    });
    m_more->setVisible(!hidden.empty() && currentView());
    if (m_more->isChecked()) {
        m_more->setText(tr("Fewer facts"));
        m_more->setIcon(icon("up"));
    } else {
        m_more->setText(text::toQString(Text::plural("%n more facts", "%n more fact", hidden.size())));
        m_more->setIcon(hidesWarning ? severityIcon(Severity::Warning) : icon("down"));
    }
}

void ReportView::addControl(QWidget* control)
{
    m_figureRow->addWidget(control);
}

TablePanel* ReportView::makePanel(const QString& name)
{
    auto* made = new TablePanel(m_navigator);
    made->setObjectName(name);
    auto* actions = new RowActions(*made, m_navigator);
    connect(actions, &RowActions::bytesWanted, this, [this](ByteRange range) {
        m_navigator.rememberPlace();
        emit bytesWanted(range);
    });
    connect(actions, &RowActions::rowsWanted, this, &ReportView::showRows);
    actions->add(timelineAction());
    for (const RowAction& action : m_rowActions) {
        actions->add(action);
    }
    return made;
}

void ReportView::setReport(present::Report report)
{
    const bool isAnotherKind = m_panels.empty() || report.leadingTable != m_report.leadingTable;
    discard(std::exchange(m_report, std::move(report)));
    m_headline->set(m_report.lead(), m_report.severity);
    m_figures->setFigures(m_report.figures, m_report.evidence);
    m_facts->setFacts(m_report.factsAfterLead());
    const bool hadPanels =
        std::ranges::any_of(m_report.tables, [this](const auto& table) { return panel(table.name); });
    showTables();
    showGraph();
    showPlotsAndBuffers();
    showTimeline();
    if (!hadPanels || (isAnotherKind && !m_userChoseView)) {
        openOnLeadingView();
    }
    matchPageToTab();
    if (m_wantedPosition && !m_panels.empty()) {
        restore(*std::exchange(m_wantedPosition, {}));
        m_wantedPosition.reset();
    }
    m_fitSoon.start();
}

void ReportView::showTables()
{
    std::erase_if(m_panels, [&](const auto& named) {
        const bool gone = std::ranges::count(m_report.tables, named.first, &present::Table::name) == 0;
        if (gone) {
            m_tabs->removeTab(m_tabs->indexOf(named.second));
            named.second->hide();
            named.second->setTable({.title = named.second->table().title});
            m_idlePanels.insert(named);
        }
        return gone;
    });
    for (int position = m_leadingViews; const present::Table& table : m_report.tables) {
        TablePanel*& shown = m_panels[table.name];
        if (!shown) {
            const auto idle = m_idlePanels.extract(table.name);
            shown = idle ? idle.mapped() : makePanel(text::toQString(table.name));
            m_tabs->insertTab(position, shown, {});
        }
        m_tabs->setTabText(m_tabs->indexOf(shown),
            withoutMnemonics(text::toQString(Text::tr("%1 (%2)", table.title, present::countText(table.rows)))));
        shown->setTable(table);
        ++position;
    }
}

void ReportView::openOnLeadingView()
{
    const bool holdsFocus = m_tabs->isAncestorOf(window()->focusWidget());
    if (m_report.graph && present::findDot()) {
        m_tabs->setCurrentWidget(m_graph);
    } else if (TablePanel* leading = panel(m_report.leadingTable)) {
        m_tabs->setCurrentWidget(leading);
    } else if (!m_report.tables.empty()) {
        m_tabs->setCurrentWidget(panel(m_report.tables.front().name));
    }
    // Qt would give it to the new tab's first field.
    if (holdsFocus && currentView()) {
        currentView()->setFocus();
    }
}

present::Report ReportView::reportWithMarks() const
{
    present::Report marked = m_report;
    if (!m_stale->isHidden()) {
        marked.facts.insert(
            marked.facts.begin(), {Text::tr("Caution"), {m_stale->text().toStdString(), Severity::Warning}});
    }
    return marked;
}

void ReportView::setStale(bool stale)
{
    m_stale->setVisible(stale);
}

TablePanel* ReportView::panel(const std::string& name) const
{
    const auto found = m_panels.find(name);
    return found != m_panels.end() ? found->second : nullptr;
}

void ReportView::addView(QWidget* view, const QString& title, bool leading)
{
    m_tabs->insertTab(leading ? m_leadingViews++ : m_tabs->count(), view, title);
    setViewShown(view, false);
}

void ReportView::setViewShown(QWidget* view, bool shown)
{
    m_tabs->setTabVisible(m_tabs->indexOf(view), shown);
    matchPageToTab();
}

/// Qt can leave a hidden tab current, with its page in sight.
void ReportView::matchPageToTab()
{
    for (int index = 0; index < m_tabs->count() && !m_tabs->isTabVisible(m_tabs->currentIndex()); ++index) {
        if (m_tabs->isTabVisible(index)) {
            m_tabs->setCurrentIndex(index);
        }
    }
    if (QWidget* page = m_tabs->currentWidget()) {
        page->setVisible(m_tabs->isTabVisible(m_tabs->currentIndex()));
    }
    // It holds the focus itself only while it has nothing to show.
    if (hasFocus() && currentView()) {
        currentView()->setFocus();
    }
}

QWidget* ReportView::currentView() const
{
    return m_tabs->isTabVisible(m_tabs->currentIndex()) ? m_tabs->currentWidget() : nullptr;
}

void ReportView::showView(QWidget* view)
{
    const QWidget* before = currentView();
    const bool takesFocus = before && before != view && before->isAncestorOf(window()->focusWidget());
    m_userChoseView = true;
    setViewShown(view, true);
    m_tabs->setCurrentWidget(view);
    if (takesFocus) {
        view->setFocus();
    }
}

void ReportView::showRows(const present::RowsLink& link)
{
    if (TablePanel* target = panel(link.table)) {
        m_navigator.rememberPlace();
        showView(target);
        target->restore({.filter = link.filter});
    }
}

void ReportView::showRow(const std::string& table, std::size_t row)
{
    TablePanel* target = panel(table);
    if (!target) {
        return;
    }
    showView(target);
    target->showRow(row);
    target->setFocus();
}

PagePosition ReportView::position() const
{
    const QWidget* view = currentView();
    const auto* table = qobject_cast<const TablePanel*>(view);
    if (view && view == m_graph) {
        table = panel(m_report.graph->table);
    }
    PagePosition here = table ? table->position() : PagePosition();
    here.view = view ? view->objectName() : QString();
    return here;
}

void ReportView::restore(const PagePosition& position)
{
    for (int index = 0; index < m_tabs->count(); ++index) {
        QWidget* view = m_tabs->widget(index);
        if (view->objectName() != position.view || !m_tabs->isTabVisible(index)) {
            continue;
        }
        showView(view);
        if (auto* table = view == m_graph ? panel(m_report.graph->table) : qobject_cast<TablePanel*>(view)) {
            table->restore(position);
        }
        return;
    }
    m_wantedPosition = position;
}

} // namespace ks
