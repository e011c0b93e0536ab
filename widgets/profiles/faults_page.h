#pragma once

#include "widgets/common/page.h"
#include "widgets/profiles/profile_tabs.h"

class QPlainTextEdit;
class QPushButton;

namespace ks {

class LogExcerpt;
class ReportView;

/// From logs or pasted text to the kernel that failed, and with its pack to the function and the bytes.
class FaultsPage : public Page {
    Q_OBJECT

public:
    FaultsPage(Navigator& navigator, profiles::FaultsRequest request);

    QString title() const override;
    tabs::Tab tab() const override { return FaultsTab{m_request}; }
    present::CommandLine command() const override;
    void reload() override;
    bool reveal(const SourceLocation& location) override;

private:
    struct Answer;

    void ask();

    profiles::FaultsRequest m_request;

    QPlainTextEdit* m_pasted;
    ReportView* m_view;
    QPushButton* m_allLines;
    LogExcerpt* m_log;
};

} // namespace ks
