#include "widgets/launch/result_view.h"

#include "core/platform/text_codec.h"
#include "core/report/launch_report.h"
#include "core/report/units.h"
#include "widgets/common/plot_view.h"
#include "widgets/common/table_panel.h"
#include "widgets/common/text_view.h"

namespace ks {

ResultView::ResultView(Navigator& navigator, QWidget* parent)
    : ReportView(navigator, parent)
    , m_histogram(new PlotView(navigator))
    , m_output(new TextView)
{
    addView(m_histogram, tr("Histogram"), true);
    addView(m_output, tr("Kernel output"));
}

void ResultView::showMessage(Report report)
{
    setReport(std::move(report));
    setViewShown(m_output, false);
    showHistogram(std::nullopt);
}

Problems ResultView::showRun(const std::shared_ptr<const RunResult>& run, const std::optional<Profile>& profile)
{
    Report report = runReport(run);
    Problems problems = report.problems;
    report.tables.push_back(valueTable(run));
    if (profile) {
        Report timed = profileReport(*profile);
        timed.tables.insert(timed.tables.begin(), report.tables.begin(), report.tables.end());
        // For orientation only: two medians taken at different times are no fair test.
        if (m_profile && m_profile->sourceDigest != profile->sourceDigest && m_profile->device == profile->device) {
            timed.facts.push_back({Text::tr("Before the edit"),
                Text::tr("median %1", durationText(spreadOf(m_profile->samplesNs).median))});
        }
        report = std::move(timed);
    }
    setReport(std::move(report));
    m_output->setText(run->ran.output
        + (run->ran.outputCut ? "\n" + translated(Text::tr("the kernel's output is cut at 1 MiB")) : ""));
    setViewShown(m_output, !run->ran.output.empty());
    showHistogram(profile);
    if (!profile || !run->passed()) {
        showView(panel("buffers"));
    }
    return problems;
}

void ResultView::showProfile(const Profile& profile)
{
    setReport(profileReport(profile));
    showHistogram(profile);
}

void ResultView::showHistogram(const std::optional<Profile>& profile)
{
    setViewShown(m_histogram, profile.has_value());
    if (profile) {
        m_profile = profile;
        m_histogram->setPlot(profileReport(*profile).plots.front());
        showView(m_histogram);
    }
}

} // namespace ks
