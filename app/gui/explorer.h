#pragma once

#include <QWidget>

#include <functional>

class QTreeWidget;
class QTreeWidgetItem;

namespace ks {

class DocumentTabs;
class EditStore;
class FilterBox;
class PlainLabel;

/// The open pages by kind, and the workspace's edits, whether or not their files are open.
class Explorer : public QWidget {
    Q_OBJECT

public:
    Explorer(DocumentTabs& tabs, EditStore& edits);

    QSize sizeHint() const override { return {210, 400}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Item {
        QString group;
        QString title;
        QString tip;
        QIcon icon;
        bool current = false;
        std::function<void()> open;
        QString dropText;
        std::function<void()> drop;
    };

    std::vector<Item> items() const;
    void rebuild();
    const Item* itemOf(const QTreeWidgetItem* row) const;
    void showMenu(const QPoint& point);

    DocumentTabs& m_tabs;
    EditStore& m_edits;
    FilterBox* m_filter;
    QTreeWidget* m_tree;
    PlainLabel* m_empty;
    std::vector<Item> m_items;
};

} // namespace ks
