#pragma once

#include "core/artifacts/inspect.h"
#include "core/tabs/file_tab.h"
#include "widgets/common/page.h"

#include <QTimer>

class QComboBox;
class QPushButton;

namespace ks {

class ReportView;

/// Every pack, store and model below a folder. Rows appear while the rest are still being hashed.
class FolderPage : public Page {
    Q_OBJECT

public:
    FolderPage(Navigator& navigator, Path folder);
    ~FolderPage() override;

    QString title() const override;
    tabs::Tab tab() const override { return tabs::FileTab{m_folder}; }
    present::CommandLine command() const override { return artifacts::commandLine(request()); }
    void reload() override;

private:
    void offerControls();
    void showReport(present::Report report);
    void checkFiles();
    artifacts::InspectRequest request() const;

    Path m_folder;
    ReportView* m_view;
    QComboBox* m_loader;
    QPushButton* m_select;
    QPushButton* m_replay;
    artifacts::InventoryPtr m_inventory;
    std::size_t m_fingerprint = 0;
    /// A folder's watch misses a file that is rewritten in place, so the files are also looked at now and then.
    QTimer m_poll{this};
    Job m_checking{this};
};

} // namespace ks
