#pragma once

#include "app/gui/window_host.h"
#include "core/kernels/capture/framework_logs.h"
#include "tests/support/window/window_driver.h"

namespace ks::screenshot {

/// A new window with default settings, and the steps that bring it to the state of a picture.
class Scene : public test::WindowDriver {
public:
    explicit Scene(const Path& home);

    MainWindow& window() const override { return m_host->window(); }
    /// One of the steps that docs/pictures.txt explains.
    void act(const QString& step);
    /// With any menu or palette that is open.
    QImage picture() const;

private:
    void arrange() const;
    void pressKeys(const QString& keys) const;
    void capture(const QString& command, const kernels::Frameworks& frameworks) const;

    Path m_home;
    QSize m_size{1366, 768};
    std::unique_ptr<WindowHost> m_host;
};

} // namespace ks::screenshot
