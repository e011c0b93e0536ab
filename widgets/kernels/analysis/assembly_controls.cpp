#include "widgets/kernels/analysis/assembly_controls.h"

#include "core/text/qt_text.h"
#include "widgets/common/named.h"
#include "widgets/kernels/analysis/target_choice.h"

#include <QBoxLayout>
#include <QComboBox>

namespace ks {

AssemblyControls::AssemblyControls()
    : m_targets(named("assemblyTarget", new QComboBox))
    , m_kernels(named("assemblyKernel", new QComboBox))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_targets);
    row->addWidget(m_kernels);
    m_targets->setAccessibleName(tr("Target"));
    m_kernels->setAccessibleName(tr("Kernel"));
    m_kernels->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_kernels->setMinimumContentsLength(14);
    m_kernels->hide();
    setTarget(kernels::usualTargets().front());
    connect(m_targets, &QComboBox::activated, this, &AssemblyControls::takeTarget);
    connect(m_kernels, &QComboBox::textActivated, this, [this](const QString& name) {
        m_kernel = name.toStdString();
        emit changed();
    });
}

void AssemblyControls::setTarget(const kernels::Target& target)
{
    m_target = target;
    m_targets->clear();
    for (const kernels::Target& each : targetsToOffer(m_target)) {
        m_targets->addItem(text::toQString(kernels::targetLabel(each)));
    }
    m_targets->addItem(tr("Another Target…"));
    m_targets->setCurrentText(text::toQString(kernels::targetLabel(m_target)));
}

void AssemblyControls::hideTarget()
{
    m_targets->hide();
}

void AssemblyControls::takeTarget(int row)
{
    const auto take = [this](const kernels::Target& target) {
        setTarget(target);
        emit changed();
    };
    if (const std::vector<kernels::Target> offered = targetsToOffer(m_target); std::cmp_less(row, offered.size())) {
        take(offered[static_cast<std::size_t>(row)]);
    } else {
        m_targets->setCurrentText(text::toQString(kernels::targetLabel(m_target)));
        askForTarget(this, take);
    }
}

void AssemblyControls::offerKernels(const std::vector<kernels::AnalysedKernel>& kernels)
{
    QStringList names;
    for (const kernels::AnalysedKernel& kernel : kernels) {
        names << text::toQString(kernel.code.name);
    }
    const QString shown = names.value(0);
    names.sort();
    m_kernels->clear();
    m_kernels->addItems(names);
    m_kernels->setCurrentText(shown);
    m_kernels->setVisible(names.size() > 1);
}

} // namespace ks
