#pragma once

#include "widgets/kernels/language/language_link.h"

namespace ks {

class CodeEditor;

/// What clangd adds to one editor: greyed branches, hover, completion, signatures and the way to a definition.
class EditorAssistant : public QObject {
    Q_OBJECT

public:
    /// It becomes the editor's child.
    EditorAssistant(CodeEditor& editor, LanguageLink& link, Path path);

    /// Of the name at the cursor.
    void goToDefinition();
    void describe();
    void complete();

signals:
    /// There is no location for a macro that the build's options define.
    void definitionFound(const QString& name, const std::optional<ks::SourceLocation>& location);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    SourceLocation locationOf(long position) const;
    long cursor() const;
    void showHover(long position);
    void takeCharacter(int character);
    void showSignature();

    CodeEditor& m_editor;
    LanguageLink& m_link;
    Path m_path;
    kernels::Signatures m_signatures;
    std::size_t m_overload = 0;
    bool m_wantsSignature = false;
};

} // namespace ks
