#pragma once

#include "core/present/table.h"
#include "widgets/kernels/sources/edit_store.h"

#include <QWidget>

namespace ks {

class CodeEditor;
class FindBar;
class OverrideBar;

/// The editor of one file. What is typed becomes an edit in the workspace; the file is written only on request.
class SourcePanel : public QWidget {
    Q_OBJECT

public:
    /// `path` is resolved. The file need not exist.
    SourcePanel(EditStore& edits, EditKind kind, Path path);

    const Path& path() const { return m_path; }
    CodeEditor* editor() const { return m_editor; }
    bool isEdited() const { return m_edits.find(m_path) != nullptr; }

    /// Reads the file again. An edit stays in force.
    void readFile();
    /// Whether the file still has the text that was last read or saved here.
    bool matchesFile() const;
    void startFind(bool replacing);
    void askForLine();
    void showChanges();
    /// Writes the edit to its file. False if there is none, or it is an override that was made to spare that file.
    bool save();

signals:
    void announced(const ks::Text& text, ks::Severity severity);

private:
    void storeText();
    void showText();
    void saveAs();
    void saveTo(const Path& target);

    EditStore& m_edits;
    EditKind m_kind;
    Path m_path;
    std::optional<std::string> m_onDisk;
    bool m_syncing = false;
    CodeEditor* m_editor;
    FindBar* m_find;
    OverrideBar* m_bar;
};

} // namespace ks
