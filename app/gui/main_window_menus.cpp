#include "app/gui/document_tabs.h"
#include "app/gui/log_window.h"
#include "app/gui/main_window.h"
#include "app/gui/side_docks.h"
#include "app/gui/start_page.h"
#include "app/gui/workspace_keeper.h"
#include "core/text/qt_text.h"
#include "widgets/artifacts/artifact_tabs.h"
#include "widgets/caches/cache_tabs.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/kernels/kernel_tabs.h"
#include "widgets/kernels/launch/device_picker.h"
#include "widgets/kernels/launch/kernel_editor.h"
#include "widgets/kernels/launch/kernel_page.h"
#include "widgets/kernels/sources/code_editor.h"
#include "widgets/kernels/tuning/tuning_page.h"
#include "widgets/profiles/profile_tabs.h"

#include <QActionGroup>
#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>

namespace ks {

namespace {

/// Presses the key in a text field that has an Undo of its own. False for any other widget.
bool offerKey(QWidget* widget, QKeySequence::StandardKey key)
{
    const QKeyCombination combination = QKeySequence(key)[0];
    QKeyEvent question(QEvent::ShortcutOverride, combination.key(), combination.keyboardModifiers());
    question.ignore();
    if (!widget || !QApplication::sendEvent(widget, &question) || !question.isAccepted()) {
        return false;
    }
    QKeyEvent press(QEvent::KeyPress, combination.key(), combination.keyboardModifiers());
    QApplication::sendEvent(widget, &press);
    return true;
}

} // namespace

void MainWindow::addMenus()
{
    QToolBar* toolBar = addToolBar(tr("Toolbar"));
    toolBar->setObjectName("toolbar");
    toolBar->setMovable(false);
    toolBar->setIconSize({18, 18});
    toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addFileMenu(toolBar);
    addEditMenu();
    addViewMenu();
    addGoMenu(toolBar);
    addKernelMenu(toolBar);
    addHelpMenu();
}

void MainWindow::addFileMenu(QToolBar* toolBar)
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    QAction* files = named("openFiles",
        menu->addAction(icon("file"), tr("&Open Files…"), QKeySequence::Open, this, &MainWindow::openFiles));
    QAction* folder = named("openFolder",
        menu->addAction(icon("folder"), tr("Open &Folder…"), tr("Ctrl+Shift+O"), this, &MainWindow::openFolder));
    named("openRemote",
        menu->addAction(icon("remote"), tr("Open Rem&ote…"), tr("Ctrl+Alt+O"), this, &MainWindow::openRemote));
    named("openKernelLibrary", menu->addAction(tr("Open &Kernel Library…"), this, [this] {
        if (const auto path = askForFolder(this, tr("Open a Source Tree"))) {
            m_tabs->openTab(LibraryTab{os::resolvedPath(*path)});
        }
    }));
    named("openAs", menu->addAction(tr("Open &As…"), this, [this] {
        if (const auto path = askForFile(this, tr("Open As"))) {
            openAs(os::resolvedPath(*path));
        }
    }));
    QMenu* recent = named("openRecent", menu->addMenu(tr("Open &Recent")));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const Path& path : m_settings.recent()) {
            recent->addAction(withoutMnemonics(text::toQString(path)), this, [this, path] { m_tabs->open(path); });
        }
        recent->addSeparator();
        named("clearList", recent->addAction(tr("Clear the List"), this, [this] {
            m_settings.clearRecent();
            m_start->setRecent({});
        }));
    });
    menu->addSeparator();
    QAction* compare = named("compareDescriptors",
        menu->addAction(icon("compare"), tr("&Compare Descriptors"), tr("Ctrl+Shift+D"), this,
            [this] { m_tabs->openTab(CompareTab()); }));
    QAction* record = named("captureProgram",
        menu->addAction(icon("capture"), tr("Capture a &Program…"), tr("Ctrl+Shift+P"), this, &MainWindow::capture));
    named("explainFault", menu->addAction(icon("warning"), tr("&Explain a Device Fault"), this, [this] {
        m_tabs->openTab(FaultsTab());
    }));
    named("mergeTuningResults", menu->addAction(tr("&Merge Tuning Results…"), this, &MainWindow::mergeResults));
    named("diffTwoFiles", menu->addAction(tr("&Diff Two Files…"), this, [this] { diff(false); }));
    named("diffTwoFolders", menu->addAction(tr("Diff Two Fo&lders…"), this, [this] { diff(true); }));
    named("newSoStore", menu->addAction(tr("New So-Store"), this, [this] {
        m_tabs->openTab(StoreTab{{artifacts::StoreKind::Libraries}});
    }));
    named("newKernelStore", menu->addAction(tr("New Kernel Store"), this, [this] {
        m_tabs->openTab(StoreTab{{artifacts::StoreKind::Kernels}});
    }));
    menu->addSeparator();
    named("newWorkspace",
        menu->addAction(tr("&New Workspace"), QKeySequence::New, m_workspace.get(), &WorkspaceKeeper::startNew));
    named("save", menu->addAction(icon("save"), tr("&Save"), QKeySequence::Save, this, &MainWindow::save));
    named("saveWorkspace", menu->addAction(tr("Sa&ve Workspace"), m_workspace.get(), &WorkspaceKeeper::save));
    named("saveWorkspaceAs",
        menu->addAction(tr("Save &Workspace As…"), tr("Ctrl+Shift+S"), m_workspace.get(), &WorkspaceKeeper::saveAs));
    menu->addSeparator();
    m_pageActions << named("exportPage",
        menu->addAction(tr("E&xport as HTML…"), tr("Ctrl+E"), this, [this] { m_tabs->currentPage()->exportHtml(); }));
    m_pageActions << named(
        "reload", menu->addAction(tr("R&eload"), tr("Ctrl+R"), this, [this] { m_tabs->currentPage()->refresh(); }));
    m_pageActions << named("closeTab",
        menu->addAction(tr("Close &Tab"), tr("Ctrl+W"), this, [this] { m_tabs->closePage(m_tabs->currentPage()); }));
    named("quit", menu->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close));

    files->setIconText(tr("Open"));
    folder->setIconText(tr("Folder"));
    compare->setIconText(tr("Compare"));
    record->setIconText(tr("Capture"));
    toolBar->addActions({files, folder, compare, record});
}

