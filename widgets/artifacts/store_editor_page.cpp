#include "widgets/artifacts/store_editor_page.h"

#include "core/artifacts/store/store_jobs.h"
#include "core/artifacts/store/store_report.h"
#include "core/text/qt_text.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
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
    , m_headline(new Headline)
    , m_items(named("items", new TablePanel(navigator)))
{
    const auto addButton = [this](const char* name, const QString& text, void (StoreEditorPage::*act)()) {
        auto* button = named(name, new QPushButton(text));
        connect(button, &QPushButton::clicked, this, act);
        m_headline->addWidget(button);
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
        m_items->addRowAction(action);
        return action;
    };
    addButton("addFiles", tr("Add Files…"), &StoreEditorPage::addFiles);
    addButton("saveStoreAs", tr("Save Store As…"), &StoreEditorPage::save);
    addRowAction("editProperties", tr("Properties…"), &StoreEditorPage::editProperties, 1);
    addRowAction("replacePayload", tr("Replace…"), &StoreEditorPage::replacePayload, 1);
    addRowAction("removeItems", tr("Remove"), &StoreEditorPage::removeItems, 2)->setShortcut(QKeySequence::Delete);
    connect(m_items, &TablePanel::rowActivated, this, &StoreEditorPage::editProperties);
    body()->addWidget(m_headline);
    body()->addWidget(m_items, 1);
    relayFocus(this, m_items);
    refresh();
}

QString StoreEditorPage::title() const
{
    return m_draft.original.empty() ? tr("New store")
                                    : text::toQString(Text::tr("Copy of %1", m_draft.original.fileName()));
}

void StoreEditorPage::refresh()
{
    m_headline->set(m_draft.kind == artifacts::StoreKind::Libraries
            ? Text::tr("A so-store to write; no original is changed")
            : Text::tr("A kernel store to write; no original is changed"),
        Severity::None);
    m_items->setTable(artifacts::draftTable(m_draft));
}

Path StoreEditorPage::commandOutput() const
{
    return "edited-" + m_draft.original.fileName().utf8();
}

void StoreEditorPage::edited(present::CommandLine command)
{
    const bool isOnlyChange = !m_edited && !m_draft.original.empty();
    m_command = isOnlyChange ? std::move(command) : present::CommandLine();
    m_edited = true;
    banner()->hide();
    refresh();
    emit stateChanged();
}

void StoreEditorPage::addFiles()
{
    const artifacts::StoreAddRequest request{
        .store = m_draft.original, .files = askForFiles(this, tr("Add Files")), .output = commandOutput()};
    if (request.files.empty()) {
        return;
    }
    if (const auto added = artifacts::addFiles(m_draft, request.files, request.properties); !added) {
        banner()->announce(added.error());
        return;
    }
    edited(artifacts::commandLine(request));
}

void StoreEditorPage::replacePayload()
{
    const std::size_t row = m_items->selectedRows(1).at(0);
    const auto file = askForFile(this, tr("Replace With"));
    if (!file) {
        return;
    }
    if (const auto replaced = artifacts::replacePayload(m_draft, row, *file); !replaced) {
        banner()->announce(replaced.error());
        return;
    }
    edited(artifacts::commandLine(artifacts::StoreReplaceRequest{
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
    artifacts::replaceItem(m_draft, rows[0], std::move(item));
    edited({});
}

void StoreEditorPage::removeItems()
{
    const present::RowOrder rows = m_items->selectedRows();
    artifacts::StoreRemoveRequest request{.store = m_draft.original, .output = commandOutput()};
    for (const std::size_t row : rows) {
        request.names.push_back("#" + std::to_string(row));
    }
    artifacts::removeItems(m_draft, {rows.begin(), rows.end()});
    edited(artifacts::commandLine(request));
}

void StoreEditorPage::save()
{
    const std::string suffix = m_draft.kind == artifacts::StoreKind::Libraries ? ".sostore" : ".kstore";
    const auto path = askWhereToSave(this, tr("Save Store As"), documents::OutputKind::Store,
        m_draft.original.parent() / ("edited-" + m_draft.original.stem().utf8() + suffix));
    if (!path) {
        return;
    }
    job().start([draft = m_draft, path](const Task& task) { return artifacts::writeStore(draft, *path, task); },
        [this, path, written = m_draft](const Result<artifacts::StoreResult>& saved) {
            if (!saved) {
                banner()->announce(saved.error());
                return;
            }
            m_edited = m_draft != written;
            banner()->announce(Text::tr("Wrote %1", *path), Severity::Success, tr("Open It"),
                [this, path] { navigator().openLocation({*path}); });
        });
}

} // namespace ks
