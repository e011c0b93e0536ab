#include "widgets/artifacts/store_editor_page.h"

#include "core/artifacts/store/store_report.h"
#include "core/text/qt_text.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/table_panel.h"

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
    auto* name = new QLineEdit(text::toQString(item.name));
    auto* vendor = new QLineEdit(text::toQString(item.vendor));
    auto* type = new QSpinBox;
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
    item.name = name->text() != text::toQString(item.name) ? name->text().toStdString() : item.name;
    item.vendor = vendor->text() != text::toQString(item.vendor) ? vendor->text().toStdString() : item.vendor;
    item.type = static_cast<std::uint16_t>(type->value());
    return true;
}

} // namespace

StoreEditorPage::StoreEditorPage(Navigator& navigator, artifacts::StoreDraft draft)
    : Page(navigator, PageGroup::Artifacts, "edit")
    , m_draft(std::move(draft))
    , m_headline(new Headline)
    , m_items(new TablePanel(navigator))
{
    const auto addButton = [this](const QString& text, void (StoreEditorPage::*act)()) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, act);
        m_headline->addWidget(button);
    };
    const auto addRowAction = [this](const QString& text, void (StoreEditorPage::*act)(), std::size_t mostRows) {
        auto* action = new QAction(text, this);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, act);
        connect(m_items, &TablePanel::selectionChanged, action, [this, action, mostRows] {
            const std::size_t rows = m_items->selectedRows(2).size();
            action->setEnabled(rows > 0 && rows <= mostRows);
        });
        m_items->addRowAction(action);
        return action;
    };
    addButton(tr("Add Files…"), &StoreEditorPage::addFiles);
    addButton(tr("Save Store As…"), &StoreEditorPage::save);
    addRowAction(tr("Properties…"), &StoreEditorPage::editProperties, 1);
    addRowAction(tr("Replace…"), &StoreEditorPage::replacePayload, 1);
    addRowAction(tr("Remove"), &StoreEditorPage::removeItems, 2)->setShortcut(QKeySequence::Delete);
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

void StoreEditorPage::edited(std::vector<std::string> command)
{
    m_command.clear();
    if (!m_edited && !m_draft.original.empty() && !command.empty()) {
        m_command = {
            "store", command.front(), m_draft.original.utf8(), "-o", "edited-" + m_draft.original.fileName().utf8()};
        m_command.insert(m_command.end(), command.begin() + 1, command.end());
    }
    m_edited = true;
    banner()->hide();
    refresh();
    emit stateChanged();
}

void StoreEditorPage::addFiles()
{
    for (const Path& file : askForFiles(this, tr("Add Files"))) {
        auto item = artifacts::draftItem(file);
        if (!item) {
            banner()->announce(item.error());
            return;
        }
        artifacts::addItem(m_draft, std::move(*item));
        edited({"add", file.utf8()});
    }
}

void StoreEditorPage::replacePayload()
{
    const std::size_t row = m_items->selectedRows(1).at(0);
    const auto file = askForFile(this, tr("Replace With"));
    if (!file) {
        return;
    }
    if (const auto item = artifacts::draftItem(*file)) {
        m_draft.items.at(row).payload = item->payload;
        edited({"replace", "#" + std::to_string(row), file->utf8()});
    } else {
        banner()->announce(item.error());
    }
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
    if (item.type == m_draft.items[rows[0]].type) {
        m_draft.items[rows[0]] = std::move(item);
    } else {
        m_draft.items.erase(m_draft.items.begin() + static_cast<std::ptrdiff_t>(rows[0]));
        artifacts::addItem(m_draft, std::move(item));
    }
    edited({});
}

void StoreEditorPage::removeItems()
{
    present::RowOrder rows = m_items->selectedRows();
    std::ranges::sort(rows, std::greater());
    std::vector<std::string> command{"remove"};
    for (const std::size_t row : rows) {
        m_draft.items.erase(m_draft.items.begin() + static_cast<std::ptrdiff_t>(row));
        command.push_back("#" + std::to_string(row));
    }
    edited(std::move(command));
}

void StoreEditorPage::save()
{
    const std::string suffix = m_draft.kind == artifacts::StoreKind::Libraries ? ".sostore" : ".kstore";
    const auto path = askWhereToSave(this, tr("Save Store As"), documents::OutputKind::Store,
        m_draft.original.parent() / ("edited-" + m_draft.original.stem().utf8() + suffix));
    if (!path) {
        return;
    }
    job().start([draft = m_draft, path](const Task& task) { return artifacts::saveStore(draft, *path, task); },
        [this, path, written = m_draft](const Result<>& saved) {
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
