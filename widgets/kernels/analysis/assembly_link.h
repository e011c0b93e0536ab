#pragma once

#include "core/kernels/isa/isa.h"

#include <QObject>

namespace ks {

class KernelEditor;
class TablePanel;

/// Ties a table of instructions to the editor: the cursor's line selects its instructions, and a selected
/// instruction tints its line.
class AssemblyLink : public QObject {
    Q_OBJECT

public:
    explicit AssemblyLink(KernelEditor& editor);

    /// The table lists the first kernel's instructions. Null ends the link.
    void tie(TablePanel* table, std::shared_ptr<const std::vector<kernels::AnalysedKernel>> kernels);

private:
    const std::vector<kernels::Instruction>& instructions() const { return m_kernels->front().code.instructions; }
    bool isReady() const;
    void followCursor();
    void followSelection();

    KernelEditor& m_editor;
    TablePanel* m_table = nullptr;
    std::shared_ptr<const std::vector<kernels::AnalysedKernel>> m_kernels;
    QMetaObject::Connection m_selections;
};

} // namespace ks
