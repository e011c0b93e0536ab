#include "widgets/kernels/capture/capture_dialog.h"

#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/os/output_file.h"
#include "core/os/user_folders.h"
#include "core/text/qt_text.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"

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
    , m_program(named("program", new QLineEdit))
    , m_arguments(named("arguments", new QLineEdit))
    , m_workingFolder(named("workingFolder", new QLineEdit(text::toQString(start.workingFolder))))
    , m_output(named("outputFolder", new QLineEdit))
    , m_chosen(named(
          "chosenLaunches", new QLineEdit(text::toQString(joined(start.settings.chosen, " ", kernels::choiceText)))))
    , m_global(named("globalSizes", new QLineEdit))
    , m_local(named("localSizes", new QLineEdit))
    , m_rules(named("sizeRules", new PlainLabel({}, Severity::Note)))
    , m_budget(named("budget", new QSpinBox))
    , m_useOverrides(named("useOverrides", new QCheckBox))
    , m_refuseBinaries(
          named("refuseBinaries", new QCheckBox(tr("Turn down its cached binaries, so that it builds from source"))))
    , m_environment(start.environment)
{
    setWindowTitle(tr("Capture a Program"));
    // Other launches are nothing to the program.
    std::erase_if(m_edits, [](const auto& edit) { return kernels::isForeignLaunch(edit.first); });
    m_useOverrides->setText(
        text::toQString(Text::tr("Run it with the workspace's edited sources and launches (%1)", m_edits.size())));
    m_global->setPlaceholderText(tr("As the program has it; or gemm=global_x/4,global_y; other=…"));
    m_local->setPlaceholderText(tr("As the program has it; or gemm=8,8; other=…"));
    m_rules->setWordWrap(true);
    m_rules->hide();
    if (!start.command.empty()) {
        m_program->setText(text::toQString(start.command.front()));
        m_arguments->setText(text::toQString(joined(std::span(start.command).subspan(1), " ", shellWord)));
    }
    m_program->setPlaceholderText(tr("Any program, by name or path"));
    m_arguments->setPlaceholderText(tr("Quoted as for a shell, though nothing is expanded"));
    m_workingFolder->setPlaceholderText(text::toQString(os::resolvedPath(".")));
    m_output->setPlaceholderText(tr("A new folder in Kernelscope's data folder"));
    m_chosen->setPlaceholderText(tr("The first of each kind; or NAME, or NAME:INDEX"));
    m_budget->setRange(0, kernels::maxCaptureBudgetMiB);
    m_budget->setValue(static_cast<int>((start.settings.budgetBytes + os::mebibyte - 1) / os::mebibyte));
    m_budget->setSuffix(" MiB");
    m_budget->setSpecialValueText(tr("none: only builds and times"));
    m_useOverrides->setEnabled(!m_edits.empty());
    m_useOverrides->setChecked(!m_edits.empty() && !start.command.empty());
    m_refuseBinaries->setChecked(start.settings.refusesBinaries);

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
        button->setObjectName(field->objectName() + "Browse");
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
    form->addRow(tr("Also record the log of"), makeFrameworkBoxes(start.frameworks));
    add(tr("Launches to save"), m_chosen);
    add(tr("Memory to save"), m_budget);
    add(tr("New global sizes"), m_global);
    add(tr("New local sizes"), m_local);
    form->addRow({}, m_useOverrides);
    form->addRow({}, m_rules);
    form->addRow({}, m_refuseBinaries);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    form->addRow(buttons);
    named("startCapture", buttons->addButton(tr("Capture"), QDialogButtonBox::AcceptRole))->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    resize(680, sizeHint().height());
    m_program->setFocus();
    connect(m_useOverrides, &QCheckBox::toggled, this, &CaptureDialog::showRules);
    showRules();
}

QLayout* CaptureDialog::makeFrameworkBoxes(const kernels::Frameworks& checked)
{
    auto* row = new QHBoxLayout;
    for (const kernels::Framework framework :
        {kernels::Framework::OneDnn, kernels::Framework::Torch, kernels::Framework::Cann}) {
        auto* box = new QCheckBox(text::toQString(std::string(nameAt(framework, kernels::frameworkNames))));
        box->setObjectName(text::toQString("record_" + std::string(nameAt(framework, kernels::frameworkKeys))));
        box->setChecked(checked.contains(framework));
        row->addWidget(box);
        m_frameworks[framework] = box;
    }
    row->addStretch();
    return row;
}

void CaptureDialog::showRules()
{
    m_rules->hide();
    if (!m_useOverrides->isChecked()) {
        m_readingRules.cancel();
        return;
    }
    m_readingRules.start([edits = m_edits](const Task& task) { return kernels::liveChangesOf({{edits}}, task); },
        [this](const Result<kernels::LiveChanges>& changes) {
            if (!changes) {
                m_banner->announce(changes.error());
                return;
            }
            QStringList lines;
            for (const runtime::SizeRule& rule : changes->sizeRules) {
                lines << text::toQString(kernels::ruleText(rule));
            }
            for (const runtime::LiveOverride& each : changes->overrides) {
                if (!each.options.empty()) {
                    lines << text::toQString(Text::tr("%1: %2", Path(each.file).fileName(), each.options));
                }
            }
            m_rules->setText(lines.join('\n'));
            m_rules->setVisible(!lines.isEmpty());
        });
}

Result<kernels::CaptureRequest> CaptureDialog::request() const
{
    kernels::CaptureRequest made{.workingFolder = text::toPath(m_workingFolder->text().trimmed()),
        .settings = {.budgetBytes = static_cast<std::uint64_t>(m_budget->value()) * os::mebibyte,
            .refusesBinaries = m_refuseBinaries->isChecked()},
        .environment = m_environment,
        .keepsOutput = true};
    for (const auto& [framework, box] : m_frameworks) {
        if (box->isChecked()) {
            made.frameworks.insert(framework);
        }
    }
    if (m_useOverrides->isChecked()) {
        made.changes.overrides.edits = m_edits;
    }
    for (const auto& [kind, field] :
        {std::pair(kernels::SizeKind::Global, m_global), std::pair(kernels::SizeKind::Local, m_local)}) {
        for (const QString& rule : field->text().trimmed().split(';', Qt::SkipEmptyParts)) {
            KS_SET(made.changes.sizes.emplace_back(), kernels::parseTypedSizes(kind, rule.trimmed().toStdString()));
        }
    }
    KS_SET(made.command,
        kernels::typedCommand(
            m_program->text().trimmed().toStdString(), m_arguments->text().toStdString(), made.workingFolder));
    for (const QString& choice : m_chosen->text().replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
        KS_SET(made.settings.chosen.emplace_back(), kernels::parseLaunchChoice(choice.toStdString()));
    }
    if (const Path typed = text::toPath(m_output->text().trimmed()); !typed.empty()) {
        made.folder = os::resolvedPath(made.workingFolder / typed);
    } else {
        const Path program = made.command.front();
        made.folder = os::resolvedPath(os::FreshNames(os::userDataFolder() / "captures").next(program.stem().utf8()));
    }
    return made;
}

void CaptureDialog::accept()
{
    if (const auto made = request(); !made) {
        m_banner->announce(made.error());
    } else {
        QDialog::accept();
    }
}

std::optional<kernels::CaptureRequest> CaptureDialog::ask()
{
    if (exec() != Accepted) {
        return std::nullopt;
    }
    const auto made = request();
    return made ? std::optional(*made) : std::nullopt;
}

} // namespace ks
