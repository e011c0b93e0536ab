#include "app/gui/window_host.h"

#include "app/gui/workspace_keeper.h"
#include "core/text/language.h"

#include <QApplication>

namespace ks {

WindowHost::WindowHost(WindowFolders folders)
    : m_folders(std::move(folders))
{
    open(nullptr);
}

void WindowHost::open(const WorkspaceHandover* work)
{
    text::useLanguage(Settings(m_folders.settingsFile).language(), text::QtWords::Translated);
    m_window = std::make_unique<MainWindow>(m_folders, work);
    connect(m_window.get(), &MainWindow::languageChosen, this, &WindowHost::reopen, Qt::QueuedConnection);
    m_window->show();
}

void WindowHost::reopen()
{
    const WorkspaceHandover work = m_window->workspace().handOver();
    QApplication::setQuitOnLastWindowClosed(false);
    if (m_window->close()) {
        m_window.reset();
        open(&work);
    }
    QApplication::setQuitOnLastWindowClosed(true);
}

} // namespace ks