void MainWindow::addEditMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    // The focused widget has the keys itself; these let the mouse reach them too.
    const auto addKey = [&](const char* name, const QString& text, QKeySequence::StandardKey key) {
        named(name,
            menu->addAction(text + '\t' + QKeySequence(key).toString(QKeySequence::NativeText), this, [this, key] {
                const QKeyCombination combination = QKeySequence(key)[0];
                QKeyEvent press(QEvent::KeyPress, combination.key(), combination.keyboardModifiers());
                QApplication::sendEvent(focusWidget() ? focusWidget() : this, &press);
            }));
    };
    const auto addStep = [&](const char* name, const QString& text, QKeySequence::StandardKey key,
                             void (Page::*step)()) {
        named(name, menu->addAction(text, this, [this, key, step] {
            if (!offerKey(focusWidget(), key) && m_tabs->currentPage()) {
                std::invoke(step, m_tabs->currentPage());
            }
        }))->setShortcuts(key);
    };
    addStep("undo", tr("&Undo"), QKeySequence::Undo, &Page::undo);
    addStep("redo", tr("&Redo"), QKeySequence::Redo, &Page::redo);
    menu->addSeparator();
    addKey("cut", tr("Cu&t"), QKeySequence::Cut);
    addKey("copy", tr("&Copy"), QKeySequence::Copy);
    addKey("paste", tr("&Paste"), QKeySequence::Paste);
    addKey("selectAll", tr("Select &All"), QKeySequence::SelectAll);
    menu->addSeparator();
    m_pageActions << named("findOrFilter",
        menu->addAction(icon("search"), tr("&Find or Filter"), QKeySequence::Find, this, &MainWindow::find));
    m_pageActions << named("copyCommandLine",
        menu->addAction(tr("Copy Command &Line"), tr("Ctrl+Shift+C"), this, &MainWindow::copyCommand));
    menu->addSeparator();
    const auto addForEditor = [&](const char* name, const QString& text, const QString& keys,
                                  void (*act)(KernelEditor&)) {
        m_kernelActions << named(name, menu->addAction(text, keys, this, [this, act] {
            act(qobject_cast<KernelPage*>(m_tabs->currentPage())->editor());
        }));
    };
    addForEditor(
        "replace", tr("R&eplace"), tr("Ctrl+H"), [](KernelEditor& editor) { editor.currentPanel().startFind(true); });
    addForEditor(
        "goToLine", tr("&Go to Line…"), tr("Ctrl+G"), [](KernelEditor& editor) { editor.currentPanel().askForLine(); });
    addForEditor("goToDefinition", tr("Go to the &Definition or Header"), tr("F12"),
        [](KernelEditor& editor) { editor.goToDefinition(); });
    addForEditor(
        "describeName", tr("Descr&ibe the Name"), tr("Ctrl+I"), [](KernelEditor& editor) { editor.describeName(); });
    addForEditor("showOutline", tr("&Outline"), tr("Ctrl+Shift+L"), [](KernelEditor& editor) { editor.showOutline(); });
    addForEditor("toggleComment", tr("Toggle Co&mment"), tr("Ctrl+/"),
        [](KernelEditor& editor) { editor.currentPanel().editor()->toggleComment(); });
    addForEditor("completeName", tr("Complete the &Name"), tr("Ctrl+Space"),
        [](KernelEditor& editor) { editor.completeName(); });
    addForEditor("showChanges", tr("&Show Changes"), tr("F4"),
        [](KernelEditor& editor) { editor.currentPanel().showChanges(); });
    named("chooseClangd", menu->addAction(tr("Choose clangd…"), this, &MainWindow::chooseClangd));
}

