#pragma once

#include "core/kernels/device/devices.h"
#include "core/kernels/isa/target.h"
#include "widgets/common/job.h"

#include <QComboBox>

#include <list>

namespace ks {

/// A device by name, since a new driver shifts the indices. An empty host is this machine.
struct DeviceWish {
    std::string host;
    std::string name;
};

/// The OpenCL devices of this machine and of remote ones. It starts on the wished one, else on a GPU here.
/// It also lists targets. One of those takes the device's place in builds, and the device stays chosen for launches.
class DevicePicker : public QComboBox {
    Q_OBJECT

public:
    explicit DevicePicker(QWidget* parent = nullptr);

    /// Asks a worker on each machine, in the background.
    void search(const std::vector<kernels::Host>& remoteHosts, DeviceWish wish);
    /// Its default device is chosen once it answers. It replaces a machine of the same name.
    void addRemote(const kernels::Host& host);
    void removeRemote(const std::string& host);

    const runtime::DeviceInfo* current() const;
    /// Why there is no current device, if that is known.
    std::optional<Error> failure() const;
    /// As `--device` takes it. Empty until the devices are known.
    std::string choice() const;
    kernels::Host host() const;
    const std::optional<kernels::Target>& target() const { return m_target; }
    std::vector<kernels::Host> remoteHosts() const;
    /// The machine of each device like the current one, itself included.
    std::vector<kernels::Host> hostsOfSameModel() const;
    /// Drops down the limits of the current device.
    void showLimits();

signals:
    void chosen();
    void devicesChanged();
    void targetChanged();
    void remoteWanted();
    void doctorWanted();
    void remoteFailed(const ks::Error& error);

private:
    struct Machine {
        kernels::Host host;
        /// Without any device until the machine has answered.
        Result<kernels::DevicesResult> found;
        Job search;

        const std::string& name() const { return host.name; }
    };

    void ask(const kernels::Host& host);
    void fill();
    void addRows(const Machine& machine);
    void addTargetRows();
    void follow(int row);
    void chooseTarget(std::optional<kernels::Target> target);

    std::list<Machine> m_machines;
    /// The device of each row; null for one that stands for a machine.
    std::vector<std::pair<const Machine*, const runtime::DeviceInfo*>> m_rows;
    DeviceWish m_chosen;
    std::optional<std::uint64_t> m_chosenIndex;
    std::optional<kernels::Target> m_target;
};

} // namespace ks
