#pragma once

#include "core/formats/inventory.h"
#include "core/report/report.h"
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
    Tab tab() const override { return FileTab{m_folder}; }
    std::vector<std::string> command() const override;
    void reload() override;

private:
    void showReport(Report report);
    void checkFiles();
    std::optional<Loader> loader() const;

    Path m_folder;
    ReportView* m_view;
    QComboBox* m_loader;
    std::shared_ptr<const Inventory> m_inventory;
    std::size_t m_fingerprint = 0;
    /// A folder's watch misses a file that is rewritten in place, so the files are also looked at now and then.
    QTimer m_poll{this};
    Job m_checking{this};
};

} // namespace ks
