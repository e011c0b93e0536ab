#pragma once

#include "core/descriptor/descriptor.h"
#include "core/kernels/ab/ab.h"
#include "core/kernels/device/job_diagnostics.h"
#include "core/kernels/draft/drafting.h"
#include "core/kernels/launch/launch_analysis.h"
#include "core/kernels/measure/profiler.h"
#include "core/kernels/tuning/tuning.h"
#include "core/kernels/verify/check.h"
#include "core/kernels/verify/run.h"
#include "core/tabs/file_tab.h"
#include "widgets/common/page.h"
#include "widgets/kernels/sources/edit_store.h"
#include "widgets/page_type.h"

#include <QTimer>

class QSplitter;

namespace ks {

class DevicePicker;
class KernelEditor;
class LaunchBar;
class ResultView;
class RunList;
class SourcePanel;

/// A launch with its sources in editors, and its form and its results beside them. Opening it builds nothing.
/// The jobs are in kernel_page_jobs.cpp, kernel_page_launch.cpp and kernel_page_analysis.cpp, and what the frame asks
/// of its editors is in kernel_page_editing.cpp.
class KernelPage : public Page {
    Q_OBJECT

public:
    /// `path` is a launch file, or a source whose launch is drafted on first use.
    KernelPage(const PageParts& parts, Path path, EditKind kind);

    QString title() const override;
    tabs::Tab tab() const override { return tabs::FileTab{m_path}; }
    present::CommandLine command() const override;
    void reload() override;
    bool reveal(const SourceLocation& location) override;
    bool usesEdits() const override;
    bool holdsResults() const override;
    bool launches() const override { return true; }
    bool saveFocused() override;
    void undo() override;
    void redo() override;
    PagePosition position() const override;
    void restore(const PagePosition& position) override;
    std::vector<present::Table> findableTables() const override;
    void showRow(const present::Table& table, std::size_t row) override;

    KernelEditor& editor() const { return *m_editor; }

    // A job that needs a launch drafts one first, if there is none.
    void run();
    void runAndSave(const Path& folder);
    /// Runs, and makes the launch expect that output.
    void keepExpected();
    void profile();
    void askForSweep();
    void compareAb();
    void check();
    void checkQuickly();
    void showMetrics();
    void showMetricsOfAllGroups();
    void showAssembly();
    void tune();
    void draft();
    void showPlan();
    void showPreprocessed();
    void showBinary();
    void saveBinary(const Path& file);
    void showHistory();
    void showPeaks();
    /// Gives the launch's tensors or buffers the descriptor's types and shapes.
    void takeTensors(const descriptor::Descriptor& descriptor);

signals:
    void tuningWanted(const ks::Path& launch, std::chrono::milliseconds timeout);

protected:
    void fileChanged(const Path& path, bool gone) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// What a job reads of this page.
    enum class Input : std::uint8_t { DeviceOnly, Sources, Launch, KernelName };

    /// Between the editor and the results.
    void shareRoom();
    void connectBar();
    void connectAnalysis();
    void analyse();
    void showAnalysis(kernels::LaunchAnalysis analysis);
    void showFailure(const Text& job, const Error& error, std::string digest);
    void showForm();
    /// The launch's while its form has the focus.
    SourcePanel& focusedPanel() const;
    void restoreComparison(const Path& saved);
    void saveProfileAs();

    kernels::LaunchSource launchSource() const;
    kernels::RunRequest runRequest(std::optional<Path> saveTo) const;
    kernels::DraftRequest draftRequest() const;
    kernels::AbRequest abRequest() const;
    kernels::IsaRequest isaRequest() const;
    /// Runs `work` on the request in the background, shows its result or its failure, and then calls `followUp`.
    template <class MakeRequest, class Work, class FollowUp>
    void startJob(const Text& name, Input input, const MakeRequest& makeRequest, Work work, const FollowUp& followUp);
    void startRun(const std::optional<Path>& saveTo);
    void startCheck(kernels::CheckExtent extent);
    void startMetrics(std::optional<std::uint64_t> groups);
    /// If the assembly is in sight, and is of an earlier text.
    void refreshAssembly();
    void explainComparison();
    void startBinary(const std::optional<Path>& saveTo);
    void draftThen(const std::function<void()>& next, kernels::Trials trials = kernels::Trials::OnCpu);
    void takeDraft(const kernels::DraftResult& draft, bool sourceUnchanged);
    void countSpace();
    /// After a job that could have used it.
    void offerReferenceFor(void (KernelPage::*again)());
    void sweep();
    void noteTargetIsPassedOver();
    void offerCheck(const Error& error);
    void offerTolerances(const kernels::Tolerances& needed, void (KernelPage::*again)());
    void announceSaved(const Result<std::vector<Path>>& files);
    /// Empty while the launch is as it was saved.
    std::string typedLaunch();
    /// For a job whose result replaces the whole launch. If true, the banner says why it does not.
    bool isLaunchEditedSince(const std::string& before);
    /// False if the change has failed, which the banner then says.
    bool editLaunch(const std::function<Result<std::string>(std::string_view)>& change);

    EditStore& m_edits;
    const DevicePicker& m_devices;
    KernelTools& m_tools;
    Path m_path;
    /// Of the latest job, with the options as they stand when it is called. Empty before the first.
    std::function<present::CommandLine()> m_command;
    Input m_commandInput = Input::Launch;
    std::vector<std::pair<std::string, SourceLocation>> m_definitions;
    /// Until something else has placed the cursor, the source opens at its kernel.
    bool m_cursorPlaced = false;
    bool m_widthsSet = false;
    std::optional<kernels::Profile> m_profile;
    std::vector<kernels::TuningAxis> m_sweptAxes;
    Job m_analysing{this};
    Job m_counting{this};
    Job m_assembling{this};
    QTimer m_debounce{this};
    LaunchBar* m_bar;
    KernelEditor* m_editor;
    ResultView* m_result;
    RunList* m_runs;
    QSplitter* m_splitter;
};

} // namespace ks
