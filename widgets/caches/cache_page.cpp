#include "widgets/caches/cache_page.h"

#include "core/caches/explain/explanation_summary.h"
#include "core/caches/fixes/fix_text.h"
#include "core/caches/fixes/suggestion_export.h"
#include "core/caches/importers/onednn_importer.h"
#include "core/profiles/logs/inspect_log.h"
#include "core/text/qt_text.h"
#include "widgets/caches/cache_controls.h"
#include "widgets/caches/fix_actions.h"
#include "widgets/caches/log_excerpt.h"
#include "widgets/caches/what_if_dialog.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/plot_view.h"
#include "widgets/common/report_view.h"
#include "widgets/common/table_panel.h"
#include "widgets/profiles/profile_tabs.h"
#include "widgets/save_dialog.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace ks {
namespace {

/// Not every what-if sets the recorded outcomes aside: a partition capacity alone changes only their causes.
Text whatIfNotice(present::Evidence evidence)
{
    switch (evidence) {
    case present::Evidence::Recorded:
    case present::Evidence::Inferred:
        return Text::tr(
            "Trying a what-if; the hits and misses are still those of the recording, unless Simulate is on");
    case present::Evidence::Simulated: break;
    }
    return Text::tr("Trying a what-if; the figures are simulated");
}

} // namespace

struct CachePage::Answer {
    caches::ExplainResult result;
    present::Report report;
    caches::CachePlots plots;
};

CachePage::CachePage(Navigator& navigator, caches::ExplainRequest request)
    : Page(navigator, PageGroup::Traces, "list")
    , m_request(std::move(request))
    , m_controls(new CacheControls)
    , m_whatIf(named("whatIf", new QPushButton(tr("What If…"))))
    , m_hotspots(named("showHotspots", new QPushButton(tr("Hotspots"))))
    , m_view(new ReportView(navigator))
    , m_plots(named("plots", new QWidget))
    , m_missesPlot(named("missesPlot", new PlotView(navigator)))
    , m_capacityPlot(named("capacityPlot", new PlotView(navigator)))
    , m_sizesPlot(named("sizesPlot", new PlotView(navigator)))

{
    connect(m_whatIf, &QPushButton::clicked, this, &CachePage::askWhatIf);
    m_view->addControl(m_controls);
    m_view->addControl(m_whatIf);
    m_view->addControl(m_hotspots);
    m_hotspots->setToolTip(tr("Show where the time of this log's executions went"));
    m_hotspots->hide();
    connect(
        m_hotspots, &QPushButton::clicked, this, [this] { this->navigator().openTab(HotspotsTab{m_request.traces}); });
    auto* sources = named("traceSources", new QPushButton(tr("Sources")));
    sources->setMenu(makeSourceMenu());
    m_view->headline()->addWidget(sources);
    auto* exports = named("export", new QPushButton(tr("Export")));
    exports->setMenu(makeExportMenu());
    m_view->headline()->addWidget(exports);
    auto* row = new QHBoxLayout(m_plots);
    row->setContentsMargins({});
    for (PlotView* plot : {m_missesPlot, m_capacityPlot, m_sizesPlot}) {
        row->addWidget(plot, 1);
    }
    m_view->addView(m_plots, tr("Plots"));
    m_log = new LogExcerpt(*m_view, *banner());
    body()->addWidget(m_view, 1);
    relayFocus(this, m_view);

    m_controls->setOptions(m_request.options);
    connect(m_controls, &CacheControls::edited, this, [this] { setOptions(m_controls->options()); });
}

CachePage::~CachePage()
{
    discard(std::move(m_result));
}

