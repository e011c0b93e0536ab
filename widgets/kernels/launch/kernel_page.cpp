#include "widgets/kernels/launch/kernel_page.h"

#include "core/kernels/ab/ab_record.h"
#include "core/kernels/ab/ab_report.h"
#include "core/kernels/measure/profile_file.h"
#include "core/text/qt_text.h"
#include "core/workspace/variants.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/kernels/launch/kernel_editor.h"
#include "widgets/kernels/launch/launch_bar.h"
#include "widgets/kernels/launch/result_view.h"
#include "widgets/save_dialog.h"

#include <QBoxLayout>
#include <QSplitter>

namespace ks {
namespace {

Text failureHeadline(ErrorKind kind)
{
    switch (kind) {
    case ErrorKind::Build: return Text::tr("The kernel does not build");
    case ErrorKind::Crash: return Text::tr("The kernel crashed");
    case ErrorKind::Timeout: return Text::tr("The kernel timed out");
    case ErrorKind::Device: return Text::tr("There is no device to run on");
    case ErrorKind::Usage: return Text::tr("That cannot be done yet");
    default: return Text::tr("The launch cannot run");
    }
}

present::Report launchFailureReport(const Error& error)
{
    SourceLocation location = error.location;
    location.path = location.path.fileName();
    return {failureHeadline(error.kind), Severity::Error, {{Text::tr("Why"), located(location, error.message)}}};
}

} // namespace

KernelPage::KernelPage(Navigator& navigator, EditStore& edits, const DevicePicker& devices, Path path, EditKind kind)
    : Page(navigator, PageGroup::Kernels, "code")
    , m_edits(edits)
    , m_path(std::move(path))
    , m_bar(new LaunchBar(devices, kind == EditKind::Source))
    , m_editor(new KernelEditor(edits, devices, m_path, kind))
    , m_result(new ResultView(navigator))
{
    auto* splitter = new QSplitter;
    splitter->addWidget(m_editor);
    splitter->addWidget(m_result);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(12);
    splitter->setSizes({5200, 4800});
    body()->addWidget(m_bar);
    body()->addWidget(splitter, 1);
    relayFocus(this, [this] { return m_editor->currentWidget(); });

    m_debounce.setSingleShot(true);
    m_debounce.setInterval(400);
    connect(&m_debounce, &QTimer::timeout, this, &KernelPage::analyse);
    connect(m_editor, &SourceTabs::edited, this, [this](const Path& edited) {
        // After an edit of the launch, its plan is of more use than the old result.
        if (edited == m_editor->launch()) {
            m_showsResult = false;
        }
        m_debounce.start();
        emit stateChanged();
    });
    connect(m_editor, &SourceTabs::announced, this,
        [this](const Text& text, Severity severity) { banner()->announce(text, severity); });
    connect(m_editor, &KernelEditor::problemsFound, this, [this](const Problems& found) { setProblems(found); });
    m_result->addRowAction(rowActionOn<kernels::ComparisonLink>("restoreRow", tr("Restore"),
        tr("Make this comparison's source the override again"),
        [this](const kernels::ComparisonLink& link) { restore(link.file); }));
    connect(&job(), &Job::cancelled, this,
        [this] { banner()->announce(Text::tr("Cancelled. The kernel was stopped."), Severity::Warning); });
    connectBar();
}

void KernelPage::connectBar()
{
    connect(m_bar, &LaunchBar::draftWanted, this, &KernelPage::draft);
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
    reload();
    const SourcePanel* panel = m_editor->find(path);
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
    }
    m_analysing.start([program = m_editor->program()](const Task&) { return kernels::analyseLaunch(program); },
        [this](kernels::LaunchAnalysis analysis) { showAnalysis(std::move(analysis)); });
}

void KernelPage::showAnalysis(kernels::LaunchAnalysis analysis)
{
    m_bar->offerKernels(analysis.kernels, m_editor->hasLaunch());
    std::vector<Path> watched;
    std::ranges::transform(analysis.headers, std::back_inserter(watched), os::resolvedPath);
    m_editor->setFiles(analysis.sources, std::move(analysis.headers));
    std::ranges::transform(m_editor->panels(), std::back_inserter(watched), &SourcePanel::path);
    watch(watched);
    emit stateChanged();
    m_analysedDigest = std::move(analysis.textsDigest);
    markIfStale();
    if (job().isRunning() || (m_showsResult && analysis.plan)) {
        return;
    }
    m_showsResult = false;
    m_resultDigest.clear();
    markIfStale();
    if (analysis.plan) {
        m_editor->setLaunchProblems(analysis.plan->problems, false);
        m_result->showResult({.report = std::move(*analysis.plan)});
    } else {
        m_editor->setLaunchProblems({asProblem(analysis.plan.error())}, false);
        m_result->showResult({.report = launchFailureReport(analysis.plan.error())});
    }
}

void KernelPage::markIfStale()
{
    m_result->setStale(!m_resultDigest.empty() && !m_analysedDigest.empty() && m_resultDigest != m_analysedDigest);
}

void KernelPage::showResult(ShownResult shown, std::string digest)
{
    m_showsResult = true;
    m_resultDigest = std::move(digest);
    markIfStale();
    m_result->showResult(std::move(shown));
}

void KernelPage::showFailure(const Error& error, std::string digest)
{
    showResult({.report = launchFailureReport(error)}, std::move(digest));
    if (error.location.line > 0) {
        reveal(error.location);
    }
}

bool KernelPage::reveal(const SourceLocation& location)
{
    return m_editor->reveal(location);
}

void KernelPage::restore(const Path& savedComparison)
{
    const auto restored = m_edits.changeAll([&](workspace::Workspace& edits) -> Result<> {
        KS_TRY(comparison, kernels::loadComparison(savedComparison));
        workspace::restoreComparison(edits, comparison);
        return {};
    });
    if (restored) {
        banner()->announce(Text::tr("That comparison's source and launch are in use again."), Severity::Success);
    } else {
        banner()->announce(restored.error().text(), Severity::Error);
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
