#include "app/gui/document_tabs.h"
#include "app/gui/main_window.h"
#include "core/base/strings.h"
#include "core/kernels/device/device_report.h"
#include "core/text/qt_text.h"
#include "widgets/common/facts_view.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/kernels/kernel_tabs.h"
#include "widgets/kernels/launch/device_picker.h"
#include "widgets/kernels/launch/kernel_page.h"
#include "widgets/kernels/launch/remote_dialog.h"

#include <QDockWidget>
#include <QMenu>

namespace ks {

void MainWindow::connectDevices()
{
    connect(m_devices, &DevicePicker::chosen, this, &MainWindow::rememberDevices);
    connect(m_devices, &DevicePicker::remoteWanted, this, [this] { editRemote({}); }, Qt::QueuedConnection);
    connect(m_devices, &DevicePicker::doctorWanted, this, [this] { m_tabs->openTab(DoctorTab()); });
    connect(m_devices, &DevicePicker::remoteFailed, this, [this](const Error& error) {
        m_banner->announce(error.text(), Severity::Error, tr("Try Again"), [this] { searchDevices(); });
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
    QMenu* forget = menu->addMenu(tr("Remo&ve Remote Machine"));
    connect(menu, &QMenu::aboutToShow, this, [this, edit, forget] {
        edit->clear();
        forget->clear();
        for (const kernels::Host& host : m_devices->remoteHosts()) {
            const QString name = withoutMnemonics(text::toQString(host.name));
            edit->addAction(name, this, [this, host] { editRemote(host); });
            forget->addAction(name, this, [this, host] {
                m_devices->removeRemote(host.name);
                rememberDevices();
            });
        }
        edit->setEnabled(!edit->isEmpty());
        forget->setEnabled(!forget->isEmpty());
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
