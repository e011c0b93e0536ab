#pragma once

#include "core/artifacts/inventory.h"
#include "core/present/report.h"
#include "widgets/common/page.h"

#include <QTimer>

class QComboBox;

namespace ks {

class ReportView;

/// Every pack, store and model below a folder. Rows appear while the rest are still being hashed.
class FolderPage : public Page {
    Q_OBJECT

public:
    FolderPage(Navigator& navigator, Path folder);
    ~FolderPage() override;

    QString title() const override;
    workspace::Tab tab() const override { return workspace::FileTab{m_folder}; }
    std::vector<std::string> command() const override;
    void reload() override;

private:
    void showReport(present::Report report);
    void checkFiles();
    std::optional<artifacts::Loader> loader() const;

    Path m_folder;
    ReportView* m_view;
    QComboBox* m_loader;
    std::shared_ptr<const artifacts::Inventory> m_inventory;
    std::size_t m_fingerprint = 0;
    /// A folder's watch misses a file that is rewritten in place, so the files are also looked at now and then.
    QTimer m_poll{this};
    Job m_checking{this};
};

} // namespace ks
