#include "widgets/launch/device_picker.h"

#include "core/base/strings.h"
#include "core/device/device_choice.h"
#include "core/platform/qt_text.h"
#include "core/report/device_report.h"
#include "widgets/common/labels.h"

namespace ks {

DevicePicker::DevicePicker(QWidget* parent)
    : QComboBox(parent)
{
    setAccessibleName(tr("Device"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(30);
    connect(this, &QComboBox::currentIndexChanged, this,
        [this](int index) { setToolTip(itemData(index, Qt::ToolTipRole).toString()); });
}

void DevicePicker::search(const QString& preferredName)
{
    m_devices = std::vector<DeviceInfo>();
    clear();
    setPlaceholderText(tr("Looking for devices…"));
    m_search.start([](const Task& task) { return listDevices(task); },
        [this, preferredName](Result<std::vector<DeviceInfo>> found) {
            m_devices = std::move(found);
            fill(preferredName);
        });
}

void DevicePicker::fill(const QString& preferredName)
{
    if (!m_devices) {
        setPlaceholderText(tr("No OpenCL device"));
        setToolTip(plainToolTip(toQString(m_devices.error().text())));
        update();
        return;
    }
    for (const DeviceInfo& device : *m_devices) {
        addItem(toQString(deviceLabel(device)));
        const std::string limits = joined(deviceFacts(device), "\n",
            [](const Fact& fact) { return translated(Text::tr("%1: %2", fact.label, fact.value.text)); });
        setItemData(count() - 1, plainToolTip(toQString(limits)), Qt::ToolTipRole);
    }
    const auto preferred = std::ranges::find(*m_devices, preferredName.toStdString(), &DeviceInfo::name);
    setCurrentIndex(
        static_cast<int>(preferred != m_devices->end() ? preferred->index : chooseDevice(*m_devices, "")->index));
}

const DeviceInfo* DevicePicker::current() const
{
    return m_devices && currentIndex() >= 0 && std::cmp_less(currentIndex(), m_devices->size())
        ? &(*m_devices)[currentIndex()]
        : nullptr;
}

std::string DevicePicker::choice() const
{
    return current() ? std::to_string(current()->index) : "";
}

} // namespace ks
