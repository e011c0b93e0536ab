#pragma once

#include "core/kernels/tuning/tuning_map.h"
#include "core/present/report.h"
#include "widgets/common/job.h"
#include "widgets/common/navigator.h"

#include <QSplitter>

class QComboBox;

namespace ks {

class HeatMapView;
class PlotView;
class ReportView;

/// A tuning's verdict and tables, beside its heat map and its progress.
class TuningView : public QSplitter {
    Q_OBJECT

public:
    explicit TuningView(Navigator& navigator);

    /// It is worded in the background.
    void setTuning(std::shared_ptr<const kernels::Tuning> tuning);
    void showMessage(present::Report report);
    void setStale(bool stale);
    const present::HeatMap& map() const;

signals:
    void applyWanted(const ks::kernels::Configuration& configuration);
    void pointChosen(const ks::Text& description, const ks::kernels::Configuration& configuration);

private:
    void refresh();
    void present(present::Report report, kernels::TuningMap map);

    std::shared_ptr<const kernels::Tuning> m_tuning;
    std::vector<std::optional<kernels::Configuration>> m_points;
    /// The user's choice, which a tuning may not have yet.
    std::string m_wantedAcross;
    std::string m_wantedDown;
    Job m_wording{this};
    ReportView* m_report;
    HeatMapView* m_map;
    PlotView* m_progress;
    QComboBox* m_across;
    QComboBox* m_down;
};

} // namespace ks