QMenu* CachePage::makeSourceMenu()
{
    auto* menu = new QMenu(this);
    const auto add = [&](const char* name, const QString& text, auto askFor,
                         const std::function<void(const Path&)>& take) {
        named(name, menu->addAction(text, this, [=, this] {
            if (const auto path = askFor(this, text, m_request.traces.front().parent())) {
                take(os::resolvedPath(*path));
                reload();
            }
        }));
    };
    add("appendTrace", tr("Append a Trace…"), askForInputFile,
        [this](const Path& path) { m_request.traces.push_back(path); });
    add("entriesFromFile", tr("Start with Entries from a File…"), askForInputFile,
        [this](const Path& path) { m_request.entries.push_back(path); });
    add("entriesFromFolder", tr("Start with Entries from a Folder…"), askForInputFolder,
        [this](const Path& path) { m_request.entries.push_back(path); });
    add("baselineFromFile", tr("Compare with an Earlier Run…"), askForInputFile,
        [this](const Path& path) { m_request.baseline = path; });
    add("baselineFromFolder", tr("Compare with an Earlier Run's Folder…"), askForInputFolder,
        [this](const Path& path) { m_request.baseline = path; });
    named("onlyFirstTrace", menu->addAction(tr("Only the First Trace"), this, [this] {
        m_request = {.traces = {m_request.traces.front()}, .options = m_request.options, .part = m_request.part};
        reload();
    }));
    m_allLines = named("allLines",
        menu->addAction(tr("All Lines of the Log"), this, [this] { navigator().openTab(LogTab{m_request.traces}); }));
    m_allLines->setVisible(false);
    return menu;
}

QMenu* CachePage::makeExportMenu()
{
    auto* menu = new QMenu(this);
    named("exportHtml", menu->addAction(tr("Report as HTML…"), this, [this] {
        exportHtml(m_keepPaths->isChecked() ? present::HomePaths::Keep : present::HomePaths::Hide);
    }));
    named("exportEntries",
        menu->addAction(tr("Suggested Entries as JSON Lines…"), this, [this] { exportSuggestions("entries.jsonl"); }));
    named("exportSingleOps", menu->addAction(tr("Suggested Entries for atc --singleop…"), this, [this] {
        exportSuggestions("singleop.json");
    }));
    menu->addSeparator();
    m_keepPaths = named("keepPaths", menu->addAction(tr("Keep Home-Folder Paths")));
    m_keepPaths->setCheckable(true);
    return menu;
}

QString CachePage::title() const
{
    const Path& first = m_request.traces.front();
    return text::toQString(os::isFolder(first) || first.extension() == ".om"
            ? Text::tr("Misses of %1", first.fileName())
            : Text::of(first.fileName()));
}

present::CommandLine CachePage::command() const
{
    return caches::commandLine(m_request);
}

bool CachePage::holdsResults() const
{
    return m_fixActions && m_fixActions->hasVerified();
}

void CachePage::reload()
{
    banner()->hide();
    discard(std::exchange(m_result, {}));
    std::vector<Path> watched = m_request.traces;
    watched.insert(watched.end(), m_request.entries.begin(), m_request.entries.end());
    watch(watched);
    m_view->headline()->set(Text::tr("Reading…"), Severity::Note);
    ask();
}

void CachePage::setOptions(const caches::ExplainOptions& options)
{
    const auto adopting = [this](const caches::ExplainOptions& chosen) {
        return [this, chosen] {
            banner()->hide();
            m_beforeWhatIf.reset();
            m_request.options = chosen;
            m_controls->setOptions(chosen);
            ask();
            return true;
        };
    };
    addUndoStep(adopting(m_request.options), adopting(options));
    adopting(options)();
}

void CachePage::ask()
{
    emit stateChanged();
    const caches::LoadedTraces loaded = m_result ? caches::loadedBy(*m_result) : caches::LoadedTraces();
    job().start(
        [request = m_request, loaded](const Task& task) -> Result<Answer> {
            KS_TRY(result, caches::explain(request, task, loaded));
            const auto* replay = std::get_if<caches::ReplayResult>(&result);
            return replay ? Answer{result, caches::reportWithoutPlots(*replay), caches::plotsOf(*replay->explanation)}
                          : Answer{result, caches::report(result)};
        },
        [this](Result<Answer> answer) {
            if (answer) {
                showAnswer(std::move(*answer));
            } else {
                showFailure(answer.error());
            }
        });
}

