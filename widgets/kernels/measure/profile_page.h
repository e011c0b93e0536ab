#pragma once

#include "core/tabs/file_tab.h"
#include "widgets/common/page.h"

class QPushButton;

namespace ks {

class ResultView;

/// A saved profile.
class ProfilePage : public Page {
    Q_OBJECT

public:
    ProfilePage(Navigator& navigator, Path path);

    QString title() const override;
    tabs::Tab tab() const override { return tabs::FileTab{m_path}; }
    present::CommandLine command() const override;
    void reload() override;

private:
    Path m_path;
    Path m_launch;
    ResultView* m_view;
    QPushButton* m_openLaunch;
};

} // namespace ks