void MainWindow::addViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    for (const QDockWidget* dock : {m_explorerDock, m_docks->details(), m_docks->problems()}) {
        menu->addAction(dock->toggleViewAction());
    }
    m_explorerDock->toggleViewAction()->setShortcut(tr("Ctrl+B"));
    m_pageActions << named("moveToOtherSide",
        menu->addAction(icon("split"), tr("Split, or &Move to the Other Side"), tr("Ctrl+\\"), this,
            [this] { m_tabs->moveToOtherSide(m_tabs->currentPage()); }));
    named("resetLayout", menu->addAction(tr("&Reset Layout"), this, [this] {
        restoreState(m_firstDocks);
        m_docks->forgetShutting();
    }));
    menu->addSeparator();
    auto* themes = new QActionGroup(this);
    for (const auto& [name, text, theme] : {std::tuple("systemTheme", tr("&System Theme"), Theme::System),
             std::tuple("lightTheme", tr("&Light Theme"), Theme::Light),
             std::tuple("darkTheme", tr("&Dark Theme"), Theme::Dark)}) {
        QAction* action = menu->addAction(text, this, [this, chosen = theme] {
            m_settings.setTheme(chosen);
            applyTheme(chosen);
        });
        action->setCheckable(true);
        action->setObjectName(name);
        action->setChecked(theme == m_settings.theme());
        themes->addAction(action);
    }
    menu->addSeparator();
    addLanguageMenu(menu->addMenu(tr("Lan&guage")));
}

void MainWindow::addGoMenu(QToolBar* toolBar)
{
    QMenu* menu = menuBar()->addMenu(tr("&Go"));
    QAction* back =
        named("back", menu->addAction(icon("back"), tr("&Back"), tr("Alt+Left"), m_tabs, &DocumentTabs::back));
    QAction* forward = named(
        "forward", menu->addAction(icon("forward"), tr("&Forward"), tr("Alt+Right"), m_tabs, &DocumentTabs::forward));
    const auto offer = [this, back, forward] {
        back->setEnabled(m_tabs->history().canGoBack());
        forward->setEnabled(m_tabs->history().canGoForward());
    };
    connect(m_tabs, &DocumentTabs::historyChanged, this, offer);
    offer();
    QAction* palette = named(
        "palette", menu->addAction(icon("search"), tr("To &Anything…"), tr("Ctrl+K"), this, &MainWindow::showPalette));
    menu->addSeparator();
    named("nextTab", menu->addAction(tr("&Next Tab"), tr("Ctrl+PgDown"), this, [this] { m_tabs->stepTab(1); }));
    named("previousTab", menu->addAction(tr("&Previous Tab"), tr("Ctrl+PgUp"), this, [this] { m_tabs->stepTab(-1); }));
    named("nextPane", menu->addAction(tr("Ne&xt Pane"), tr("Ctrl+J"), this, &MainWindow::focusNextPane));

    // A low priority leaves a button its icon alone.
    back->setPriority(QAction::LowPriority);
    forward->setPriority(QAction::LowPriority);
    toolBar->insertActions(toolBar->actions().front(), {back, forward});
    palette->setIconText(tr("Search") + "  " + palette->shortcut().toString(QKeySequence::NativeText));
    toolBar->addAction(palette);
}

