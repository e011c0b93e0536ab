#include "widgets/kernels/sources/source_panel.h"

#include "core/kernels/launch/launch_text.h"
#include "core/os/unpacked.h"
#include "core/text/qt_text.h"
#include "widgets/kernels/sources/code_editor.h"
#include "widgets/kernels/sources/find_bar.h"
#include "widgets/kernels/sources/override_bar.h"
#include "widgets/save_dialog.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QScopedValueRollback>

namespace ks {

SourcePanel::SourcePanel(EditStore& edits, EditKind kind, Path path)
    : m_edits(edits)
    , m_kind(kind)
    , m_path(std::move(path))
    , m_editor(new CodeEditor(kind))
    , m_find(new FindBar(*m_editor))
    , m_bar(new OverrideBar(edits, kind, m_path))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_editor, 1);
    layout->addWidget(m_find);
    layout->addWidget(m_bar);
    setFocusProxy(m_editor);

    readFile();
    m_editor->SendScintilla(QsciScintilla::SCI_EMPTYUNDOBUFFER);
    m_editor->goTo(1, 1);
    connect(m_editor, &QsciScintilla::textChanged, this, &SourcePanel::storeText);
    connect(m_bar, &OverrideBar::saveWanted, this, &SourcePanel::saveAs);
    connect(&m_edits, &EditStore::changed, this, [this](const Path& changed) {
        if (changed == m_path) {
            showText();
        }
    });
}

void SourcePanel::readFile()
{
    const auto text = kernels::readSource(m_path, {});
    m_onDisk = text ? std::optional(*text) : std::nullopt;
    if (const std::string* edit = m_edits.find(m_path);
        edit && *edit == m_onDisk && !m_edits.held().overrides.stateOf(m_path).pinned) {
        m_edits.remove(m_path);
    }
    m_bar->setOriginal(m_onDisk);
    showText();
}

bool SourcePanel::matchesFile() const
{
    const auto text = kernels::readSource(m_path, {});
    return (text ? std::optional(*text) : std::nullopt) == m_onDisk;
}

void SourcePanel::storeText()
{
    if (m_syncing) {
        return;
    }
    const QScopedValueRollback guard(m_syncing, true);
    const std::string_view text = m_editor->bytes();
    // Typing back to the file's own text ends the edit, unless the override was made on purpose.
    const bool pinned = m_onDisk && m_edits.held().overrides.stateOf(m_path).pinned;
    const std::string_view onDisk = m_onDisk ? *m_onDisk : std::string_view();
    if (text == onDisk && !pinned) {
        m_edits.remove(m_path);
    } else {
        m_edits.set(m_kind, m_path, std::string(text));
    }
}

void SourcePanel::showText()
{
    if (m_syncing) {
        return;
    }
    const std::string* edit = m_edits.find(m_path);
    if (const std::string text = edit ? *edit : m_onDisk.value_or(""); m_editor->bytes() != text) {
        const QScopedValueRollback guard(m_syncing, true);
        m_editor->replaceText(text::toQString(text));
    }
}

void SourcePanel::startFind(bool replacing)
{
    m_find->start(replacing);
}

void SourcePanel::askForLine()
{
    bool chosen = false;
    const int line = QInputDialog::getInt(
        this, tr("Go to Line"), tr("Line:"), m_editor->currentLine() + 1, 1, m_editor->lines(), 1, &chosen);
    if (chosen) {
        m_editor->goTo(static_cast<std::uint64_t>(line), 1);
    }
}

void SourcePanel::showChanges()
{
    m_bar->showChanges();
}

bool SourcePanel::save()
{
    const kernels::SourceState& state = m_edits.held().overrides.stateOf(m_path);
    if (!isEdited() || state.pinned) {
        return false;
    }
    const bool changedOnDisk = !matchesFile() || (state.base && state.base != m_onDisk);
    // The dialog asks before another program's changes are lost, and a file in an archive or on a host needs another
    // place.
    if (changedOnDisk || os::outermostFile(m_path) != m_path || !m_path.host().empty()) {
        saveAs();
    } else {
        saveTo(m_path);
    }
    return true;
}

void SourcePanel::saveAs()
{
    if (const auto target = askWhereToSave(this, tr("Save As"), documents::OutputKind::Source, m_path, m_path)) {
        saveTo(*target);
    }
}

void SourcePanel::saveTo(const Path& target)
{
    std::string text(m_editor->bytes());
    if (m_kind == EditKind::Launch) {
        // One that cannot be read is saved as it is.
        text = kernels::movedLaunchText(text, m_path, target).value_or(text);
    }
    const auto saved = kernels::saveSource(target, text, m_path);
    if (saved && os::isSameFile(target, m_path)) {
        const QScopedValueRollback guard(m_syncing, true);
        m_edits.remove(m_path);
    }
    readFile();
    if (saved) {
        emit announced(Text::tr("Wrote %1", target), Severity::Success);
    } else {
        emit announced(saved.error().text(), Severity::Error);
    }
}

} // namespace ks
