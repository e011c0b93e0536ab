#pragma once

#include "core/kernels/isa/isa.h"

#include <QWidget>

class QComboBox;

namespace ks {

/// Chooses the target and the kernel that the assembly is shown for.
class AssemblyControls : public QWidget {
    Q_OBJECT

public:
    AssemblyControls();

    const kernels::Target& target() const { return m_target; }
    void setTarget(const kernels::Target& target);
    /// For a binary, whose target is given.
    void hideTarget();
    /// Empty until the user has chosen one.
    const std::string& kernel() const { return m_kernel; }
    void forgetKernel() { m_kernel.clear(); }
    /// The first is the one shown.
    void offerKernels(const std::vector<kernels::AnalysedKernel>& kernels);

signals:
    void changed();

private:
    void takeTarget(int row);

    kernels::Target m_target;
    std::string m_kernel;
    QComboBox* m_targets;
    QComboBox* m_kernels;
};

} // namespace ks
