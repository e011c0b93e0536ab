#include "widgets/kernels/sources/code_editor.h"

#include "core/present/report.h"
#include "core/text/qt_text.h"
#include "widgets/common/theme.h"
#include "widgets/kernels/sources/opencl_lexer.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QKeyEvent>
#include <QMenu>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextLayout>
#include <Qsci/qscicommandset.h>
#include <Qsci/qscilexercpp.h>
#include <Qsci/qscilexerjson.h>

namespace ks {
namespace {

// Scintilla leaves these numbers to the application.
constexpr int errorIndicator = 8;
constexpr int warningIndicator = 9;
constexpr int noteIndicator = 10;
constexpr int inactiveIndicator = 11;
constexpr int pointerMarker = 1;
constexpr int errorStyle = 200;
constexpr int warningStyle = 201;
constexpr int noteStyle = 202;

/// The indicator under the word, and the style of the message.
std::pair<int, int> marksFor(Severity severity)
{
    if (severity == Severity::Note) {
        return {noteIndicator, noteStyle};
    }
    return severity == Severity::Error ? std::pair(errorIndicator, errorStyle)
                                       : std::pair(warningIndicator, warningStyle);
}

std::vector<std::pair<int, QColor>> coloursFor(EditKind kind)
{
    const QColor comment = severityColour(Severity::Note);
    const QColor text = severityColour(Severity::Success);
    if (kind == EditKind::Launch) {
        return {{QsciLexerJSON::Property, seriesColour(0)}, {QsciLexerJSON::Keyword, seriesColour(1)},
            {QsciLexerJSON::Number, seriesColour(2)}, {QsciLexerJSON::String, text},
            {QsciLexerJSON::Error, severityColour(Severity::Error)}};
    }
    return {{QsciLexerCPP::Keyword, seriesColour(0)}, {QsciLexerCPP::PreProcessor, seriesColour(1)},
        {QsciLexerCPP::Number, seriesColour(2)}, {QsciLexerCPP::KeywordSet2, seriesColour(3)},
        {QsciLexerCPP::Comment, comment}, {QsciLexerCPP::CommentLine, comment}, {QsciLexerCPP::CommentDoc, comment},
        {QsciLexerCPP::CommentLineDoc, comment}, {QsciLexerCPP::DoubleQuotedString, text},
        {QsciLexerCPP::SingleQuotedString, text}};
}

} // namespace

CodeEditor::CodeEditor(EditKind kind, QWidget* parent)
    : QsciScintilla(parent)
    , m_kind(kind)
{
    setObjectName("editor");
    setAccessibleName(tr("Editor"));
    setUtf8(true);
    setEolMode(EolUnix);
    setAutoIndent(true);
    setIndentationsUseTabs(false);
    setTabWidth(kind == EditKind::Source ? 4 : 2);
    setBackspaceUnindents(true);
    setBraceMatching(SloppyBraceMatch);
    setCaretLineVisible(true);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    setMarginLineNumbers(0, true);
    setMarginWidth(1, 6);
    setAnnotationDisplay(AnnotationStandard);
    setAcceptDrops(false);
    setExtraAscent(1);
    setExtraDescent(1);
    markerDefine(Background, pointerMarker);
    indicatorDefine(SquiggleIndicator, errorIndicator);
    indicatorDefine(SquiggleIndicator, warningIndicator);
    indicatorDefine(DotsIndicator, noteIndicator);
    indicatorDefine(TextColorIndicator, inactiveIndicator);
    setCallTipsStyle(CallTipsNone);
    QsciScintilla::setLexer(kind == EditKind::Source ? makeOpenClLexer(this) : new QsciLexerJSON(this));
    setAutoCompletionSource(kind == EditKind::Source ? AcsAPIs : AcsNone);
    setAutoCompletionThreshold(3);
    // Scintilla would swallow these, which the window's menus use to toggle a comment and to split.
    for (const Qt::Key key : {Qt::Key_Slash, Qt::Key_Backslash}) {
        if (QsciCommand* taken = standardCommands()->boundTo(QKeyCombination(Qt::ControlModifier, key).toCombined())) {
            taken->setKey(0);
        }
    }
    applyColours();
    connect(this, &QsciScintilla::linesChanged, this,
        [this] { setMarginWidth(0, QString::number(std::max(lines(), 99)) + "00"); });
    // Queued, because Scintilla takes no change while it reports one.
    connect(this, &QsciScintilla::textChanged, this, [this] {
        if (std::exchange(m_hasDiagnostics, false)) {
            QMetaObject::invokeMethod(
                this,
                [this] {
                    if (!m_hasDiagnostics) {
                        showDiagnostics({});
                    }
                },
                Qt::QueuedConnection);
        }
    });
}

void CodeEditor::applyColours()
{
    const QPalette theme = QApplication::palette();
    const QColor paper = theme.color(QPalette::Base);
    QsciLexer* styles = lexer();
    styles->setDefaultPaper(paper);
    styles->setDefaultColor(severityColour(Severity::None));
    styles->setDefaultFont(codeFont());
    styles->setFont(codeFont());
    styles->setPaper(paper);
    styles->setColor(severityColour(Severity::None));
    for (const auto& [style, colour] : coloursFor(m_kind)) {
        styles->setColor(colour, style);
    }
    SendScintilla(SCI_STYLESETBACK, STYLE_DEFAULT, paper);
    setCaretForegroundColor(severityColour(Severity::None));
    setCaretLineBackgroundColor(theme.color(QPalette::AlternateBase));
    setSelectionBackgroundColor(tinted(accentColour(), 0.3F));
    setMarkerBackgroundColor(tinted(accentColour(), 0.22F), pointerMarker);
    resetSelectionForegroundColor();
    setMarginsFont(codeFont());
    setMarginWidth(0, "9900");
    setMarginsBackgroundColor(paper);
    setMarginsForegroundColor(severityColour(Severity::Note));
    setMatchedBraceBackgroundColor(tinted(accentColour(), 0.3F));
    setMatchedBraceForegroundColor(severityColour(Severity::None));
    setIndicatorForegroundColor(tinted(severityColour(Severity::Note), 0.6F), inactiveIndicator);
    setCallTipsBackgroundColor(theme.color(QPalette::AlternateBase));
    setCallTipsForegroundColor(severityColour(Severity::None));
    setCallTipsHighlightColor(accentColour());
    setUnmatchedBraceBackgroundColor(paper);
    setUnmatchedBraceForegroundColor(severityColour(Severity::Error));
    for (const auto& [indicator, style, severity] : {std::tuple(errorIndicator, errorStyle, Severity::Error),
             std::tuple(warningIndicator, warningStyle, Severity::Warning),
             std::tuple(noteIndicator, noteStyle, Severity::Note)}) {
        setIndicatorForegroundColor(severityColour(severity), indicator);
        SendScintilla(SCI_STYLESETFORE, style, severityColour(severity));
        SendScintilla(SCI_STYLESETBACK, style, tinted(severityColour(severity)));
        SendScintilla(SCI_STYLESETFONT, static_cast<std::uintptr_t>(style), codeFont().family().toUtf8().constData());
        SendScintilla(SCI_STYLESETSIZE, style, codeFont().pointSize());
    }
}

void CodeEditor::changeEvent(QEvent* event)
{
    QsciScintilla::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && lexer()) {
        applyColours();
    }
}

