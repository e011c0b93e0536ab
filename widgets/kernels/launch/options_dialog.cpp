#include "widgets/kernels/launch/options_dialog.h"

#include "core/base/strings.h"
#include "core/text/qt_text.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace ks {

OptionsDialog::OptionsDialog(QWidget* parent, const std::string& options, std::vector<std::string> kernels)
    : QDialog(parent)
    , m_kernels(std::move(kernels))
    , m_banner(new Banner)
    , m_text(named("optionsText", new QPlainTextEdit(text::toQString(options))))
    , m_builds(named("loggedBuilds", new QComboBox))
{
    setWindowTitle(tr("Build Options"));
    m_text->setFont(codeFont());
    m_text->setTabChangesFocus(true);
    m_text->setAccessibleName(windowTitle());
    m_text->setPlaceholderText("-DTILE=8 -cl-mad-enable -I headers");
    m_builds->setAccessibleName(tr("Logged build"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(named("optionsFromLog", buttons->addButton(tr("From a oneDNN Log…"), QDialogButtonBox::ResetRole)),
        &QPushButton::clicked, this, &OptionsDialog::readLog);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_builds, &QComboBox::currentIndexChanged, this,
        [this] { m_text->setPlainText(m_builds->currentData().toString()); });
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_banner);
    layout->addWidget(m_builds);
    layout->addWidget(m_text, 1);
    layout->addWidget(buttons);
    m_builds->hide();
    resize(720, 400);
}

std::string OptionsDialog::options() const
{
    return m_text->toPlainText().replace('\n', ' ').trimmed().toStdString();
}

void OptionsDialog::readLog()
{
    const auto log = askForFile(this, tr("Choose a oneDNN Verbose Log"));
    if (!log) {
        return;
    }
    m_banner->announce(Text::tr("Reading…"), Severity::None);
    m_reading.start(
        [log, kernels = m_kernels](const Task& task) { return kernels::readLoggedBuilds(*log, kernels, task); },
        [this](const Result<std::vector<kernels::LoggedBuild>>& builds) {
            if (!builds) {
                m_banner->announce(builds.error());
                return;
            }
            m_banner->hide();
            m_builds->clear();
            for (const kernels::LoggedBuild& build : *builds) {
                m_builds->addItem(text::toQString(Text::tr("Line %1: %2", build.line, joined(build.kernels, ", "))),
                    text::toQString(build.options));
            }
            m_builds->show();
        });
}

} // namespace ks
