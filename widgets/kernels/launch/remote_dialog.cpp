#include "widgets/kernels/launch/remote_dialog.h"

#include "core/base/strings.h"
#include "core/text/qt_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/theme.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace ks {

RemoteDialog::RemoteDialog(QWidget* parent, const kernels::Host& host)
    : QDialog(parent)
    , m_host(host)
    , m_banner(new Banner)
    , m_name(named("remoteName", new QLineEdit(text::toQString(host.name))))
    , m_prefix(named("remotePrefix", new QLineEdit(text::toQString(host.prefix))))
    , m_settings(named("remoteEnvironment", new QPlainTextEdit(text::toQString(joined(settingsOf(host), "\n")))))
{
    setWindowTitle(host.isLocal() ? tr("Add Remote Machine") : tr("Edit Remote Machine"));
    m_name->setPlaceholderText("user@gpu1");
    m_prefix->setPlaceholderText("module load cuda && srun --gres=gpu:1");
    m_prefix->setToolTip(tr("What you would type there before a program, if anything"));
    m_settings->setPlaceholderText("CUDA_VISIBLE_DEVICES=1");
    m_settings->setToolTip(tr("NAME=VALUE, one a line"));
    m_settings->setTabChangesFocus(true);
    for (QWidget* field : std::initializer_list<QWidget*>{m_name, m_prefix, m_settings}) {
        field->setFont(codeFont());
    }
    m_settings->setFixedHeight(4 * m_settings->fontMetrics().lineSpacing() + 14);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(m_banner);
    form->addRow(new PlainLabel(
        tr("It needs a login without a prompt. If it has no worker, you are offered to copy one."), Severity::Note));
    form->addRow(tr("&Host, as for ssh"), m_name);
    form->addRow(tr("Command &prefix"), m_prefix);
    form->addRow(tr("&Environment"), m_settings);
    form->addRow(buttons);
    resize(600, sizeHint().height());
}

void RemoteDialog::accept()
{
    std::vector<std::string> settings;
    std::ranges::transform(m_settings->toPlainText().split('\n'), std::back_inserter(settings), &QString::toStdString);
    auto typed = kernels::remoteHost(m_name->text().trimmed().toStdString(), m_prefix->text().toStdString(), settings);
    if (!typed) {
        m_banner->announce(typed.error());
        return;
    }
    m_host = std::move(*typed);
    QDialog::accept();
}

} // namespace ks
