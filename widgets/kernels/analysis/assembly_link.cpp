#include "widgets/kernels/analysis/assembly_link.h"

#include "widgets/common/table_panel.h"
#include "widgets/kernels/launch/kernel_editor.h"
#include "widgets/kernels/sources/code_editor.h"

namespace ks {

AssemblyLink::AssemblyLink(KernelEditor& editor)
    : QObject(&editor)
    , m_editor(editor)
{
    connect(&editor, &SourceTabs::cursorMoved, this, &AssemblyLink::followCursor);
}

void AssemblyLink::tie(TablePanel* table, std::shared_ptr<const std::vector<kernels::AnalysedKernel>> kernels)
{
    disconnect(m_selections);
    m_editor.pointAt({});
    m_table = table;
    m_kernels = std::move(kernels);
    if (table) {
        m_selections = connect(table, &TablePanel::selectionChanged, this, &AssemblyLink::followSelection);
    }
}

/// A table shows its earlier rows until it has put the new ones in order.
bool AssemblyLink::isReady() const
{
    return m_table && !m_table->isBusy() && m_table->table().rows == instructions().size();
}

void AssemblyLink::followCursor()
{
    if (!isReady() || m_table->view()->hasFocus()) {
        return;
    }
    const SourcePanel& panel = m_editor.currentPanel();
    const auto line = static_cast<std::uint64_t>(panel.editor()->currentLine()) + 1;
    // Resolving a path asks the disk, so it is done once for each file.
    std::map<std::string, bool> isThisFile;
    const auto isHere = [&](const SourceLocation& location) {
        if (location.line != line) {
            return false;
        }
        const auto [known, isNew] = isThisFile.try_emplace(location.path.utf8());
        if (isNew) {
            known->second = os::resolvedPath(location.path) == panel.path();
        }
        return known->second;
    };
    present::RowOrder rows;
    for (present::RowOrder::value_type row = 0; row < instructions().size(); ++row) {
        if (isHere(instructions()[row].location) || isHere(instructions()[row].caller)) {
            rows.push_back(row);
        }
    }
    m_table->markRows(rows);
    m_editor.pointAt({});
}

void AssemblyLink::followSelection()
{
    if (!isReady()) {
        return;
    }
    // Without the focus, the change comes from new rows, which must not scroll the text that is being typed.
    if (!m_table->view()->hasFocus()) {
        followCursor();
    } else if (const present::RowOrder rows = m_table->selectedRows(1); !rows.empty()) {
        m_editor.pointAt(instructions()[rows.front()].location);
    }
}

} // namespace ks
