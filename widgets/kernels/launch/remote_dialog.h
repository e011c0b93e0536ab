#pragma once

#include "core/kernels/device/host.h"

#include <QDialog>

class QLineEdit;
class QPlainTextEdit;

namespace ks {

class Banner;

/// A remote machine's name, and what its worker needs to start. It closes only on sound answers.
class RemoteDialog : public QDialog {
    Q_OBJECT

public:
    /// A local host leaves the fields empty.
    RemoteDialog(QWidget* parent, const kernels::Host& host);

    const kernels::Host& host() const { return m_host; }
    void accept() override;

private:
    kernels::Host m_host;
    Banner* m_banner;
    QLineEdit* m_name;
    QLineEdit* m_prefix;
    QPlainTextEdit* m_settings;
};

} // namespace ks
