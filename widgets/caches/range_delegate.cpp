#include "widgets/caches/range_delegate.h"

#include "widgets/common/theme.h"

#include <QPainter>

namespace ks {

RangeDelegate::RangeDelegate(const PartsModel& model, QObject* parent)
    : QStyledItemDelegate(parent)
    , m_model(model)
{
}

void RangeDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    const auto ranges = m_model.rangesAt(index.row());
    if (!ranges || (ranges->first == ranges->second && ranges->first.low == ranges->first.high)) {
        return;
    }
    const auto& [entry, request] = *ranges;
    const QRectF area = QRectF(option.rect).adjusted(10, 0, -10, 0);
    const double largest =
        1.1 * static_cast<double>(std::max({entry.low, entry.high, request.low, request.high, std::int64_t{1}}));
    const auto xOf = [&](std::int64_t size) {
        return area.left() + area.width() * std::max(0.0, static_cast<double>(size) / largest);
    };
    const double middle = area.center().y();

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(option.palette.color(QPalette::Mid), 1));
    painter->drawLine(QLineF(area.left(), middle, area.right(), middle));
    painter->setPen(Qt::NoPen);
    painter->setBrush(tinted(accentColour(), 0.6F));
    const double end = entry.high == tensor::DimRange::unbounded ? area.right() + 8 : xOf(entry.high);
    painter->drawRoundedRect(QRectF(xOf(entry.low) - 2, middle - 4, std::max(0.0, end - xOf(entry.low)) + 4, 8), 3, 3);
    const double x = xOf(request.low);
    painter->setBrush(severityColour(m_model.differsAt(index.row()) ? Severity::Error : Severity::Success));
    painter->drawPolygon(QPolygonF({{x, middle - 7}, {x + 4, middle}, {x, middle + 7}, {x - 4, middle}}));
    painter->restore();
}

} // namespace ks
