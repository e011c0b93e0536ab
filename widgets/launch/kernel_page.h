#pragma once

#include "widgets/common/page.h"
#include "widgets/editor/edit_store.h"
#include "widgets/launch/launch_work.h"

#include <QTimer>

class QComboBox;
class QDoubleSpinBox;
class QPushButton;
class QSpinBox;

namespace ks {

class DevicePicker;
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

    void start(LaunchOrder::Goal goal, const Path& saveFolder = {});
    bool usesEdits() const;
    void startFind();

protected:
    void fileChanged(const Path& path, bool gone) override;

private:
    QLayout* makeBar();
    bool hasLaunch() const;
    void listDrafts();
    void survey();
    void showSurvey(LaunchSurvey survey);
    void showOutcome(LaunchOutcome outcome, const Path& saveFolder);
    void showDiagnostics(Problems diagnostics);
    void saveProfileAs();

    EditStore& m_edits;
    const DevicePicker& m_devices;
    Path m_path;
    Path m_launch;
    std::vector<Path> m_headers;
    LaunchOrder::Goal m_lastGoal = LaunchOrder::Goal::Run;
    bool m_showsResult = false;
    Job m_surveying{this};
    QTimer m_pause{this};
    SourceTabs* m_sources;
    ResultView* m_result;
    QComboBox* m_kernels;
    QPushButton* m_draft;
    QSpinBox* m_samples;
    QDoubleSpinBox* m_timeout;
    QAction* m_saveProfile = nullptr;
};

} // namespace ks
