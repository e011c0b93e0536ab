#include "widgets/kernels/tuning/tuning_page.h"

#include "core/kernels/launch/armcl/tuner_table.h"
#include "core/kernels/tuning/t4.h"
#include "core/kernels/tuning/tuning_file.h"
#include "core/kernels/tuning/tuning_report.h"
#include "core/os/output_file.h"
#include "core/present/html_page.h"
#include "core/text/qt_text.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/kernels/launch/device_picker.h"
#include "widgets/kernels/launch/timing_controls.h"
#include "widgets/kernels/tuning/tuning_view.h"
#include "widgets/kernels/tuning/tuning_work.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace ks {

TuningPage::TuningPage(Navigator& navigator, EditStore& edits, const DevicePicker& devices, workspace::TuneTab tab)
    : Page(navigator, PageGroup::Kernels, "tune")
    , m_edits(edits)
    , m_devices(devices)
    , m_tab(std::move(tab))
    , m_view(new TuningView(navigator))
    , m_timing(new TimingControls(devices, tr("Auto takes 3 to 25 of each configuration, by its speed")))
    , m_start(new QPushButton)
    , m_mostTrials(new QSpinBox)
    , m_mostSeconds(new QSpinBox)
    , m_spread(new QCheckBox)
    , m_apply(new QPushButton(tr("Apply Best")))
    , m_export(new QPushButton(tr("Export")))
{
    body()->addLayout(makeBar());
    body()->addWidget(m_view, 1);
    relayFocus(this, m_view);
    connect(&devices, &DevicePicker::devicesChanged, this, &TuningPage::updateButtons);
    m_pause.setSingleShot(true);
    m_pause.setInterval(700);
    connect(&m_pause, &QTimer::timeout, this, &TuningPage::publish);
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
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_start);
    connect(m_start, &QPushButton::clicked, this, [this] { m_searching ? job().cancel() : start(); });
    for (QSpinBox* budget : {m_mostTrials, m_mostSeconds}) {
        budget->setRange(0, 999'999);
        budget->setToolTip(tr("With a budget, the search is guided by the results so far"));
    }
    m_mostTrials->setSpecialValueText(tr("all"));
    m_mostSeconds->setSpecialValueText(tr("any time"));
    m_mostSeconds->setSuffix(tr(" s"));
    addField(bar, tr("Try"), m_mostTrials);
    addField(bar, tr("within"), m_mostSeconds);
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

QMenu* TuningPage::makeExportMenu()
{
    auto* menu = new QMenu(m_export);
    const auto add = [&](const QString& text, documents::OutputKind kind, const char* name,
                         const std::function<void(const Path&)>& save) {
        menu->addAction(text + "…", this, [this, text, kind, name, save] {
            if (const auto path = askWhereToExport(text, kind, name)) {
                save(*path);
            }
        });
    };
    add(tr("Results"), documents::OutputKind::Tuning, "tuning.json", [this](const Path& path) {
        write(path, [tuning = m_tuning, path](const Task&) { return kernels::saveTuning(tuning, path); });
    });
    add(tr("T4 Results"), documents::OutputKind::T4, "results_T4.json", [this](const Path& path) {
        write(path, [tuning = m_tuning, path](const Task&) { return kernels::saveT4(tuning, path); });
    });
    add(tr("ACL Tuner File"), documents::OutputKind::TunerTable, "acl_tuner.csv",
        [this](const Path& path) { announceWritten(path, storeLocalSize(path, true)); });
    add(tr("ACL Tuner File, Before 21.02"), documents::OutputKind::TunerTable, "acl_tuner.csv",
        [this](const Path& path) { announceWritten(path, storeLocalSize(path, false)); });
    add(tr("HTML Report"), documents::OutputKind::Page, "tuning.html", [this](const Path& path) {
        write(path,
            [tuning = std::make_shared<const kernels::Tuning>(m_tuning), map = m_view->map(),
                name = title().toStdString(), path](const Task&) {
                present::Report report = kernels::tuningReport(tuning);
                report.maps = {map};
                return os::saveFile(path, present::htmlPage({{name, std::move(report)}}, present::HomePaths::Hide));
            });
    });
    return menu;
}

QString TuningPage::title() const
{
    return m_tab.launch.empty() ? text::toQString(m_tab.results.fileName())
                                : text::toQString(Text::tr("Tuning %1", m_tab.launch.fileName()));
}

std::vector<std::string> TuningPage::command() const
{
    if (m_tab.launch.empty()) {
        return {"tune", m_tab.results.utf8()};
    }
    std::vector<std::string> words{"tune", m_tab.launch.utf8()};
    if (!m_tab.results.empty()) {
        words.insert(words.end(), {"-o", m_tab.results.utf8()});
    }
    for (const auto& [flag, budget] :
        {std::pair("--max-configs", m_mostTrials), std::pair("--max-seconds", m_mostSeconds)}) {
        if (budget->value() > 0) {
            words.insert(words.end(), {flag, std::to_string(budget->value())});
        }
    }
    for (const std::string& host : spread()) {
        words.insert(words.end(), {"--spread", host.empty() ? "local" : host});
    }
    m_timing->extend(words, true);
    m_timing->extendVerdict(words);
    return words;
}

std::vector<std::string> TuningPage::spread() const
{
    std::vector<std::string> hosts =
        m_spread->isChecked() && !m_spread->isHidden() ? m_devices.hostsOfAlike() : std::vector<std::string>();
    hosts.erase(std::ranges::unique(hosts).begin(), hosts.end());
    return hosts;
}

bool TuningPage::usesEdits() const
{
    return !m_tab.launch.empty() && !m_edits.held().edits().empty();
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
        return;
    }
    job().start([path = m_tab.results](const Task&) { return kernels::loadTuning(path); },
        [this](Result<kernels::Tuning> tuning) {
            if (tuning) {
                take(std::move(*tuning));
            } else {
                m_view->showMessage({Text::tr("Nothing could be read"), Severity::Note});
                showError(tuning.error());
            }
        });
}

