#include "core/base/strings.h"
#include "core/os/file.h"
#include "core/text/qt_text.h"
#include "widgets/kernels/language/editor_assistant.h"
#include "widgets/kernels/launch/device_picker.h"
#include "widgets/kernels/launch/kernel_editor.h"
#include "widgets/kernels/sources/code_editor.h"

#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>
#include <QRegularExpression>

namespace ks {
namespace {

/// Null for the launch's own editor.
EditorAssistant* assistantOf(const SourcePanel& panel)
{
    return panel.editor()->findChild<EditorAssistant*>();
}

} // namespace

void KernelEditor::connectLanguage()
{
    const auto subject = [this] {
        LanguageLink::Subject now{program()};
        // An override that is switched off is still what the editor shows.
        for (const SourcePanel* panel : panels()) {
            if (panel->isEdited()) {
                now.program.overrides.edits[panel->path()] = panel->editor()->bytes();
            }
        }
        if (m_devices.current() && !m_devices.target()) {
            now.dialect = kernels::dialectOf(*m_devices.current());
        }
        if (isVisible() && assistantOf(currentPanel())) {
            now.shown = currentPanel().path();
        }
        return now;
    };
    m_language = new LanguageLink(m_languageService, subject, this);
    m_outline->setAccessibleName(tr("Outline"));
    m_outline->setPlaceholderText(tr("Outline"));
    m_outline->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_outline->setMinimumContentsLength(16);
    m_outline->setMaxVisibleItems(24);
    m_outline->hide();
    connect(m_outline, &QComboBox::activated, this,
        [this] { currentPanel().editor()->goTo(m_outline->currentData().toULongLong(), 1); });
    connect(this, &SourceTabs::cursorMoved, this, &KernelEditor::fillOutline);
    connect(this, &SourceTabs::sourceOpened, this, &KernelEditor::assist);
    connect(this, &QTabWidget::currentChanged, m_language, &LanguageLink::sync, Qt::QueuedConnection);
    connect(this, &QTabWidget::currentChanged, m_outline, &QWidget::hide);
    connect(m_language, &LanguageLink::analysed, this, &KernelEditor::takeAnalysis);
    connect(m_language, &LanguageLink::wasReset, this, [this] {
        m_outline->hide();
        if (const auto apology = isVisible() ? m_languageService.takeApology() : std::nullopt) {
            emit announced(*apology, Severity::Warning);
        }
        publish();
    });
    for (const auto changed : {&DevicePicker::chosen, &DevicePicker::devicesChanged}) {
        connect(&m_devices, changed, m_language, &LanguageLink::textsChanged);
    }
}

void KernelEditor::showEvent(QShowEvent* event)
{
    SourceTabs::showEvent(event);
    // Another page may have had the same file read with other defines.
    QMetaObject::invokeMethod(m_language, &LanguageLink::sync, Qt::QueuedConnection);
}

void KernelEditor::assist(SourcePanel* panel)
{
    auto* assistant = new EditorAssistant(*panel->editor(), *m_language, panel->path());
    connect(assistant, &EditorAssistant::definitionFound, this, &KernelEditor::showDefinition);
    panel->editor()->addAction(tr("Go to Definition"), this, &KernelEditor::goToDefinition);
    QMetaObject::invokeMethod(m_language, &LanguageLink::sync, Qt::QueuedConnection);
}

void KernelEditor::takeAnalysis()
{
    if (!m_driverBuilds && !m_live->isBuilding()) {
        const bool errs = hasErrors(m_language->diagnostics());
        showStatus(errs ? tr("Has errors") : tr("No errors"), errs ? Severity::Error : Severity::Note);
    }
    fillOutline();
    publish();
}

void KernelEditor::fillOutline()
{
    const kernels::FileAnalysis* analysis = m_language->analysisOf(currentPanel().path());
    if (!analysis || m_outline->view()->isVisible()) {
        return;
    }
    m_outline->clear();
    for (const auto& [name, line] : analysis->outline) {
        m_outline->addItem(text::toQString(name), QVariant::fromValue(line));
    }
    const auto cursor = static_cast<std::uint64_t>(currentPanel().editor()->currentLine()) + 1;
    const auto next = std::ranges::upper_bound(analysis->outline, cursor, {}, &kernels::OutlineEntry::line);
    m_outline->setCurrentIndex(static_cast<int>(next - analysis->outline.begin()) - 1);
    m_outline->setVisible(m_outline->count() > 0);
}

Problems KernelEditor::languageProblems() const
{
    Problems found = m_language->diagnostics();
    std::erase_if(found, [this](const Problem& problem) {
        const auto isOnItsLine = [&](const Problem& other) {
            return other.severity == problem.severity && other.location.line == problem.location.line
                && os::resolvedPath(other.location.path) == problem.location.path;
        };
        return std::ranges::any_of(m_buildProblems, isOnItsLine) || std::ranges::any_of(m_launchProblems, isOnItsLine);
    });
    // The driver is the authority on whether it builds, and has built-in functions that clang does not know.
    for (Problem& problem : found) {
        if (m_driverBuilds == true && problem.severity == Severity::Error) {
            problem.severity = Severity::Note;
        }
    }
    return found;
}

void KernelEditor::openIncludedHeader()
{
    static const QRegularExpression directive(R"(#\s*include\s*["<]([^">]+))");
    const SourcePanel& panel = currentPanel();
    const std::string name =
        directive.match(panel.editor()->text(panel.editor()->currentLine())).captured(1).toStdString();
    if (name.empty()) {
        emit announced(Text::tr("Put the cursor on an #include line first."), Severity::None);
        return;
    }
    const Path beside = panel.path().parent() / name;
    const auto known =
        std::ranges::find_if(m_headers, [&](const Path& header) { return header.utf8().ends_with("/" + name); });
    if (!reveal({os::stampOf(beside) || known == m_headers.end() ? beside : *known})) {
        emit announced(
            Text::tr("%1 is not found. Add its folder to the build options, with -I.", name), Severity::Warning);
    }
}

void KernelEditor::goToDefinition()
{
    static const QRegularExpression directive(R"(^\s*#\s*include\b)");
    const CodeEditor* editor = currentPanel().editor();
    EditorAssistant* assistant = assistantOf(currentPanel());
    if (assistant && m_language->isAvailable() && !editor->text(editor->currentLine()).contains(directive)) {
        assistant->goToDefinition();
    } else {
        openIncludedHeader();
    }
}

void KernelEditor::showDefinition(const QString& name, const std::optional<SourceLocation>& location)
{
    if (location) {
        if (!reveal(*location)) {
            emit locationWanted(*location);
        }
        return;
    }
    const SourcePanel* launch = find(m_launch);
    const QString text = launch ? launch->editor()->text() : QString();
    const auto define =
        QRegularExpression(R"((?:"|-D\s*))" + QRegularExpression::escape(name) + R"((?:"\s*:|\b(?!")))").match(text);
    if (!name.isEmpty() && define.hasMatch()) {
        reveal({.path = m_launch,
            .line = static_cast<std::uint64_t>(text.first(define.capturedStart()).count('\n')) + 1,
            .column = 1});
    } else {
        emit announced(Text::tr("clangd knows no definition of what is at the cursor."), Severity::None);
    }
}

void KernelEditor::describeName() const
{
    if (EditorAssistant* assistant = assistantOf(currentPanel())) {
        assistant->describe();
    }
}

void KernelEditor::completeName() const
{
    currentPanel().editor()->autoCompleteFromAPIs();
    if (EditorAssistant* assistant = assistantOf(currentPanel())) {
        assistant->complete();
    }
}

void KernelEditor::showOutline()
{
    if (m_outline->isVisible()) {
        m_outline->showPopup();
    } else {
        emit announced(Text::tr("The outline needs clangd, and a source that defines something."), Severity::None);
    }
}

} // namespace ks
