#include "widgets/kernels/sources/source_tabs.h"

#include "core/text/qt_text.h"
#include "widgets/common/labels.h"
#include "widgets/kernels/sources/code_editor.h"

#include <QTabBar>

namespace ks {

SourceTabs::SourceTabs(EditStore& edits, QWidget* parent)
    : QTabWidget(parent)
    , m_edits(edits)
{
    setDocumentMode(true);
    tabBar()->setExpanding(false);
    connect(&edits, &EditStore::changed, this, [this](const Path& path) {
        if (SourcePanel* panel = find(path)) {
            retitle(panel);
            emit edited(path);
        }
    });
}

SourcePanel* SourceTabs::open(EditKind kind, const Path& path)
{
    if (SourcePanel* known = find(path)) {
        return known;
    }
    auto* panel = new SourcePanel(m_edits, kind, os::resolvedPath(path));
    panel->setObjectName(text::toQString(path.fileName()));
    connect(panel, &SourcePanel::announced, this, &SourceTabs::announced);
    connect(panel->editor(), &CodeEditor::cursorPositionChanged, this, &SourceTabs::cursorMoved);
    if (kind == EditKind::Source) {
        insertTab(m_sources++, panel, {});
    } else {
        addTab(panel, {});
    }
    if (kind == EditKind::Source && m_sources == 1) {
        setCurrentWidget(panel);
    }
    retitle(panel);
    if (kind == EditKind::Source) {
        emit sourceOpened(panel);
    }
    return panel;
}

SourcePanel* SourceTabs::find(const Path& path) const
{
    const auto all = panels();
    const auto found = std::ranges::find(all, os::resolvedPath(path), &SourcePanel::path);
    return found != all.end() ? *found : nullptr;
}

std::vector<SourcePanel*> SourceTabs::panels() const
{
    std::vector<SourcePanel*> all;
    for (int index = 0; index < count(); ++index) {
        if (auto* panel = qobject_cast<SourcePanel*>(widget(index))) {
            all.push_back(panel);
        }
    }
    return all;
}

bool SourceTabs::anyEdited() const
{
    return std::ranges::any_of(panels(), &SourcePanel::isEdited);
}

void SourceTabs::showDiagnostics(const Problems& diagnostics) const
{
    std::map<SourcePanel*, Problems> byPanel;
    for (const Problem& diagnostic : diagnostics) {
        if (diagnostic.location.line > 0) {
            byPanel[find(diagnostic.location.path)].push_back(diagnostic);
        }
    }
    for (SourcePanel* panel : panels()) {
        panel->editor()->showDiagnostics(byPanel[panel]);
    }
}

void SourceTabs::retitle(SourcePanel* panel)
{
    setTabText(
        indexOf(panel), withoutMnemonics(text::toQString(panel->path().fileName())) + (panel->isEdited() ? " •" : ""));
    setTabToolTip(indexOf(panel), plainToolTip(text::toQString(panel->path())));
}

} // namespace ks
