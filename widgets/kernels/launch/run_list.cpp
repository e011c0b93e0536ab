#include "widgets/kernels/launch/run_list.h"

#include "core/text/qt_text.h"
#include "widgets/common/job.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

namespace ks {

RunList::RunList(ResultView& view)
    : m_view(view)
{
    setObjectName("runs");
    setAccessibleName(tr("Runs"));
    setDocumentMode(true);
    setExpanding(false);
    setUsesScrollButtons(true);
    setIconSize({14, 14});
    addTab(tr("Plan"));
    connect(this, &QTabBar::currentChanged, this, &RunList::showChosen);
}

RunList::~RunList()
{
    discard(std::move(m_runs));
}

void RunList::setPlan(ShownResult plan)
{
    m_plan = std::move(plan);
    m_plan.keepsLastingView = true;
    if (showsPlan()) {
        showChosen();
    }
}

void RunList::showPlan()
{
    setCurrentIndex(0);
}

int RunList::followingTab() const
{
    const auto run = std::ranges::find_if(m_runs, [](const KeptRun& each) { return each.shown.followsEditor; });
    return run != m_runs.end() ? static_cast<int>(run - m_runs.begin()) + 1 : 0;
}

void RunList::refresh(KeptRun run)
{
    const int tab = followingTab();
    if (tab == 0) {
        return;
    }
    discard(std::exchange(m_runs[static_cast<std::size_t>(tab) - 1], std::move(run)));
    label();
    if (tab == currentIndex()) {
        showChosen();
    }
}

const KeptRun* RunList::chosenRun() const
{
    return showsPlan() ? nullptr : &m_runs[static_cast<std::size_t>(currentIndex()) - 1];
}

bool RunList::showsStaleRun() const
{
    return chosenRun() && isStale(*chosenRun());
}

void RunList::amend(std::size_t number, const std::function<void(ShownResult&)>& change)
{
    change(m_runs.at(number - 1).shown);
    if (number == chosenNumber()) {
        showChosen();
    }
}

void RunList::add(KeptRun run)
{
    if (const int tab = followingTab(); tab > 0 && run.shown.followsEditor) {
        refresh(std::move(run));
        setCurrentIndex(tab);
        return;
    }
    {
        const QSignalBlocker quiet(this);
        if (m_runs.size() >= runsWithValues) {
            if (present::Report& old = m_runs[m_runs.size() - runsWithValues].shown.report; !old.buffers.empty()) {
                discard(std::pair(std::exchange(old.buffers, {}), std::exchange(old.tables, {})));
                old.maps.clear();
            }
        }
        m_runs.push_back(std::move(run));
        addTab({});
        label();
        setCurrentIndex(count() - 1);
    }
    showChosen();
}

void RunList::retitleLatest(const Text& headline)
{
    m_runs.back().shown.report.headline = headline;
    label();
    showChosen();
}

void RunList::setPresentTexts(std::string digest)
{
    m_presentTexts = std::move(digest);
    label();
    m_view.setStale(showsStaleRun());
}

bool RunList::isStale(const KeptRun& run) const
{
    return !run.textsDigest.empty() && !m_presentTexts.empty() && run.textsDigest != m_presentTexts;
}

void RunList::label()
{
    for (int tab = 1; const KeptRun& run : m_runs) {
        const Text name = Text::tr("#%1 %2", tab, run.name);
        setTabText(tab, text::toQString(isStale(run) ? Text::tr("%1, stale", name) : name));
        setTabIcon(tab, severityIcon(run.shown.report.severity));
        setTabToolTip(tab, plainToolTip(text::toQString(run.shown.report.headline)));
        ++tab;
    }
}

void RunList::showChosen()
{
    const KeptRun* run = chosenRun();
    m_view.setStale(showsStaleRun());
    m_view.showResult(run ? run->shown : m_plan);
}

} // namespace ks
