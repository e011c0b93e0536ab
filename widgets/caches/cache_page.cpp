#include "widgets/caches/cache_page.h"

#include "core/caches/explain/cache_plots.h"
#include "core/caches/explain/explanation_report.h"
#include "core/caches/explain/explanation_summary.h"
#include "core/caches/fixes/fix_text.h"
#include "core/caches/fixes/padding/padded_pool.h"
#include "core/caches/fixes/suggestion_export.h"
#include "core/caches/importers/trace_loader.h"
#include "core/os/output_file.h"
#include "core/present/html_page.h"
#include "core/text/qt_text.h"
#include "widgets/caches/cache_controls.h"
#include "widgets/caches/what_if_dialog.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/plot_view.h"
#include "widgets/common/report_view.h"
#include "widgets/common/table_panel.h"
#include "widgets/common/text_view.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>

namespace ks {

struct CachePage::Answer {
    caches::CacheStudy study;
    present::Report report;
};

CachePage::CachePage(Navigator& navigator, caches::CacheQuestion question)
    : Page(navigator, PageGroup::Traces, "list")
    , m_question(std::move(question))
    , m_controls(new CacheControls)
    , m_view(new ReportView(navigator))
    , m_plots{new PlotView(navigator), new PlotView(navigator), new PlotView(navigator)}
    , m_log(new TextView)
{
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_controls);
    auto* whatIf = new QPushButton(tr("What If…"));
    connect(whatIf, &QPushButton::clicked, this, &CachePage::askWhatIf);
    bar->addWidget(whatIf);
    bar->addStretch();
    for (const auto& [text, menu] :
        {std::pair(tr("Sources"), makeSourceMenu()), std::pair(tr("Export"), makeExportMenu())}) {
        auto* button = new QPushButton(text);
        button->setMenu(menu);
        bar->addWidget(button);
    }
    auto* plots = new QWidget;
    auto* row = new QHBoxLayout(plots);
    row->setContentsMargins({});
    for (PlotView* plot : m_plots) {
        row->addWidget(plot, 1);
    }
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_view);
    splitter->addWidget(plots);
    splitter->setSizes({6900, 3100});
    m_view->addView(m_log, tr("Log"));
    body()->addLayout(bar);
    body()->addWidget(splitter, 1);
    relayFocus(this, m_view);

    m_controls->setOptions(m_question.options);
    connect(m_controls, &CacheControls::edited, this, [this] { setOptions(m_controls->options()); });
}

CachePage::~CachePage()
{
    discard(std::move(m_study));
}

QMenu* CachePage::makeSourceMenu()
{
    auto* menu = new QMenu(this);
    const auto add = [&](const QString& text, auto askFor, const std::function<void(const Path&)>& take) {
        menu->addAction(text, this, [=, this] {
            if (const auto path = askFor(this, text, m_question.traces.front().parent())) {
                take(os::resolvedPath(*path));
                reload();
            }
        });
    };
    add(tr("Append a Trace…"), askForFile, [this](const Path& path) { m_question.traces.push_back(path); });
    add(tr("Start with Entries from a File…"), askForFile,
        [this](const Path& path) { m_question.entries.push_back(path); });
    add(tr("Start with Entries from a Folder…"), askForFolder,
        [this](const Path& path) { m_question.entries.push_back(path); });
    add(tr("Compare with an Earlier Run…"), askForFile, [this](const Path& path) { m_question.baseline = path; });
    add(tr("Compare with an Earlier Run's Folder…"), askForFolder,
        [this](const Path& path) { m_question.baseline = path; });
    menu->addAction(tr("Only the First Trace"), this, [this] {
        m_question = {{m_question.traces.front()}, {}, {}, m_question.options};
        reload();
    });
    return menu;
}

QMenu* CachePage::makeExportMenu()
{
    auto* menu = new QMenu(this);
    menu->addAction(tr("Report as HTML…"), this, &CachePage::exportPage);
    menu->addAction(tr("Suggested Entries as JSON Lines…"), this, [this] { exportSuggestions("entries.jsonl"); });
    menu->addAction(tr("Suggested Entries for atc --singleop…"), this, [this] { exportSuggestions("singleop.json"); });
    menu->addSeparator();
    m_keepPaths = menu->addAction(tr("Keep Home-Folder Paths"));
    m_keepPaths->setCheckable(true);
    return menu;
}

