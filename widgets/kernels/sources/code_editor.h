#pragma once

#include "core/kernels/language/lsp_answers.h"
#include "widgets/kernels/sources/edit_store.h"

#include <Qsci/qsciscintilla.h>

namespace ks {

/// OpenCL C or a launch file's JSON, in the theme's colours, with diagnostics under their lines.
class CodeEditor : public QsciScintilla {
    Q_OBJECT

public:
    explicit CodeEditor(EditKind kind, QWidget* parent = nullptr);

    /// All of them must lie in this text. They go at the next edit, when they may no longer be true.
    void showDiagnostics(const Problems& diagnostics);
    /// Greys these lines, but not the directives around them.
    void showInactive(const std::vector<kernels::LineSpan>& spans);
    bool isInactive(std::uint64_t line) const;
    /// Shows the list for the name at the cursor, with these beside its own words.
    void offerCompletions(std::vector<kernels::Completion> completions);
    /// Only while that list is made.
    const std::vector<kernels::Completion>& offeredCompletions() const { return m_offered; }
    /// Its text as UTF-8, until the next change.
    std::string_view bytes() const;
    /// Replaces all of the text, as one step that Undo takes back.
    void replaceText(const QString& text);
    /// Lines count from 0 here.
    int currentLine() const;
    /// With its margins and its scroll bar.
    int widthForColumns(int columns);
    /// Comments the selected lines out, or back in if all of them are comments.
    void toggleComment();
    /// Both count from 1, and the column in bytes, as compilers give it.
    void goTo(std::uint64_t line, std::uint64_t column);
    /// Tints the line and brings it into sight, but leaves the cursor and the focus. 0 takes the tint away.
    void pointAt(std::uint64_t line);
    /// 0 if none is tinted.
    std::uint64_t linePointedAt() const;

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    /// Scintilla's own menu, and this widget's actions.
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void applyColours();
    /// Scintilla does not wrap what it shows under a line.
    QString wrappedToWidth(const QString& text) const;
    long positionOf(std::uint64_t line, std::uint64_t column) const;

    EditKind m_kind;
    std::vector<kernels::Completion> m_offered;
    bool m_hasDiagnostics = false;
    /// Tab indents, except straight after Escape.
    bool m_tabLeaves = false;
};

} // namespace ks
