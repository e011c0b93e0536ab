#include "widgets/launch/kernel_page.h"

#include "core/launch/launch_text.h"
#include "core/platform/qt_text.h"
#include "core/profile/profile_file.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/labels.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/source_tabs.h"
#include "widgets/launch/launch_bar.h"
#include "widgets/launch/launch_form_view.h"
#include "widgets/launch/result_view.h"

#include <QBoxLayout>
#include <QSplitter>

namespace ks {
namespace {

using Goal = LaunchOrder::Goal;

Text failureHeadline(ErrorKind kind)
{
    switch (kind) {
    case ErrorKind::Build: return Text::tr("The kernel does not build");
    case ErrorKind::Crash: return Text::tr("The kernel crashed");
    case ErrorKind::Timeout: return Text::tr("The kernel timed out");
    case ErrorKind::Device: return Text::tr("There is no device to run on");
    default: return Text::tr("The launch cannot run");
    }
}

Report failureReport(const Error& error)
{
    Place place = error.place;
    place.path = Path(place.path).filename();
    return {failureHeadline(error.kind), Tone::Bad, {{Text::tr("Why"), located(place, error.message)}}};
}

} // namespace

KernelPage::KernelPage(Navigator& navigator, EditStore& edits, const DevicePicker& devices, Path path, EditKind kind)
    : Page(navigator, PageGroup::Kernels, "code")
    , m_edits(edits)
    , m_path(std::move(path))
    , m_launch(kind == EditKind::Launch ? m_path : Path(m_path).replace_extension(".launch.json"))
    , m_bar(new LaunchBar(devices, kind == EditKind::Source))
    , m_sources(new SourceTabs(edits))
    , m_form(new LaunchFormView)
    , m_result(new ResultView(navigator))
{
    auto* splitter = new QSplitter;
    splitter->addWidget(m_sources);
    splitter->addWidget(m_result);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(12);
    splitter->setSizes({5200, 4800});
    m_form->setParent(this);
    m_form->hide();
    body()->addWidget(m_bar);
    body()->addWidget(splitter, 1);
    m_sources->open(kind, m_path);

    m_pause.setSingleShot(true);
    m_pause.setInterval(400);
    connect(&m_pause, &QTimer::timeout, this, &KernelPage::survey);
    connect(m_sources, &SourceTabs::edited, this, [this](const Path& edited) {
        if (edited == m_launch) {
            // What was shown is of another launch now.
            m_showsResult = false;
            showForm();
        }
        m_pause.start();
        emit stateChanged();
    });
    const auto announce = [this](const Text& text, Tone tone) { banner()->announce(text, tone); };
    connect(m_sources, &SourceTabs::announced, this, announce);
    connect(m_form, &LaunchFormView::announced, this, announce);
    connect(m_form, &LaunchFormView::launchChanged, this,
        [this](const std::string& text) { m_edits.set(EditKind::Launch, m_launch, text); });
    connect(m_bar, &LaunchBar::wanted, this, [this](Goal goal) { start(goal); });
    connect(m_bar, &LaunchBar::saveProfileWanted, this, &KernelPage::saveProfileAs);
    connect(m_bar, &LaunchBar::saveBuffersWanted, this, [this] {
        if (const auto folder = askForFolder(this, tr("Save Buffers Into"), m_launch.parent_path())) {
            start(Goal::Run, *folder);
        }
    });
    connect(&job(), &Job::cancelled, this,
        [this] { banner()->announce(Text::tr("Cancelled. The kernel was stopped."), Tone::Warning); });
}

QString KernelPage::title() const
{
    return toQString(m_path.filename()) + (usesEdits() ? " •" : "");
}

bool KernelPage::usesEdits() const
{
    return m_sources->anyEdited();
}

bool KernelPage::hasLaunch() const
{
    return m_path == m_launch || m_edits.find(m_launch) || stampOf(m_launch);
}

std::vector<std::string> KernelPage::command() const
{
    if (!hasLaunch() && m_lastGoal != Goal::Peaks) {
        return {"new", m_path, "--kernel", m_bar->order(m_lastGoal).kernel};
    }
    return m_bar->command(m_lastGoal, m_launch);
}

void KernelPage::reload()
{
    banner()->hide();
    std::ranges::for_each(m_sources->panels(), &SourcePanel::readFile);
    survey();
}

void KernelPage::fileChanged(const Path& path, bool gone)
{
    reload();
    const SourcePanel* panel = m_sources->find(path);
    if (gone) {
        banner()->announce(Text::tr("%1 no longer exists.", path.filename()), Tone::Warning);
    } else if (panel && panel->isEdited()) {
        banner()->announce(
            Text::tr("%1 has changed on disk. Your edit still overrides it.", path.filename()), Tone::Warning);
    } else {
        banner()->announce(Text::tr("%1 has changed on disk, and was read again.", path.filename()), Tone::Plain);
    }
}

void KernelPage::showForm()
{
    const SourcePanel* panel = m_sources->open(EditKind::Launch, m_launch);
    if (m_sources->indexOf(m_form) < 0) {
        m_sources->addTab(m_form, tr("Form"));
    }
    const std::string* edit = m_edits.find(m_launch);
    m_form->showLaunch(edit ? *edit : readSource(panel->path(), {}).value_or(""));
}

void KernelPage::survey()
{
    if (m_path != m_launch) {
        m_bar->offerKernels(kernelsDefinedIn(m_sources->find(m_path)->editor()->text().toStdString()), hasLaunch());
    }
    if (!hasLaunch()) {
        showSurvey(
            {.plan = Report{Text::tr("No launch yet"), Tone::Muted,
                 {{Text::tr("Next"),
                     Text::tr(
                         "Run drafts a launch from the kernel's signature. Then correct its sizes and values.")}}}});
        return;
    }
    showForm();
    m_surveying.start(
        [launch = m_launch, edits = m_edits.held().edits()](const Task&) { return surveyLaunch(launch, edits); },
        [this](LaunchSurvey found) { showSurvey(std::move(found)); });
}

void KernelPage::showSurvey(LaunchSurvey survey)
{
    // Further headers get their tab when a diagnostic leads to them.
    constexpr std::size_t mostHeaderTabs = 6;
    m_headers = std::move(survey.headers);
    for (const Path& source : survey.sources) {
        m_sources->open(EditKind::Source, source);
    }
    for (std::size_t index = 0; index < m_headers.size(); ++index) {
        if (index < mostHeaderTabs || m_edits.find(resolvedPath(m_headers[index]))) {
            m_sources->open(EditKind::Source, m_headers[index]);
        }
    }
    std::vector<Path> watched;
    std::ranges::transform(m_sources->panels(), std::back_inserter(watched), &SourcePanel::path);
    watch(watched);
    emit stateChanged();

    if (job().isRunning() || (m_showsResult && survey.plan)) {
        return;
    }
    m_showsResult = false;
    showDiagnostics(survey.plan ? survey.plan->problems : Problems{asProblem(survey.plan.error())});
    m_result->showResult(survey.plan ? std::move(*survey.plan) : failureReport(survey.plan.error()));
}

void KernelPage::start(Goal goal, const Path& saveFolder)
{
    banner()->hide();
    m_lastGoal = goal;
    LaunchOrder order = m_bar->order(goal);
    order.launch = m_launch;
    order.draftFrom = goal == Goal::Draft || !hasLaunch() ? m_path : Path();
    order.edits = m_edits.held().edits();
    order.saveFolder = saveFolder;
    job().start([order = std::move(order)](const Task& task) { return carryOut(order, task); },
        [this](LaunchOutcome outcome) { showOutcome(std::move(outcome)); });
}

void KernelPage::takeTensors(const Descriptor& descriptor)
{
    if (!hasLaunch()) {
        m_dueTensors = descriptor;
        start(Goal::Draft);
        return;
    }
    const auto text = readSource(m_launch, m_edits.held().edits()).and_then([&](const std::string& before) {
        return withTensors(before, descriptor.tensors, descriptor.outputs);
    });
    if (text) {
        m_edits.set(EditKind::Launch, m_launch, *text);
        m_sources->setCurrentWidget(m_form);
    }
    banner()->announce(text
            ? Text::tr("The launch now has the tensors of %1. Check its sizes and scalars.", descriptor.opType)
            : text.error().text(),
        text ? Tone::Plain : Tone::Bad);
}

void KernelPage::showOutcome(LaunchOutcome outcome)
{
    if (outcome.draft) {
        m_edits.set(EditKind::Launch, m_launch, *outcome.draft);
        survey();
        m_sources->setCurrentWidget(m_form);
    }
    if (const auto due = std::exchange(m_dueTensors, {}); due && outcome.draft) {
        takeTensors(*due);
    }
    m_showsResult = outcome.report || outcome.error;
    Problems problems = std::move(outcome.diagnostics);
    if (outcome.error) {
        showFailure(*outcome.error);
        if (!hasErrors(problems)) {
            problems.insert(problems.begin(), asProblem(*outcome.error));
        }
    } else if (outcome.report) {
        m_result->showResult(std::move(*outcome.report), outcome.output);
    }
    if (!outcome.written.empty()) {
        banner()->announce(
            Text::tr("Files written to %1: %2", outcome.written.front().parent_path(), outcome.written.size()),
            Tone::Good);
    }
    if (outcome.profile) {
        m_profile = std::move(outcome.profile);
        m_bar->offerProfile(true);
    }
    showDiagnostics(std::move(problems));
    if (m_lastGoal == Goal::Tune && !outcome.error) {
        emit tuningWanted(m_launch, m_bar->order(m_lastGoal).device.timeout);
    }
}

void KernelPage::showFailure(const Error& error)
{
    Report report = failureReport(error);
    const bool checking = m_lastGoal == Goal::Check || m_lastGoal == Goal::QuickCheck;
    if (checking && error.kind != ErrorKind::Build) {
        report.headline = Text::tr("The check could not finish");
    }
    m_result->showResult(std::move(report));
    if (error.place.line > 0) {
        reveal(error.place);
    }
    if (error.kind == ErrorKind::Crash && !checking) {
        banner()->announce(Text::tr("A checked run can name the line."), Tone::Warning, tr("Check It"),
            [this] { start(Goal::Check); });
    } else if (error.kind == ErrorKind::Timeout && m_lastGoal == Goal::Check) {
        banner()->announce(Text::tr("The first and the last work-group take far less time."), Tone::Warning,
            tr("Check Only Those"), [this] { start(Goal::QuickCheck); });
    }
}

void KernelPage::showDiagnostics(Problems diagnostics)
{
    m_sources->showDiagnostics(diagnostics);
    setProblems(std::move(diagnostics));
}

bool KernelPage::reveal(const Place& place)
{
    SourcePanel* panel = m_sources->find(place.path);
    if (!panel && std::ranges::count(m_headers, resolvedPath(place.path), resolvedPath) > 0) {
        panel = m_sources->open(EditKind::Source, place.path);
        m_sources->showDiagnostics(*problems());
    }
    if (panel) {
        m_sources->setCurrentWidget(panel);
        panel->editor()->goTo(place.line, place.column);
    }
    return panel != nullptr;
}

void KernelPage::startFind()
{
    if (m_sources->currentWidget() == m_form) {
        m_sources->setCurrentWidget(m_sources->find(m_launch));
    }
    qobject_cast<SourcePanel*>(m_sources->currentWidget())->startFind();
}

void KernelPage::saveProfileAs()
{
    const Profile profile = *m_profile;
    if (const auto path =
            askWhereToSave(this, tr("Save Profile"), m_launch.parent_path() / (profile.kernel + ".profile.json"))) {
        const auto saved = saveProfile(profile, *path);
        banner()->announce(saved ? Text::tr("Wrote %1", *path) : saved.error().text(), saved ? Tone::Good : Tone::Bad);
    }
}

} // namespace ks
