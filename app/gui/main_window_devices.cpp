#include "app/gui/document_tabs.h"
#include "app/gui/main_window.h"
#include "core/base/strings.h"
#include "core/kernels/device/device_report.h"
#include "core/kernels/device/remote.h"
#include "core/text/qt_text.h"
#include "widgets/common/facts_view.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/kernels/launch/device_picker.h"
#include "widgets/kernels/launch/kernel_page.h"

#include <QDockWidget>
#include <QInputDialog>
#include <QMenu>

namespace ks {

void MainWindow::connectDevices()
{
    connect(m_devices, &DevicePicker::chosen, this, &MainWindow::rememberDevices);
    connect(m_devices, &DevicePicker::remoteWanted, this, &MainWindow::addRemote, Qt::QueuedConnection);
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
    named("addRemoteMachine", menu->addAction(tr("Add Re&mote Machine…"), this, &MainWindow::addRemote));
    QMenu* forget = menu->addMenu(tr("Remo&ve Remote Machine"));
    connect(menu, &QMenu::aboutToShow, this, [this, forget] {
        forget->clear();
        for (const std::string& host : m_devices->remoteHosts()) {
            forget->addAction(withoutMnemonics(text::toQString(host)), this, [this, host] {
                m_devices->removeRemote(host);
                rememberDevices();
            });
        }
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
    m_settings.setDevice({m_devices->host(), m_devices->current() ? m_devices->current()->name : ""});
}

void MainWindow::addRemote()
{
    bool accepted = false;
    const std::string host = QInputDialog::getText(this, tr("Add Remote Machine"),
        tr("The host as you give it to ssh, such as user@gpu1.\nIt needs kernelscope-worker, and a login without a "
           "prompt."),
        QLineEdit::Normal, {}, &accepted)
                                 .trimmed()
                                 .toStdString();
    if (!accepted) {
        return;
    }
    if (const auto sound = kernels::checkHostName(host); !sound) {
        m_banner->announce(sound.error());
        return;
    }
    m_banner->hide();
    m_devices->addRemote(host);
    rememberDevices();
}

} // namespace ks
