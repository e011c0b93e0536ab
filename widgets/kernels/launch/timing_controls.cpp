#include "widgets/kernels/launch/timing_controls.h"

#include "core/kernels/measure/profiler.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/kernels/launch/device_picker.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QSpinBox>

namespace ks {

void addField(QBoxLayout* bar, const QString& label, QWidget* field)
{
    auto* text = new PlainLabel(label, Severity::Note);
    text->setBuddy(field);
    field->setAccessibleName(label);
    bar->addSpacing(6);
    bar->addWidget(text);
    bar->addWidget(field);
}

TimingControls::TimingControls(const DevicePicker& devices, const QString& automatic)
    : m_devices(devices)
    , m_samples(named("sampleCount", new QSpinBox))
    , m_timeout(named("timeLimit", new QDoubleSpinBox))
    , m_perturb(named("perturb", new QCheckBox(tr("Perturb"))))
{
    m_samples->setRange(0, kernels::maxSamples);
    m_samples->setSpecialValueText(tr("auto"));
    m_samples->setToolTip(automatic);
    m_timeout->setRange(0.1, 86400);
    m_timeout->setDecimals(1);
    m_timeout->setSuffix(tr(" s"));
    m_timeout->setToolTip(tr("For one launch, not counting its build"));
    setTimeout(kernels::defaultLaunchTimeout);
    auto* bar = new QHBoxLayout(this);
    bar->setContentsMargins({});
    addField(bar, tr("Samples"), m_samples);
    addField(bar, tr("Time limit"), m_timeout);
    m_perturb->setChecked(true);
    m_perturb->setToolTip(tr("Where an input is nearly all one value, A/B and tuning verify again on random values"));
    bar->addWidget(m_perturb);
}

kernels::DeviceOptions TimingControls::device() const
{
    return {.device = m_devices.choice(),
        .timeout = std::chrono::milliseconds(std::lround(m_timeout->value() * 1000)),
        .host = m_devices.host()};
}

std::optional<std::uint64_t> TimingControls::samples() const
{
    return m_samples->value() > 0 ? std::optional<std::uint64_t>(m_samples->value()) : std::nullopt;
}

kernels::Perturbing TimingControls::perturbing() const
{
    return m_perturb->isChecked() ? kernels::Perturbing::Yes : kernels::Perturbing::No;
}

void TimingControls::setTimeout(std::chrono::milliseconds timeout)
{
    m_timeout->setValue(std::chrono::duration<double>(timeout).count());
}

} // namespace ks
