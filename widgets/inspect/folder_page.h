#pragma once

#include "core/report/report.h"
#include "widgets/common/page.h"

namespace ks {

class ReportView;

/// Every pack, store and model below a folder. Rows appear while the rest are still being hashed.
class FolderPage : public Page {
    Q_OBJECT

public:
    FolderPage(Navigator& navigator, Path folder);

    QString title() const override;
    Tab tab() const override { return FileTab{m_folder}; }
    std::vector<std::string> command() const override { return {"inspect", "--hash", m_folder}; }
    void reload() override;

private:
    void showReport(Report report);

    Path m_folder;
    ReportView* m_view;
};

} // namespace ks
