#pragma once

#include "widgets/common/page.h"
#include "widgets/profiles/profile_tabs.h"

class QComboBox;
class QPushButton;

namespace ks {

class ReportView;

/// The lines of CANN logs, by level, module and process.
class LogPage : public Page {
    Q_OBJECT

public:
    LogPage(Navigator& navigator, LogTab tab);

    QString title() const override;
    tabs::Tab tab() const override { return m_tab; }
    present::CommandLine command() const override;
    void reload() override;

private:
    void showLog(const profiles::InspectedLog& log);
    void takeFilter();

    LogTab m_tab;
    /// What the tab's folders hold, once that is known.
    std::vector<Path> m_files;

    ReportView* m_view;
    QComboBox* m_level;
    QComboBox* m_module;
    QComboBox* m_process;
    QPushButton* m_faults;
    QPushButton* m_explain;
};

} // namespace ks