void CodeEditor::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Shift) {
        m_tabLeaves = event->key() == Qt::Key_Escape && !isListActive();
    }
    QsciScintilla::keyPressEvent(event);
}

bool CodeEditor::focusNextPrevChild(bool next)
{
    const bool leaves = std::exchange(m_tabLeaves, false);
    if (!leaves && !isReadOnly()) {
        return false;
    }
    // NOLINTNEXTLINE(bugprone-parent-virtual-call): Scintilla's own keeps the focus.
    return QWidget::focusNextPrevChild(next);
}

long CodeEditor::positionOf(std::uint64_t line, std::uint64_t column) const
{
    const auto index = static_cast<unsigned long>(std::clamp<std::uint64_t>(line, 1, lines()) - 1);
    const long start = SendScintilla(SCI_POSITIONFROMLINE, index);
    return std::min(start + static_cast<long>(std::max<std::uint64_t>(column, 1) - 1),
        SendScintilla(SCI_GETLINEENDPOSITION, index));
}

QString CodeEditor::wrappedToWidth(const QString& text) const
{
    const QFontMetrics metrics(codeFont());
    const int room = viewport()->width() - marginWidth(0) - 4 * metrics.averageCharWidth();
    QTextLayout layout(text, codeFont());
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(std::max(room, 40 * metrics.averageCharWidth()));
        lines << text.mid(line.textStart(), line.textLength());
    }
    layout.endLayout();
    return lines.join('\n');
}