void MainWindow::addLanguageMenu(QMenu* menu)
{
    auto* languages = new QActionGroup(this);
    // Each in its own language, for whoever cannot read the present one.
    for (const auto& [name, code] : {std::pair(tr("The &System's"), ""), std::pair(QString("English"), "en"),
             std::pair(QString("简体中文"), "zh_CN")}) {
        QAction* action = menu->addAction(name, this, [this, language = code] {
            m_settings.setLanguage(language);
            if (std::ranges::none_of(
                    m_tabs->pages(), [](Page* page) { return page->job().isRunning() || page->holdsResults(); })) {
                emit languageChosen();
            } else {
                m_banner->announce(Text::tr("The language changes at the next start, as changing it now would stop "
                                            "running work and clear the results of kernels."),
                    Severity::None, tr("Change It Now"), [this] { emit languageChosen(); });
            }
        });
        action->setCheckable(true);
        action->setObjectName(QString("language_") + code);
        action->setChecked(m_settings.language() == code);
        languages->addAction(action);
    }
}

void MainWindow::addKernelMenu(QToolBar* toolBar)
{
    QMenu* menu = menuBar()->addMenu(tr("&Kernel"));
    const auto starting = [this](void (KernelPage::*job)()) {
        return [this, job] {
            // On a tuning's page, only Tune is enabled.
            if (auto* tuning = qobject_cast<TuningPage*>(m_tabs->currentPage())) {
                tuning->start();
            } else {
                std::invoke(job, qobject_cast<KernelPage*>(m_tabs->currentPage()));
            }
        };
    };
    auto* launchTools = new QToolBar;
    launchTools->setIconSize(toolBar->iconSize());
    launchTools->setToolButtonStyle(toolBar->toolButtonStyle());
    launchTools->layout()->setContentsMargins({});
    launchTools->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    launchTools->addSeparator();
    m_launchTools = toolBar->addWidget(launchTools);
    for (const auto& [iconName, text, keys, job] : {std::tuple("run", tr("&Run"), tr("F5"), &KernelPage::run),
             std::tuple("profile", tr("&Profile"), tr("F6"), &KernelPage::profile),
             std::tuple("check", tr("&Check"), tr("F7"), &KernelPage::check),
             std::tuple("tune", tr("&Tune"), tr("F8"), &KernelPage::tune),
             std::tuple("ab", tr("A/&B"), tr("F9"), &KernelPage::compareAb),
             std::tuple("metrics", tr("&Metrics"), tr("F10"), &KernelPage::showMetrics),
             std::tuple("assembly", tr("&Assembly"), tr("F11"), &KernelPage::showAssembly)}) {
        m_kernelActions << named(iconName, menu->addAction(icon(iconName), text, keys, this, starting(job)));
        // Chinese gives the mnemonic in brackets, which Qt would leave on the button.
        m_kernelActions.back()->setIconText(text.section("(&", 0, 0).remove('&'));
        launchTools->addAction(m_kernelActions.back());
        if (m_kernelActions.back()->objectName() == "tune") {
            m_tune = m_kernelActions.takeLast();
        }
    }
    m_kernelActions << named("checkFirstAndLastWorkGroup",
        menu->addAction(
            tr("Check the &First and Last Work-Group"), tr("Shift+F7"), this, starting(&KernelPage::checkQuickly)));
    m_kernelActions << named("metricsOfAllGroups",
        menu->addAction(
            tr("Metrics of &Every Work-Group"), tr("Ctrl+F10"), this, starting(&KernelPage::showMetricsOfAllGroups)));
    m_kernelActions << named(
        "sweep", menu->addAction(tr("&Sweep over Sizes…"), tr("Ctrl+F6"), this, starting(&KernelPage::askForSweep)));
    m_kernelActions << named("keepExpected",
        menu->addAction(tr("&Keep This Output as Expected"), this, starting(&KernelPage::keepExpected)));
    m_cancel->setShortcut(tr("Shift+F5"));
    menu->addAction(m_cancel);
    menu->addSeparator();
    addDeviceActions(menu);

    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    launchTools->addWidget(spacer);
    launchTools->addWidget(new PlainLabel(tr("Device") + "  ", Severity::Note));
    launchTools->addWidget(m_devices);
}

void MainWindow::addHelpMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    named("manual", menu->addAction(tr("&Manual"), QKeySequence::HelpContents, this, &MainWindow::showManual));
    named("samples", menu->addAction(tr("&Samples"), this, [this] { m_tabs->goToStart(); }));
    named("doctor", menu->addAction(tr("&Doctor"), this, [this] { m_tabs->openTab(DoctorTab()); }));
    LogWindow::addTo(*menu, *this);
    named("aboutKernelscope", menu->addAction(tr("&About Kernelscope"), this, [this] {
        QMessageBox::about(this, tr("About Kernelscope"),
            text::toQString(
                Text::tr("Kernelscope %1\n\nFree software under the GNU General Public License, version 3 or later. "
                         "It comes with no warranty.",
                    QApplication::applicationVersion().toStdString())));
    }));
}

} // namespace ks
