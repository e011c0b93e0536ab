#pragma once

#include "core/documents/output_guard.h"
#include "core/kernels/capture/recording.h"
#include "core/present/report.h"
#include "widgets/common/page.h"

class QPushButton;

namespace ks {

class EditStore;
class PlotView;
class ReportView;
class TextView;

/// A program while it is recorded, and its kernels by cost afterwards.
class CapturePage : public Page {
    Q_OBJECT

public:
    CapturePage(Navigator& navigator, const EditStore& edits, Path folder);

    QString title() const override;
    workspace::Tab tab() const override { return workspace::CaptureTab{m_folder}; }
    std::vector<std::string> command() const override { return {"capture", m_folder.utf8()}; }
    void reload() override;

    void record(kernels::RecordingOrder order);

signals:
    void recordingWanted(const ks::kernels::RecordingOrder& order);

private:
    struct Loaded {
        std::shared_ptr<const kernels::Capture> capture;
        present::Report report;
        std::string output;
    };

    static Result<Loaded> prepare(Result<kernels::Capture> capture);
    void take(Result<Loaded> loaded);
    void updateButtons();
    void captureAgain();
    void exportTo(const QString& title, documents::OutputKind kind, const char* name,
        Result<> (*save)(const std::shared_ptr<const kernels::Capture>&, const Path&, const Task&));

    const EditStore& m_edits;
    Path m_folder;
    std::shared_ptr<const kernels::Capture> m_capture;
    /// Only while the program runs.
    std::stop_source m_stopProgram{std::nostopstate};
    ReportView* m_view;
    PlotView* m_timeline;
    TextView* m_output;
    QPushButton* m_stop;
    QPushButton* m_hottest;
    QPushButton* m_explain;
    QPushButton* m_again;
    QPushButton* m_export;
};

} // namespace ks
