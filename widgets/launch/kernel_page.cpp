#include "widgets/launch/kernel_page.h"

#include "core/base/strings.h"
#include "core/platform/qt_text.h"
#include "core/profile/profile_file.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/source_tabs.h"
#include "widgets/launch/device_picker.h"
#include "widgets/launch/result_view.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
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
    , m_devices(devices)
    , m_path(std::move(path))
    , m_launch(kind == EditKind::Launch ? m_path : Path(m_path).replace_extension(".launch.json"))
    , m_sources(new SourceTabs(edits))
    , m_result(new ResultView(navigator))
    , m_kernels(new QComboBox)
    , m_draft(new QPushButton(tr("Draft Launch")))
    , m_samples(new QSpinBox)
    , m_timeout(new QDoubleSpinBox)
{
    auto* splitter = new QSplitter;
    splitter->addWidget(m_sources);
    splitter->addWidget(m_result);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(12);
    splitter->setSizes({5200, 4800});
    body()->addLayout(makeBar());
    body()->addWidget(splitter, 1);
    m_sources->open(kind, m_path);

    m_pause.setSingleShot(true);
    m_pause.setInterval(400);
    connect(&m_pause, &QTimer::timeout, this, &KernelPage::survey);
    connect(m_sources, &SourceTabs::edited, this, [this] {
        m_pause.start();
        emit stateChanged();
    });
    connect(m_sources, &SourceTabs::announced, this,
        [this](const Text& text, Tone tone) { banner()->announce(text, tone); });
    connect(&job(), &Job::cancelled, this,
        [this] { banner()->announce(Text::tr("Cancelled. The kernel was stopped."), Tone::Warning); });
}

