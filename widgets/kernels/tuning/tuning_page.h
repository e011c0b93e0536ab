#pragma once

#include "core/documents/output_guard.h"
#include "core/kernels/launch/armcl/tuner_table.h"
#include "core/kernels/tuning/tune.h"
#include "widgets/kernels/kernel_tabs.h"
#include "widgets/kernels/sources/edit_store.h"
#include "widgets/kernels/sources/editing_page.h"
#include "widgets/page_type.h"

#include <QTimer>

class QCheckBox;
class QMenu;
class QPushButton;
class QSpinBox;

namespace ks {

class DevicePicker;
class TimingControls;
class TuningView;

/// A search before it starts and as it runs, or saved results. Its exports are in tuning_page_exports.cpp.
class TuningPage : public EditingPage {
    Q_OBJECT

public:
    TuningPage(const PageParts& parts, TuneTab tab);

    QString title() const override;
    tabs::Tab tab() const override { return m_tab; }
    present::CommandLine command() const override;
    void reload() override;
    bool usesEdits() const override;
    bool launches() const override { return !m_tab.launch.empty(); }
    ReportMaker reportToExport() const override;

    void setTimeout(std::chrono::milliseconds timeout);
    /// Goes on from the results on the page where `kernels::resuming` says so.
    void start();
    /// Before any search: lists the space anew, for the launch as it is now.
    void showSpace();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeBar();
    QMenu* makeExportMenu();
    /// As the controls stand, before any results to resume are named.
    kernels::TuneRequest request() const;
    /// Whether the results came from a file, and no search could add to them.
    bool showsFinalResults() const;
    /// A copy of the results so far, for another thread.
    std::shared_ptr<const kernels::Tuning> snapshot() const;
    void take(kernels::Tuning tuning);
    void publish();
    void markIfStale();
    void updateButtons();
    /// The tuning's own, or else one that the user picks.
    std::optional<Path> chooseLaunch();
    /// By value: a dialog may run while results come in.
    void apply(kernels::Configuration configuration);
    std::optional<Path> askWhereToExport(const QString& title, documents::OutputKind kind, const char* name);
    void exportTunerFile(const Path& path, kernels::armcl::TunerHeader header);

    EditStore& m_edits;
    const DevicePicker& m_devices;
    KernelTools& m_tools;
    TuneTab m_tab;
    kernels::Tuning m_tuning;
    bool m_searching = false;
    bool m_readFromFile = false;
    bool m_stale = false;
    Job m_checking{this};
    Job m_listing{this};
    /// Drawing competes with a CPU device's timings, so results are shown in batches.
    QTimer m_redraw{this};
    TuningView* m_view;
    TimingControls* m_timing;
    QPushButton* m_start;
    QSpinBox* m_mostTrials;
    QSpinBox* m_mostSeconds;
    QCheckBox* m_spread;
    QPushButton* m_apply;
    QPushButton* m_export;
};

} // namespace ks