QString CachePage::title() const
{
    const Path& first = m_question.traces.front();
    return text::toQString(os::isFolder(first) || first.extension() == ".om"
            ? Text::tr("Misses of %1", first.fileName())
            : Text::of(first.fileName()));
}

std::vector<std::string> CachePage::command() const
{
    const caches::ExplainOptions& options = m_question.options;
    std::vector<std::string> words{"explain"};
    std::ranges::transform(m_question.traces, std::back_inserter(words), &Path::utf8);
    const auto add = [&](const char* flag, const std::string& value) {
        if (!value.empty()) {
            words.insert(words.end(), {flag, value});
        }
    };
    for (const Path& path : m_question.entries) {
        add("--entries", path.utf8());
    }
    add("--baseline", m_question.baseline.utf8());
    add("--rules", options.rules ? std::string(caches::nameOf(*options.rules)) : "");
    add("--capacity", options.capacity ? std::to_string(*options.capacity) : "");
    add("--partition-capacity", options.partitionCapacity ? std::to_string(*options.partitionCapacity) : "");
    add("--aging", options.aging ? caches::nameOf(*options.aging) : "");
    add("--pad",
        !options.padding                             ? ""
            : options.padding == caches::powersOfTwo ? "pow2"
                                                     : std::to_string(*options.padding));
    for (const std::string& size : options.padSizes) {
        add("--pad-size", size);
    }
    for (const auto& [set, flag] : {std::pair(options.frozen, "--frozen"), std::pair(options.simulate, "--simulate"),
             std::pair(options.withRanges, "--with-ranges")}) {
        words.insert(words.end(), set ? 1 : 0, flag);
    }
    return words;
}

void CachePage::reload()
{
    banner()->hide();
    discard(std::exchange(m_study, {}));
    std::vector<Path> watched = m_question.traces;
    watched.insert(watched.end(), m_question.entries.begin(), m_question.entries.end());
    watch(watched);
    m_view->headline()->set(Text::tr("Reading…"), Severity::Note);
    ask();
}

void CachePage::setOptions(const caches::ExplainOptions& options)
{
    banner()->hide();
    m_question.options = options;
    m_controls->setOptions(options);
    ask();
}

void CachePage::ask()
{
    emit stateChanged();
    job().start(
        [question = m_question, known = caches::CacheStudy{m_study.trace, m_study.baselineTrace}](
            const Task& task) -> Result<Answer> {
            KS_TRY(study, caches::studyCache(question, known, task));
            return Answer{study, caches::explanationReport(study.explanation, study.baseline)};
        },
        [this](Result<Answer> answer) {
            if (answer) {
                present(std::move(*answer));
            } else {
                m_view->headline()->set(Text::tr("Nothing could be replayed"), Severity::Note);
                showError(answer.error());
            }
        });
}

void CachePage::present(Answer answer)
{
    m_plotting.cancel();
    discard(std::exchange(m_study, std::move(answer.study)));
    // The plot of sizes comes last, and stays in the last view, since it follows the selected cause.
    const std::vector<present::Plot>& plots = answer.report.plots;
    const std::size_t unused = m_plots.size() - plots.size();
    for (std::size_t index = 0; index < m_plots.size(); ++index) {
        m_plots.at(index)->setVisible(index >= unused);
        m_plots.at(index)->setPlot(index >= unused ? plots[index - unused] : present::Plot());
    }
    m_plots.front()->parentWidget()->setVisible(!plots.empty());
    m_controls->offerCapacity(caches::showsCapacity(*m_study.explanation));
    setProblems(std::move(answer.report.problems));
    m_view->setReport(std::move(answer.report));
    if (!std::exchange(m_tablesConnected, true)) {
        connectTables();
    }
    if (const auto location = std::exchange(m_wantedLocation, {})) {
        reveal(*location);
    }
}

