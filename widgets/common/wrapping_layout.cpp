#include "widgets/common/wrapping_layout.h"

#include <algorithm>
#include <utility>

namespace ks {

WrappingLayout::WrappingLayout(QWidget* parent)
    : QLayout(parent)
{
    setContentsMargins({});
    setSpacing(6);
}

WrappingLayout::~WrappingLayout()
{
    qDeleteAll(m_items);
}

QLayoutItem* WrappingLayout::itemAt(int index) const
{
    return index >= 0 && std::cmp_less(index, m_items.size()) ? m_items[static_cast<std::size_t>(index)] : nullptr;
}

QLayoutItem* WrappingLayout::takeAt(int index)
{
    QLayoutItem* item = itemAt(index);
    std::erase(m_items, item);
    return item;
}

std::vector<QRect> WrappingLayout::placesWithin(int width) const
{
    std::vector<QRect> places(m_items.size());
    std::size_t lineStart = 0;
    QPoint next;
    int lineHeight = 0;
    const auto endLine = [&](std::size_t end) {
        const int spare = std::max(0, width - next.x() + spacing());
        for (std::size_t index = lineStart; index < end; ++index) {
            places[index].translate(index >= m_firstOnRight ? spare : 0, (lineHeight - places[index].height()) / 2);
        }
        next = {0, next.y() + lineHeight + spacing()};
        lineStart = end;
        lineHeight = 0;
    };
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        if (m_items[index]->isEmpty()) {
            continue;
        }
        QSize size = m_items[index]->sizeHint();
        size.setWidth(std::min(size.width(), width));
        if (next.x() > 0 && next.x() + size.width() > width) {
            endLine(index);
        }
        places[index] = {next, size};
        next.rx() += size.width() + spacing();
        lineHeight = std::max(lineHeight, size.height());
    }
    endLine(m_items.size());
    return places;
}

int WrappingLayout::heightForWidth(int width) const
{
    int height = 0;
    for (const QRect& place : placesWithin(std::max(width, 1))) {
        height = std::max(height, place.isNull() ? 0 : place.bottom() + 1);
    }
    return height;
}

QSize WrappingLayout::minimumSize() const
{
    QSize size(0, 0);
    for (const QLayoutItem* item : m_items) {
        size = size.expandedTo(item->minimumSize());
    }
    return size;
}

QSize WrappingLayout::sizeHint() const
{
    int width = 0;
    for (const QLayoutItem* item : m_items) {
        width += item->isEmpty() ? 0 : item->sizeHint().width() + spacing();
    }
    return {width, heightForWidth(width)};
}

void WrappingLayout::setGeometry(const QRect& rect)
{
    QLayout::setGeometry(rect);
    const std::vector<QRect> places = placesWithin(std::max(rect.width(), 1));
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        m_items[index]->setGeometry(places[index].translated(rect.topLeft()));
    }
}

} // namespace ks
