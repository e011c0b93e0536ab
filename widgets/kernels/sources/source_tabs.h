#pragma once

#include "widgets/kernels/sources/source_panel.h"

#include <QTabWidget>

namespace ks {

/// The editors of one launch: its sources, its headers, and last the launch file.
class SourceTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit SourceTabs(EditStore& edits, QWidget* parent = nullptr);

    /// Returns the file's panel, which is added if there is none.
    SourcePanel* open(EditKind kind, const Path& path);
    SourcePanel* find(const Path& path) const;
    std::vector<SourcePanel*> panels() const;
    bool anyEdited() const;
    void showDiagnostics(const Problems& diagnostics) const;

signals:
    void announced(const ks::Text& text, ks::Severity severity);
    void edited(const ks::Path& path);
    void cursorMoved();
    void sourceOpened(ks::SourcePanel* panel);

private:
    void retitle(SourcePanel* panel);

    EditStore& m_edits;
    int m_sources = 0;
};

} // namespace ks
