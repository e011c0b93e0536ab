#include "widgets/profiles/hotspots_page.h"

#include "core/os/file.h"
#include "core/text/qt_text.h"
#include "widgets/caches/cache_tabs.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/report_view.h"

#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>
#include <algorithm>

namespace ks {

struct HotspotsPage::Answer {
    documents::LoadedRuns loaded;
    documents::ProfileOutline outline;
    present::Report report;
};

HotspotsPage::HotspotsPage(Navigator& navigator, const HotspotsTab& tab)
    : Page(navigator, PageGroup::Traces, "profile")
    , m_request{.paths = tab.paths, .baseline = tab.baseline, .rank = tab.rank}
    , m_view(new ReportView(navigator))
    , m_rank(named("rank", new QComboBox))
    , m_wholeRun(named("wholeRun", new QPushButton(tr("Whole Run"))))
    , m_whatIf(named("replayShapes", new QPushButton(tr("Replay Shapes"))))
    , m_misses(named("explainMisses", new QPushButton(tr("Explain the Misses"))))
{
    auto* compare = named("compareWith", new QPushButton(tr("Compare")));
    compare->setMenu(makeCompareMenu());
    m_rank->setAccessibleName(tr("Rank"));
    m_rank->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_whatIf->setToolTip(
        tr("Replay the kernels' shapes through a cache, to try a capacity, padding or prebuilt entries"));
    m_view->putFiguresFirst();
    m_view->headline()->addWidget(m_wholeRun);
    for (QWidget* control : std::initializer_list<QWidget*>{m_rank, compare, m_whatIf, m_misses}) {
        m_view->addControl(control);
    }
    for (QWidget* control : std::initializer_list<QWidget*>{m_rank, m_wholeRun, m_whatIf, m_misses}) {
        control->hide();
    }
    body()->addWidget(m_view, 1);
    relayFocus(this, m_view);

    connect(m_view, &ReportView::rangeChosen, this, [this](std::optional<present::TimeRange> range) {
        m_request.range = range;
        ask();
    });
    connect(m_wholeRun, &QPushButton::clicked, m_view, &ReportView::clearRange);
    connect(m_rank, &QComboBox::currentIndexChanged, this, [this](int row) {
        m_request.rank = row > 0 ? std::optional<std::int64_t>(m_rank->currentData().toLongLong()) : std::nullopt;
        m_request.range.reset();
        discard(std::exchange(m_outline, {}));
        ask();
    });
    connect(m_misses, &QPushButton::clicked, this, [this] {
        this->navigator().openTab(CacheTab{{.traces = m_request.paths, .part = caches::SourcePart::Requests}});
    });
    connect(m_whatIf, &QPushButton::clicked, this,
        [this] { this->navigator().openTab(CacheTab{{.traces = m_request.paths, .options = {.simulate = true}}}); });
}

HotspotsPage::~HotspotsPage()
{
    discard(std::pair(std::move(m_loaded), std::move(m_outline)));
}

QMenu* HotspotsPage::makeCompareMenu()
{
    auto* menu = new QMenu(this);
    const auto add = [&](const char* name, const QString& text, auto askFor) {
        named(name, menu->addAction(text, this, [=, this] {
            if (const auto path = askFor(this, text, m_request.paths.front().parent())) {
                setBaseline(os::resolvedPath(*path));
            }
        }));
    };
    add("baselineFromFolder", tr("Compare with an Earlier Run's Folder…"), askForInputFolder);
    add("baselineFromFile", tr("Compare with an Earlier Run…"), askForInputFile);
    m_noBaseline = named("noBaseline", menu->addAction(tr("This Run Alone"), this, [this] { setBaseline({}); }));
    return menu;
}

void HotspotsPage::setBaseline(const Path& baseline)
{
    m_request.baseline = baseline;
    m_request.range.reset();
    discard(std::pair(std::exchange(m_loaded.baseline, {}), std::exchange(m_outline, {})));
    ask();
}

QString HotspotsPage::title() const
{
    const Path name = m_request.paths.front().fileName();
    return text::toQString(
        m_request.baseline.empty() ? Text::of(name) : Text::tr("%1 against %2", name, m_request.baseline.fileName()));
}

void HotspotsPage::reload()
{
    discard(std::pair(std::exchange(m_loaded, {}), std::exchange(m_outline, {})));
    m_request.range.reset();
    watch(tab().inputs());
    m_view->headline()->set(Text::tr("Reading…"), Severity::Note);
    ask();
}

void HotspotsPage::ask()
{
    banner()->hide();
    m_noBaseline->setEnabled(!m_request.baseline.empty());
    emit stateChanged();
    job().start(
        [request = m_request, loaded = m_loaded, known = m_outline](const Task& task) -> Result<Answer> {
            KS_TRY(result, documents::findHotspots(request, task, loaded));
            const documents::ProfileOutline outline = known ? *known : documents::outlineOf(result);
            return Answer{result.loaded, outline, documents::overviewOf(result, outline)};
        },
        [this](Result<Answer> answer) {
            if (answer) {
                showAnswer(std::move(*answer));
                return;
            }
            m_view->setReport({Text::tr("Nothing could be read"), Severity::Note});
            showError(answer.error());
        });
}

void HotspotsPage::showAnswer(Answer answer)
{
    m_loaded = std::move(answer.loaded);
    m_outline = std::move(answer.outline);
    listRanks();
    const auto* profile = std::get_if<profiles::Profile>(&*m_loaded.now);
    m_whatIf->setVisible(profile && std::ranges::any_of(profile->processes, &profiles::ProfiledProcess::hasShapes));
    const auto* log = std::get_if<std::shared_ptr<const profiles::OneDnnTimes>>(&*m_loaded.now);
    m_misses->setVisible(log && (*log)->hasCreations());
    m_wholeRun->setVisible(m_request.range.has_value());
    setProblems(std::move(answer.report.problems));
    m_view->setReport(std::move(answer.report));
}

void HotspotsPage::listRanks()
{
    const QSignalBlocker quiet(m_rank);
    m_rank->clear();
    m_rank->addItem(tr("All ranks"));
    for (const qlonglong rank : documents::ranksOf(*m_loaded.now)) {
        m_rank->addItem(tr("Rank %1").arg(rank), rank);
        if (rank == m_request.rank) {
            m_rank->setCurrentIndex(m_rank->count() - 1);
        }
    }
    m_rank->setVisible(m_rank->count() > 2 || m_request.rank);
}

} // namespace ks
