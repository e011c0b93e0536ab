#pragma once

#include "core/documents/output_guard.h"
#include "core/kernels/tuning/tuning.h"
#include "widgets/common/page.h"
#include "widgets/kernels/sources/edit_store.h"

#include <QTimer>

class QCheckBox;
class QMenu;
class QPushButton;
class QSpinBox;

namespace ks {

class DevicePicker;
class TimingControls;
class TuningView;

/// A search as it runs, or saved results.
class TuningPage : public Page {
    Q_OBJECT

public:
    TuningPage(Navigator& navigator, EditStore& edits, const DevicePicker& devices, workspace::TuneTab tab);

    QString title() const override;
    workspace::Tab tab() const override { return m_tab; }
    std::vector<std::string> command() const override;
    void reload() override;
    bool usesEdits() const override;

    void setTimeout(std::chrono::milliseconds timeout);
    /// Goes on from the results on the page, unless they are complete.
    void start();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeBar();
    QMenu* makeExportMenu();
    bool canResume() const;
    void take(kernels::Tuning tuning);
    void publish();
    void markIfStale();
    void updateButtons();
    /// The tuning's own, or else one that the user picks.
    std::optional<Path> chooseLaunch();
    /// By value: a dialog may run while results come in.
    void apply(kernels::Configuration configuration);
    std::optional<Path> askWhereToExport(const QString& title, documents::OutputKind kind, const char* name);
    Result<> storeLocalSize(const Path& path, bool withHeader);

    /// The machines to spread over, if the user wants that.
    std::vector<std::string> spread() const;

    EditStore& m_edits;
    const DevicePicker& m_devices;
    workspace::TuneTab m_tab;
    kernels::Tuning m_tuning;
    bool m_searching = false;
    Job m_checking{this};
    /// Drawing competes with a CPU device's timings, so results are shown in batches.
    QTimer m_pause{this};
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
