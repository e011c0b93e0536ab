#include "widgets/kernels/launch/kernel_page.h"

#include "core/kernels/ab/ab_record.h"
#include "core/kernels/launch/launch_text.h"
#include "core/kernels/measure/profile_file.h"
#include "core/text/qt_text.h"
#include "core/workspace/variants.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/kernels/launch/kernel_editor.h"
#include "widgets/kernels/launch/launch_bar.h"
#include "widgets/kernels/launch/result_view.h"

#include <QBoxLayout>
#include <QSplitter>

namespace ks {
namespace {

using Goal = kernels::LaunchOrder::Goal;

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

    m_pause.setSingleShot(true);
    m_pause.setInterval(400);
    connect(&m_pause, &QTimer::timeout, this, &KernelPage::survey);
    connect(m_editor, &SourceTabs::edited, this, [this](const Path& edited) {
        // After an edit of the launch, its plan is of more use than the old result.
        m_showsResult = m_showsResult && edited != m_editor->launch();
        m_pause.start();
        emit stateChanged();
    });
    connect(m_editor, &SourceTabs::announced, this,
        [this](const Text& text, Severity severity) { banner()->announce(text, severity); });
    connect(m_editor, &KernelEditor::problemsFound, this, [this](const Problems& found) { setProblems(found); });
    connect(m_result, &ReportView::restoreWanted, this, &KernelPage::restore);
    connect(&job(), &Job::cancelled, this,
        [this] { banner()->announce(Text::tr("Cancelled. The kernel was stopped."), Severity::Warning); });
    connectBar();
}

void KernelPage::connectBar()
{
    connect(m_bar, &LaunchBar::wanted, this, [this](Goal goal) { start(goal); });
    connect(m_bar, &LaunchBar::optionsWanted, m_editor, &KernelEditor::editOptions);
    connect(m_bar, &LaunchBar::saveProfileWanted, this, &KernelPage::saveProfileAs);
    connect(m_bar, &LaunchBar::saveBuffersWanted, this, [this] {
        if (const auto folder = askForFolder(this, tr("Save Buffers Into"), m_path.parent())) {
            start(Goal::Run, *folder);
        }
    });
    connect(m_bar, &LaunchBar::saveBinaryWanted, this, [this] {
        if (const auto file = askWhereToSave(
                this, tr("Save the Built Binary"), documents::OutputKind::Binary, m_path.withExtension(".bin"))) {
            start(Goal::Binary, *file);
        }
    });
}

QString KernelPage::title() const
{
    return text::toQString(m_path.fileName()) + (m_editor->anyEdited() ? " •" : "");
}

bool KernelPage::usesEdits() const
{
    return m_editor->anyEdited();
}

std::vector<std::string> KernelPage::command() const
{
    const kernels::BuildOrder order = m_editor->buildOrder();
    const bool needsNoLaunch =
        m_lastGoal == Goal::Peaks || m_lastGoal == Goal::Preprocess || m_lastGoal == Goal::Binary;
    std::vector<std::string> words = m_editor->hasLaunch() || needsNoLaunch
        ? m_bar->command(m_lastGoal, order.launch.empty() ? m_path : order.launch)
        : std::vector<std::string>{"new", m_path.utf8(), "--kernel", m_bar->order(m_lastGoal).kernel};
    if (!order.options.empty() && m_lastGoal != Goal::Peaks) {
        words.push_back("--options=" + order.options);
    }
    return words;
}

void KernelPage::reload()
{
    banner()->hide();
    std::ranges::for_each(m_editor->panels(), &SourcePanel::readFile);
    survey();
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

void KernelPage::survey()
{
    if (m_editor->hasLaunch()) {
        m_editor->showLaunch();
    }
    m_surveying.start([order = m_editor->buildOrder()](const Task&) { return kernels::surveyOf(order); },
        [this](kernels::LaunchSurvey found) { showSurvey(std::move(found)); });
}

void KernelPage::showSurvey(kernels::LaunchSurvey survey)
{
    m_bar->offerKernels(survey.kernels, m_editor->hasLaunch());
    std::vector<Path> watched;
    std::ranges::transform(survey.headers, std::back_inserter(watched), os::resolvedPath);
    m_editor->setFiles(survey.sources, std::move(survey.headers));
    std::ranges::transform(m_editor->panels(), std::back_inserter(watched), &SourcePanel::path);
    watch(watched);
    emit stateChanged();
    m_surveyedDigest = std::move(survey.textsDigest);
    markIfStale();
    if (job().isRunning() || (m_showsResult && survey.plan)) {
        return;
    }
    m_showsResult = false;
    m_resultDigest.clear();
    markIfStale();
    m_editor->setLaunchProblems(survey.plan ? survey.plan->problems : Problems{asProblem(survey.plan.error())}, false);
    m_result->showResult(survey.plan ? std::move(*survey.plan) : kernels::launchFailureReport(survey.plan.error()));
}

void KernelPage::start(Goal goal, const Path& saveTo)
{
    banner()->hide();
    m_editor->finishTyping();
    m_lastGoal = goal;
    kernels::LaunchOrder order = m_bar->order(goal);
    order.launch = m_editor->launch();
    order.program = m_editor->buildOrder();
    order.originalLaunches = m_edits.held().originalLaunches;
    m_surveyedDigest.clear();
    order.saveTo = saveTo;
    job().start([order = std::move(order)](const Task& task) { return kernels::carryOut(order, task); },
        [this, edition = m_editor->edition()](kernels::LaunchOutcome outcome) {
            if (outcome.built && outcome.report && !outcome.error) {
                m_editor->confirmBuilds(edition);
            }
            showOutcome(std::move(outcome));
        });
}

void KernelPage::takeTensors(const descriptor::Descriptor& descriptor)
{
    if (!m_editor->hasLaunch()) {
        m_dueTensors = descriptor;
        start(Goal::Draft);
        return;
    }
    const auto text =
        kernels::readSource(m_editor->launch(), m_edits.held().launches).and_then([&](const std::string& before) {
            return kernels::withTensors(before, descriptor.tensors, descriptor.outputs);
        });
    if (text) {
        m_edits.set(EditKind::Launch, m_editor->launch(), *text);
        m_editor->showForm();
    }
    banner()->announce(text
            ? Text::tr("The launch now has the tensors of %1. Check its sizes and scalars.", descriptor.opType)
            : text.error().text(),
        text ? Severity::None : Severity::Error);
}

void KernelPage::showOutcome(kernels::LaunchOutcome outcome)
{
    if (outcome.draft) {
        static_cast<void>(m_edits.changeAll([&](workspace::Workspace& edits) {
            edits.launches[m_editor->launch()] = *outcome.draft;
            edits.originalLaunches.erase(m_editor->launch());
            return Result<>();
        }));
        m_editor->showForm();
        survey();
    }
    if (const auto due = std::exchange(m_dueTensors, {}); due && outcome.draft) {
        takeTensors(*due);
    }
    if (outcome.savingFailed) {
        banner()->announce(*outcome.error);
        return;
    }
    m_showsResult = outcome.report || outcome.error;
    if (m_showsResult) {
        m_resultDigest = outcome.textsDigest;
        markIfStale();
    }
    offerNextStep(outcome);
    if (outcome.error) {
        showFailure(*outcome.error);
        if (!hasErrors(outcome.diagnostics) && outcome.error->kind != ErrorKind::Usage) {
            outcome.diagnostics.insert(outcome.diagnostics.begin(), asProblem(*outcome.error));
        }
    } else if (outcome.report) {
        m_result->showResult(std::move(*outcome.report), outcome.output, outcome.listing);
    }
    if (!outcome.written.empty()) {
        banner()->announce(
            Text::tr("Files written to %1: %2", outcome.written.front().parent(), outcome.written.size()),
            Severity::Success);
    }
    if (outcome.profile) {
        m_profile = std::move(outcome.profile);
        m_bar->offerProfile(true);
    }
    m_editor->setLaunchProblems(std::move(outcome.diagnostics), outcome.built);
    if (m_lastGoal == Goal::Tune && !outcome.error) {
        emit tuningWanted(m_editor->launch(), m_bar->order(m_lastGoal).device.timeout);
    }
}

void KernelPage::markIfStale()
{
    m_result->setStale(!m_resultDigest.empty() && !m_surveyedDigest.empty() && m_resultDigest != m_surveyedDigest);
}

void KernelPage::offerNextStep(const kernels::LaunchOutcome& outcome)
{
    if (const kernels::Tolerances& needed = outcome.tolerancesNeeded; !needed.empty()) {
        std::vector<Text> said{Text::tr("Every error is of the size of rounding.")};
        for (const auto& [buffer, tolerance] : needed) {
            said.push_back(Text::tr("%1 passes with %2.", buffer, kernels::toleranceText(tolerance)));
        }
        banner()->announce(present::sentences(said), Severity::Warning, tr("Accept This Tolerance"),
            [this, needed] { acceptTolerances(needed); });
    } else if (outcome.launchesDiffer) {
        banner()->announce(Text::tr("The original keeps the sizes, options and defines that it had before your edit."),
            Severity::None, tr("Make This Launch the Original"), [this] { m_edits.makeOriginal(m_editor->launch()); });
    }
}

void KernelPage::acceptTolerances(const kernels::Tolerances& tolerances)
{
    const auto text =
        kernels::readSource(m_editor->launch(), m_edits.held().launches).and_then([&](const std::string& before) {
            return kernels::withTolerances(before, tolerances);
        });
    if (!text) {
        banner()->announce(text.error());
        return;
    }
    m_edits.set(EditKind::Launch, m_editor->launch(), *text);
    start(m_lastGoal);
}

void KernelPage::showFailure(const Error& error)
{
    present::Report report = kernels::launchFailureReport(error);
    const bool checking = m_lastGoal == Goal::Check || m_lastGoal == Goal::QuickCheck;
    if (checking && error.kind != ErrorKind::Build) {
        report.headline = Text::tr("The check could not finish");
    }
    m_result->showResult(std::move(report));
    if (error.location.line > 0) {
        reveal(error.location);
    }
    if (error.kind == ErrorKind::Crash && !checking) {
        banner()->announce(Text::tr("A checked run can name the line."), Severity::Warning, tr("Check It"),
            [this] { start(Goal::Check); });
    } else if (error.kind == ErrorKind::Timeout && m_lastGoal == Goal::Check) {
        banner()->announce(Text::tr("The first and the last work-group take far less time."), Severity::Warning,
            tr("Check Only Those"), [this] { start(Goal::QuickCheck); });
    }
}

bool KernelPage::reveal(const SourceLocation& location)
{
    return m_editor->reveal(location);
}

void KernelPage::restore(const Path& attempt)
{
    const auto restored = m_edits.changeAll([&](workspace::Workspace& edits) {
        return kernels::loadAttempt(attempt).map(
            [&](const kernels::Attempt& loaded) { workspace::restoreAttempt(edits, loaded); });
    });
    banner()->announce(
        restored ? Text::tr("That attempt's source and launch are in use again.") : restored.error().text(),
        restored ? Severity::Success : Severity::Error);
}

void KernelPage::saveProfileAs()
{
    const kernels::Profile profile = *m_profile;
    if (const auto path = askWhereToSave(this, tr("Save Profile"), documents::OutputKind::Profile,
            m_path.parent() / (profile.kernel + ".profile.json"))) {
        write(*path, [profile, path](const Task&) { return kernels::saveProfile(profile, *path); });
    }
}

} // namespace ks
