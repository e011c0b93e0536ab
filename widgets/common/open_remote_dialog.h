#pragma once

#include "core/os/file.h"
#include "widgets/common/job.h"

#include <QDialog>

class QComboBox;
class QListWidget;
class QPushButton;

namespace ks {

class Banner;
class PlainLabel;

/// Takes HOST:PATH, and lets the user look through that host's folders.
class OpenRemoteDialog : public QDialog {
    Q_OBJECT

public:
    /// `known` are offered, the first as the start: folders that were opened before, and hosts as "HOST:".
    OpenRemoteDialog(QWidget* parent, const std::vector<Path>& known);

    /// Lists the folder at once, and offers to turn to this machine instead.
    void startInFolder(const Path& folder);

    /// As HOST:/PATH, once the dialog has been accepted. Empty if the user has turned to this machine.
    const Path& chosen() const { return m_chosen; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class OnFolder : std::uint8_t { List, Open };
    struct Found {
        Path path;
        std::optional<os::FolderListing> listing;
    };

    /// A file is opened in either case.
    void visit(const Path& typed, OnFolder onFolder);
    void show(const Path& folder, const os::FolderListing& listing);
    Path selected() const;
    void followSelection();

    Banner* m_banner;
    QComboBox* m_place;
    QListWidget* m_names;
    PlainLabel* m_status;
    QPushButton* m_open = nullptr;
    Job m_job{this};
    Path m_folder;
    Path m_chosen;
};

} // namespace ks