void CodeEditor::showDiagnostics(const Problems& diagnostics)
{
    clearAnnotations();
    for (const int indicator : {errorIndicator, warningIndicator, noteIndicator}) {
        SendScintilla(SCI_SETINDICATORCURRENT, indicator);
        SendScintilla(SCI_INDICATORCLEARRANGE, 0UL, static_cast<long>(length()));
    }
    for (const Problem& diagnostic : diagnostics) {
        const auto [indicator, style] = marksFor(diagnostic.severity);
        long at = positionOf(diagnostic.location.line, diagnostic.location.column);
        if (diagnostic.location.column == 0) {
            at = SendScintilla(SCI_GETLINEINDENTPOSITION, SendScintilla(SCI_LINEFROMPOSITION, at));
        }
        const long end = SendScintilla(SCI_WORDENDPOSITION, static_cast<unsigned long>(at), 1L);
        // Where there is no word, as for a missing semicolon, the mark goes under what comes before.
        const long start = end > at ? at : std::max(0L, at - 1);
        SendScintilla(SCI_SETINDICATORCURRENT, indicator);
        SendScintilla(SCI_INDICATORFILLRANGE, static_cast<unsigned long>(start), std::max(end - start, 2L));
        const int line = static_cast<int>(SendScintilla(SCI_LINEFROMPOSITION, static_cast<unsigned long>(at)));
        if (SendScintilla(SCI_ANNOTATIONGETLINES, line) == 0) {
            annotate(line,
                wrappedToWidth(text::toQString(
                    Text::tr("%1: %2", present::severityCell(diagnostic.severity).text, diagnostic.message))),
                style);
        }
    }
    m_hasDiagnostics = !diagnostics.empty();
}

void CodeEditor::showInactive(const std::vector<kernels::LineSpan>& spans)
{
    static const QRegularExpression directive(R"(^\s*#\s*(if|el|endif))");
    SendScintilla(SCI_SETINDICATORCURRENT, inactiveIndicator);
    SendScintilla(SCI_INDICATORCLEARRANGE, 0UL, static_cast<long>(length()));
    for (const auto& [first, last] : spans) {
        for (std::uint64_t line = first; line <= last && std::cmp_less_equal(line, lines()); ++line) {
            const int index = static_cast<int>(line) - 1;
            if ((line != first && line != last) || !text(index).contains(directive)) {
                SendScintilla(SCI_INDICATORFILLRANGE, static_cast<unsigned long>(positionOf(line, 1)),
                    static_cast<long>(lineLength(index)));
            }
        }
    }
}

bool CodeEditor::isInactive(std::uint64_t line) const
{
    return SendScintilla(SCI_INDICATORVALUEAT, static_cast<unsigned long>(inactiveIndicator), positionOf(line, 1)) != 0;
}

void CodeEditor::offerCompletions(std::vector<kernels::Completion> completions)
{
    m_offered = std::move(completions);
    autoCompleteFromAPIs();
    m_offered.clear();
}

