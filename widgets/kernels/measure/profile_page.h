#pragma once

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
    workspace::Tab tab() const override { return workspace::FileTab{m_path}; }
    std::vector<std::string> command() const override { return {"profile", m_path.utf8()}; }
    void reload() override;

private:
    Path m_path;
    Path m_launch;
    ResultView* m_view;
    QPushButton* m_openLaunch;
};

} // namespace ks