bool TuningPage::canResume() const
{
    // Merged shards may hold every result, and still lack the timing of the fastest side by side.
    const auto contends = [](const kernels::Trial& trial) {
        return trial.status == kernels::TrialStatus::Ok && !trial.dropped;
    };
    const bool unsettled = m_tuning.finalists.empty() && std::ranges::count_if(m_tuning.trials, contends) > 1;
    const bool lacksResults =
        m_tuning.trials.size() < m_tuning.spaceSize || std::ranges::any_of(m_tuning.trials, &kernels::Trial::killed);
    return !m_tuning.file.empty() && (!m_tuning.finished || lacksResults || unsettled);
}

void TuningPage::start()
{
    if (m_searching) {
        return;
    }
    TuningOrder order{m_tab.launch, m_edits.held().edits(), {m_timing->device(), m_timing->samples()}, m_tuning.digest};
    order.options.file = canResume() ? m_tuning.file : Path();
    order.options.spread = spread();
    order.options.perturbing = m_timing->perturbing();
    if (m_mostTrials->value() > 0) {
        order.options.mostTrials = m_mostTrials->value();
    }
    if (m_mostSeconds->value() > 0) {
        order.options.mostTime = std::chrono::seconds(m_mostSeconds->value());
    }
    const TuningWatcher watcher{[this](const kernels::Tuning& tuning) { take(tuning); },
        [this](const kernels::Trial& trial) {
            m_tuning.trials.push_back(trial);
            m_tuning.finalists.clear();
            if (!m_pause.isActive()) {
                m_pause.start();
            }
        }};
    banner()->hide();
    job().start([order = std::move(order), watcher](const JobTask& task) { return carryOut(order, watcher, task); },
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
}

void TuningPage::markIfStale()
{
    if (m_tuning.digest.empty() || m_tuning.launch.empty()) {
        return;
    }
    m_checking.start(
        [launch = m_tuning.launch, digest = m_tuning.digest, edits = m_edits.held().edits()](const Task&) {
            // Results from another machine may have no launch here.
            const auto planner = kernels::LaunchPlanner::open(launch, {edits});
            return planner && planner->digest() != digest;
        },
        [this](bool stale) { m_view->setStale(stale); });
}

void TuningPage::publish()
{
    m_pause.stop();
    m_view->setTuning(std::make_shared<const kernels::Tuning>(m_tuning));
    updateButtons();
}

void TuningPage::updateButtons()
{
    m_start->setText(m_searching ? tr("Stop") : canResume() ? tr("Resume") : tr("Tune"));
    m_start->setIcon(icon(m_searching ? "close" : "tune"));
    const std::size_t alike = m_devices.hostsOfAlike().size();
    m_spread->setText(text::toQString(Text::tr("On all %1 devices", alike)));
    m_spread->setVisible(alike > 1);
    for (QWidget* control : std::initializer_list<QWidget*>{m_mostTrials, m_mostSeconds, m_timing, m_spread}) {
        control->setEnabled(!m_searching && !m_tab.launch.empty());
    }
    m_start->setEnabled(!m_tab.launch.empty());
    m_apply->setEnabled(kernels::bestOf(m_tuning) != nullptr);
    m_export->setEnabled(!m_tuning.trials.empty());
}

std::optional<Path> TuningPage::chooseLaunch()
{
    return m_tab.launch.empty() ? askForFile(this, tr("The Launch That These Results Are For"), m_tab.results.parent())
                                : m_tab.launch;
}

void TuningPage::apply(kernels::Configuration configuration)
{
    const auto launch = chooseLaunch();
    if (!launch) {
        return;
    }
    const Text described = kernels::configurationText(configuration);
    const auto text = kernels::readSource(*launch, m_edits.held().edits()).and_then([&](const std::string& before) {
        return inFile(kernels::applyConfiguration(before, m_tuning, std::move(configuration)), *launch);
    });
    if (!text) {
        banner()->announce(text.error());
        return;
    }
    setProblems(kernels::checkResultsFit(m_tuning, *launch, {m_edits.held().edits()}));
    m_edits.set(EditKind::Launch, os::resolvedPath(*launch), *text);
    banner()->announce(Text::tr("%1 now has %2, as an edit in the workspace.", launch->fileName(), described),
        problems()->empty() ? Severity::Success : Severity::Warning, tr("Show Launch"),
        [this, launch] { navigator().openLocation({*launch}); });
}

std::optional<Path> TuningPage::askWhereToExport(const QString& title, documents::OutputKind kind, const char* name)
{
    // The tuner file that the launch takes its local size from may get its row.
    const Path tunerFile =
        kernels::readLaunchFile(m_tab.launch, m_edits.held().edits()).value_or(kernels::LaunchFile()).localFrom;
    const Path suggested = (m_tab.launch.empty() ? m_tab.results : m_tab.launch).parent() / name;
    return askWhereToSave(this, title, kind, suggested, kind == documents::OutputKind::TunerTable ? tunerFile : Path());
}

Result<> TuningPage::storeLocalSize(const Path& path, bool withHeader)
{
    const auto chosen = chooseLaunch();
    const kernels::Trial* best = kernels::bestOf(m_tuning);
    if (!best || !chosen) {
        return best ? cancelled() : badInput(Text::tr("No configuration works"));
    }
    KS_TRY(file, kernels::readLaunchFile(*chosen, m_edits.held().edits()));
    return kernels::armcl::storeInTunerTable(path, file.configId, kernels::localSizeOf(best->configuration, 3),
        withHeader ? kernels::armcl::TunerHeader::With : kernels::armcl::TunerHeader::Without)
        .map([this](Problems warnings) { setProblems(std::move(warnings)); });
}

} // namespace ks