const caches::ReplayResult* CachePage::replayed() const
{
    return m_result ? std::get_if<caches::ReplayResult>(&*m_result) : nullptr;
}

void CachePage::showFailure(const Error& error)
{
    m_view->headline()->set(Text::tr("Nothing could be replayed"), Severity::Note);
    showError(error);
    if (error.reason.empty() || m_request != caches::ExplainRequest{m_request.traces}) {
        return;
    }
    if (error.reason == caches::onlyExecutionsReason) {
        navigator().replace(*this, HotspotsTab{m_request.traces});
        return;
    }
    // A CANN log that says nothing of a cache still has its lines, and may have a fault.
    job().start([logs = m_request.traces](
                    const Task& task) { return profiles::inspectLog({.paths = logs, .keepsLines = false}, task); },
        [this](const Result<profiles::InspectedLog>& log) {
            if (log) {
                navigator().replace(
                    *this, log->summary.hasFault ? tabs::Tab(FaultsTab{{m_request.traces}}) : LogTab{m_request.traces});
            }
        });
}

void CachePage::showPlots(caches::CachePlots plots)
{
    m_plotting.cancel();
    m_view->setViewShown(m_plots, plots.missesOverTime || plots.hitRateByCapacity || plots.sizeHistogram);
    const auto showIn = [](PlotView* view, std::optional<present::Plot>& plot) {
        view->setVisible(plot.has_value());
        view->setPlot(std::move(plot).value_or(present::Plot()));
    };
    showIn(m_missesPlot, plots.missesOverTime);
    showIn(m_capacityPlot, plots.hitRateByCapacity);
    showIn(m_sizesPlot, plots.sizeHistogram);
}

void CachePage::showAnswer(Answer answer)
{
    discard(std::exchange(m_result, std::move(answer.result)));
    if (const auto before = std::exchange(m_beforeWhatIf, {}); before && replayed()) {
        offerToGoBack(whatIfNotice(replayed()->explanation->replay.evidence), Severity::None, *before);
    }
    const caches::Trace& trace = *caches::loadedBy(*m_result).trace;
    const bool isOfCompiles = std::holds_alternative<caches::CompileResult>(*m_result);
    m_controls->setVisible(!trace.events.empty() && !isOfCompiles);
    m_hotspots->setVisible(!trace.executionMs.empty());
    m_controls->offerCapacity(!replayed() || caches::showsCapacity(*replayed()->explanation));
    m_whatIf->setVisible(replayed() != nullptr);
    const auto isLogged = [](const caches::RecordedProcess& process) { return process.pid && !process.profiled; };
    m_allLines->setVisible(
        trace.cacheType().loadsThroughAtc || std::ranges::any_of(trace.records->processes, isLogged));
    setProblems(std::move(answer.report.problems));
    m_view->setReport(std::move(answer.report));
    showPlots(std::move(answer.plots));
    if (!m_fixActions) {
        connectTables();
    }
    m_fixActions->setFixes(m_request, caches::applicableFixesOf(*m_result));
    offerOtherPart();
    if (const auto location = std::exchange(m_wantedLocation, {})) {
        reveal(*location);
    }
}

void CachePage::offerOtherPart()
{
    if (const auto other = caches::otherPartOf(*m_result); other && m_request.options == caches::ExplainOptions()) {
        banner()->announce(caches::otherPartText(*other), Severity::None, tr("Explain Those"),
            [this, other] { navigator().openTab(CacheTab{{.traces = m_request.traces, .part = other}}); });
    }
}

