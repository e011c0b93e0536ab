#pragma once

#include "core/kernels/capture/record_program.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;
class QSpinBox;

namespace ks {

class Banner;

/// Asks what to capture, and how.
class CaptureDialog : public QDialog {
    Q_OBJECT

public:
    /// `edits` are the workspace's overrides, which it offers to use.
    CaptureDialog(QWidget* parent, const kernels::CaptureManifest& start, kernels::Edits edits);

    /// Nothing if the user cancels.
    std::optional<kernels::CaptureRequest> ask();
    void accept() override;

private:
    Result<kernels::CaptureRequest> request() const;

    kernels::Edits m_edits;
    Banner* m_banner;
    QLineEdit* m_program;
    QLineEdit* m_arguments;
    QLineEdit* m_workingFolder;
    QLineEdit* m_output;
    QLineEdit* m_chosen;
    QSpinBox* m_budget;
    QCheckBox* m_useOverrides;
    QCheckBox* m_refuseBinaries;
};

} // namespace ks
