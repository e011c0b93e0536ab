#include "app/gui/side_docks.h"

#include "app/gui/document_tabs.h"
#include "app/gui/settings.h"
#include "core/present/units.h"
#include "core/text/qt_text.h"
#include "widgets/common/facts_view.h"
#include "widgets/common/named.h"
#include "widgets/common/row_actions.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QStatusBar>
#include <QToolButton>

namespace ks {
namespace {

constexpr int mostProblemRows = 3;

Severity worstOf(const Problems& problems)
{
    if (hasErrors(problems)) {
        return Severity::Error;
    }
    return std::ranges::count(problems, Severity::Warning, &Problem::severity) > 0 ? Severity::Warning : Severity::Note;
}

} // namespace

QDockWidget* addDock(
    QMainWindow& window, Qt::DockWidgetArea area, const char* name, const QString& title, QWidget* content)
{
    auto* dock = named(name, new QDockWidget(title, &window));
    dock->setWidget(content);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->toggleViewAction()->setObjectName(dock->objectName() + "Dock");
    window.addDockWidget(area, dock);
    dock->hide();
    return dock;
}

SideDocks::SideDocks(QMainWindow& window, DocumentTabs& tabs, Settings& settings)
    : QObject(&window)
    , m_window(window)
    , m_tabs(tabs)
    , m_settings(settings)
    , m_details(new FactsView(FactsView::Layout::Stacked))
    , m_problems(new TablePanel(tabs))
    , m_detailsDock(addDock(window, Qt::RightDockWidgetArea, "details", tr("Details"), m_details))
    , m_problemsDock(addDock(window, Qt::BottomDockWidgetArea, "problems", tr("Problems"), m_problems))
    , m_count(named("problemCount", new QToolButton))
{
    m_details->setPlaceholderText(tr("Select a row to see all of it here."));
    new RowActions(*m_problems, tabs);
    // The count in the status bar names it and shuts it.
    m_problemsDock->setTitleBarWidget(new QWidget);
    m_problems->setCompact(true);
    m_problems->view()->setMinimumHeight(m_problems->heightForRows(1));
    m_count->setAutoRaise(true);
    m_count->setCheckable(true);
    m_count->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_count->setIconSize({14, 14});
    m_count->setToolTip(tr("Show or hide the problems of this page"));
    window.statusBar()->addPermanentWidget(m_count);
    m_detailsDock->installEventFilter(this);
    m_problemsDock->installEventFilter(this);
    m_openDetails.setSingleShot(true);

    connect(&m_openDetails, &QTimer::timeout, this, &SideDocks::openDetailsIfWanted);
    connect(&tabs, &DocumentTabs::detailsShown, this, &SideDocks::showDetails);
    connect(&tabs, &DocumentTabs::currentChanged, this, [this] {
        m_pageIsNew = true;
        followCurrentPage();
    });
    connect(m_detailsDock->toggleViewAction(), &QAction::triggered, this,
        [this](bool shown) { m_settings.setDetailsShut(!shown); });
    connect(
        m_problemsDock->toggleViewAction(), &QAction::triggered, this, [this](bool shown) { setProblemsShut(!shown); });
    connect(m_problemsDock->toggleViewAction(), &QAction::toggled, m_count, &QToolButton::setChecked);
    connect(m_count, &QToolButton::clicked, this, [this](bool shown) { setProblemsShut(!shown); });
}

void SideDocks::openDetailsIfWanted()
{
    m_detailsDock->setVisible(m_hasDetails && !m_settings.isDetailsShut());
}

void SideDocks::refresh()
{
    openDetailsIfWanted();
    m_problemRows = 0;
    followCurrentPage();
}

void SideDocks::forgetShutting()
{
    m_settings.setDetailsShut(false);
    m_problemsShut = false;
    refresh();
}

void SideDocks::showDetails(const present::Facts& facts, bool selected)
{
    m_details->setFacts(facts);
    m_hasDetails = !facts.empty();
    if (selected && m_detailsDock->isHidden() && QApplication::mouseButtons() != Qt::NoButton) {
        m_openDetails.start(QApplication::doubleClickInterval());
    } else if (m_hasDetails || m_pageIsNew) {
        // Within one page it stays, or each filter that hides the selected row would make the table jump.
        openDetailsIfWanted();
    }
    m_pageIsNew = false;
}

void SideDocks::followCurrentPage()
{
    disconnect(m_problemWatch);
    if (const Page* page = m_tabs.currentPage()) {
        m_problemWatch = connect(page, &Page::problemsChanged, this, &SideDocks::showProblems);
    }
    showProblems();
}

void SideDocks::showProblems()
{
    const Page* page = m_tabs.currentPage();
    const auto problems = page ? page->problems() : std::make_shared<const Problems>();
    m_count->setText(problems->empty()
            ? tr("No problems")
            : text::toQString(Text::tr("Problems (%1)", present::countText(problems->size()))));
    const Severity worst = worstOf(*problems);
    m_count->setIcon(worst == Severity::Note ? icon("info", Severity::Note) : severityIcon(worst));
    m_problems->setTable(present::problemTable(problems));
    const auto rows = static_cast<int>(std::min<std::size_t>(problems->size(), mostProblemRows));
    if (std::exchange(m_problemRows, rows) == rows && rows > 0) {
        return;
    }
    m_problemsDock->setVisible(rows > 0 && !m_problemsShut);
    m_problems->setCompact(true);
    m_window.resizeDocks({m_problemsDock}, {m_problems->heightForRows(std::max(rows, 1))}, Qt::Vertical);
}

void SideDocks::setProblemsShut(bool shut)
{
    m_problemsShut = shut;
    m_problemsDock->setVisible(!shut);
}

bool SideDocks::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_detailsDock && event->type() == QEvent::Close) {
        m_settings.setDetailsShut(true);
    } else if (watched == m_problemsDock && event->type() == QEvent::Resize) {
        // Drawn up higher, it has room for its filter and its headings.
        constexpr int linesForFilter = 9;
        m_problems->setCompact(m_problemsDock->height() < linesForFilter * m_problems->fontMetrics().height());
    }
    return false;
}

} // namespace ks
