#pragma once

#include "core/kernels/capture/record_program.h"
#include "core/present/report.h"
#include "widgets/common/page.h"
#include "widgets/kernels/kernel_tabs.h"

#include <QTimer>

class QPushButton;

namespace ks {

class EditStore;

class ReportView;
class TextView;

/// A program while it is recorded, and its kernels by cost afterwards.
class CapturePage : public Page {
    Q_OBJECT

public:
    CapturePage(Navigator& navigator, const EditStore& edits, Path folder);

    QString title() const override;
    tabs::Tab tab() const override { return CaptureTab{m_folder}; }
    present::CommandLine command() const override;
    bool usesEdits() const override;
    void reload() override;

    void record(kernels::CaptureRequest request);

signals:
    void recordingWanted(const ks::kernels::CaptureRequest& request);

private:
    struct Loaded {
        std::shared_ptr<const kernels::Capture> capture;
        present::Report report;

        std::string output;
        kernels::Frameworks logged;
    };

    static Result<Loaded> prepare(Result<kernels::Capture> capture);
    void take(Result<Loaded> loaded);
    void showProgress();
    void updateButtons();
    void captureAgain();
    void exportChromeTrace();
    void showRange(std::optional<present::TimeRange> range);

    const EditStore& m_edits;
    Path m_folder;
    std::shared_ptr<const kernels::Capture> m_capture;
    /// Set only while the program runs.
    std::optional<kernels::CaptureRequest> m_recording;
    /// Those whose logs it holds.
    kernels::Frameworks m_logged;
    std::string m_outputSoFar;
    std::stop_source m_stopProgram;
    std::optional<present::TimeRange> m_range;
    Job m_narrowing{this};
    QTimer m_watching{this};
    QPushButton* m_wholeRun;
    ReportView* m_view;

    TextView* m_output;
    QPushButton* m_stop;
    QPushButton* m_hottest;
    QPushButton* m_explain;
    QPushButton* m_misses;
    QPushButton* m_hotspots;
    QPushButton* m_compare;
    QPushButton* m_again;
    QPushButton* m_export;
};

} // namespace ks
