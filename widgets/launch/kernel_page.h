#pragma once

#include "widgets/common/page.h"
#include "widgets/editor/edit_store.h"
#include "widgets/launch/launch_work.h"

#include <QTimer>

namespace ks {

class DevicePicker;
class LaunchBar;
class LaunchFormView;
class ResultView;
class SourceTabs;

/// A launch with its sources in editors, and its latest result beside them. Nothing is built until the user asks.
class KernelPage : public Page {
    Q_OBJECT

public:
    /// `path` is a launch file, or a source whose launch is NAME.launch.json beside it, drafted on first use.
    KernelPage(Navigator& navigator, EditStore& edits, const DevicePicker& devices, Path path, EditKind kind);

    QString title() const override;
    Tab tab() const override { return FileTab{m_path}; }
    std::vector<std::string> command() const override;
    void reload() override;
    bool reveal(const Place& place) override;
    bool usesEdits() const override;

    const Path& launch() const { return m_launch; }
    void start(LaunchOrder::Goal goal, const Path& saveFolder = {});
    /// Gives the launch's tensors or buffers the descriptor's types and shapes.
    void takeTensors(const Descriptor& descriptor);
    void startFind();

signals:
    void tuningWanted(const ks::Path& launch, std::chrono::milliseconds timeout);

protected:
    void fileChanged(const Path& path, bool gone) override;

private:
    bool hasLaunch() const;
    void showForm();
    void survey();
    void showSurvey(LaunchSurvey survey);
    void showOutcome(LaunchOutcome outcome);
    void showFailure(const Error& error);
    void showDiagnostics(Problems diagnostics);
    void saveProfileAs();

    EditStore& m_edits;
    Path m_path;
    Path m_launch;
    std::vector<Path> m_headers;
    LaunchOrder::Goal m_lastGoal = LaunchOrder::Goal::Run;
    bool m_showsResult = false;
    std::optional<Profile> m_profile;
    /// It waits for a draft.
    std::optional<Descriptor> m_dueTensors;
    Job m_surveying{this};
    QTimer m_pause{this};
    LaunchBar* m_bar;
    SourceTabs* m_sources;
    LaunchFormView* m_form;
    ResultView* m_result;
};

} // namespace ks
