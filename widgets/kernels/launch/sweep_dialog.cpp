#include "widgets/kernels/launch/sweep_dialog.h"

#include "core/base/strings.h"
#include "core/text/qt_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace ks {

SweepDialog::SweepDialog(
    QWidget* parent, const kernels::LaunchFile& launch, const std::vector<kernels::TuningAxis>& earlier)
    : QDialog(parent)
    , m_banner(new Banner)
{
    setWindowTitle(tr("Sweep over Sizes"));
    auto* form = new QFormLayout(this);
    form->addRow(m_banner);
    form->addRow(new PlainLabel(
        tr("List each define's values, as 100, 200, 400, or as 64..4096, which doubles."), Severity::Note));
    const std::vector<kernels::TuningAxis> start = earlier.empty() ? kernels::usualSweepOf(launch) : earlier;
    // A captured launch may have hundreds of defines, and few of them are sizes.
    constexpr std::size_t mostFields = 12;
    for (const auto& [name, value] : launch.defines) {
        if (launch.defines.size() > mostFields && !launch.words.contains(name)) {
            continue;
        }
        auto* field = new QLineEdit;
        field->setObjectName("sweep_" + text::toQString(name));
        field->setPlaceholderText(text::toQString(Text::tr("stays %1", value)));
        if (const auto axis = std::ranges::find(start, name, &kernels::TuningAxis::name); axis != start.end()) {
            field->setText(text::toQString(joined(axis->values, ", ")));
        }
        form->addRow(text::toQString(name), field);
        m_fields.emplace_back(name, field);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    form->addRow(buttons);
    named("startSweep", buttons->addButton(tr("Sweep"), QDialogButtonBox::AcceptRole))->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    if (m_fields.empty()) {
        m_banner->announce(axes().error());
    }
}

Result<std::vector<kernels::TuningAxis>> SweepDialog::axes() const
{
    std::vector<kernels::TuningAxis> over;
    for (const auto& [name, field] : m_fields) {
        if (!field->text().trimmed().isEmpty()) {
            KS_SET(over.emplace_back(), kernels::parseSweepAxis(name + "=" + field->text().toStdString()));
        }
    }
    if (over.empty()) {
        return fail(ErrorKind::Usage, Text::tr("A sweep needs values for a define that the launch's sizes use."));
    }
    return over;
}

void SweepDialog::accept()
{
    if (const auto over = axes(); over) {
        QDialog::accept();
    } else {
        m_banner->announce(over.error());
    }
}

} // namespace ks
