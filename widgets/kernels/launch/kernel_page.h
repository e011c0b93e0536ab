#pragma once

#include "core/kernels/launch/launch_order.h"
#include "widgets/common/page.h"
#include "widgets/kernels/sources/edit_store.h"

#include <QTimer>

namespace ks {

class DevicePicker;
class KernelEditor;
class LaunchBar;
class ResultView;

/// A launch with its sources in editors, and its latest result beside them. Opening it builds nothing.
class KernelPage : public Page {
    Q_OBJECT

public:
    /// `path` is a launch file, or a source whose launch is drafted on first use.
    KernelPage(Navigator& navigator, EditStore& edits, const DevicePicker& devices, Path path, EditKind kind);

    QString title() const override;
    workspace::Tab tab() const override { return workspace::FileTab{m_path}; }
    std::vector<std::string> command() const override;
    void reload() override;
    bool reveal(const SourceLocation& location) override;
    bool usesEdits() const override;

    KernelEditor& editor() const { return *m_editor; }
    void start(kernels::LaunchOrder::Goal goal, const Path& saveTo = {});
    /// Gives the launch's tensors or buffers the descriptor's types and shapes.
    void takeTensors(const descriptor::Descriptor& descriptor);

signals:
    void tuningWanted(const ks::Path& launch, std::chrono::milliseconds timeout);

protected:
    void fileChanged(const Path& path, bool gone) override;

private:
    void connectBar();
    void survey();
    void showSurvey(kernels::LaunchSurvey survey);
    void showOutcome(kernels::LaunchOutcome outcome);
    void offerNextStep(const kernels::LaunchOutcome& outcome);
    void acceptTolerances(const kernels::Tolerances& tolerances);
    void markIfStale();
    void showFailure(const Error& error);
    void restore(const Path& attempt);
    void saveProfileAs();

    EditStore& m_edits;
    Path m_path;
    kernels::LaunchOrder::Goal m_lastGoal = kernels::LaunchOrder::Goal::Run;
    bool m_showsResult = false;
    /// Of the texts behind the result, and of those that were surveyed since its job started.
    std::string m_resultDigest;
    std::string m_surveyedDigest;
    std::optional<kernels::Profile> m_profile;
    /// It waits for a draft.
    std::optional<descriptor::Descriptor> m_dueTensors;
    Job m_surveying{this};
    QTimer m_pause{this};
    LaunchBar* m_bar;
    KernelEditor* m_editor;
    ResultView* m_result;
};

} // namespace ks