void CodeEditor::contextMenuEvent(QContextMenuEvent* event)
{
    if (event->reason() == QContextMenuEvent::Mouse && !hasSelectedText()) {
        SendScintilla(SCI_GOTOPOS,
            SendScintilla(
                SCI_POSITIONFROMPOINT, static_cast<unsigned long>(event->x()), static_cast<long>(event->y())));
    }
    QMenu* menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addSeparator();
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

std::string_view CodeEditor::bytes() const
{
    return {
        static_cast<const char*>(SendScintillaPtrResult(SCI_GETCHARACTERPOINTER)), static_cast<std::size_t>(length())};
}

void CodeEditor::replaceText(const QString& text)
{
    const int top = firstVisibleLine();
    const int line = currentLine();
    const QByteArray encoded = text.toUtf8();
    // setText would clear the undo history.
    SendScintilla(SCI_SETTARGETRANGE, 0UL, static_cast<long>(length()));
    SendScintilla(SCI_REPLACETARGET, static_cast<std::uintptr_t>(encoded.size()), encoded.constData());
    setCursorPosition(std::min(line, lines() - 1), 0);
    setFirstVisibleLine(top);
}

int CodeEditor::widthForColumns(int columns)
{
    const QByteArray line(columns + 1, 'm');
    long needed = SendScintilla(SCI_TEXTWIDTH, std::uintptr_t{STYLE_DEFAULT}, line.constData());
    for (int margin = 0; margin < margins(); ++margin) {
        needed += marginWidth(margin);
    }
    return static_cast<int>(needed) + verticalScrollBar()->sizeHint().width() + 2 * frameWidth() + 8;
}

int CodeEditor::currentLine() const
{
    return static_cast<int>(
        SendScintilla(SCI_LINEFROMPOSITION, static_cast<unsigned long>(SendScintilla(SCI_GETCURRENTPOS))));
}

void CodeEditor::toggleComment()
{
    if (m_kind != EditKind::Source) {
        return;
    }
    int first = currentLine();
    int last = first;
    const bool selected = hasSelectedText();
    if (int start = 0, end = 0; selected) {
        getSelection(&first, &start, &last, &end);
        // A selection that ends at the start of a line does not take that line in.
        if (end == 0 && last > first) {
            --last;
        }
    }
    const long from = positionOf(static_cast<std::uint64_t>(first) + 1, 1);
    const long to = SendScintilla(SCI_GETLINEENDPOSITION, static_cast<unsigned long>(last));
    QString block = text(static_cast<int>(from), static_cast<int>(to));
    static const QRegularExpression code(R"((?m)^[ \t]*+(?!//)\S)");
    static const QRegularExpression start(R"((?m)^([ \t]*+)(?=\S))");
    static const QRegularExpression marked(R"((?m)^([ \t]*+)// ?)");
    if (block.contains(code)) {
        block.replace(start, R"(\1// )");
    } else {
        block.replace(marked, R"(\1)");
    }
    const QByteArray changed = block.toUtf8();
    SendScintilla(SCI_SETTARGETRANGE, static_cast<unsigned long>(from), to);
    SendScintilla(SCI_REPLACETARGET, static_cast<std::uintptr_t>(changed.size()), changed.constData());
    SendScintilla(SCI_SETSEL, static_cast<unsigned long>(selected ? from : from + changed.size()),
        static_cast<long>(from + changed.size()));
}

void CodeEditor::goTo(std::uint64_t line, std::uint64_t column)
{
    SendScintilla(SCI_GOTOPOS, static_cast<unsigned long>(positionOf(line, column)));
    SendScintilla(SCI_VERTICALCENTRECARET);
    setFocus();
}

void CodeEditor::pointAt(std::uint64_t line)
{
    markerDeleteAll(pointerMarker);
    if (line == 0 || std::cmp_greater(line, lines())) {
        return;
    }
    markerAdd(static_cast<int>(line) - 1, pointerMarker);
    const long row = SendScintilla(SCI_VISIBLEFROMDOCLINE, static_cast<unsigned long>(line - 1));
    const long rows = SendScintilla(SCI_LINESONSCREEN);
    // A finding's text needs some rows below its line.
    if (constexpr long roomBelow = 4; row < firstVisibleLine() || row + roomBelow >= firstVisibleLine() + rows) {
        setFirstVisibleLine(static_cast<int>(std::max(row - rows / 2, 0L)));
    }
}

std::uint64_t CodeEditor::linePointedAt() const
{
    const int line = markerFindNext(0, 1U << static_cast<unsigned>(pointerMarker));
    return line < 0 ? 0 : static_cast<std::uint64_t>(line) + 1;
}

} // namespace ks
