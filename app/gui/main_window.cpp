#include "app/gui/main_window.h"

#include "app/gui/document_tabs.h"
#include "app/gui/explorer.h"
#include "app/gui/palette.h"
#include "app/gui/progress_strip.h"
#include "app/gui/side_docks.h"
#include "app/gui/start_page.h"
#include "app/gui/workspace_keeper.h"
#include "core/text/qt_text.h"
#include "widgets/caches/cache_tabs.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/kernels/launch/device_picker.h"
#include "widgets/kernels/launch/kernel_page.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>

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
    , m_explorerDock(addDock(*this, Qt::LeftDockWidgetArea, "explorer", tr("Explorer"), new Explorer(*m_tabs, m_edits)))
    , m_docks(new SideDocks(*this, *m_tabs, m_settings))
    , m_cancel(named("cancel", new QAction(tr("Cancel"), this)))
    , m_progress(new ProgressStrip(m_cancel))
{
    m_tabs->kernelTools().language.setProgram(m_settings.clangd());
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
    statusBar()->insertPermanentWidget(0, m_progress);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    qApp->installEventFilter(this);
    addMenus();
    connectParts();

    // The frame is not known before the window shows. Without room for it, the status bar falls off a small screen.
    constexpr QSize frame(8, 40);
    resize(QSize(1400, 880).boundedTo(screen()->availableSize() - frame));
    m_firstDocks = saveState();
    restoreGeometry(m_settings.geometry());
    restoreState(m_settings.docks());
    m_docks->refresh();
    m_start->setRecent(m_settings.recent());
    m_start->setFocus();
    searchDevices();
    followCurrentPage();
    retitle();
    if (m_settings.refusal()) {
        m_banner->announce(m_settings.refusal()->text(), Severity::Warning);
    }
    if (work) {
        m_workspace->takeOver(*work);
    } else {
        m_workspace->restoreUnsavedWork();
    }
}

MainWindow::~MainWindow()
{
    // The pages and docks refer to members, so they go first.
    qApp->removeEventFilter(this);
    m_tabs->disconnect();
    m_workspace.reset();
    delete m_docks;
    qDeleteAll(findChildren<Palette*>());
    qDeleteAll(findChildren<QDockWidget*>());
    delete takeCentralWidget();
}

void MainWindow::connectParts()
{
    connect(m_start, &StartPage::pathChosen, this, [this](const Path& path) { m_tabs->open(path); });
    connect(m_start, &StartPage::openFilesWanted, this, &MainWindow::openFiles);
    connect(m_start, &StartPage::openFolderWanted, this, &MainWindow::openFolder);
    connect(m_start, &StartPage::openRemoteWanted, this, &MainWindow::openRemote);
    connect(m_start, &StartPage::compareWanted, this, [this] { m_tabs->openTab(CompareTab()); });
    connect(m_tabs, &DocumentTabs::currentChanged, this, &MainWindow::followCurrentPage);
    // Saved results name their launch only once they have been read.
    connect(m_tabs, &DocumentTabs::pagesChanged, this, &MainWindow::followCurrentPage);

    connect(m_tabs, &DocumentTabs::announced, this, &MainWindow::announce);
    connect(m_tabs, &DocumentTabs::opened, this, &MainWindow::remember);
    connect(m_tabs, &DocumentTabs::workspaceChosen, m_workspace.get(), &WorkspaceKeeper::open);
    connect(m_workspace.get(), &WorkspaceKeeper::changed, this, &MainWindow::retitle);
    connect(m_workspace.get(), &WorkspaceKeeper::saved, this, [this](const Path& path) {
        remember(path);
        statusBar()->showMessage(text::toQString(Text::tr("Wrote %1", path)), 5000);
    });
    connect(m_start, &StartPage::captureWanted, this, &MainWindow::capture);
    connect(&m_jobAlarm, &JobAlarm::raised, this, [this](const Error& error) { m_banner->announce(error); });
    connectDevices();
}

void MainWindow::followCurrentPage()
{
    Page* page = m_tabs->currentPage();
    const bool kernel = qobject_cast<KernelPage*>(page) != nullptr;
    for (QAction* action : m_pageActions + m_kernelActions) {
        action->setEnabled(m_kernelActions.contains(action) ? kernel : page != nullptr);
    }
    m_tune->setEnabled(page && page->launches());
    m_launchTools->setVisible(page && page->usesDevice());
    m_progress->follow(page ? &page->job() : nullptr);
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
    std::vector<Path> paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths.push_back(text::toPath(url.toLocalFile()));
        }
    }
    m_tabs->openAll(paths);
    event->acceptProposedAction();
}

/// The side buttons of a mouse go back and forward, whichever widget is under it.
bool MainWindow::eventFilter(QObject* watched, QEvent* event)
{
    const bool pressed = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (!pressed || !watched->isWidgetType() || static_cast<QWidget*>(watched)->window() != this) {
        return false;
    }
    const Qt::MouseButton button = static_cast<QMouseEvent*>(event)->button();
    if (button == Qt::BackButton) {
        m_tabs->back();
    } else if (button == Qt::ForwardButton) {
        m_tabs->forward();
    }
    return button == Qt::BackButton || button == Qt::ForwardButton;
}

} // namespace ks
