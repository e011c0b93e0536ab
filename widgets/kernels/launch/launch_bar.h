#pragma once

#include "core/kernels/measure/profiler.h"
#include "core/kernels/verify/input_check.h"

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
    /// `drafts` adds the Draft button, for a page that was opened from a source.
    LaunchBar(const DevicePicker& devices, bool drafts);

    kernels::DeviceOptions device() const;
    kernels::ProfileOptions sampling() const;
    kernels::Perturbing perturbing() const;
    /// The one to draft a launch of. Empty if the source's text shows none.
    std::string kernel() const;

    /// The choice of a kernel shows only until there is a launch, which then names it.
    void offerKernels(const std::vector<std::string>& names, bool hasLaunch);
    void offerProfile(bool offered);

signals:
    void draftWanted();
    void sweepWanted();
    void planWanted();
    void preprocessedWanted();
    void binaryWanted();
    void historyWanted();
    void peaksWanted();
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
