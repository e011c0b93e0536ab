#pragma once

#include "core/protocol/messages.h"
#include "widgets/common/job.h"

#include <QComboBox>

namespace ks {

/// The machine's OpenCL devices. It starts on the one that was chosen last time, else on a GPU.
class DevicePicker : public QComboBox {
    Q_OBJECT

public:
    explicit DevicePicker(QWidget* parent = nullptr);

    /// Asks a worker, in the background.
    void search(const QString& preferredName);
    bool isSearching() const { return m_search.isRunning(); }
    /// Why there is none, while there is none.
    const Result<std::vector<DeviceInfo>>& devices() const { return m_devices; }
    const DeviceInfo* current() const;
    /// As `--device` takes it. Empty until the devices are known.
    std::string choice() const;

private:
    void fill(const QString& preferredName);

    Job m_search{this};
    Result<std::vector<DeviceInfo>> m_devices;
};

} // namespace ks
