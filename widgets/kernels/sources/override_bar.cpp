#include "widgets/kernels/sources/override_bar.h"

#include "core/text/qt_text.h"
#include "core/workspace/change_overrides.h"
#include "core/workspace/variants.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/kernels/sources/diff_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QInputDialog>
#include <QMenu>
#include <QToolButton>

namespace ks {

OverrideBar::OverrideBar(EditStore& edits, EditKind kind, Path path)
    : m_edits(edits)
    , m_kind(kind)
    , m_path(std::move(path))
    , m_enabled(named("overrideEnabled", new QCheckBox(tr("Override"))))
    , m_state(new PlainLabel({}, Severity::Note))
    , m_staleRow(new QWidget)
    , m_variants(new QMenu(this))
{
    const auto addButton = [this](QBoxLayout* row, const char* name, const QString& text, const QString& tip,
                               const std::function<void()>& act) {
        auto* button = named(name, new QToolButton);
        button->setText(text);
        button->setToolTip(tip);
        connect(button, &QToolButton::clicked, this, act);
        row->addWidget(button);
        return button;
    };
    auto* stale = new QHBoxLayout(m_staleRow);
    stale->setContentsMargins({});
    stale->addWidget(new PlainLabel(tr("The original has changed."), Severity::Warning), 1);
    addButton(stale, "showOriginalChanges", tr("What Changed"),
        tr("The original as it was overridden, beside the file now"), [this] { showOriginalChanges(); });
    addButton(stale, "acceptOriginal", tr("Keep Mine"), tr("Keep the override as it is, and stop warning"),
        [this] { apply([this](workspace::Workspace& held) { workspace::acceptOriginal(held, m_path, m_original); }); });

    auto* row = new QHBoxLayout;
    row->addWidget(m_enabled);
    row->addWidget(m_state, 1);
    m_buttons.push_back(addButton(
        row, "showEditChanges", tr("Changes"), tr("Show it beside the file on disk"), [this] { showChanges(); }));
    m_variantButton = addButton(
        row, "variants", tr("Variants"), tr("Keep this text and its launch under a name, or go back to one"), [] {});
    m_buttons.push_back(addButton(row, "revertEdit", tr("Revert"),
        tr("Go back to the file on disk. Undo brings the edit back."), [this] { m_edits.remove(m_path); }));
    m_buttons.push_back(addButton(row, "saveEditAs", tr("Save As…"), {}, [this] { emit saveWanted(); }));
    m_variantButton->setMenu(m_variants);
    m_variantButton->setPopupMode(QToolButton::InstantPopup);
    m_enabled->setToolTip(tr("While it is on, launches use this text in place of the file's."));
    m_state->setMinimumWidth(10);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_staleRow);
    layout->addLayout(row);

    connect(m_enabled, &QCheckBox::clicked, this,
        [this](bool on) { apply([&](workspace::Workspace& held) { workspace::switchOverride(held, m_path, on); }); });
    connect(&edits, &EditStore::changed, this, [this](const Path& changed) {
        if (changed == m_path) {
            refresh();
        } else if (!m_edits.held().overrides.stateOf(m_path).variantLaunches.empty()) {
            listVariants();
        }
    });
}

void OverrideBar::setOriginal(const std::optional<std::string>& text)
{
    m_original = text;
    refresh();
}

void OverrideBar::showChanges()
{
    const std::string* edit = m_edits.find(m_path);
    const std::string original = m_original.value_or("");
    new DiffDialog(this, text::toQString(m_path.fileName()), {tr("The file on disk"), original},
        {tr("Your text"), edit ? *edit : original});
}

void OverrideBar::showOriginalChanges()
{
    new DiffDialog(this, text::toQString(m_path.fileName()),
        {tr("The original when it was overridden"), *m_edits.held().overrides.stateOf(m_path).base},
        {tr("The original now"), m_original.value_or("")});
}

void OverrideBar::keepAsVariant()
{
    const QString name = QInputDialog::getText(this, tr("Keep as a Variant"), tr("Name:")).trimmed();
    if (!name.isEmpty() && m_edits.find(m_path)) {
        apply([&](workspace::Workspace& held) { workspace::keepVariant(held, m_path, name.toStdString()); });
    }
}

void OverrideBar::apply(const std::function<void(workspace::Workspace&)>& change)
{
    static_cast<void>(m_edits.changeAll([&](workspace::Workspace& held) {
        change(held);
        return Result<>();
    }));
}

QString OverrideBar::stateText(bool edited) const
{
    if (!edited || m_kind == EditKind::Source) {
        return {};
    }
    return m_original ? tr("Edited; the file is unchanged.") : tr("Kept in the workspace; not a file.");
}

void OverrideBar::refresh()
{
    const kernels::SourceState& state = m_edits.held().overrides.stateOf(m_path);
    const bool edited = m_edits.find(m_path) != nullptr;
    const bool source = m_kind == EditKind::Source;
    m_enabled->setVisible(source && edited);
    m_enabled->setChecked(state.enabled);
    m_state->setText(stateText(edited));
    m_staleRow->setVisible(edited && state.base && state.base != m_original);
    m_variantButton->setVisible(source);
    for (QToolButton* button : m_buttons) {
        button->setVisible(edited);
    }
    listVariants();
    setVisible(edited || !state.variants.empty());
}

void OverrideBar::listVariants()
{
    // They are deleted later, since one of them may be what has triggered this change.
    for (QAction* action : m_variants->actions()) {
        m_variants->removeAction(action);
        action->deleteLater();
    }
    std::optional<std::string> current;
    for (const auto& [name, text] : m_edits.held().overrides.stateOf(m_path).variants) {
        QAction* action = m_variants->addAction(withoutMnemonics(text::toQString(name)), this, [this, chosen = name] {
            static_cast<void>(m_edits.changeAll(
                [&](workspace::Workspace& edits) { return workspace::useVariant(edits, m_path, chosen); }));
        });
        action->setObjectName("variant:" + text::toQString(name));
        action->setCheckable(true);
        action->setChecked(workspace::isCurrentVariant(m_edits.held(), m_path, name));
        if (action->isChecked()) {
            current = name;
        }
    }
    m_variants->addSeparator();
    QAction* keep = m_variants->addAction(tr("Keep as a Variant…"), this, &OverrideBar::keepAsVariant);
    named("keepVariant", keep)->setEnabled(m_edits.find(m_path) != nullptr);
    QAction* erase = m_variants->addAction(tr("Delete This Variant"), this, [this, current] {
        static_cast<void>(m_edits.changeAll(
            [&](workspace::Workspace& edits) { return workspace::removeVariant(edits, m_path, *current); }));
    });
    named("deleteVariant", erase)->setEnabled(current.has_value());
}

} // namespace ks
