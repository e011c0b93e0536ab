#pragma once

#include "core/profile/device_session.h"

#include <QWidget>

class QBoxLayout;
class QDoubleSpinBox;
class QSpinBox;

namespace ks {

class DevicePicker;

/// With its label before it.
void addField(QBoxLayout* bar, const QString& label, QWidget* field);

/// The number of samples and the time limit, for every page that launches.
class TimingControls : public QWidget {
    Q_OBJECT

public:
    /// `automatic` says how many samples are taken when the user gives no number.
    TimingControls(const DevicePicker& devices, const QString& automatic);

    DeviceOptions device() const;
    std::optional<std::uint64_t> samples() const;
    void setTimeout(std::chrono::milliseconds timeout);
    /// Adds the flags that say the same.
    void extend(std::vector<std::string>& command, bool withSamples) const;

private:
    const DevicePicker& m_devices;
    QSpinBox* m_samples;
    QDoubleSpinBox* m_timeout;
};

} // namespace ks
