#include "widgets/kernels/analysis/target_choice.h"

#include "core/kernels/isa/targets.h"
#include "core/text/qt_text.h"
#include "widgets/common/job.h"
#include "widgets/common/named.h"

#include <QInputDialog>

namespace ks {
namespace {

void offerTargets(
    QWidget* parent, const kernels::TargetList& list, const std::function<void(const kernels::Target&)>& take)
{
    QStringList labels;
    for (const kernels::OfferedTarget& each : list.targets) {
        const Text label = Text::of(kernels::targetLabel(each.target));
        labels << text::toQString(each.isAvailable() ? label : Text::tr("%1: %2", label, each.missing));
    }
    auto* dialog = named("targetDialog", new QInputDialog(parent->window()));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(text::toQString(Text::tr("Choose a Target")));
    dialog->setLabelText(text::toQString(Text::tr("A GPU to build for, which need not be present:")));
    dialog->setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog->setComboBoxItems(labels);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, [list, labels, take](const QString& label) {
        take(list.targets.at(static_cast<std::size_t>(labels.indexOf(label))).target);
    });
    dialog->open();
}

} // namespace

std::vector<kernels::Target> targetsToOffer(const std::optional<kernels::Target>& chosen)
{
    std::vector<kernels::Target> targets = kernels::usualTargets();
    if (chosen && std::ranges::count(targets, *chosen) == 0) {
        targets.push_back(*chosen);
    }
    return targets;
}

void askForTarget(QWidget* parent, const std::function<void(const kernels::Target&)>& take)
{
    startSideJob(parent, kernels::listTargets, [parent, take](const Result<kernels::TargetList>& list) {
        if (list && !list->targets.empty()) {
            offerTargets(parent, *list, take);
        }
    });
}

} // namespace ks
