#pragma once

#include "widgets/common/report_view.h"
#include "widgets/launch/launch_work.h"

namespace ks {

class PlotView;
class TextView;

/// A launch's plan, then its run or its profile.
class ResultView : public ReportView {
    Q_OBJECT

public:
    explicit ResultView(Navigator& navigator, QWidget* parent = nullptr);

    /// Words alone, with no result under them.
    void showMessage(Report report);
    /// Returns what is wrong with the output.
    Problems showRun(const std::shared_ptr<const RunResult>& run, const std::optional<Profile>& profile);
    void showProfile(const Profile& profile);
    const std::optional<Profile>& profile() const { return m_profile; }

private:
    void showHistogram(const std::optional<Profile>& profile);

    PlotView* m_histogram;
    TextView* m_output;
    std::optional<Profile> m_profile;
};

} // namespace ks
