#include "app/gui/main_window.h"

#include "app/gui/document_tabs.h"
#include "app/gui/explorer.h"
#include "app/gui/progress_strip.h"
#include "app/gui/start_page.h"
#include "app/gui/workspace_keeper.h"
#include "core/present/units.h"
#include "core/text/qt_text.h"
#include "widgets/caches/cache_tabs.h"
#include "widgets/common/facts_view.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/row_actions.h"
#include "widgets/kernels/launch/device_picker.h"
#include "widgets/kernels/launch/kernel_page.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>
#include <QTableView>

namespace ks {

MainWindow::MainWindow(const WindowFolders& folders, const WorkspaceHandover* work)
    : m_manual(folders.manual)
    , m_settings(folders.settingsFile)
    , m_start(new StartPage(folders.samples))
    , m_devices(new DevicePicker)
    , m_tabs(new DocumentTabs(m_start, m_edits, *m_devices))
    , m_workspace(std::make_unique<WorkspaceKeeper>(
          *m_tabs, m_edits, work ? work->recovery : std::make_shared<const workspace::Recovery>(folders.recovery)))
    , m_banner(new Banner)
    , m_details(new FactsView(FactsView::Layout::Stacked))
    , m_problems(new TablePanel(*m_tabs))
    , m_cancel(named("cancel", new QAction(tr("Cancel"), this)))
    , m_progress(new ProgressStrip(m_cancel))
{
    applyTheme(m_settings.theme());
    setWindowIcon(icon("kernelscope"));
    setAcceptDrops(true);
    m_workspace->setParent(this);
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins(0, 2, 0, 0);
    layout->addWidget(m_banner);
    layout->addWidget(m_tabs, 1);
    setCentralWidget(centre);
    statusBar()->addPermanentWidget(m_progress);
    addDocks();
    addMenus();
    connectParts();

    // The frame is not known before the window shows. Without room for it, the status bar falls off a small screen.
    constexpr QSize frame(8, 40);
    resize(QSize(1400, 880).boundedTo(screen()->availableSize() - frame));
    m_firstDocks = saveState();
    restoreGeometry(m_settings.geometry());
    restoreState(m_settings.docks());
    m_start->setRecent(m_settings.recent());
    m_start->setFocus();
    searchDevices();
    followCurrentPage();
    retitle();
    if (m_settings.refusal()) {
        m_banner->announce(m_settings.refusal()->text(), Severity::Warning);
    }
    work ? m_workspace->takeOver(*work) : m_workspace->restoreUnsavedWork();
}

MainWindow::~MainWindow()
{
    // The pages and docks refer to members, so they go first.
    m_tabs->disconnect();
    m_workspace.reset();
    qDeleteAll(findChildren<QDockWidget*>());
    delete takeCentralWidget();
}

void MainWindow::addDocks()
{
    const auto addDock = [this](Qt::DockWidgetArea area, const char* name, const QString& title, QWidget* content) {
        auto* dock = new QDockWidget(title, this);
        dock->setObjectName(name);
        dock->setWidget(content);
        dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
        addDockWidget(area, dock);
        return dock;
    };
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    m_details->setPlaceholderText(tr("Select a row to see all of it here."));
    new RowActions(*m_problems, *m_tabs);
    m_explorerDock = addDock(Qt::LeftDockWidgetArea, "explorer", tr("Explorer"), new Explorer(*m_tabs, m_edits));
    m_detailsDock = addDock(Qt::RightDockWidgetArea, "details", tr("Details"), m_details);
    m_problemsDock = addDock(Qt::BottomDockWidgetArea, "problems", tr("Problems"), m_problems);
    resizeDocks({m_explorerDock, m_detailsDock}, {190, 250}, Qt::Horizontal);
    resizeDocks({m_problemsDock}, {std::min(150, screen()->availableSize().height() / 7)}, Qt::Vertical);
    m_problems->view()->setMinimumHeight(56);
}

void MainWindow::connectParts()
{
    connect(m_start, &StartPage::pathChosen, m_tabs, &DocumentTabs::open);
    connect(m_start, &StartPage::openFilesWanted, this, &MainWindow::openFiles);
    connect(m_start, &StartPage::openFolderWanted, this, &MainWindow::openFolder);
    connect(m_start, &StartPage::compareWanted, this, [this] { m_tabs->openTab(CompareTab()); });
    connect(m_tabs, &DocumentTabs::currentChanged, this, &MainWindow::followCurrentPage);
    connect(m_tabs, &DocumentTabs::detailsShown, m_details, &FactsView::setFacts);
    connect(m_tabs, &DocumentTabs::announced, this, &MainWindow::announce);
    connect(m_tabs, &DocumentTabs::opened, this, &MainWindow::remember);
    connect(m_tabs, &DocumentTabs::workspaceChosen, m_workspace.get(), &WorkspaceKeeper::open);
    connect(m_workspace.get(), &WorkspaceKeeper::changed, this, &MainWindow::retitle);
    connect(m_workspace.get(), &WorkspaceKeeper::saved, this, [this](const Path& path) {
        remember(path);
        statusBar()->showMessage(text::toQString(Text::tr("Wrote %1", path)), 5000);
    });
    connect(m_start, &StartPage::captureWanted, this, &MainWindow::capture);
    connect(&m_memoryAlarm, &MemoryAlarm::raised, this, [this] { m_banner->announce(outOfMemory().value()); });
    connectDevices();
}

void MainWindow::followCurrentPage()
{
    Page* page = m_tabs->currentPage();
    const bool kernel = qobject_cast<KernelPage*>(page) != nullptr;
    disconnect(m_problemWatch);
    if (page) {
        m_problemWatch = connect(page, &Page::problemsChanged, this, &MainWindow::showProblems);
    }
    for (QAction* action : m_pageActions + m_kernelActions) {
        action->setEnabled(m_kernelActions.contains(action) ? kernel : page != nullptr);
    }
    m_progress->follow(page ? &page->job() : nullptr);
    m_tabs->showDetails(*this, {});
    if (kernel) {
        showDevice();
    }
    showProblems();
}

void MainWindow::showProblems()
{
    const Page* page = m_tabs->currentPage();
    const auto problems = page ? page->problems() : std::make_shared<const Problems>();
    m_problemsDock->setWindowTitle(problems->empty()
            ? tr("Problems")
            : text::toQString(Text::tr("Problems (%1)", present::countText(problems->size()))));
    m_problems->setTable(present::problemTable(problems));
}

void MainWindow::announce(const Text& text, Severity severity, const Path& retry)
{
    m_banner->announce(text, severity, retry.empty() ? QString() : tr("Open As…"), [this, retry] { openAs(retry); });
}

void MainWindow::retitle()
{
    const QString name = text::toQString(m_workspace->file().fileName()).replace("[*]", "[*][*]");
    setWindowTitle(name.isEmpty() ? "Kernelscope[*]" : name + "[*] — Kernelscope");
    setWindowModified(m_workspace->hasUnsavedWork());
}

void MainWindow::remember(const Path& path)
{
    m_settings.addRecent(path);
    m_start->setRecent(m_settings.recent());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_settings.setLayout(saveGeometry(), saveState());
    event->setAccepted(m_workspace->keep()
        || QMessageBox::question(this, tr("Unsaved Work"), tr("Your unsaved work cannot be kept for next time."),
               QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel)
            == QMessageBox::Discard);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile)) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) {
            m_tabs->open(text::toPath(url.toLocalFile()));
        }
    }
    event->acceptProposedAction();
}

} // namespace ks
