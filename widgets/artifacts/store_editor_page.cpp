#include "widgets/artifacts/store_editor_page.h"

#include "core/artifacts/store/store_jobs.h"
#include "core/artifacts/store/store_report.h"
#include "core/os/unpacked.h"
#include "core/text/qt_text.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/report_view.h"
#include "widgets/common/table_panel.h"
#include "widgets/save_dialog.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace ks {
namespace {

/// A field that the user leaves alone keeps its bytes, which need not be UTF-8.
bool askForProperties(QWidget* parent, artifacts::StoreKind kind, artifacts::DraftItem& item)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(StoreEditorPage::tr("Item Properties"));
    dialog.setMinimumWidth(420);
    auto* form = new QFormLayout(&dialog);
    auto* name = named("itemName", new QLineEdit(text::toQString(item.name)));
    auto* vendor = named("itemVendor", new QLineEdit(text::toQString(item.vendor)));
    auto* type = named("itemType", new QSpinBox);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    type->setRange(0, 65535);
    type->setValue(item.type);
    type->setToolTip(StoreEditorPage::tr("0 host tiling, 1 device tiling, 2 auto-fusion, 3 custom operators"));
    form->addRow(StoreEditorPage::tr("&Name:"), name);
    form->addRow(StoreEditorPage::tr("&Vendor folder:"), vendor);
    form->addRow(StoreEditorPage::tr("&Type:"), type);
    form->addRow(buttons);
    form->setRowVisible(vendor, kind == artifacts::StoreKind::Libraries);
    form->setRowVisible(type, kind == artifacts::StoreKind::Libraries);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted) {
        return false;
    }
    if (name->text() != text::toQString(item.name)) {
        item.name = name->text().toStdString();
    }
    if (vendor->text() != text::toQString(item.vendor)) {
        item.vendor = vendor->text().toStdString();
    }
    item.type = static_cast<std::uint16_t>(type->value());
    return true;
}

} // namespace

StoreEditorPage::StoreEditorPage(Navigator& navigator, artifacts::StoreDraft draft)
    : Page(navigator, PageGroup::Artifacts, "edit")
    , m_draft(std::move(draft))
    , m_written(m_draft)
    , m_view(new ReportView(navigator))
{
    showDraft();
    m_items = m_view->panel("items");
    const auto addButton = [this](const char* name, const QString& text, void (StoreEditorPage::*act)()) {
        auto* button = named(name, new QPushButton(text));
        connect(button, &QPushButton::clicked, this, act);
        m_view->headline()->addWidget(button);
    };
    const auto addRowAction = [this](const char* name, const QString& text, void (StoreEditorPage::*act)(),
                                  std::size_t mostRows) {
        auto* action = named(name, new QAction(text, this));
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, act);
        connect(m_items, &TablePanel::selectionChanged, action, [this, action, mostRows] {
            const std::size_t rows = m_items->selectedRows(2).size();
            action->setEnabled(rows > 0 && rows <= mostRows);
        });
        action->setEnabled(false);
        m_items->addRowAction(action);
        return action;
    };
    addButton("addFiles", tr("Add Files…"), &StoreEditorPage::addFiles);
    addButton("saveStoreAs", m_draft.intoModel ? tr("Save Model As…") : tr("Save Store As…"), &StoreEditorPage::save);
    addRowAction("editProperties", tr("Properties…"), &StoreEditorPage::editProperties, 1);
    addRowAction("replacePayload", tr("Replace…"), &StoreEditorPage::replacePayload, 1);
    addRowAction("removeItems", tr("Remove"), &StoreEditorPage::removeItems, 2)->setShortcut(QKeySequence::Delete);
    connect(m_items, &TablePanel::rowActivated, this, &StoreEditorPage::editProperties);
    body()->addWidget(m_view, 1);
    relayFocus(this, m_view);
}

void StoreEditorPage::assumeEdited()
{
    if (!m_draft.items.empty() || !m_draft.original.empty()) {
        m_written.reset();
        m_atOriginal = false;
    }
}

bool StoreEditorPage::saveFocused()
{
    save();
    return true;
}

QString StoreEditorPage::title() const
{
    const QString name = m_draft.original.empty()
        ? tr("New store")
        : text::toQString(Text::tr("Copy of %1", m_draft.original.fileName()));
    return name + (holdsUnsavedWork() ? " •" : "");
}

