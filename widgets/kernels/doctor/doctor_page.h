#pragma once

#include "core/kernels/doctor/doctor.h"
#include "widgets/common/page.h"
#include "widgets/kernels/kernel_tabs.h"

class QCheckBox;
class QPushButton;

namespace ks {

class DevicePicker;
class ReportView;

/// Examines the chosen device when the user asks, and fills in the rows as they run.
class DoctorPage : public Page {
    Q_OBJECT

public:
    DoctorPage(Navigator& navigator, const DevicePicker& devices);

    QString title() const override { return tr("Doctor"); }
    tabs::Tab tab() const override { return DoctorTab(); }
    present::CommandLine command() const override { return kernels::commandLine(request()); }
    bool holdsResults() const override { return m_found.has_value(); }
    bool usesDevice() const override { return true; }
    bool saveFocused() override;

private:
    kernels::DoctorRequest request() const;
    void start();
    void showInvitation();
    /// A headline replaces the verdict of a diagnosis that is not complete.
    void showRows(kernels::Diagnosis diagnosis, const Text& headline = {});
    void save();

    const DevicePicker& m_devices;
    std::optional<kernels::Diagnosis> m_found;
    ReportView* m_view;
    QPushButton* m_start;
    QCheckBox* m_disruptive;
    QPushButton* m_save;
};

} // namespace ks
