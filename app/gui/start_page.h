#pragma once

#include "core/base/text.h"

#include <QScrollArea>

class QListWidget;

namespace ks {

/// Open, drop, recent files, and one click for each sample.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    explicit StartPage(const Path& samples, QWidget* parent = nullptr);

    void setRecent(const std::vector<Path>& paths);

signals:
    void pathChosen(const ks::Path& path);
    void openFilesWanted();
    void openFolderWanted();
    void openRemoteWanted();
    void compareWanted();
    void captureWanted();

private:
    QLayout* makeSamples(const Path& folder);

    QListWidget* m_recent;
    QWidget* m_noRecent;
};

} // namespace ks
