#include "app/gui/document_tabs.h"
#include "app/gui/main_window.h"
#include "app/gui/manual_window.h"
#include "app/gui/side_docks.h"
#include "app/gui/workspace_keeper.h"
#include "core/artifacts/formats.h"
#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/kernels/tuning/merge.h"
#include "core/os/remote/remote_files.h"
#include "core/tabs/file_tab.h"
#include "core/text/qt_text.h"
#include "widgets/artifacts/artifact_tabs.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/filter_box.h"
#include "widgets/common/labels.h"
#include "widgets/common/open_remote_dialog.h"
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
    m_tabs->openAll(askForFiles(this, tr("Open Files"), recent.empty() ? Path() : recent.front().parent()));
}

void MainWindow::openFolder()
{
    const auto recent = m_settings.recent();
    if (const auto path = askForFolder(this, tr("Open Folder"), recent.empty() ? Path() : recent.front().parent())) {
        m_tabs->open(*path);
    }
}

void MainWindow::openRemote()
{
    std::vector<Path> known;
    const auto offer = [&](const Path& place) {
        if (os::hostNamedBy(place) && std::ranges::count(known, place) == 0) {
            known.push_back(place);
        }
    };
    for (const Path& path : m_settings.recent()) {
        offer(path.parent());
    }
    for (const kernels::Host& host : m_settings.remoteHosts()) {
        offer(host.name + ":");
    }
    if (OpenRemoteDialog dialog(this, known); dialog.exec() == QDialog::Accepted) {
        m_tabs->open(dialog.chosen());
    }
}

void MainWindow::openAs(const Path& path)
{
    const artifacts::FormatList formats = artifacts::artifactFormats();
    QStringList titles;
    for (const artifacts::ArtifactFormat* format : formats) {
        titles << text::toQString(format->title());
    }
    const auto bytesRow = static_cast<int>(titles.size());
    titles << tr("Bytes");
    bool chosen = false;
    const QString title =
        QInputDialog::getItem(this, tr("Open As"), tr("Read the file as:"), titles, bytesRow, false, &chosen);
    if (!chosen) {
        return;
    }
    if (const auto row = titles.indexOf(title); row == bytesRow) {
        m_tabs->openTab(PayloadTab{path, path.fileName().utf8()});
    } else {
        m_tabs->openTab(tabs::FileTab{path, std::string(formats[static_cast<std::size_t>(row)]->name())});
    }
}

void MainWindow::diff(bool folders)
{
    const auto ask = folders ? askForFolder : askForFile;
    const auto before = ask(this, tr("Diff: Choose the First"), {});
    if (!before) {
        return;
    }
    if (const auto after = ask(this, tr("Diff: Choose the Second"), before->parent())) {
        m_tabs->openTab(DiffTab{*before, *after});
    }
}

void MainWindow::capture()
{
    if (const auto possible = kernels::checkCanCapture(); !possible) {
        m_banner->announce(possible.error());
    } else if (const auto request = CaptureDialog(this, {}, m_edits.held().edits()).ask()) {
        m_tabs->record(*request);
    }
}

void MainWindow::chooseClangd()
{
    bool chosen = false;
    const QString program = QInputDialog::getText(this, tr("Choose clangd"),
        tr("A name or a path. Leave it empty to look for one, or write none to do without."), QLineEdit::Normal,
        text::toQString(m_settings.clangd()), &chosen);
    if (chosen) {
        m_settings.setClangd(program.trimmed().toStdString());
        m_tabs->kernelTools().language.setProgram(m_settings.clangd());
    }
}

void MainWindow::mergeResults()
{
    const std::vector<Path> files = askForFiles(this, tr("Choose the Results of Each Shard"));
    if (files.empty()) {
        return;
    }
    const auto output = askForNewName(this, tr("Save the Merged Results"), files.front().parent() / "merged.json");
    if (!output) {
        return;
    }
    startSideJob(
        this,
        [request = kernels::MergeRequest{.files = files, .output = *output}](const Task& task) {
            return kernels::merge(request, task).map([](kernels::Tuning&& merged) {
                return std::move(merged.problems);
            });
        },
        [this, output](const Result<Problems>& warnings) {
            if (!warnings) {
                m_banner->announce(warnings.error());
                return;
            }
            m_tabs->open(*output, [](Page& page) {
                // The output may be open already.
                if (!page.job().isRunning()) {
                    page.reload();
                }
            });
            const Text wrote = Text::tr("Wrote %1", *output);
            m_banner->announce(Text::tr("%1; %2", wrote, warnings->front().message),
                warnings->size() > 1 ? Severity::Warning : Severity::Success);
        });
}

void MainWindow::showManual()
{
    auto* manual = findChild<ManualWindow*>();
    if (!manual) {
        manual = new ManualWindow(m_manual, this);
    }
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
    std::vector<QWidget*> panes = m_tabs->viewsInSight();
    panes.insert(panes.end(), {m_docks->problems()->widget(), m_docks->details()->widget(), m_explorerDock->widget()});
    std::erase_if(panes, [](const QWidget* pane) { return !pane->isVisible(); });
    const auto current =
        std::ranges::find_if(panes, [this](const QWidget* pane) { return pane->isAncestorOf(focusWidget()); });
    if (current == panes.end() || current + 1 == panes.end()) {
        panes.front()->setFocus();
    } else {
        current[1]->setFocus();
    }
}

void MainWindow::copyCommand()
{
    present::CommandLine command = m_tabs->currentPage()->command();
    if (command.empty()) {
        m_tabs->currentPage()->banner()->announce(
            Text::tr("No one command does what this page shows now."), Severity::None);
        return;
    }
    if (m_tabs->currentPage()->usesEdits()) {
        if (m_workspace->hasUnsavedWork()) {
            m_banner->announce(Text::tr("The command line reads your edits from the saved workspace."), Severity::None,
                tr("Save and Copy"), [this] {
                    if (m_workspace->save() && m_tabs->currentPage()) {
                        copyCommand();
                    }
                });
            return;
        }
        command.fileOption("--workspace", m_workspace->file());
    }
    const QString line = text::toQString(os::typedNameOfOwn("kernelscope-cli") + " " + typedWords(command.words()));
    QApplication::clipboard()->setText(line);
    statusBar()->showMessage(tr("Copied:") + ' ' + line, 8000);
}

void MainWindow::save()
{
    if (Page* page = m_tabs->currentPage(); !page || !page->saveFocused()) {
        m_workspace->save();
    }
}

} // namespace ks
