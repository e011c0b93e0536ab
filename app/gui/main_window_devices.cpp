#include "app/gui/document_tabs.h"
#include "app/gui/main_window.h"
#include "core/kernels/device/copy_worker.h"
#include "core/kernels/device/device_report.h"
#include "core/kernels/device/remote.h"
#include "core/text/qt_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/kernels/kernel_tabs.h"
#include "widgets/kernels/launch/device_picker.h"
#include "widgets/kernels/launch/remote_dialog.h"

#include <QMenu>

namespace ks {

void MainWindow::connectDevices()
{
    connect(m_devices, &DevicePicker::chosen, this, &MainWindow::rememberDevices);
    connect(m_devices, &DevicePicker::remoteWanted, this, [this] { editRemote({}); }, Qt::QueuedConnection);
    connect(m_devices, &DevicePicker::doctorWanted, this, [this] { m_tabs->openTab(DoctorTab()); });
    connect(m_devices, &DevicePicker::remoteFailed, this, [this](const Error& error) {
        if (error.reason == kernels::noWorkerReason) {
            m_banner->announce(error.text(), Severity::Error, tr("Copy the Worker There"),
                [this, host = m_devices->host().name] { copyWorkerTo(host); });
        } else {
            m_banner->announce(error.text(), Severity::Error, tr("Try Again"), [this] { searchDevices(); });
        }
    });
}

void MainWindow::addDeviceActions(QMenu* menu)
{
    named("chooseDevice", menu->addAction(tr("Choose &Device"), this, [this] {
        m_launchTools->setVisible(true);
        m_devices->setFocus();
        m_devices->showPopup();
    }));
    named("showDeviceLimits", menu->addAction(tr("Show Device &Limits"), m_devices, &DevicePicker::showLimits));
    named("lookForDevicesAgain", menu->addAction(tr("Look for Devices &Again"), this, &MainWindow::searchDevices));
    named("addRemoteMachine", menu->addAction(tr("Add Re&mote Machine…"), this, [this] { editRemote({}); }));
    QMenu* edit = named("editRemoteMachine", menu->addMenu(tr("&Edit Remote Machine")));
    QMenu* copy = named("copyWorkerTo", menu->addMenu(tr("Copy &Worker To")));
    QMenu* forget = menu->addMenu(tr("Remo&ve Remote Machine"));
    connect(menu, &QMenu::aboutToShow, this, [this, edit, copy, forget] {
        for (QMenu* each : {edit, copy, forget}) {
            each->clear();
            each->setEnabled(!m_devices->remoteHosts().empty());
        }
        for (const kernels::Host& host : m_devices->remoteHosts()) {
            const QString name = withoutMnemonics(text::toQString(host.name));
            edit->addAction(name, this, [this, host] { editRemote(host); });
            copy->addAction(name, this, [this, host] { copyWorkerTo(host.name); });
            forget->addAction(name, this, [this, host] {
                m_devices->removeRemote(host.name);
                rememberDevices();
            });
        }
    });
}

void MainWindow::searchDevices()
{
    m_devices->search(m_settings.remoteHosts(), m_settings.device());
}

void MainWindow::rememberDevices()
{
    m_settings.setRemoteHosts(m_devices->remoteHosts());
    m_settings.setDevice({m_devices->host().name, m_devices->current() ? m_devices->current()->name : ""});
}

void MainWindow::copyWorkerTo(const std::string& host)
{
    m_banner->announce(Text::tr("Copying the worker to %1", host), Severity::None);
    startSideJob(
        this, [host](const Task& task) { return kernels::copyWorker({host}, task); },
        [this](const Result<kernels::CopyWorkerResult>& copied) {
            if (!copied) {
                m_banner->announce(copied.error());
                return;
            }
            m_banner->announce(kernels::report(*copied).headline, Severity::Success);
            searchDevices();
        });
}

void MainWindow::editRemote(const kernels::Host& host)
{
    RemoteDialog dialog(this, host);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    m_banner->hide();
    if (!host.isLocal()) {
        m_devices->removeRemote(host.name);
    }
    m_devices->addRemote(dialog.host());
    rememberDevices();
}

} // namespace ks
