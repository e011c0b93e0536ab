#pragma once

#include "core/kernels/device/device_options.h"
#include "core/kernels/verify/input_check.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QDoubleSpinBox;
class QSpinBox;

namespace ks {

class DevicePicker;

/// With its label before it.
void addField(QBoxLayout* bar, const QString& label, QWidget* field);

/// The number of samples, the time limit and the check on perturbed data, for every page that launches.
class TimingControls : public QWidget {
    Q_OBJECT

public:
    /// `automatic` says how many samples are taken when the user gives no number.
    TimingControls(const DevicePicker& devices, const QString& automatic);

    kernels::DeviceOptions device() const;
    std::optional<std::uint64_t> samples() const;
    kernels::Perturbing perturbing() const;
    void setTimeout(std::chrono::milliseconds timeout);

private:
    const DevicePicker& m_devices;
    QSpinBox* m_samples;
    QDoubleSpinBox* m_timeout;
    QCheckBox* m_perturb;
};

} // namespace ks
