#include "widgets/kernels/tuning/tuning_page.h"

#include "core/kernels/tuning/apply.h"
#include "core/kernels/tuning/preview.h"
#include "core/kernels/tuning/resume.h"
#include "core/kernels/tuning/saved_results.h"
#include "core/kernels/tuning/tuning_report.h"
#include "core/text/qt_text.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/theme.h"
#include "widgets/common/wrapping_layout.h"
#include "widgets/kernels/launch/device_picker.h"
#include "widgets/kernels/launch/reference_consent.h"
#include "widgets/kernels/launch/timing_controls.h"
#include "widgets/kernels/tuning/tuning_view.h"
#include "widgets/save_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace ks {
namespace {

/// An observer for the search's threads, which hands each event on to `observer` on the window's thread.
kernels::TuningObserver postedThrough(const JobTask& task, const kernels::TuningObserver& observer)
{
    return {
        .started =
            [&](const kernels::Tuning& tuning) { task.post([tell = observer.started, tuning] { tell(tuning); }); },
        .tried = [&](const kernels::Trial& trial) { task.post([tell = observer.tried, trial] { tell(trial); }); },
    };
}

} // namespace

TuningPage::TuningPage(const PageParts& parts, TuneTab tab)
    : EditingPage(parts.workbench, PageGroup::Kernels, "tune")
    , m_edits(parts.edits)
    , m_devices(parts.devices)
    , m_tools(parts.kernelTools)
    , m_tab(std::move(tab))
    , m_view(new TuningView(parts.workbench))
    , m_timing(new TimingControls(m_devices, tr("Auto takes 3 to 25 of each configuration, by its speed")))
    , m_start(named("startTuning", new QPushButton))
    , m_mostTrials(named("maxConfigs", new QSpinBox))
    , m_mostSeconds(named("maxSeconds", new QSpinBox))
    , m_spread(named("spreadTuning", new QCheckBox))
    , m_apply(named("applyBest", new QPushButton(tr("Apply Best"))))
    , m_export(named("exportTuning", new QPushButton(tr("Export"))))
{
    body()->addLayout(makeBar());
    body()->addWidget(m_view, 1);
    relayFocus(this, [this]() -> QWidget* { return m_tab.results.empty() ? static_cast<QWidget*>(m_start) : m_view; });
    connect(&m_devices, &DevicePicker::devicesChanged, this, &TuningPage::updateButtons);
    connect(&m_devices, &DevicePicker::chosen, this, &TuningPage::showSpace);
    m_redraw.setSingleShot(true);
    m_redraw.setInterval(700);
    connect(&m_redraw, &QTimer::timeout, this, &TuningPage::publish);
    connect(&job(), &Job::changed, this, [this] {
        if (m_searching && !job().isRunning()) {
            m_searching = false;
            updateButtons();
        }
    });
    connect(&job(), &Job::cancelled, this, [this] {
        banner()->announce(Text::tr("Stopped. The results so far are saved."), Severity::None);
        publish();
    });
    connect(m_view, &TuningView::applyWanted, this, &TuningPage::apply);
    connect(m_view, &TuningView::pointChosen, this,
        [this](const Text& description, const kernels::Configuration& configuration) {
            banner()->announce(
                description, Severity::None, tr("Apply This"), [this, configuration] { apply(configuration); });
        });
    updateButtons();
}

