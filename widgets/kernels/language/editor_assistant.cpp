#include "widgets/kernels/language/editor_assistant.h"

#include "core/base/strings.h"
#include "core/kernels/launch/define_value.h"
#include "core/text/qt_text.h"
#include "widgets/common/labels.h"
#include "widgets/kernels/sources/code_editor.h"

#include <QHelpEvent>
#include <QToolTip>

namespace ks {

using Scintilla = QsciScintillaBase;

EditorAssistant::EditorAssistant(CodeEditor& editor, LanguageLink& link, Path path)
    : QObject(&editor)
    , m_editor(editor)
    , m_link(link)
    , m_path(std::move(path))
{
    editor.viewport()->installEventFilter(this);
    // Queued, so that the workspace has the new text by then.
    connect(&editor, &Scintilla::SCN_CHARADDED, this, &EditorAssistant::takeCharacter, Qt::QueuedConnection);
    connect(
        &editor, &Scintilla::SCN_CALLTIPCLICK, this,
        [this](int arrow) {
            if (const std::size_t count = m_signatures.overloads.size(); count > 0 && arrow > 0) {
                m_overload = (m_overload + (arrow == 1 ? count - 1 : 1)) % count;
                showSignature();
            }
        },
        Qt::QueuedConnection);
    connect(&link, &LanguageLink::analysed, this, [this](const Path& analysed) {
        if (analysed == m_path) {
            m_editor.showInactive(m_link.analysisOf(m_path)->inactive);
        }
    });
    connect(&link, &LanguageLink::wasReset, this, [this] { m_editor.showInactive({}); });
}

long EditorAssistant::cursor() const
{
    return m_editor.SendScintilla(Scintilla::SCI_GETCURRENTPOS);
}

SourceLocation EditorAssistant::locationOf(long position) const
{
    const long line = m_editor.SendScintilla(Scintilla::SCI_LINEFROMPOSITION, position);
    return {.path = m_path,
        .line = static_cast<std::uint64_t>(line + 1),
        .column =
            static_cast<std::uint64_t>(position - m_editor.SendScintilla(Scintilla::SCI_POSITIONFROMLINE, line) + 1)};
}

bool EditorAssistant::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const QPoint at = static_cast<QHelpEvent*>(event)->pos();
        if (const long position = m_editor.SendScintilla(Scintilla::SCI_CHARPOSITIONFROMPOINTCLOSE,
                static_cast<unsigned long>(at.x()), static_cast<long>(at.y()));
            position >= 0) {
            showHover(position);
        }
    } else if (event->type() == QEvent::MouseButtonRelease && !m_editor.hasSelectedText()
        && static_cast<QMouseEvent*>(event)->modifiers() == Qt::ControlModifier) {
        goToDefinition();
    }
    return false;
}

void EditorAssistant::describe()
{
    showHover(cursor());
}

void EditorAssistant::showHover(long position)
{
    m_link.ask(&kernels::LanguageServer::hover, locationOf(position), [this, position](const std::string& words) {
        const QPoint at(static_cast<int>(m_editor.SendScintilla(Scintilla::SCI_POINTXFROMPOSITION, 0UL, position)),
            static_cast<int>(m_editor.SendScintilla(Scintilla::SCI_POINTYFROMPOSITION, 0UL, position)));
        if (!words.empty() && m_editor.isVisible()) {
            QToolTip::showText(
                m_editor.viewport()->mapToGlobal(at), plainToolTip(text::toQString(words)), m_editor.viewport());
        }
    });
}

void EditorAssistant::goToDefinition()
{
    int line = 0;
    int index = 0;
    m_editor.getCursorPosition(&line, &index);
    m_link.ask(&kernels::LanguageServer::definition, locationOf(cursor()),
        [this, name = m_editor.wordAtLineIndex(line, index)](
            const std::optional<SourceLocation>& location) { emit definitionFound(name, location); });
}

void EditorAssistant::complete()
{
    m_link.ask(&kernels::LanguageServer::completions, locationOf(cursor()),
        [this, asked = cursor()](const std::vector<kernels::Completion>& completions) {
            if (asked == cursor() && !completions.empty()) {
                m_editor.offerCompletions(completions);
            }
        });
}

void EditorAssistant::takeCharacter(int character)
{
    const long position = cursor();
    const long start =
        m_editor.SendScintilla(Scintilla::SCI_WORDSTARTPOSITION, static_cast<unsigned long>(position), 1L);
    const std::string_view before = m_editor.bytes().substr(0, static_cast<std::size_t>(start));
    const bool isInName = position - start >= m_editor.autoCompletionThreshold()
        && leadingDigits(m_editor.bytes().substr(before.size())).empty();
    const bool followsMember = before.ends_with("->")
        || (before.ends_with('.') && before.size() > 1
            && !std::isdigit(static_cast<unsigned char>(before[before.size() - 2])));
    // The answer about an earlier text is dropped, so a key that comes before it asks again.
    m_wantsSignature = character == '(' || character == ',' || (m_wantsSignature && character != ')');
    if (isInName || followsMember) {
        complete();
    } else if (m_wantsSignature) {
        m_link.ask(&kernels::LanguageServer::signatures, locationOf(position), [this](kernels::Signatures signatures) {
            m_wantsSignature = false;
            m_signatures = std::move(signatures);
            m_overload = 0;
            showSignature();
        });
    }
}

void EditorAssistant::showSignature()
{
    const std::vector<std::string>& overloads = m_signatures.overloads;
    if (overloads.empty()) {
        return;
    }
    // Scintilla draws these two characters as arrows.
    std::string tip = overloads.size() > 1
        ? "\001" + text::translated(Text::tr("%1 of %2", m_overload + 1, overloads.size())) + "\002 "
        : "";
    const std::size_t open = tip.size() + overloads[m_overload].find('(') + 1;
    tip += overloads[m_overload];
    m_editor.SendScintilla(Scintilla::SCI_CALLTIPSHOW, static_cast<std::uintptr_t>(cursor()), tip.c_str());
    const auto parameters = kernels::splitOutsideBrackets(std::string_view(tip).substr(open, tip.rfind(')') - open));
    if (m_signatures.parameter < parameters.size()) {
        const std::string_view current = parameters[m_signatures.parameter];
        const auto from = current.data() - tip.data();
        m_editor.SendScintilla(Scintilla::SCI_CALLTIPSETHLT, static_cast<unsigned long>(from),
            static_cast<long>(from + std::ssize(current)));
    }
}

} // namespace ks
