#include "widgets/kernels/capture/capture_dialog.h"

#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/os/output_file.h"
#include "core/os/user_folders.h"
#include "core/text/qt_text.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/labels.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace ks {

CaptureDialog::CaptureDialog(QWidget* parent, const kernels::CaptureManifest& start, kernels::Edits edits)
    : QDialog(parent)
    , m_edits(std::move(edits))
    , m_banner(new Banner)
    , m_program(new QLineEdit)
    , m_arguments(new QLineEdit)
    , m_workingFolder(new QLineEdit(text::toQString(start.workingFolder)))
    , m_output(new QLineEdit)
    , m_chosen(new QLineEdit(text::toQString(joined(start.orders.chosen, " ", kernels::choiceText))))
    , m_budget(new QSpinBox)
    , m_useOverrides(
          new QCheckBox(text::toQString(Text::tr("Run it with the workspace's overrides (%1)", m_edits.size()))))
    , m_refuseBinaries(new QCheckBox(tr("Turn down its cached binaries, so that it builds from source")))
{
    setWindowTitle(tr("Capture a Program"));
    if (!start.command.empty()) {
        m_program->setText(text::toQString(start.command.front()));
        m_arguments->setText(text::toQString(joined(std::span(start.command).subspan(1), " ", shellWord)));
    }
    m_program->setPlaceholderText(tr("Any OpenCL program, by name or path"));
    m_arguments->setPlaceholderText(tr("Quoted as for a shell, though nothing is expanded"));
    m_workingFolder->setPlaceholderText(text::toQString(os::resolvedPath(".")));
    m_output->setPlaceholderText(tr("A new folder in Kernelscope's data folder"));
    m_chosen->setPlaceholderText(tr("The first of each kind; or NAME, or NAME:INDEX"));
    m_budget->setRange(0, 1'000'000'000);
    m_budget->setValue(static_cast<int>((start.orders.budgetBytes + os::mebibyte - 1) / os::mebibyte));
    m_budget->setSuffix(" MiB");
    m_budget->setSpecialValueText(tr("none: only builds and times"));
    m_useOverrides->setEnabled(!m_edits.empty());
    m_useOverrides->setChecked(!m_edits.empty() && !start.command.empty());
    m_refuseBinaries->setChecked(start.orders.refusesBinaries);

    auto* form = new QFormLayout(this);
    const auto add = [&](const QString& label, QWidget* field, QWidget* beside = nullptr) {
        auto* row = new QHBoxLayout;
        row->addWidget(field);
        if (beside) {
            row->addWidget(beside);
        }
        field->setAccessibleName(label);
        form->addRow(label, row);
    };
    const auto browse = [this](QLineEdit* field, decltype(&askForFile) choose) {
        auto* button = new QPushButton(tr("Browse…"));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, field, choose] {
            if (const auto path = choose(this, field->accessibleName(), text::toPath(field->text()))) {
                field->setText(text::toQString(*path));
            }
        });
        return button;
    };
    form->addRow(m_banner);
    add(tr("Program"), m_program, browse(m_program, askForFile));
    add(tr("Arguments"), m_arguments);
    add(tr("Start in"), m_workingFolder, browse(m_workingFolder, askForFolder));
    add(tr("Record into"), m_output, browse(m_output, askForFolder));
    add(tr("Launches to save"), m_chosen);
    add(tr("Memory to save"), m_budget);
    form->addRow({}, m_useOverrides);
    form->addRow({}, m_refuseBinaries);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    form->addRow(buttons);
    buttons->addButton(tr("Capture"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    resize(680, sizeHint().height());
    m_program->setFocus();
}

Result<kernels::RecordingOrder> CaptureDialog::order() const
{
    kernels::RecordingOrder order{text::toPath(m_output->text().trimmed()), {},
        text::toPath(m_workingFolder->text().trimmed()),
        {.budgetBytes = static_cast<std::uint64_t>(m_budget->value()) * os::mebibyte,
            .refusesBinaries = m_refuseBinaries->isChecked()},
        {m_useOverrides->isChecked() ? m_edits : kernels::Edits()}, true};
    KS_SET(order.command,
        kernels::typedCommand(
            m_program->text().trimmed().toStdString(), m_arguments->text().toStdString(), order.workingFolder));
    const Path program = order.command.front();
    for (const QString& choice : m_chosen->text().replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
        KS_SET(order.orders.chosen.emplace_back(), kernels::parseLaunchChoice(choice.toStdString()));
    }
    order.folder = os::resolvedPath(order.folder.empty()
            ? os::FreshNames(os::userDataFolder() / "captures").next(program.stem().utf8())
            : order.workingFolder / order.folder);
    return order;
}

void CaptureDialog::accept()
{
    if (const auto made = order(); !made) {
        m_banner->announce(made.error());
    } else {
        QDialog::accept();
    }
}

std::optional<kernels::RecordingOrder> CaptureDialog::ask()
{
    const auto made = exec() == Accepted ? order() : cancelled();
    return made ? std::optional(*made) : std::nullopt;
}

} // namespace ks
