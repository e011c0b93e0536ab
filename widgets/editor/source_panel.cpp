#include "widgets/editor/source_panel.h"

#include "core/platform/qt_text.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/labels.h"
#include "widgets/editor/code_editor.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QToolButton>

namespace ks {

SourcePanel::SourcePanel(EditStore& edits, EditKind kind, Path path)
    : m_edits(edits)
    , m_kind(kind)
    , m_path(std::move(path))
    , m_editor(new CodeEditor(kind))
    , m_find(new QLineEdit)
    , m_state(new PlainLabel({}, Tone::Muted))
    , m_editBar(makeEditBar())
{
    m_find->setPlaceholderText(tr("Find: Enter for the next, Escape to close"));
    m_find->hide();
    auto* closeFind = new QAction(m_find);
    closeFind->setShortcut(Qt::Key_Escape);
    closeFind->setShortcutContext(Qt::WidgetShortcut);
    m_find->addAction(closeFind);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_editor, 1);
    layout->addWidget(m_find);
    layout->addWidget(m_editBar);
    setFocusProxy(m_editor);

    readFile();
    m_editor->SendScintilla(QsciScintilla::SCI_EMPTYUNDOBUFFER);
    m_editor->goTo(1, 1);
    connect(m_editor, &QsciScintilla::textChanged, this, &SourcePanel::storeText);
    connect(&m_edits, &EditStore::changed, this, [this](const Path& changed) {
        if (changed == m_path) {
            showText();
        }
    });
    connect(m_find, &QLineEdit::returnPressed, this,
        [this] { m_editor->findFirst(m_find->text(), false, false, false, true); });
    connect(closeFind, &QAction::triggered, this, [this] {
        m_find->hide();
        m_editor->setFocus();
    });
}

QWidget* SourcePanel::makeEditBar()
{
    auto* bar = new QWidget;
    auto* revert = new QToolButton;
    auto* save = new QToolButton;
    revert->setText(tr("Revert"));
    revert->setToolTip(tr("Go back to the file on disk. Undo brings the edit back."));
    save->setText(tr("Save As…"));
    m_state->setMinimumWidth(60);
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins({});
    layout->addWidget(m_state, 1);
    layout->addWidget(revert);
    layout->addWidget(save);
    connect(revert, &QToolButton::clicked, this, [this] { m_edits.remove(m_path); });
    connect(save, &QToolButton::clicked, this, &SourcePanel::saveAs);
    return bar;
}

void SourcePanel::readFile()
{
    const auto text = readSource(m_path, {});
    m_onDisk = text ? std::optional(*text) : std::nullopt;
    if (const std::string* edit = m_edits.find(m_path); edit && *edit == m_onDisk) {
        m_edits.remove(m_path);
    }
    showText();
}

void SourcePanel::storeText()
{
    if (m_syncing) {
        return;
    }
    const QScopedValueRollback guard(m_syncing, true);
    if (std::string text = m_editor->text().toStdString(); text == m_onDisk.value_or("")) {
        m_edits.remove(m_path);
    } else {
        m_edits.set(m_kind, m_path, std::move(text));
    }
}

void SourcePanel::showText()
{
    const std::string* edit = m_edits.find(m_path);
    m_editBar->setVisible(edit != nullptr);
    m_state->setText(m_onDisk ? tr("Edited. Launches use this text; the file is unchanged.")
                              : tr("Kept in the workspace; not a file."));
    const QString text = toQString(edit ? *edit : m_onDisk.value_or(""));
    if (!m_syncing && m_editor->text() != text) {
        const QScopedValueRollback guard(m_syncing, true);
        const int top = m_editor->firstVisibleLine();
        // Not setText, which forgets the way back.
        m_editor->selectAll();
        m_editor->replaceSelectedText(text);
        m_editor->setCursorPosition(top, 0);
        m_editor->setFirstVisibleLine(top);
    }
}

void SourcePanel::startFind()
{
    m_find->show();
    m_find->selectAll();
    m_find->setFocus();
}

void SourcePanel::saveAs()
{
    const auto target = askWhereToSave(this, tr("Save As"), m_path);
    if (!target) {
        return;
    }
    const auto saved = saveSource(*target, m_editor->text().toStdString());
    readFile();
    emit announced(saved ? Text::tr("Wrote %1", *target) : saved.error().text(), saved ? Tone::Good : Tone::Bad);
}

} // namespace ks
