#pragma once

#include "core/kernels/launch/launch_order.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QPushButton;

namespace ks {

class DevicePicker;
class TimingControls;

/// The options and menus above a kernel.
class LaunchBar : public QWidget {
    Q_OBJECT

public:
    /// Only a page that was opened from a source `drafts`.
    LaunchBar(const DevicePicker& devices, bool drafts);

    /// With the options filled in, and no path.
    kernels::LaunchOrder order(kernels::LaunchOrder::Goal goal) const;
    /// The words that follow kernelscope-cli.
    std::vector<std::string> command(kernels::LaunchOrder::Goal goal, const Path& launch) const;

    /// Once there is a launch, that names the kernel.
    void offerKernels(const std::vector<std::string>& names, bool hasLaunch);
    void offerProfile(bool offered);

signals:
    void wanted(ks::kernels::LaunchOrder::Goal goal);
    void optionsWanted();
    void saveBinaryWanted();
    void saveBuffersWanted();
    void saveProfileWanted();

private:
    TimingControls* m_timing;
    QCheckBox* m_cold;
    QComboBox* m_kernels;
    QPushButton* m_draft;
    QAction* m_saveProfile;
};

} // namespace ks
