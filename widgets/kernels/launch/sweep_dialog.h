#pragma once

#include "core/kernels/sweep/sweep.h"

#include <QDialog>

class QLineEdit;

namespace ks {

class Banner;

/// Asks for the defines to sweep, and their values.
class SweepDialog : public QDialog {
    Q_OBJECT

public:
    /// Without `earlier` axes, it starts with sizes around the launch's own.
    SweepDialog(QWidget* parent, const kernels::LaunchFile& launch, const std::vector<kernels::TuningAxis>& earlier);

    void accept() override;
    Result<std::vector<kernels::TuningAxis>> axes() const;

private:
    Banner* m_banner;
    std::vector<std::pair<std::string, QLineEdit*>> m_fields;
};

} // namespace ks