QLayout* TuningPage::makeBar()
{
    auto* bar = new WrappingLayout;
    bar->addWidget(m_start);
    connect(m_start, &QPushButton::clicked, this, [this] {
        if (m_searching) {
            job().cancel();
        } else {
            start();
        }
    });
    for (QSpinBox* budget : {m_mostTrials, m_mostSeconds}) {
        budget->setRange(0, 999'999);
        budget->setToolTip(tr("With a budget, the search is guided by the results so far"));
    }
    m_mostTrials->setSpecialValueText(tr("all"));
    m_mostSeconds->setSpecialValueText(tr("any time"));
    m_mostSeconds->setSuffix(tr(" s"));
    auto* budgets = new QHBoxLayout;
    addField(budgets, tr("Try"), m_mostTrials);
    addField(budgets, tr("within"), m_mostSeconds);
    auto* budgetFields = new QWidget;
    budgets->setContentsMargins({});
    budgetFields->setLayout(budgets);
    bar->addWidget(budgetFields);
    bar->addWidget(m_timing);
    bar->addWidget(m_spread);
    m_spread->setToolTip(tr("Spread the search over every listed device of this model and driver"));
    bar->addStretch();
    bar->addWidget(m_apply);
    bar->addWidget(m_export);
    m_apply->setToolTip(tr("Put the best configuration into the launch, as an edit"));
    connect(m_apply, &QPushButton::clicked, this, [this] { apply(kernels::bestOf(m_tuning)->configuration); });

    m_export->setMenu(makeExportMenu());
    return bar;
}

QString TuningPage::title() const
{
    return m_tab.launch.empty() ? text::toQString(m_tab.results.fileName())
                                : text::toQString(Text::tr("Tuning %1", m_tab.launch.fileName()));
}

kernels::TuneRequest TuningPage::request() const
{
    kernels::TuneRequest wanted{
        .launch = m_tab.launch,
        .overrides = {.edits = m_edits.held().edits()},
        .device = m_timing->device(),
        .samples = m_timing->samples(),
        .perturbing = m_timing->perturbing(),
    };
    wanted.reference = allowedReferenceOf(m_tab.launch, wanted.overrides.edits, m_tools);
    if (m_mostTrials->value() > 0) {
        wanted.mostTrials = m_mostTrials->value();
    }
    if (m_mostSeconds->value() > 0) {
        wanted.mostTime = std::chrono::seconds(m_mostSeconds->value());
    }
    if (m_spread->isChecked() && !m_spread->isHidden()) {
        std::ranges::unique_copy(m_devices.hostsOfSameModel(), std::back_inserter(wanted.spreadHosts));
    }
    return wanted;
}

bool TuningPage::showsFinalResults() const
{
    return m_tab.launch.empty() || (m_readFromFile && !kernels::canResume(m_tuning));
}

present::CommandLine TuningPage::command() const
{
    if (showsFinalResults()) {
        return kernels::commandLine(kernels::SavedTuningRequest{m_tab.results});
    }
    return kernels::commandLine(kernels::withResultsOf(request(), m_tuning));
}

bool TuningPage::usesEdits() const
{
    return !showsFinalResults() && !m_edits.held().edits().empty();
}

void TuningPage::setTimeout(std::chrono::milliseconds timeout)
{
    m_timing->setTimeout(timeout);
}

void TuningPage::reload()
{
    if (m_searching) {
        return;
    }
    banner()->hide();
    m_view->showMessage({m_tab.results.empty() ? Text::tr("Not tuned yet") : Text::tr("Reading…"), Severity::Note});
    if (m_tab.results.empty()) {
        showSpace();
        return;
    }
    job().start([wanted = kernels::SavedTuningRequest{m_tab.results}](
                    const Task& task) { return kernels::openTuning(wanted, task); },
        [this](Result<kernels::Tuning> tuning) {
            if (tuning) {
                m_readFromFile = true;
                take(std::move(*tuning));
            } else {
                m_view->showMessage({Text::tr("Nothing could be read"), Severity::Note});
                showError(tuning.error());
            }
        });
}

void TuningPage::showSpace()
{
    if (m_searching || !m_tab.results.empty() || m_tab.launch.empty()) {
        return;
    }
    m_listing.start(
        [wanted = request()](const Task& task) {
            return kernels::previewSpace(wanted, task).map([](const kernels::SpacePreview& space) {
                return kernels::report(space);
            });
        },
        [this](Result<present::Report> space) {
            if (space) {
                setProblems({});
                space->facts.push_back(
                    {Text::tr("To change it"), Text::tr("fill in Tuning space, at the end of the launch's form")});
                m_view->showMessage(std::move(*space));
                offerReference(*banner(), m_tab.launch, m_edits.held().edits(), m_tools, [this] { start(); });
            } else {
                m_view->showMessage({Text::tr("The space cannot be listed"), Severity::Note});
                showError(space.error());
            }
        });
}

void TuningPage::start()
{
    if (m_searching) {
        return;
    }
    m_listing.cancel();
    const kernels::TuningObserver observer{
        .started =
            [this](const kernels::Tuning& tuning) {
                m_readFromFile = false;
                take(tuning);
            },
        .tried =
            [this](const kernels::Trial& trial) {
                m_tuning.trials.push_back(trial);
                m_tuning.finalists.clear();
                if (!m_redraw.isActive()) {
                    m_redraw.start();
                }
            },
    };
    banner()->hide();
    job().start(
        [wanted = request(), shown = snapshot(), observer](const JobTask& task) {
            return kernels::tune(kernels::resuming(wanted, *shown), task, postedThrough(task, observer));
        },
        [this](Result<kernels::Tuning> tuning) {
            if (tuning) {
                take(std::move(*tuning));
            } else {
                publish();
                showError(tuning.error());
            }
        });
    m_searching = true;
    updateButtons();
}

void TuningPage::take(kernels::Tuning tuning)
{
    discard(std::exchange(m_tuning, std::move(tuning)));
    m_tab = {m_tuning.launch, m_tuning.file};
    setProblems(m_tuning.problems);
    emit stateChanged();
    publish();
    markIfStale();
}

void TuningPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    markIfStale();
    showSpace();
}

