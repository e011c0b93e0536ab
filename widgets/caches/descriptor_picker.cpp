#include "widgets/caches/descriptor_picker.h"

#include "core/caches/explain/entries.h"
#include "core/text/qt_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/table_panel.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTableView>

namespace ks {

std::optional<descriptor::Descriptor> pickDescriptor(
    QWidget* parent, Navigator& navigator, const std::vector<Path>& sources)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(text::toQString(Text::tr("Choose a Descriptor")));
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
    panel->view()->setFocus();

    Job reading;
    reading.start(
        [sources](const Task& task) -> Result<present::Report> {
            KS_TRY(listed, caches::listEntries({sources}, task));
            return caches::report(listed);
        },
        [&](const Result<present::Report>& report) {
            panel->setTable(report ? report->tables.front() : present::Table());
            panel->view()->selectRow(0);
            if (!report) {
                banner->announce(report.error());
            } else if (report->tables.front().rows == 1 && sources.size() == 1) {
                dialog.accept();
            }
        });
    if (dialog.exec() != QDialog::Accepted || panel->selectedRows(1).empty()) {
        return std::nullopt;
    }
    present::RowLinks links;
    panel->table().link(panel->selectedRows(1).front(), links);
    const auto* picked = links.find<descriptor::Descriptor>();
    return picked ? std::optional(*picked) : std::nullopt;
}

} // namespace ks
