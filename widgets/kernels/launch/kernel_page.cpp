#include "widgets/kernels/launch/kernel_page.h"

#include "core/kernels/ab/ab_record.h"
#include "core/kernels/ab/ab_report.h"
#include "core/kernels/device/worker.h"
#include "core/kernels/measure/profile_file.h"
#include "core/text/qt_text.h"
#include "core/workspace/variants.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/kernels/kernel_tabs.h"
#include "widgets/kernels/kernel_tools.h"
#include "widgets/kernels/launch/device_picker.h"
#include "widgets/kernels/launch/job_views.h"
#include "widgets/kernels/launch/kernel_editor.h"
#include "widgets/kernels/launch/launch_bar.h"
#include "widgets/kernels/launch/launch_form_view.h"
#include "widgets/kernels/launch/result_view.h"
#include "widgets/kernels/launch/run_list.h"
#include "widgets/kernels/sources/code_editor.h"
#include "widgets/save_dialog.h"

#include <QBoxLayout>
#include <QSplitter>

namespace ks {

KernelPage::KernelPage(const PageParts& parts, Path path, EditKind kind)
    : Page(parts.workbench, PageGroup::Kernels, "code")
    , m_edits(parts.edits)
    , m_devices(parts.devices)
    , m_tools(parts.kernelTools)
    , m_path(std::move(path))
    , m_bar(new LaunchBar(m_devices, kind == EditKind::Source))
    , m_editor(new KernelEditor(m_edits, m_devices, m_tools.language, m_path, kind))
    , m_result(new ResultView(parts.workbench))
    , m_runs(new RunList(*m_result))
    , m_splitter(new QSplitter)
{
    auto* results = new QWidget;
    auto* column = new QVBoxLayout(results);
    column->setContentsMargins({});
    column->addWidget(m_runs);
    column->addWidget(m_result, 1);
    m_result->addLastingView(m_editor->form(), tr("Launch form"));
    connect(m_editor, &KernelEditor::formFilled, this, [this] { m_result->setViewShown(m_editor->form(), true); });
    m_splitter->addWidget(m_editor);
    m_splitter->addWidget(results);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setHandleWidth(12);
    // A dock that opens takes its room from the results.
    m_splitter->setStretchFactor(1, 1);
    body()->addWidget(m_bar);
    body()->addWidget(m_splitter, 1);
    relayFocus(this, [this] { return m_editor->currentWidget(); });

    m_debounce.setSingleShot(true);
    m_debounce.setInterval(400);
    connect(&m_debounce, &QTimer::timeout, this, &KernelPage::analyse);
    connect(m_editor, &SourceTabs::edited, this, [this](const Path& edited) {
        // After an edit of the launch, its plan is of more use than the old result.
        if (edited == m_editor->launch()) {
            m_runs->showPlan();
        }
        m_debounce.start();
        emit stateChanged();
    });
    connect(m_editor, &SourceTabs::announced, this,
        [this](const Text& text, Severity severity) { banner()->announce(text, severity); });
    connect(m_editor, &KernelEditor::locationWanted, this,
        [this](const SourceLocation& location) { navigator().openLocation(location); });
    connect(m_result, &ResultView::keepingWanted, this, &KernelPage::keepExpected);
    connect(&m_devices, &DevicePicker::devicesChanged, this, &KernelPage::countSpace);
    connect(m_editor, &KernelEditor::problemsFound, this, [this](const Problems& found) { setProblems(found); });
    m_result->addRowAction(rowActionOn<kernels::ComparisonLink>("restoreRow", tr("Restore"),
        tr("Make this comparison's source the override again"),
        [this](const kernels::ComparisonLink& link) { restoreComparison(link.file); }));
    connect(&job(), &Job::cancelled, this,
        [this] { banner()->announce(Text::tr("Cancelled. The kernel was stopped."), Severity::Warning); });
    connectBar();
    connectAnalysis();
}

void KernelPage::connectBar()
{
    connect(m_bar, &LaunchBar::draftWanted, this, &KernelPage::draft);
    connect(m_bar, &LaunchBar::sweepWanted, this, &KernelPage::askForSweep);
    connect(m_bar, &LaunchBar::planWanted, this, &KernelPage::showPlan);
    connect(m_bar, &LaunchBar::preprocessedWanted, this, &KernelPage::showPreprocessed);
    connect(m_bar, &LaunchBar::binaryWanted, this, &KernelPage::showBinary);
    connect(m_bar, &LaunchBar::historyWanted, this, &KernelPage::showHistory);
    connect(m_bar, &LaunchBar::peaksWanted, this, &KernelPage::showPeaks);
    connect(m_bar, &LaunchBar::optionsWanted, m_editor, &KernelEditor::editOptions);
    connect(m_bar, &LaunchBar::saveProfileWanted, this, &KernelPage::saveProfileAs);
    connect(m_bar, &LaunchBar::saveBuffersWanted, this, [this] {
        if (const auto folder = askForFolder(this, tr("Save Buffers Into"), m_path.parent())) {
            runAndSave(*folder);
        }
    });
    connect(m_bar, &LaunchBar::saveBinaryWanted, this, [this] {
        if (const auto file = askWhereToSave(
                this, tr("Save the Built Binary"), documents::OutputKind::Binary, m_path.withExtension(".bin"))) {
            saveBinary(*file);
        }
    });
}

QString KernelPage::title() const
{
    return text::toQString(m_path.fileName()) + (m_editor->anyEdited() ? " •" : "");
}

bool KernelPage::holdsResults() const
{
    return m_runs->holdsRuns();
}

bool KernelPage::usesEdits() const
{
    return m_commandInput != Input::DeviceOnly && m_editor->anyEdited();
}

present::CommandLine KernelPage::command() const
{
    const bool needsLaunch = m_commandInput == Input::Launch || m_commandInput == Input::KernelName;
    if (needsLaunch && !m_editor->hasLaunch()) {
        return kernels::commandLine(draftRequest());
    }
    if (!m_command) {
        return kernels::commandLine(runRequest({}));
    }
    return m_command();
}

void KernelPage::reload()
{
    banner()->hide();
    std::ranges::for_each(m_editor->panels(), &SourcePanel::readFile);
    analyse();
}

void KernelPage::fileChanged(const Path& path, bool gone)
{
    const SourcePanel* panel = m_editor->find(path);
    // Saving it here is no news.
    if (panel && !gone && panel->matchesFile()) {
        analyse();
        return;
    }
    reload();
    if (gone) {
        banner()->announce(Text::tr("%1 no longer exists.", path.fileName()), Severity::Warning);
    } else if (panel && panel->isEdited()) {
        banner()->announce(Text::tr("%1 has changed on disk. Your edit still overrides it.", path.fileName()),
            Severity::Warning, tr("Take the File's Text"), [this, path] { m_edits.remove(path); });
    } else {
        banner()->announce(Text::tr("%1 has changed on disk, and was read again.", path.fileName()), Severity::None);
        m_editor->buildSoon();
    }
}

void KernelPage::analyse()
{
    if (m_editor->hasLaunch()) {
        m_editor->showLaunch();
        countSpace();
    }
    m_analysing.start([program = m_editor->program()](const Task&) { return kernels::analyseLaunch(program); },
        [this](kernels::LaunchAnalysis analysis) { showAnalysis(std::move(analysis)); });
}

void KernelPage::showAnalysis(kernels::LaunchAnalysis analysis)
{
    m_bar->offerKernels(analysis.kernels, m_editor->hasLaunch());
    m_editor->form()->setMacros(std::move(analysis.settableMacros));
    std::vector<Path> watched;
    std::ranges::transform(analysis.headers, std::back_inserter(watched), os::resolvedPath);
    m_editor->setFiles(analysis.sources, std::move(analysis.headers));
    std::ranges::transform(m_editor->panels(), std::back_inserter(watched), &SourcePanel::path);
    watch(watched);
    emit stateChanged();
    m_runs->setPresentTexts(std::move(analysis.textsDigest));
    refreshAssembly();
    m_definitions = std::move(analysis.definitions);
    if (!std::exchange(m_cursorPlaced, true) && !m_definitions.empty()) {
        m_editor->placeCursor(m_definitions.front().second);
    }
    // A source that no launch can run yet, such as one of oneDNN's, still has its assembly.
    const bool showsAssembly = m_runs->chosenRun() && m_runs->chosenRun()->shown.followsEditor;
    if (!analysis.plan && !job().isRunning() && !showsAssembly) {
        m_runs->showPlan();
    }
    if (m_runs->showsPlan() && !job().isRunning()) {
        m_editor->setLaunchProblems(
            analysis.plan ? analysis.plan->problems : Problems{asProblem(analysis.plan.error())}, false);
    }
    m_runs->setPlan({.report = analysis.plan ? std::move(*analysis.plan) : launchFailureReport(analysis.plan.error())});
}

void KernelPage::showForm()
{
    m_editor->showLaunch();
    m_runs->showPlan();
    m_result->showView(m_editor->form());
}

void KernelPage::showFailure(const Text& job, const Error& error, std::string digest)
{
    m_runs->add({job, {.report = launchFailureReport(error)}, std::move(digest)});
    if (error.location.line > 0) {
        reveal(error.location);
    }
    if (error.reason == kernels::noDeviceReason) {
        banner()->announce(Text::tr("The doctor can say why there is no device."), Severity::None,
            tr("Open the Doctor"), [this] { navigator().openTab(DoctorTab()); });
    }
}

bool KernelPage::reveal(const SourceLocation& location)
{
    const bool shown = m_editor->reveal(location);
    if (shown && location.line > 0) {
        m_cursorPlaced = true;
    }
    return shown;
}

void KernelPage::restoreComparison(const Path& saved)
{
    const auto restored = m_edits.changeAll([&](workspace::Workspace& edits) -> Result<> {
        KS_TRY(comparison, kernels::loadComparison(saved));
        workspace::restoreComparison(edits, comparison);
        return {};
    });
    if (restored) {
        banner()->announce(Text::tr("That comparison's source and launch are in use again."), Severity::Success);
    } else {
        banner()->announce(restored.error());
    }
}

void KernelPage::saveProfileAs()
{
    const kernels::Profile latest = *m_profile;
    if (const auto path = askWhereToSave(this, tr("Save Profile"), documents::OutputKind::Profile,
            m_path.parent() / (latest.kernel + ".profile.json"))) {
        write(*path, [latest, path](const Task&) { return kernels::saveProfile(latest, *path); });
    }
}

} // namespace ks
