#pragma once

#include "app/gui/settings.h"
#include "widgets/common/job.h"
#include "widgets/kernels/sources/edit_store.h"

#include <QMainWindow>

namespace ks {

class Banner;
class DevicePicker;
class DocumentTabs;
class ProgressStrip;
class SideDocks;
class StartPage;
class WorkspaceKeeper;
struct WorkspaceHandover;

struct WindowFolders {
    Path settingsFile;
    Path recovery;
    Path samples;
    Path manual;
};

/// Wires the pages, the docks and the workspace together. main_window_menus.cpp lays out its menus,
/// main_window_commands.cpp does what they say, main_window_palette.cpp fills the palette, and main_window_devices.cpp
/// holds what concerns the device.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// It goes on with the work that is handed over, or else with any that an earlier window left unsaved.
    explicit MainWindow(const WindowFolders& folders, const WorkspaceHandover* work = nullptr);
    ~MainWindow() override;

    DocumentTabs& tabs() const { return *m_tabs; }
    WorkspaceKeeper& workspace() const { return *m_workspace; }
    Banner& banner() const { return *m_banner; }

signals:
    /// Only a new window shows the other language.
    void languageChosen();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectParts();
    void followCurrentPage();

    void announce(const Text& text, Severity severity, const Path& retry);
    void retitle();
    void remember(const Path& path);

    void connectDevices();
    void addDeviceActions(QMenu* menu);
    void searchDevices();
    void rememberDevices();
    void copyWorkerTo(const std::string& host);
    /// A local host stands for a new machine.
    void editRemote(const kernels::Host& host);

    void addMenus();
    void addFileMenu(QToolBar* toolBar);
    void addEditMenu();
    void addViewMenu();
    void addGoMenu(QToolBar* toolBar);
    void addLanguageMenu(QMenu* menu);
    void addKernelMenu(QToolBar* toolBar);
    void addHelpMenu();

    void openFiles();
    void openFolder();
    void openRemote();
    void openAs(const Path& path);
    void diff(bool folders);
    void capture();
    void chooseClangd();
    void mergeResults();
    void showManual();
    void find();
    void focusNextPane();
    void copyCommand();
    void save();
    void showPalette();

    Path m_manual;
    Settings m_settings;
    EditStore m_edits;
    StartPage* m_start;
    DevicePicker* m_devices;
    DocumentTabs* m_tabs;
    std::unique_ptr<WorkspaceKeeper> m_workspace;
    Banner* m_banner;
    JobAlarm m_jobAlarm;
    QDockWidget* m_explorerDock;
    SideDocks* m_docks;
    QAction* m_cancel;
    ProgressStrip* m_progress;
    QList<QAction*> m_pageActions;
    QList<QAction*> m_kernelActions;
    /// Shows the part of the toolbar that launches.
    QAction* m_launchTools = nullptr;
    QAction* m_tune = nullptr;
    QByteArray m_firstDocks;
};

} // namespace ks