void CachePage::connectTables()
{
    TablePanel* causes = m_view->panel(caches::causeTableName);
    connect(causes, &TablePanel::selectionChanged, this, [this, causes] {
        if (const present::RowOrder rows = causes->selectedRows(1); !rows.empty() && replayed()) {
            m_plotting.start([explanation = replayed()->explanation, cause = rows[0]](
                                 const Task&) { return caches::sizeHistogram(*explanation, cause); },
                [this](present::Plot plot) { m_sizesPlot->setPlot(std::move(plot)); });
        }
    });
    TablePanel* fixes = m_view->panel(caches::fixTableName);
    auto* action = named("tryFix", new QAction(tr("Try It"), this));
    const auto offer = [this, action, fixes] {
        action->setVisible(replayed() != nullptr);
        action->setEnabled(replayed() && fixes->table().rows > 0);
    };
    offer();
    fixes->addRowAction(action);
    connect(fixes, &TablePanel::selectionChanged, action, offer);
    connect(fixes, &TablePanel::rowActivated, this, &CachePage::tryFix);
    connect(action, &QAction::triggered, this,
        [this, fixes] { tryFix(fixes->selectedRows(1).empty() ? 0 : fixes->selectedRows(1)[0]); });
    m_fixActions = new FixActions(*this, *m_view, *fixes);
}

void CachePage::tryFix(std::size_t index)
{
    if (!replayed() || index >= replayed()->explanation->fixes.size()) {
        return;
    }
    const auto explanation = replayed()->explanation;
    const caches::Fix& fix = explanation->fixes[index];
    setOptions(fix.options);
    m_view->showView(m_view->panel(caches::causeTableName));
    const Text trying =
        Text::tr("Trying: %1; %2", caches::fixText(*explanation, fix), caches::gainText(*explanation, fix));
    offerToGoBack(fix.unexplained > 0 ? Text::tr("%1, and missing from the figures below", trying) : trying,
        caches::severityOf(*explanation, fix), explanation->options);
}

void CachePage::askWhatIf()
{
    if (!replayed()) {
        return;
    }
    const auto explanation = replayed()->explanation;
    WhatIfDialog dialog(*explanation, this);
    if (dialog.exec() == QDialog::Accepted && dialog.options() != explanation->options) {
        setOptions(dialog.options());
        m_beforeWhatIf = explanation->options;
    }
}

void CachePage::offerToGoBack(const Text& notice, Severity severity, const caches::ExplainOptions& before)
{
    banner()->announce(notice, severity, tr("Go Back"), [this, before] { setOptions(before); });
}

bool CachePage::reveal(const SourceLocation& location)
{
    const bool ours = m_result ? std::ranges::count(caches::loadedBy(*m_result).trace->files, location.path) > 0
                               : location.path == m_request.traces.front();
    if (!ours || location.line == 0) {
        return false;
    }
    if (!m_result && job().isRunning()) {
        m_wantedLocation = location;
        return true;
    }
    m_log->showLinesAround(location);
    return true;
}

void CachePage::exportSuggestions(const char* suggestedName)
{
    if (!m_result) {
        return;
    }
    // The dialog runs events, and a reload meanwhile drops the page's own result.
    const caches::ExplainResult result = *m_result;
    const caches::ExplainRequest request = m_request;
    const auto path =
        askWhereToSave(this, tr("Export Suggested Entries"), documents::OutputKind::Suggestions, suggestedName);
    if (!path) {
        return;
    }
    startSideJob(
        this,
        [result, request, path](const Task& task) -> Result<caches::SuggestionExport> {
            if (const auto* replay = std::get_if<caches::ReplayResult>(&result)) {
                return caches::saveSuggestions(*replay, *path, task);
            }
            KS_TRY(replay, caches::explainByReplay(request, task, caches::loadedBy(result)));
            return caches::saveSuggestions(replay, *path, task);
        },
        [this, path](const Result<caches::SuggestionExport>& exported) {
            if (!exported) {
                banner()->announce(exported.error());
            } else if (exported->warnings.empty()) {
                banner()->announce(caches::exportText(*exported, *path), Severity::Success);
            } else {
                banner()->announce(
                    Text::tr("%1; %2", caches::exportText(*exported, *path), exported->warnings.front().message),
                    Severity::Warning);
                setProblems(exported->warnings);
            }
        });
}

Page::ReportMaker CachePage::reportToExport() const
{
    if (!m_result) {
        return Page::reportToExport();
    }
    return [result = *m_result] { return caches::report(result); };
}

} // namespace ks
