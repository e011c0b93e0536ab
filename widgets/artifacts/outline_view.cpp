#include "widgets/artifacts/outline_view.h"

#include "core/text/qt_text.h"
#include "widgets/common/job.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>

namespace ks {
namespace {

class NodeItem : public QTreeWidgetItem {
public:
    explicit NodeItem(const text::OutlineNode& shown)
        : QTreeWidgetItem({text::toQString(text::printable(shown.name)),
                              text::toQString(text::printable(shown.value.substr(0, 600)))},
              UserType)
        , node(shown)
    {
        setFont(1, codeFont());
        setToolTip(1, plainToolTip(text(1)));
        setChildIndicatorPolicy(shown.children.empty() ? DontShowIndicator : ShowIndicator);
    }

    const text::OutlineNode& node;
};

void fill(QTreeWidgetItem* parent, const std::vector<text::OutlineNode>& nodes)
{
    constexpr std::size_t most = 5000;
    QList<QTreeWidgetItem*> items;
    for (const text::OutlineNode& node : std::span(nodes).first(std::min(nodes.size(), most))) {
        items << new NodeItem(node);
    }
    if (nodes.size() > most) {
        items << new QTreeWidgetItem({"…", text::toQString(Text::tr("%1 more", nodes.size() - most))});
    }
    parent->addChildren(items);
}

} // namespace

OutlineView::OutlineView(QWidget* parent)
    : QTreeWidget(parent)
{
    setAccessibleName(tr("Metadata"));
    setHeaderLabels({tr("Name"), tr("Value")});
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setColumnWidth(0, 40 * fontMetrics().averageCharWidth());
    connect(this, &QTreeWidget::itemExpanded, this, [](QTreeWidgetItem* item) {
        if (const auto* branch = dynamic_cast<NodeItem*>(item); branch && item->childCount() == 0) {
            fill(item, branch->node.children);
        }
    });
}

void OutlineView::setOutline(std::vector<text::OutlineNode> nodes)
{
    clear();
    discard(std::exchange(m_nodes, std::move(nodes)));
    fill(invisibleRootItem(), m_nodes);
    if (topLevelItemCount() > 0) {
        expandItem(topLevelItem(0));
    }
}

void OutlineView::keyPressEvent(QKeyEvent* event)
{
    if (const auto* item = dynamic_cast<NodeItem*>(currentItem()); item && event->matches(QKeySequence::Copy)) {
        QApplication::clipboard()->setText(
            text::toQString(item->node.value.empty() ? item->node.name : item->node.value));
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

} // namespace ks
