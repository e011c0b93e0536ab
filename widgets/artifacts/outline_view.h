#pragma once

#include "core/text/json.h"

#include <QTreeWidget>

namespace ks {

/// A tree of names and values. A branch gets its rows when it is opened.
class OutlineView : public QTreeWidget {
    Q_OBJECT

public:
    explicit OutlineView(QWidget* parent = nullptr);

    void setOutline(std::vector<text::OutlineNode> nodes);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::vector<text::OutlineNode> m_nodes;
};

} // namespace ks