void TuningPage::markIfStale()
{
    if (!m_view->tuning()) {
        return;
    }
    m_checking.start([tuning = m_view->tuning(), edits = m_edits.held().edits()](
                         const Task&) { return kernels::isStale(*tuning, {.edits = edits}); },
        [this](bool stale) {
            m_stale = stale;
            m_view->setStale(stale);
            updateButtons();
        });
}

std::shared_ptr<const kernels::Tuning> TuningPage::snapshot() const
{
    return std::make_shared<const kernels::Tuning>(m_tuning);
}

void TuningPage::publish()
{
    m_redraw.stop();
    m_view->setTuning(snapshot());
    updateButtons();
}

void TuningPage::updateButtons()
{
    if (m_searching) {
        m_start->setText(tr("Stop"));
    } else if (kernels::canResume(m_tuning) && !m_stale) {
        m_start->setText(tr("Resume"));
    } else {
        m_start->setText(tr("Start Tuning"));
    }
    m_start->setIcon(icon(m_searching ? "close" : "tune"));
    const std::size_t deviceCount = m_devices.hostsOfSameModel().size();
    m_spread->setText(text::toQString(Text::tr("On all %1 devices", deviceCount)));
    m_spread->setVisible(deviceCount > 1);
    for (QWidget* control : std::initializer_list<QWidget*>{m_mostTrials, m_mostSeconds, m_timing, m_spread}) {
        control->setEnabled(!m_searching && !m_tab.launch.empty());
    }
    m_start->setEnabled(!m_tab.launch.empty());
    m_apply->setEnabled(kernels::bestOf(m_tuning) != nullptr);
    m_export->setEnabled(!m_tuning.trials.empty());
}

std::optional<Path> TuningPage::chooseLaunch()
{
    if (!m_tab.launch.empty()) {
        return m_tab.launch;
    }
    return askForFile(this, tr("The Launch That These Results Are For"), m_tab.results.parent());
}

void TuningPage::apply(kernels::Configuration configuration)
{
    const auto launch = chooseLaunch();
    if (!launch) {
        return;
    }
    const Text described = kernels::configurationText(configuration);
    const auto applied = kernels::applyConfiguration({
        .tuning = snapshot(),
        .configuration = std::move(configuration),
        .launch = *launch,
        .overrides = {.edits = m_edits.held().edits()},
    });
    if (!applied) {
        banner()->announce(applied.error());
        return;
    }
    setProblems(applied->warnings);
    const workspace::Workspace before = m_edits.held();
    m_edits.set(EditKind::Launch, os::resolvedPath(*launch), applied->text);
    addUndoStepFrom(m_edits, before);
    banner()->announce(Text::tr("%1 now has %2, as an edit in the workspace.", launch->fileName(), described),
        problems()->empty() ? Severity::Success : Severity::Warning, tr("Show Launch"),
        [this, launch] { navigator().openLocation({*launch}); });
}

} // namespace ks
