#include "widgets/editor/code_editor.h"

#include "core/platform/qt_text.h"
#include "core/report/report.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <Qsci/qscilexercpp.h>
#include <Qsci/qscilexerjson.h>

namespace ks {
namespace {

// Scintilla leaves these numbers to the application.
constexpr int errorIndicator = 8;
constexpr int warningIndicator = 9;
constexpr int errorStyle = 200;
constexpr int warningStyle = 201;

QByteArray typeNames()
{
    QByteArray names = "void bool size_t ptrdiff_t intptr_t uintptr_t image1d_t image2d_t image3d_t sampler_t event_t";
    for (const char* scalar :
        {"char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "half", "float", "double"}) {
        for (const char* lanes : {"", "2", "3", "4", "8", "16"}) {
            names.append(' ').append(scalar).append(lanes);
        }
    }
    return names;
}

class OpenClLexer : public QsciLexerCPP {
public:
    explicit OpenClLexer(QObject* parent)
        : QsciLexerCPP(parent)
    {
    }

    const char* keywords(int set) const override
    {
        static const QByteArray words = typeNames()
            + " __attribute__ __constant __global __kernel __local __private __read_only __write_only break case const"
              " constant continue default do else enum extern false for global goto if inline kernel local private"
              " read_only restrict return signed sizeof static struct switch true typedef union unsigned volatile while"
              " write_only";
        const char* functions =
            "barrier mem_fence get_global_id get_global_offset get_global_size get_group_id get_local_id"
            " get_local_size get_num_groups get_work_dim atomic_add atomic_inc clamp dot exp fabs fma"
            " fmax fmin log mad max min pow printf rsqrt select sqrt vload_half vstore_half";
        return set == 1 ? words.constData() : set == 2 ? functions : nullptr;
    }

    // Without this, code that depends on a launch's defines is greyed out.
    void refreshProperties() override
    {
        QsciLexerCPP::refreshProperties();
        emit propertyChanged("lexer.cpp.track.preprocessor", "0");
    }
};

std::vector<std::pair<int, QColor>> coloursFor(EditKind kind)
{
    const QColor comment = toneColour(Tone::Muted);
    const QColor text = toneColour(Tone::Good);
    if (kind == EditKind::Launch) {
        return {{QsciLexerJSON::Property, seriesColour(0)}, {QsciLexerJSON::Keyword, seriesColour(1)},
            {QsciLexerJSON::Number, seriesColour(2)}, {QsciLexerJSON::String, text},
            {QsciLexerJSON::Error, toneColour(Tone::Bad)}};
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
    indicatorDefine(SquiggleIndicator, errorIndicator);
    indicatorDefine(SquiggleIndicator, warningIndicator);
    QsciScintilla::setLexer(
        kind == EditKind::Source ? static_cast<QsciLexer*>(new OpenClLexer(this)) : new QsciLexerJSON(this));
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
    styles->setDefaultColor(toneColour(Tone::Plain));
    styles->setDefaultFont(codeFont());
    styles->setFont(codeFont());
    styles->setPaper(paper);
    styles->setColor(toneColour(Tone::Plain));
    for (const auto& [style, colour] : coloursFor(m_kind)) {
        styles->setColor(colour, style);
    }
    SendScintilla(SCI_STYLESETBACK, STYLE_DEFAULT, paper);
    setCaretForegroundColor(toneColour(Tone::Plain));
    setCaretLineBackgroundColor(theme.color(QPalette::AlternateBase));
    setSelectionBackgroundColor(tinted(accentColour(), 0.3F));
    resetSelectionForegroundColor();
    setMarginsFont(codeFont());
    setMarginWidth(0, "9900");
    setMarginsBackgroundColor(paper);
    setMarginsForegroundColor(toneColour(Tone::Muted));
    setMatchedBraceBackgroundColor(tinted(accentColour(), 0.3F));
    setMatchedBraceForegroundColor(toneColour(Tone::Plain));
    setUnmatchedBraceBackgroundColor(paper);
    setUnmatchedBraceForegroundColor(toneColour(Tone::Bad));
    for (const auto& [indicator, style, tone] : {std::tuple(errorIndicator, errorStyle, Tone::Bad),
             std::tuple(warningIndicator, warningStyle, Tone::Warning)}) {
        setIndicatorForegroundColor(toneColour(tone), indicator);
        SendScintilla(SCI_STYLESETFORE, style, toneColour(tone));
        SendScintilla(SCI_STYLESETBACK, style, tinted(toneColour(tone)));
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

long CodeEditor::positionOf(std::uint64_t line, std::uint64_t column) const
{
    const auto index = static_cast<unsigned long>(std::clamp<std::uint64_t>(line, 1, lines()) - 1);
    const long start = SendScintilla(SCI_POSITIONFROMLINE, index);
    return std::min(start + static_cast<long>(std::max<std::uint64_t>(column, 1) - 1),
        SendScintilla(SCI_GETLINEENDPOSITION, index));
}

void CodeEditor::showDiagnostics(const Problems& diagnostics)
{
    clearAnnotations();
    for (const int indicator : {errorIndicator, warningIndicator}) {
        SendScintilla(SCI_SETINDICATORCURRENT, indicator);
        SendScintilla(SCI_INDICATORCLEARRANGE, 0UL, static_cast<long>(length()));
    }
    for (const Problem& diagnostic : diagnostics) {
        const bool error = diagnostic.severity == Severity::Error;
        const long at = positionOf(diagnostic.place.line, diagnostic.place.column);
        const long end = SendScintilla(SCI_WORDENDPOSITION, static_cast<unsigned long>(at), 1L);
        // Where there is no word, as for a missing semicolon, the mark goes under what comes before.
        const long start = end > at ? at : std::max(0L, at - 1);
        SendScintilla(SCI_SETINDICATORCURRENT, error ? errorIndicator : warningIndicator);
        SendScintilla(SCI_INDICATORFILLRANGE, static_cast<unsigned long>(start), std::max(end - start, 2L));
        const int line = static_cast<int>(SendScintilla(SCI_LINEFROMPOSITION, static_cast<unsigned long>(at)));
        if (annotation(line).isEmpty()) {
            annotate(line, toQString(Text::tr("%1: %2", severityCell(diagnostic.severity).text, diagnostic.message)),
                error ? errorStyle : warningStyle);
        }
    }
    m_hasDiagnostics = !diagnostics.empty();
}

void CodeEditor::goTo(std::uint64_t line, std::uint64_t column)
{
    SendScintilla(SCI_GOTOPOS, static_cast<unsigned long>(positionOf(line, column)));
    SendScintilla(SCI_VERTICALCENTRECARET);
    setFocus();
}

} // namespace ks
