#include "app/gui/document_tabs.h"
#include "app/gui/main_window.h"
#include "app/gui/manual_window.h"
#include "app/gui/workspace_keeper.h"
#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/kernels/tuning/shards.h"
#include "core/text/qt_text.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/filter_box.h"
#include "widgets/common/labels.h"
#include "widgets/kernels/capture/capture_dialog.h"
#include "widgets/kernels/launch/kernel_editor.h"
#include "widgets/kernels/launch/kernel_page.h"

#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QInputDialog>
#include <QStatusBar>

namespace ks {

void MainWindow::openFiles()
{
    const auto recent = m_settings.recent();
    for (const Path& path : askForFiles(this, tr("Open Files"), recent.empty() ? Path() : recent.front().parent())) {
        m_tabs->open(path);
    }
}

void MainWindow::openFolder()
{
    const auto recent = m_settings.recent();
    if (const auto path = askForFolder(this, tr("Open Folder"), recent.empty() ? Path() : recent.front().parent())) {
        m_tabs->open(*path);
    }
}

void MainWindow::openAs(const Path& path)
{
    const QStringList kinds{tr("Kernel pack"), tr("So-store"), tr("Kernel store"), tr("Model"), tr("Bytes")};
    bool chosen = false;
    const QString kind = QInputDialog::getItem(this, tr("Open As"), tr("Read the file as:"), kinds, 4, false, &chosen);
    if (chosen && kind == kinds.back()) {
        m_tabs->openTab(workspace::PayloadTab{path, path.fileName().utf8()});
    } else if (chosen) {
        m_tabs->openTab(workspace::FileTab{path, static_cast<artifacts::ArtifactKind>(kinds.indexOf(kind))});
    }
}

void MainWindow::diff(bool folders)
{
    const auto ask = folders ? askForFolder : askForFile;
    const auto before = ask(this, tr("Diff: Choose the First"), {});
    if (const auto after = before ? ask(this, tr("Diff: Choose the Second"), before->parent()) : std::nullopt) {
        m_tabs->openTab(workspace::DiffTab{*before, *after});
    }
}

void MainWindow::capture()
{
    if (const auto order = CaptureDialog(this, {}, m_edits.held().overrides.active()).ask()) {
        m_tabs->record(*order);
    }
}

void MainWindow::mergeResults()
{
    const std::vector<Path> files = askForFiles(this, tr("Choose the Results of Each Shard"));
    const auto output = files.empty()
        ? std::nullopt
        : askForNewName(this, tr("Save the Merged Results"), files.front().parent() / "merged.json");
    if (!output) {
        return;
    }
    startSideJob(
        this,
        [files, output](const Task&) {
            return kernels::mergeTunings(files, *output).map([](kernels::Tuning&& merged) {
                return std::move(merged.problems);
            });
        },
        [this, output](const Result<Problems>& warnings) {
            if (!warnings) {
                m_banner->announce(warnings.error());
                return;
            }
            m_tabs->open(*output);
            // The output may be open already.
            if (Page* page = m_tabs->currentPage(); page && !page->job().isRunning()) {
                page->reload();
            }
            const Text wrote = Text::tr("Wrote %1", *output);
            m_banner->announce(Text::tr("%1; %2", wrote, warnings->front().message),
                warnings->size() > 1 ? Severity::Warning : Severity::Success);
        });
}

void MainWindow::showManual()
{
    auto* manual = findChild<ManualWindow*>();
    manual = manual ? manual : new ManualWindow(m_manual, this);
    manual->show();
    manual->raise();
    manual->activateWindow();
}

void MainWindow::find()
{
    if (auto* kernel = qobject_cast<KernelPage*>(m_tabs->currentPage())) {
        kernel->editor().currentPanel().startFind(false);
        return;
    }
    for (FilterBox* filter : m_tabs->currentPage()->findChildren<FilterBox*>()) {
        if (filter->isVisible()) {
            filter->setFocus();
            filter->selectAll();
        }
    }
}

void MainWindow::focusNextPane()
{
    std::vector<QWidget*> panes{
        m_tabs->currentWidget(), m_problemsDock->widget(), m_detailsDock->widget(), m_explorerDock->widget()};
    std::erase_if(panes, [](const QWidget* pane) { return !pane->isVisible(); });
    const auto current =
        std::ranges::find_if(panes, [this](const QWidget* pane) { return pane->isAncestorOf(focusWidget()); });
    (current == panes.end() || current + 1 == panes.end() ? m_tabs->currentWidget() : current[1])->setFocus();
}

void MainWindow::copyCommand()
{
    std::vector<std::string> words = m_tabs->currentPage()->command();
    if (words.empty()) {
        m_banner->announce(Text::tr("No one command does what this page shows now."), Severity::None);
        return;
    }
    // Measuring a device's peaks reads no file.
    if (m_tabs->currentPage()->usesEdits() && words.front() != "peaks") {
        if (m_workspace->hasUnsavedWork()) {
            m_banner->announce(Text::tr("The command line reads your edits from the saved workspace."), Severity::None,
                tr("Save and Copy"), [this] {
                    if (m_workspace->save() && m_tabs->currentPage()) {
                        copyCommand();
                    }
                });
            return;
        }
        words.insert(words.end(), {"--workspace", m_workspace->file().utf8()});
    }
    const QString line = "kernelscope-cli " + text::toQString(joined(words, " ", shellWord));
    QApplication::clipboard()->setText(line);
    statusBar()->showMessage(tr("Copied:") + ' ' + line, 8000);
}

} // namespace ks
