#include "widgets/cache/descriptor_picker.h"

#include "core/platform/qt_text.h"
#include "core/report/entry_report.h"
#include "core/workspace/entry_source.h"
#include "widgets/common/labels.h"
#include "widgets/common/table_panel.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTableView>

namespace ks {
namespace {

EntryList readAll(const std::vector<Path>& sources, const Task& task)
{
    EntryList all;
    for (const Path& source : sources) {
        if (auto list = readEntries(source, {}, task)) {
            std::ranges::move(list->entries, std::back_inserter(all.entries));
        } else {
            all.problems.push_back(asProblem(list.error()));
        }
    }
    return all;
}

} // namespace

std::optional<Descriptor> pickDescriptor(QWidget* parent, Navigator& navigator, const std::vector<Path>& sources)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(toQString(Text::tr("Choose a Descriptor")));
    dialog.resize(920, 480);
    auto* banner = new Banner;
    auto* panel = new TablePanel(navigator);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(banner);
    layout->addWidget(panel, 1);
    layout->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(panel, &TablePanel::rowActivated, &dialog, &QDialog::accept);
    QObject::connect(panel, &TablePanel::selectionChanged, &dialog,
        [=] { buttons->button(QDialogButtonBox::Ok)->setEnabled(!panel->selectedRows(1).empty()); });
    panel->setTable({.whenEmpty = Text::tr("Reading…")});

    Job reading;
    reading.start([sources](const Task& task) { return readAll(sources, task); },
        [&](EntryList list) {
            const std::size_t count = list.entries.size();
            panel->setTable(entryTable(std::move(list.entries)));
            panel->view()->selectRow(0);
            if (!list.problems.empty()) {
                banner->announce(located(list.problems.front().place, list.problems.front().message), Tone::Bad);
            } else if (count == 1 && sources.size() == 1) {
                dialog.accept();
            }
        });
    if (dialog.exec() != QDialog::Accepted || panel->selectedRows(1).empty()) {
        return std::nullopt;
    }
    RowLinks links;
    panel->table().link(panel->selectedRows(1).front(), links);
    return links.descriptor;
}

} // namespace ks
