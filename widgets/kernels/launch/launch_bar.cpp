#include "widgets/kernels/launch/launch_bar.h"

#include "core/text/qt_text.h"
#include "widgets/common/named.h"
#include "widgets/common/wrapping_layout.h"
#include "widgets/kernels/launch/timing_controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>

namespace ks {

LaunchBar::LaunchBar(const DevicePicker& devices, bool drafts)
    : m_timing(new TimingControls(devices, tr("Auto stops when the median is known to 2%, or after 10 seconds")))
    , m_cold(named("cold", new QCheckBox(tr("Cold"))))
    , m_kernels(named("kernelToDraft", new QComboBox))
    , m_draft(named("draft", new QPushButton(tr("Draft"))))
    , m_saveProfile(named("saveProfile", new QAction(tr("Save Profile…"), this)))
{
    auto* bar = new WrappingLayout(this);
    bar->addWidget(m_timing);
    bar->addWidget(m_cold);
    bar->addStretch();
    bar->addWidget(m_kernels);
    bar->addWidget(m_draft);
    m_cold->setToolTip(tr("Profile with the device's caches emptied before each launch"));
    m_kernels->setAccessibleName(tr("Kernel"));
    m_kernels->setVisible(false);
    m_draft->setMenu(new QMenu(m_draft));
    m_draft->setToolTip(tr("Write the launch anew, by reading the kernel and trying guesses"));
    m_draft->setVisible(drafts);

    auto* sweep = named("sweepSizes", new QPushButton(tr("Sweep…")));
    sweep->setToolTip(tr("Time the kernel at several sizes, beside the original if it is edited"));
    connect(sweep, &QPushButton::clicked, this, &LaunchBar::sweepWanted);
    bar->addWidget(sweep);

    auto* options = named("buildOptions", new QPushButton(tr("Options…")));
    options->setToolTip(tr("Type the build options, or take them from a oneDNN log"));
    connect(options, &QPushButton::clicked, this, &LaunchBar::optionsWanted);
    bar->addWidget(options);

    auto* views = named("show", new QPushButton(tr("Show")));
    views->setMenu(new QMenu(views));
    named("showPlan", views->menu()->addAction(tr("The Plan"), this, &LaunchBar::planWanted));
    named("showPreprocessed",
        views->menu()->addAction(tr("The Preprocessed Text"), this, &LaunchBar::preprocessedWanted));
    named("showBinary", views->menu()->addAction(tr("The Built Binary"), this, &LaunchBar::binaryWanted));
    named("showHistory", views->menu()->addAction(tr("The History"), this, &LaunchBar::historyWanted));
    named("showPeaks", views->menu()->addAction(tr("The Device's Peaks"), this, &LaunchBar::peaksWanted));
    bar->addWidget(views);

    auto* save = named("saveResults", new QPushButton(tr("Save")));
    save->setMenu(new QMenu(save));
    named("saveBuffers",
        save->menu()->addAction(tr("Run and Save Buffers as .npy…"), this, &LaunchBar::saveBuffersWanted));
    named("saveBinary", save->menu()->addAction(tr("Save the Built Binary…"), this, &LaunchBar::saveBinaryWanted));
    save->menu()->addAction(m_saveProfile);
    connect(m_saveProfile, &QAction::triggered, this, &LaunchBar::saveProfileWanted);
    offerProfile(false);
    bar->addWidget(save);
}

kernels::DeviceOptions LaunchBar::device() const
{
    return m_timing->device();
}

kernels::ProfileOptions LaunchBar::sampling() const
{
    return {m_timing->samples(), m_cold->isChecked() ? runtime::Caches::Cold : runtime::Caches::Hot};
}

kernels::Perturbing LaunchBar::perturbing() const
{
    return m_timing->perturbing();
}

std::string LaunchBar::kernel() const
{
    return m_kernels->currentText().toStdString();
}

void LaunchBar::offerKernels(const std::vector<std::string>& names, bool hasLaunch)
{
    const QString chosen = m_kernels->currentText();
    m_kernels->clear();
    for (const std::string& name : names) {
        m_kernels->addItem(text::toQString(name));
    }
    m_kernels->setCurrentText(chosen);
    m_kernels->setVisible(names.size() > 1 && !hasLaunch);
    m_draft->menu()->clear();
    // A kernel that a macro defines is known only after the build.
    for (int index = 0; index < std::max(m_kernels->count(), 1); ++index) {
        const QString text =
            names.empty() ? tr("Draft Launch") : tr("Draft Launch of %1").arg(m_kernels->itemText(index));
        QAction* action = m_draft->menu()->addAction(text, this, [this, index] {
            m_kernels->setCurrentIndex(index);
            emit draftWanted();
        });
        action->setObjectName("draft_" + m_kernels->itemText(index));
    }
}

void LaunchBar::offerProfile(bool offered)
{
    m_saveProfile->setEnabled(offered);
}

} // namespace ks
