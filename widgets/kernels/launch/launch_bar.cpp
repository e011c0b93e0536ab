#include "widgets/kernels/launch/launch_bar.h"

#include "core/text/qt_text.h"
#include "widgets/kernels/launch/timing_controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>

namespace ks {
namespace {

using Goal = kernels::LaunchOrder::Goal;

} // namespace

LaunchBar::LaunchBar(const DevicePicker& devices, bool drafts)
    : m_timing(new TimingControls(devices, tr("Auto stops when the median is known to 2%, or after 10 seconds")))
    , m_cold(new QCheckBox(tr("Cold")))
    , m_kernels(new QComboBox)
    , m_draft(new QPushButton(tr("Draft")))
    , m_saveProfile(new QAction(tr("Save Profile…"), this))
{
    auto* bar = new QHBoxLayout(this);
    bar->setContentsMargins({});
    bar->addWidget(m_timing);
    bar->addWidget(m_cold);
    bar->addStretch();
    bar->addWidget(m_kernels);
    bar->addWidget(m_draft);
    m_cold->setToolTip(tr("Profile with the device's caches emptied before each launch"));
    m_kernels->setAccessibleName(tr("Kernel"));
    m_kernels->setVisible(false);
    m_draft->setMenu(new QMenu(m_draft));
    m_draft->setToolTip(tr("Write the launch anew from the kernel's signature"));
    m_draft->setVisible(drafts);

    auto* options = new QPushButton(tr("Options…"));
    options->setToolTip(tr("Type the build options, or take them from a oneDNN log"));
    connect(options, &QPushButton::clicked, this, &LaunchBar::optionsWanted);
    bar->addWidget(options);

    auto* views = new QPushButton(tr("Show"));
    views->setMenu(new QMenu(views));
    for (const auto& [text, shown] : {std::pair(tr("The Plan"), Goal::ShowPlan),
             std::pair(tr("The Preprocessed Text"), Goal::Preprocess), std::pair(tr("The Built Binary"), Goal::Binary),
             std::pair(tr("The History"), Goal::History), std::pair(tr("The Device's Peaks"), Goal::Peaks)}) {
        views->menu()->addAction(text, this, [this, goal = shown] { emit wanted(goal); });
    }
    bar->addWidget(views);

    auto* save = new QPushButton(tr("Save"));
    save->setMenu(new QMenu(save));
    save->menu()->addAction(tr("Run and Save Buffers as .npy…"), this, &LaunchBar::saveBuffersWanted);
    save->menu()->addAction(tr("Save the Built Binary…"), this, &LaunchBar::saveBinaryWanted);
    save->menu()->addAction(m_saveProfile);
    connect(m_saveProfile, &QAction::triggered, this, &LaunchBar::saveProfileWanted);
    offerProfile(false);
    bar->addWidget(save);
}

kernels::LaunchOrder LaunchBar::order(Goal goal) const
{
    return {.goal = goal,
        .kernel = m_kernels->currentText().toStdString(),
        .device = m_timing->device(),
        .timing = {m_timing->samples(), m_cold->isChecked() ? runtime::Caches::Cold : runtime::Caches::Hot},
        .perturbing = m_timing->perturbing()};
}

std::vector<std::string> LaunchBar::command(Goal goal, const Path& launch) const
{
    std::vector<std::string> words{"run", launch.utf8()};
    switch (goal) {
    case Goal::History: return {"history", launch.utf8()};
    case Goal::ShowPlan: return {"run", launch.utf8(), "--dry-run"};
    case Goal::Preprocess: words = {"build", launch.utf8(), "--preprocessed"}; break;
    case Goal::Binary: words = {"build", launch.utf8(), "--binary", launch.stem().utf8() + ".bin"}; break;
    case Goal::Ab: words = {"ab", launch.utf8()}; break;
    case Goal::Peaks: words = {"peaks"}; break;
    case Goal::Check: words = {"check", launch.utf8()}; break;
    case Goal::QuickCheck: words = {"check", launch.utf8(), "--quick"}; break;
    case Goal::Profile: words = {"profile", launch.utf8()}; break;
    default: break;
    }
    m_timing->extend(words, goal == Goal::Profile);
    if (goal == Goal::Ab) {
        m_timing->extendVerdict(words);
    }
    if (goal == Goal::Profile && m_cold->isChecked()) {
        words.emplace_back("--cold");
    }
    return words;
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
        m_draft->menu()->addAction(text, this, [this, index] {
            m_kernels->setCurrentIndex(index);
            emit wanted(Goal::Draft);
        });
    }
}

void LaunchBar::offerProfile(bool offered)
{
    m_saveProfile->setEnabled(offered);
}

} // namespace ks