QLayout* KernelPage::makeBar()
{
    auto* bar = new QHBoxLayout;
    const auto addButton = [&](QPushButton* button, Goal goal) {
        connect(button, &QPushButton::clicked, this, [this, goal] { start(goal); });
        bar->addWidget(button);
    };
    const auto addField = [&](const QString& text, QWidget* field) {
        auto* label = new PlainLabel(text, Tone::Muted);
        label->setBuddy(field);
        bar->addSpacing(8);
        bar->addWidget(label);
        bar->addWidget(field);
    };
    addButton(new QPushButton(icon("run"), tr("Run")), Goal::Run);
    addButton(new QPushButton(icon("profile"), tr("Profile")), Goal::Profile);
    m_samples->setRange(0, maxSamples);
    m_samples->setSpecialValueText(tr("auto"));
    m_samples->setToolTip(tr("Auto stops when the median is known to 2%, or after 10 seconds"));
    m_timeout->setRange(0.1, 86400);
    m_timeout->setDecimals(1);
    m_timeout->setValue(defaultLaunchTimeout.count());
    m_timeout->setSuffix(tr(" s"));
    addField(tr("Samples"), m_samples);
    addField(tr("Time limit"), m_timeout);
    bar->addStretch();
    bar->addWidget(m_kernels);
    bar->addWidget(m_draft);
    m_draft->setMenu(new QMenu(m_draft));
    m_kernels->setAccessibleName(tr("Kernel"));
    m_kernels->setVisible(false);
    m_draft->setToolTip(tr("Write the launch anew from the kernel's signature"));
    m_draft->setVisible(m_path != m_launch);

    auto* save = new QPushButton(tr("Save"));
    save->setMenu(new QMenu(save));
    save->menu()->addAction(tr("Run and Save Buffers as .npy…"), this, [this] {
        if (const auto folder = askForFolder(this, tr("Save Buffers Into"), m_launch.parent_path())) {
            start(Goal::Run, *folder);
        }
    });
    m_saveProfile = save->menu()->addAction(tr("Save Profile…"), this, &KernelPage::saveProfileAs);
    m_saveProfile->setEnabled(false);
    bar->addWidget(save);
    return bar;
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
    if (!hasLaunch()) {
        return {"new", m_path, "--kernel", m_kernels->currentText().toStdString()};
    }
    std::vector<std::string> words{m_lastGoal == Goal::Profile ? "profile" : "run", m_launch};
    if (m_devices.current()) {
        words.insert(words.end(), {"--device", m_devices.choice()});
    }
    if (m_lastGoal == Goal::Profile && m_samples->value() > 0) {
        words.insert(words.end(), {"--samples", std::to_string(m_samples->value())});
    }
    if (m_timeout->value() != defaultLaunchTimeout.count()) {
        words.insert(words.end(), {"--timeout", shortest(m_timeout->value())});
    }
    return words;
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

void KernelPage::listDrafts()
{
    m_draft->menu()->clear();
    // A kernel that a macro defines is known only after the build.
    for (int index = 0; index < std::max(m_kernels->count(), 1); ++index) {
        const QString text =
            m_kernels->count() > 0 ? tr("Draft Launch of %1").arg(m_kernels->itemText(index)) : tr("Draft Launch");
        m_draft->menu()->addAction(text, this, [this, index] {
            m_kernels->setCurrentIndex(index);
            start(Goal::Draft);
        });
    }
}

void KernelPage::survey()
{
    if (m_path != m_launch) {
        const QString chosen = m_kernels->currentText();
        m_kernels->clear();
        for (const std::string& name : kernelsDefinedIn(m_sources->find(m_path)->editor()->text().toStdString())) {
            m_kernels->addItem(toQString(name));
        }
        m_kernels->setCurrentText(chosen);
        // Once there is a launch, that names the kernel.
        m_kernels->setVisible(m_kernels->count() > 1 && !hasLaunch());
        listDrafts();
    }
    if (!hasLaunch()) {
        showSurvey(
            {.plan = Report{Text::tr("No launch yet"), Tone::Muted,
                 {{Text::tr("Next"),
                     Text::tr(
                         "Run drafts a launch from the kernel's signature. Then correct its sizes and values.")}}}});
        return;
    }
    m_sources->open(EditKind::Launch, m_launch);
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
    showDiagnostics(survey.plan ? Problems() : Problems{asProblem(survey.plan.error())});
    m_result->showMessage(survey.plan ? std::move(*survey.plan) : failureReport(survey.plan.error()));
}

void KernelPage::start(Goal goal, const Path& saveFolder)
{
    banner()->hide();
    m_lastGoal = goal;
    LaunchOrder order{goal, m_launch, goal == Goal::Draft || !hasLaunch() ? m_path : Path(),
        m_kernels->currentText().toStdString(), m_edits.held().edits(),
        {m_devices.choice(), std::chrono::milliseconds(std::lround(m_timeout->value() * 1000))},
        m_samples->value() > 0 ? std::optional<std::uint64_t>(m_samples->value()) : std::nullopt, saveFolder};
    job().start([order = std::move(order)](const Task& task) { return carryOut(order, task); },
        [this, saveFolder](LaunchOutcome outcome) { showOutcome(std::move(outcome), saveFolder); });
}

void KernelPage::showOutcome(LaunchOutcome outcome, const Path& saveFolder)
{
    if (outcome.draft) {
        m_edits.set(EditKind::Launch, m_launch, *outcome.draft);
        m_sources->setCurrentWidget(m_sources->open(EditKind::Launch, m_launch));
        survey();
    }
    m_showsResult = outcome.run || outcome.error;
    Problems problems = std::move(outcome.diagnostics);
    if (outcome.error) {
        m_result->showMessage(failureReport(*outcome.error));
        if (!hasErrors(problems)) {
            problems.insert(problems.begin(), asProblem(*outcome.error));
        }
        if (outcome.error->place.line > 0) {
            reveal(outcome.error->place);
        }
    } else if (outcome.run) {
        std::ranges::move(m_result->showRun(outcome.run, outcome.profile), std::back_inserter(problems));
        if (!saveFolder.empty()) {
            banner()->announce(
                Text::tr("Files written to %1: %2", saveFolder, outcome.run->launch.buffers.size()), Tone::Good);
        }
    }
    m_saveProfile->setEnabled(m_result->profile().has_value());
    showDiagnostics(std::move(problems));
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
    qobject_cast<SourcePanel*>(m_sources->currentWidget())->startFind();
}

void KernelPage::saveProfileAs()
{
    const Profile profile = *m_result->profile();
    if (const auto path =
            askWhereToSave(this, tr("Save Profile"), m_launch.parent_path() / (profile.kernel + ".profile.json"))) {
        const auto saved = saveProfile(profile, *path);
        banner()->announce(saved ? Text::tr("Wrote %1", *path) : saved.error().text(), saved ? Tone::Good : Tone::Bad);
    }
}

} // namespace ks