void CachePage::connectTables()
{
    TablePanel* causes = m_view->panel("causes");
    connect(causes, &TablePanel::selectionChanged, this, [this, causes] {
        if (const present::RowOrder rows = causes->selectedRows(1); !rows.empty() && m_study.explanation) {
            m_plotting.start([explanation = m_study.explanation, cause = rows[0]](
                                 const Task&) { return caches::spreadOfSizes(*explanation, cause); },
                [this](present::Plot plot) { m_plots.back()->setPlot(std::move(plot)); });
        }
    });
    TablePanel* fixes = m_view->panel("cures");
    auto* action = new QAction(tr("Try It"), this);
    const auto offer = [action, fixes] { action->setEnabled(fixes->table().rows > 0); };
    offer();
    fixes->addRowAction(action);
    connect(fixes, &TablePanel::selectionChanged, action, offer);
    connect(fixes, &TablePanel::rowActivated, this, &CachePage::tryFix);
    connect(action, &QAction::triggered, this,
        [this, fixes] { tryFix(fixes->selectedRows(1).empty() ? 0 : fixes->selectedRows(1)[0]); });
}

void CachePage::tryFix(std::size_t index)
{
    const auto explanation = m_study.explanation;
    if (!explanation || index >= explanation->fixes.size()) {
        return;
    }
    const caches::Fix& fix = explanation->fixes[index];
    setOptions(fix.options);
    m_view->showView(m_view->panel("causes"));
    const Text trying =
        Text::tr("Trying: %1; %2", caches::fixText(*explanation, fix), caches::gainText(*explanation, fix));
    banner()->announce(fix.unexplained > 0 ? Text::tr("%1, and missing from the figures below", trying) : trying,
        caches::toneOf(*explanation, fix), tr("Go Back"),
        [this, before = explanation->options] { setOptions(before); });
}

void CachePage::askWhatIf()
{
    const auto explanation = m_study.explanation;
    if (!explanation) {
        return;
    }
    WhatIfDialog dialog(*explanation, this);
    if (dialog.exec() == QDialog::Accepted && dialog.options() != explanation->options) {
        setOptions(dialog.options());
        banner()->announce(Text::tr("Trying a what-if; the figures are simulated"), Severity::None, tr("Go Back"),
            [this, before = explanation->options] { setOptions(before); });
    }
}

bool CachePage::reveal(const SourceLocation& location)
{
    const bool ours = m_study.trace ? std::ranges::count(m_study.trace->files, location.path) > 0
                                    : location.path == m_question.traces.front();
    if (!ours || location.line == 0) {
        return false;
    }
    if (!m_study.trace && job().isRunning()) {
        m_wantedLocation = location;
        return true;
    }
    m_showingLog.start([location](const Task& task) { return caches::linesAround(location, task); },
        [this](const Result<std::pair<std::string, std::uint64_t>>& excerpt) {
            if (!excerpt) {
                banner()->announce(excerpt.error());
                return;
            }
            m_view->showView(m_log);
            m_log->setText(excerpt->first);
            m_log->showLine(excerpt->second);
        });
    return true;
}

void CachePage::exportSuggestions(const char* suggestedName)
{
    const caches::CacheStudy study = m_study;
    const auto path = study.explanation
        ? askWhereToSave(this, tr("Export Suggested Entries"), documents::OutputKind::Suggestions, suggestedName)
        : std::nullopt;
    if (!path) {
        return;
    }
    startSideJob(
        this, [study, path](const Task& task) { return caches::saveSuggestions(study, *path, task); },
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

void CachePage::exportPage()
{
    const caches::CacheStudy study = m_study;
    const auto path = study.explanation
        ? askWhereToSave(this, tr("Export Report"), documents::OutputKind::Page, "report.html")
        : std::nullopt;
    if (!path) {
        return;
    }
    write(*path,
        [study, path, name = m_question.traces.front().utf8(),
            paths = m_keepPaths->isChecked() ? present::HomePaths::Keep : present::HomePaths::Hide](const Task&) {
            return caches::refuseToOverwrite(study, *path).and_then([&] {
                return os::saveFile(*path,
                    present::htmlPage({{name, caches::explanationReport(study.explanation, study.baseline)}}, paths));
            });
        });
}

} // namespace ks
