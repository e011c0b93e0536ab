#include "core/present/row_links.h"
#include "widgets/kernels/launch/kernel_editor.h"
#include "widgets/kernels/launch/kernel_page.h"
#include "widgets/kernels/launch/launch_form_view.h"
#include "widgets/kernels/sources/code_editor.h"
#include "widgets/kernels/sources/source_panel.h"

#include <QSplitter>

namespace ks {

void KernelPage::resizeEvent(QResizeEvent* /*event*/)
{
    // In half of a split window, neither would have room beside the other.
    constexpr int leastColumnsSideBySide = 120;
    const bool stacks = width() < leastColumnsSideBySide * fontMetrics().horizontalAdvance('0');
    if (const Qt::Orientation wanted = stacks ? Qt::Vertical : Qt::Horizontal; wanted != m_splitter->orientation()) {
        m_splitter->setOrientation(wanted);
        shareRoom();
    }
}

void KernelPage::showEvent(QShowEvent* /*event*/)
{
    if (!std::exchange(m_widthsSet, true)) {
        shareRoom();
    }
}

void KernelPage::shareRoom()
{
    if (m_splitter->orientation() == Qt::Vertical) {
        m_splitter->setSizes({height() / 2, height() / 2});
        return;
    }
    constexpr int columns = 100;
    const int whole = m_splitter->width();
    const int forEditor =
        std::clamp(m_editor->currentPanel().editor()->widthForColumns(columns), whole / 2, whole * 62 / 100);
    m_splitter->setSizes({forEditor, whole - forEditor - m_splitter->handleWidth()});
}

SourcePanel& KernelPage::focusedPanel() const
{
    SourcePanel* launch = m_editor->find(m_editor->launch());
    return launch && m_editor->form()->isAncestorOf(focusWidget()) ? *launch : m_editor->currentPanel();
}

bool KernelPage::saveFocused()
{
    m_editor->finishTyping();
    return focusedPanel().save();
}

void KernelPage::undo()
{
    focusedPanel().editor()->undo();
}

void KernelPage::redo()
{
    focusedPanel().editor()->redo();
}

PagePosition KernelPage::position() const
{
    const SourcePanel& panel = m_editor->currentPanel();
    return {.scrolled = panel.editor()->firstVisibleLine(),
        .cursor = SourceLocation{
            .path = panel.path(), .line = static_cast<std::uint64_t>(panel.editor()->currentLine()) + 1, .column = 1}};
}

void KernelPage::restore(const PagePosition& position)
{
    if (position.cursor && position != this->position() && reveal(*position.cursor)) {
        m_editor->currentPanel().editor()->setFirstVisibleLine(position.scrolled);
    }
}

std::vector<present::Table> KernelPage::findableTables() const
{
    using Definition = std::pair<std::string, SourceLocation>;
    return {present::TableOf<Definition>("kernels", Text::tr("Kernels"), m_definitions)
            .code(Text::tr("Name"), &Definition::first)
            .findable()
            .links([](const Definition& each, present::RowLinks& links) { links.file = each.second; })
            .build()};
}

void KernelPage::showRow(const present::Table& table, std::size_t row)
{
    present::RowLinks links;
    table.link(row, links);
    reveal(*links.file);
}

} // namespace ks