void StoreEditorPage::showDraft()
{
    m_view->setReport(artifacts::draftReport(m_draft));
}

Path StoreEditorPage::commandOutput() const
{
    return "edited-" + m_draft.original.fileName().utf8();
}

void StoreEditorPage::edited(const artifacts::StoreDraft& before, present::CommandLine command)
{
    if (!m_atOriginal) {
        command = {};
    }
    addUndoStep(
        [this, before, earlier = m_command, atOriginal = m_atOriginal] {
            adopt(before, earlier);
            m_atOriginal = atOriginal;
            return true;
        },
        [this, after = m_draft, command] {
            adopt(after, command);
            return true;
        });
    adopt(m_draft, std::move(command));
}

void StoreEditorPage::adopt(artifacts::StoreDraft draft, present::CommandLine command)
{
    m_draft = std::move(draft);
    m_command = std::move(command);
    m_atOriginal = false;
    banner()->hide();
    showDraft();
    emit stateChanged();
}

void StoreEditorPage::addFiles()
{
    const artifacts::StoreAddRequest request{
        .store = m_draft.original, .files = askForFiles(this, tr("Add Files")), .output = commandOutput()};
    if (request.files.empty()) {
        return;
    }
    const artifacts::StoreDraft before = m_draft;
    if (const auto added = artifacts::addFiles(m_draft, request.files, request.properties); !added) {
        banner()->announce(added.error());
        return;
    }
    edited(before, artifacts::commandLine(request));
}

void StoreEditorPage::replacePayload()
{
    const std::size_t row = m_items->selectedRows(1).at(0);
    const auto file = askForFile(this, tr("Replace With"));
    if (!file) {
        return;
    }
    const artifacts::StoreDraft before = m_draft;
    if (const auto replaced = artifacts::replacePayload(m_draft, row, *file); !replaced) {
        banner()->announce(replaced.error());
        return;
    }
    edited(before,
        artifacts::commandLine(artifacts::StoreReplaceRequest{
            .store = m_draft.original, .name = "#" + std::to_string(row), .file = *file, .output = commandOutput()}));
}

void StoreEditorPage::editProperties()
{
    const present::RowOrder rows = m_items->selectedRows(1);
    if (rows.empty()) {
        return;
    }
    artifacts::DraftItem item = m_draft.items.at(rows[0]);
    if (!askForProperties(this, m_draft.kind, item)) {
        return;
    }
    const artifacts::StoreDraft before = m_draft;
    artifacts::replaceItem(m_draft, rows[0], std::move(item));
    edited(before, {});
}

void StoreEditorPage::removeItems()
{
    const present::RowOrder rows = m_items->selectedRows();
    artifacts::StoreRemoveRequest request{.store = m_draft.original, .output = commandOutput()};
    for (const std::size_t row : rows) {
        request.names.push_back("#" + std::to_string(row));
    }
    const artifacts::StoreDraft before = m_draft;
    artifacts::removeItems(m_draft, {rows.begin(), rows.end()});
    edited(before, artifacts::commandLine(request));
}

void StoreEditorPage::save()
{
    const std::string suffix = m_draft.kind == artifacts::StoreKind::Libraries ? ".sostore" : ".kstore";
    const Path suggested = os::outermostFile(m_draft.original).parent() / ("edited-" + m_draft.original.stem().utf8());
    const auto path = m_draft.intoModel
        ? askWhereToSave(this, tr("Save Model As"), documents::OutputKind::Model, suggested.utf8() + ".om")
        : askWhereToSave(this, tr("Save Store As"), documents::OutputKind::Store, suggested.utf8() + suffix);
    if (!path) {
        return;
    }
    job().start([draft = m_draft, path](const Task& task) { return artifacts::writeStore(draft, *path, task); },
        [this, path, written = m_draft](const Result<artifacts::StoreResult>& saved) {
            if (!saved) {
                banner()->announce(saved.error());
                return;
            }
            m_written = written;
            emit stateChanged();
            setProblems(saved->warnings);
            banner()->announce(Text::tr("Wrote %1", *path),
                saved->warnings.empty() ? Severity::Success : Severity::Warning, tr("Open It"),
                [this, path] { navigator().openLocation({*path}); });
        });
}

} // namespace ks
