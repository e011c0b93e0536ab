#include "widgets/common/report_view.h"

#include "core/present/units.h"
#include "core/text/qt_text.h"
#include "widgets/common/facts_view.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/row_actions.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QTabWidget>

namespace ks {

ReportView::ReportView(Navigator& navigator, QWidget* parent)
    : QWidget(parent)
    , m_navigator(navigator)
    , m_stale(new PlainLabel(tr("Stale: the source or the launch has changed since this result."), Severity::Warning))
    , m_headline(new Headline)
    , m_facts(new FactsView(FactsView::Layout::Summary))
    , m_tabs(new QTabWidget)
{
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setExpanding(false);
    m_tabs->setMinimumHeight(140);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(m_stale);
    m_stale->setObjectName("stale");
    m_stale->setWordWrap(true);
    m_stale->hide();
    layout->addWidget(m_headline);
    layout->addWidget(m_facts);
    layout->addWidget(m_tabs, 1);
    relayFocus(this, [this] { return currentView(); });
}

TablePanel* ReportView::addPanel(const std::string& name, int position)
{
    if (const auto idle = m_idlePanels.extract(name)) {
        m_tabs->insertTab(position, idle.mapped(), {});
        return idle.mapped();
    }
    auto* added = new TablePanel(m_navigator);
    added->setObjectName(QString::fromStdString(name));
    auto* actions = new RowActions(*added, m_navigator);
    connect(actions, &RowActions::bytesWanted, this, &ReportView::bytesWanted);
    for (const RowAction& action : m_rowActions) {
        actions->add(action);
    }
    m_tabs->insertTab(position, added, {});
    return added;
}

void ReportView::setReport(present::Report report)
{
    m_headline->set(report.headline, report.severity);
    m_facts->setFacts(std::move(report.facts));
    std::erase_if(m_panels, [&](const auto& named) {
        const bool gone = std::ranges::count(report.tables, named.first, &present::Table::name) == 0;
        if (gone) {
            m_tabs->removeTab(m_tabs->indexOf(named.second));
            named.second->hide();
            named.second->setTable({.title = named.second->table().title});
            m_idlePanels.insert(named);
        }
        return gone;
    });
    const bool fresh = m_panels.empty();
    int position = m_leadingViews;
    for (present::Table& table : report.tables) {
        TablePanel*& shown = m_panels[table.name];
        if (!shown) {
            shown = addPanel(table.name, position);
        }
        m_tabs->setTabText(m_tabs->indexOf(shown),
            withoutMnemonics(text::toQString(Text::tr("%1 (%2)", table.title, present::countText(table.rows)))));
        shown->setTable(std::move(table));
        ++position;
    }
    if (fresh && !m_panels.empty()) {
        m_tabs->setCurrentIndex(m_leadingViews);
    }
    matchPageToTab();
    discard(std::move(report));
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
    setViewShown(view, true);
    m_tabs->setCurrentWidget(view);
    if (takesFocus) {
        view->setFocus();
    }
}

} // namespace ks
