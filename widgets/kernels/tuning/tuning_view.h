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

    /// Its report and figures are made in the background.
    void setTuning(std::shared_ptr<const kernels::Tuning> tuning);
    /// Null before the first.
    const std::shared_ptr<const kernels::Tuning>& tuning() const { return m_tuning; }
    void showMessage(present::Report report);
    void setStale(bool stale);
    const present::HeatMap& map() const;

signals:
    void applyWanted(const ks::kernels::Configuration& configuration);
    void pointChosen(const ks::Text& description, const ks::kernels::Configuration& configuration);

private:
    struct Contents {
        present::Report report;
        kernels::TuningMap map;
        present::Plot progress;
    };

    void refresh();
    void showContents(Contents contents);

    std::shared_ptr<const kernels::Tuning> m_tuning;
    std::vector<std::optional<kernels::Configuration>> m_points;
    /// The user's choice, which a tuning may not have yet.
    std::string m_wantedAcross;
    std::string m_wantedDown;
    Job m_preparing{this};
    ReportView* m_report;
    QWidget* m_figures;
    HeatMapView* m_map;
    PlotView* m_progress;
    QComboBox* m_across;
    QComboBox* m_down;
};

} // namespace ks
