#include "widgets/kernels/launch/device_picker.h"

#include "core/base/strings.h"
#include "core/kernels/device/device_report.h"
#include "core/text/qt_text.h"
#include "widgets/common/facts_view.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/theme.h"
#include "widgets/kernels/analysis/target_choice.h"

#include <QBoxLayout>

namespace ks {

DevicePicker::DevicePicker(QWidget* parent)
    : QComboBox(parent)
{
    setObjectName("devicePicker");
    setAccessibleName(tr("Device"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(33);
    setMinimumWidth(110);
    setMaxVisibleItems(30);
    connect(this, &QComboBox::currentIndexChanged, this, &DevicePicker::follow);
    connect(this, &QComboBox::activated, this, [this](int row) {
        if (std::cmp_less(row, m_rows.size())) {
            chooseTarget(std::nullopt);
            emit chosen();
            return;
        }
        if (const auto target = kernels::targetNamed(itemData(row).toString().toStdString())) {
            chooseTarget(*target);
            return;
        }
        const int fromEnd = count() - row;
        fill();
        if (fromEnd == 1) {
            emit remoteWanted();
        } else if (fromEnd == 2) {
            emit doctorWanted();
        } else if (fromEnd == 3) {
            QMetaObject::invokeMethod(this, &DevicePicker::showLimits, Qt::QueuedConnection);
        } else {
            askForTarget(this, [this](const kernels::Target& target) { chooseTarget(target); });
        }
    });
}

void DevicePicker::chooseTarget(std::optional<kernels::Target> target)
{
    if (target != m_target) {
        m_target = std::move(target);
        fill();
        emit targetChanged();
    }
}

void DevicePicker::search(const std::vector<kernels::Host>& remoteHosts, DeviceWish wish)
{
    m_chosen = std::move(wish);
    m_chosenIndex.reset();
    m_machines.clear();
    ask({});
    for (const kernels::Host& host : remoteHosts) {
        ask(host);
    }
    fill();
}

void DevicePicker::addRemote(const kernels::Host& host)
{
    chooseTarget(std::nullopt);
    std::erase_if(m_machines, [&](const Machine& each) { return each.name() == host.name; });
    m_chosen = {host.name};
    m_chosenIndex.reset();
    ask(host);
    fill();
}

void DevicePicker::removeRemote(const std::string& host)
{
    std::erase_if(m_machines, [&](const Machine& each) { return each.name() == host; });
    fill();
}

void DevicePicker::ask(const kernels::Host& host)
{
    Machine& machine = m_machines.emplace_back();
    machine.host = host;
    machine.search.setParent(this);
    machine.search.start([host](const Task& task) { return kernels::findDevices({host}, task); },
        [this, &machine](Result<kernels::DevicesResult> found) {
            machine.found = std::move(found);
            fill();
            if (!machine.found && !machine.host.isLocal() && machine.name() == m_chosen.host) {
                emit remoteFailed(machine.found.error());
            }
        });
}

void DevicePicker::addRows(const Machine& machine)
{
    const auto add = [&](const runtime::DeviceInfo* device, const Text& label, const std::string& tip) {
        m_rows.emplace_back(&machine, device);
        addItem(machine.found ? QIcon() : severityIcon(Severity::Warning),
            text::toQString(machine.host.isLocal() ? label : Text::tr("%1 — %2", machine.name(), label)));
        setItemData(count() - 1, plainToolTip(text::toQString(tip)), Qt::ToolTipRole);
    };
    if (!machine.found) {
        add(nullptr, Text::tr("No OpenCL device"), text::translated(machine.found.error().text()));
    } else if (machine.found->devices.empty()) {
        add(nullptr, Text::tr("Looking for devices…"), {});
    } else {
        for (const runtime::DeviceInfo& device : machine.found->devices) {
            add(&device, kernels::deviceLabel(device),
                joined(kernels::deviceFacts(device), "\n", [](const present::Fact& fact) {
                    return text::translated(Text::tr("%1: %2", fact.label, fact.value.text));
                }));
        }
    }
}

void DevicePicker::addTargetRows()
{
    for (const kernels::Target& target : targetsToOffer(m_target)) {
        addItem(text::toQString(Text::tr("Build for %1", kernels::targetLabel(target))), text::toQString(target.name));
        setItemData(count() - 1,
            plainToolTip(tr("The editor builds for this GPU, which need not be present. Launches stay on the device "
                            "that was chosen last.")),
            Qt::ToolTipRole);
    }
    addItem(tr("Build for Another Target…"));
}

/// A remote machine that fails stays chosen, so that no result comes from another device unnoticed.
void DevicePicker::fill()
{
    if (std::ranges::count(m_machines, m_chosen.host, &Machine::name) == 0) {
        m_chosen = {};
        m_chosenIndex.reset();
    }
    // The row that fits best is chosen: by its machine, then its index, then its name, then by being the default.
    const auto fit = [this](const auto& row) {
        const auto [machine, device] = row;
        return std::tuple(machine->name() == m_chosen.host, device && device->index == m_chosenIndex,
            device && device->name == m_chosen.name, device && device->index == machine->found->defaultDevice.index);
    };
    {
        const QSignalBlocker quiet(this);
        clear();
        m_rows.clear();
        for (const Machine& machine : m_machines) {
            addRows(machine);
        }
        insertSeparator(count());
        addTargetRows();
        insertSeparator(count());
        addItem(tr("Device Limits…"));
        addItem(tr("Doctor…"));
        addItem(tr("Add Remote Machine…"));
        setCurrentIndex(static_cast<int>(std::ranges::max_element(m_rows, {}, fit) - m_rows.begin()));
    }
    follow(currentIndex());
    if (m_target) {
        setCurrentIndex(findData(text::toQString(m_target->name)));
        setToolTip(itemData(currentIndex(), Qt::ToolTipRole).toString());
    }
}

void DevicePicker::follow(int row)
{
    if (row < 0 || std::cmp_greater_equal(row, m_rows.size())) {
        return;
    }
    const auto [machine, device] = m_rows[static_cast<std::size_t>(row)];
    m_chosen.host = machine->name();
    m_chosenIndex.reset();
    if (device) {
        m_chosen.name = device->name;
        m_chosenIndex = device->index;
    }
    setToolTip(itemData(row, Qt::ToolTipRole).toString());
    emit devicesChanged();
}

const runtime::DeviceInfo* DevicePicker::current() const
{
    if (!m_chosenIndex) {
        return nullptr;
    }
    const auto machine = std::ranges::find(m_machines, m_chosen.host, &Machine::name);
    return &*std::ranges::find(machine->found->devices, *m_chosenIndex, &runtime::DeviceInfo::index);
}

std::optional<Error> DevicePicker::failure() const
{
    const auto machine = std::ranges::find(m_machines, m_chosen.host, &Machine::name);
    return machine != m_machines.end() && !machine->found ? std::optional(machine->found.error()) : std::nullopt;
}

std::string DevicePicker::choice() const
{
    return m_chosenIndex ? std::to_string(*m_chosenIndex) : "";
}

kernels::Host DevicePicker::host() const
{
    const auto machine = std::ranges::find(m_machines, m_chosen.host, &Machine::name);
    return machine != m_machines.end() ? machine->host : kernels::Host();
}

std::vector<kernels::Host> DevicePicker::remoteHosts() const
{
    std::vector<kernels::Host> hosts;
    std::ranges::transform(m_machines, std::back_inserter(hosts), &Machine::host);
    std::erase_if(hosts, std::mem_fn(&kernels::Host::isLocal));
    return hosts;
}

std::vector<kernels::Host> DevicePicker::hostsOfSameModel() const
{
    std::vector<kernels::Host> hosts;
    for (const auto& [machine, device] : m_rows) {
        if (device && current() && device->model().matches(current()->model())) {
            hosts.push_back(machine->host);
        }
    }
    return hosts;
}

void DevicePicker::showLimits()
{
    present::Facts facts;
    if (const runtime::DeviceInfo* device = current()) {
        facts = kernels::deviceFacts(*device);
        present::addIfKnown(facts, Text::tr("Machine"), m_chosen.host);
    } else {
        facts = {{Text::tr("Device"),
            {failure() ? failure()->text() : Text::tr("Looking for devices…"), Severity::Warning}}};
    }
    auto* popup = named("deviceLimits", new QFrame(window(), Qt::Popup));
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setFrameShape(QFrame::StyledPanel);
    auto* view = new FactsView(FactsView::Layout::Summary);
    (new QVBoxLayout(popup))->addWidget(view);
    view->setFacts(std::move(facts));
    popup->setFixedWidth(std::min(80 * fontMetrics().averageCharWidth(), window()->width()));
    popup->show();
    view->expandWithin(window()->height() * 3 / 4);
    popup->adjustSize();
    const QPoint corner =
        isVisible() ? mapToGlobal(rect().bottomRight()) : window()->mapToGlobal(window()->rect().topRight());
    popup->move(corner - QPoint(popup->width(), 0));
    view->setFocus();
}

} // namespace ks
