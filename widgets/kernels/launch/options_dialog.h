#pragma once

#include "core/kernels/sources/logged_options.h"
#include "widgets/common/job.h"

#include <QDialog>

class QComboBox;
class QPlainTextEdit;

namespace ks {

class Banner;

/// Build options, typed or taken from a oneDNN verbose log.
class OptionsDialog : public QDialog {
    Q_OBJECT

public:
    /// A log's builds of other kernels are not offered.
    OptionsDialog(QWidget* parent, const std::string& options, std::vector<std::string> kernels);

    std::string options() const;

private:
    void readLog();

    std::vector<std::string> m_kernels;
    Job m_reading{this};
    Banner* m_banner;
    QPlainTextEdit* m_text;
    QComboBox* m_builds;
};

} // namespace ks
