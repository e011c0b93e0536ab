#include "widgets/kernels/doctor/doctor_page.h"

#include "core/kernels/device/device_report.h"
#include "core/kernels/doctor/diagnosis_file.h"
#include "core/kernels/doctor/diagnosis_report.h"
#include "core/os/output_file.h"
#include "core/os/user_folders.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/report_view.h"
#include "widgets/common/theme.h"
#include "widgets/kernels/launch/device_picker.h"
#include "widgets/save_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>

namespace ks {

DoctorPage::DoctorPage(Navigator& navigator, const DevicePicker& devices)
    : Page(navigator, PageGroup::Kernels, "chip")
    , m_devices(devices)
    , m_view(new ReportView(navigator))
    , m_start(named("examine", new QPushButton(icon("run"), tr("Examine"))))
    , m_disruptive(named("disruptiveRows", new QCheckBox(tr("Also try a crash and a hang, which can reset a GPU"))))
    , m_save(named("saveDiagnosis", new QPushButton(icon("save"), tr("Save Report…"))))
{
    m_disruptive->setChecked(true);
    m_disruptive->setToolTip(tr("A reset disturbs the GPU's display and its other users"));
    m_save->setToolTip(tr("To attach to a bug report. It names no user and no host."));
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_start);
    bar->addWidget(m_disruptive);
    bar->addStretch();
    bar->addWidget(m_save);
    body()->addLayout(bar);
    body()->addWidget(m_view, 1);
    relayFocus(this, m_start);

    connect(m_start, &QPushButton::clicked, this, &DoctorPage::start);
    connect(m_save, &QPushButton::clicked, this, &DoctorPage::save);
    connect(&devices, &DevicePicker::devicesChanged, this, &DoctorPage::showInvitation);
    connect(&job(), &Job::changed, this, [this] {
        m_start->setEnabled(!job().isRunning());
        m_disruptive->setEnabled(!job().isRunning());
    });
    connect(&job(), &Job::cancelled, this, [this] {
        if (m_found) {
            showRows(*m_found, Text::tr("Stopped before the last row"));
        } else {
            showInvitation();
        }
    });
    showInvitation();
}

kernels::DoctorRequest DoctorPage::request() const
{
    kernels::DoctorRequest wanted{.device = m_devices.choice(), .host = m_devices.host()};
    if (!m_disruptive->isChecked()) {
        wanted.skip = kernels::disruptiveRows();
    }
    return wanted;
}

void DoctorPage::showInvitation()
{
    if (m_found || job().isRunning()) {
        return;
    }
    const runtime::DeviceInfo* device = m_devices.current();
    m_save->setEnabled(false);
    m_view->setReport(
        {Text::tr("Examine says why a driver does not load, and tries one device in about a minute"), Severity::Note,
            {{Text::tr("Machine"), kernels::machineText(m_devices.host())},
                {Text::tr("Device"), device ? kernels::deviceLabel(*device) : Text::tr("none is known")},
                {Text::tr("It tries"),
                    Text::tr("building, launching, images, printf, the clock, warm-up, A/B, tuning and capture")}}});
}

void DoctorPage::start()
{
    banner()->hide();
    m_found.reset();
    m_save->setEnabled(false);
    m_view->setReport({Text::tr("Examining…"), Severity::Note});
    kernels::DoctorRequest wanted = request();
    // A reset of the GPU can take the desktop with it, and the rows before would be lost.
    if (const Path kept = os::userDataFolder() / "doctor.json";
        m_disruptive->isChecked() && os::makeFolder(kept.parent()) && kernels::checkDiagnosisOutput(kept)) {
        wanted.output = kept;
    }
    const auto showSoFar = [this](const kernels::Diagnosis& soFar) { showRows(soFar, Text::tr("Examining…")); };
    job().start(
        [wanted, showSoFar](const JobTask& task) {
            return kernels::diagnose(wanted, task,
                [&](const kernels::Diagnosis& soFar) { task.post([showSoFar, soFar] { showSoFar(soFar); }); });
        },
        [this](Result<kernels::Diagnosis> found) {
            if (found) {
                showRows(std::move(*found));
            } else {
                m_view->setReport({Text::tr("Nothing could be examined"), Severity::Note});
                showError(found.error());
            }
        });
}

void DoctorPage::showRows(kernels::Diagnosis diagnosis, const Text& headline)
{
    present::Report report = kernels::report(diagnosis);
    if (!headline.empty()) {
        report.headline = headline;
        report.severity = Severity::Note;
    }
    m_view->setReport(std::move(report));
    m_found = std::move(diagnosis);
    m_save->setEnabled(true);
}

bool DoctorPage::saveFocused()
{
    if (m_found) {
        save();
    }
    return m_found.has_value();
}

void DoctorPage::save()
{
    const auto path = askWhereToSave(this, tr("Save Report"), documents::OutputKind::Diagnosis, "doctor.json");
    if (path && m_found) {
        write(*path, [found = *m_found, file = *path](const Task& /*task*/) { return saveDiagnosis(found, file); });
    }
}

} // namespace ks
