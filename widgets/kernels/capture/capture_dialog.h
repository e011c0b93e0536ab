#pragma once

#include "core/kernels/capture/record_program.h"
#include "widgets/common/job.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;
class QSpinBox;

namespace ks {

class Banner;
class PlainLabel;

/// Asks what to capture, and how.
class CaptureDialog : public QDialog {
    Q_OBJECT

public:
    /// `edits` are the workspace's sources and launches, which it offers to use.
    CaptureDialog(QWidget* parent, const kernels::CaptureManifest& start, kernels::Edits edits);

    /// Nothing if the user cancels.
    std::optional<kernels::CaptureRequest> ask();
    void accept() override;

private:
    Result<kernels::CaptureRequest> request() const;
    QLayout* makeFrameworkBoxes(const kernels::Frameworks& checked);
    void showRules();

    kernels::Edits m_edits;
    Banner* m_banner;
    QLineEdit* m_program;
    QLineEdit* m_arguments;
    QLineEdit* m_workingFolder;
    QLineEdit* m_output;
    QLineEdit* m_chosen;
    QLineEdit* m_global;
    QLineEdit* m_local;
    PlainLabel* m_rules;
    Job m_readingRules{this};
    QSpinBox* m_budget;
    QCheckBox* m_useOverrides;
    QCheckBox* m_refuseBinaries;
    std::map<kernels::Framework, QCheckBox*> m_frameworks;
    /// Those of the run that this one repeats.
    kernels::Variables m_environment;
};

} // namespace ks
