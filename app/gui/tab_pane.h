#pragma once

#include "widgets/common/page.h"

#include <QTabWidget>

class QMenu;

namespace ks {

/// One side of the split: a row of tabs, and a list of them all for when they overflow.
class TabPane : public QTabWidget {
    Q_OBJECT

public:
    TabPane();

    /// Without the start page.
    std::vector<Page*> pages() const;
    /// At the end, for an index of -1.
    void insertPage(int index, Page* page);
    void setTitle(const Page* page, const QString& title, const QString& tip);
    /// While the window is split, the side that commands go to is marked.
    void setMarked(bool marked);

signals:
    void closeWanted(ks::Page* page);
    void moveWanted(ks::Page* page);
    /// The user has clicked a tab, or chosen it in the list. It is not the current one yet.
    void viewChosen(QWidget* view);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fillList(QMenu& menu);
    void showTabMenu(const QPoint& point);

    bool m_marked = false;
};

} // namespace ks
