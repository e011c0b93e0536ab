#include "widgets/common/key_figures.h"

#include "core/text/qt_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace ks {

KeyFigures::KeyFigures()
{
    setAccessibleName(tr("Key figures"));
    hide();
}

void KeyFigures::setFigures(std::vector<present::KeyFigure> figures, std::optional<present::Evidence> evidence)
{
    m_figures = std::move(figures);
    m_evidence = evidence;
    std::vector<Text> spoken;
    spoken.reserve(m_figures.size() + 1);
    for (const present::KeyFigure& figure : m_figures) {
        spoken.push_back(Text::tr("%1 %2", figure.value.text, figure.label));
    }
    if (evidence) {
        spoken.push_back(present::evidenceName(*evidence));
    }
    setAccessibleDescription(text::toQString(present::clauses(spoken)));
    setVisible(!m_figures.empty());
    updateGeometry();
    update();
}

QFont KeyFigures::largeFont() const
{
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.6);
    large.setWeight(QFont::DemiBold);
    return large;
}

std::vector<QRect> KeyFigures::places() const
{
    constexpr int gap = 26;
    const QFontMetrics large(largeFont());
    const int height = large.height() + fontMetrics().height();
    std::vector<QRect> all;
    int x = 0;
    for (const present::KeyFigure& figure : m_figures) {
        const int width = std::max(large.horizontalAdvance(text::toQString(figure.value.text)),
            fontMetrics().horizontalAdvance(text::toQString(figure.label)));
        all.emplace_back(x, 0, width + 2, height);
        x += width + gap;
    }
    if (m_evidence) {
        const int width = fontMetrics().horizontalAdvance(text::toQString(present::evidenceName(*m_evidence))) + 16;
        all.emplace_back(x, (height - fontMetrics().height()) / 2 - 2, width, fontMetrics().height() + 4);
    }
    return all;
}

QSize KeyFigures::sizeHint() const
{
    const std::vector<QRect> all = places();
    return all.empty() ? QSize(0, 0) : QSize(all.back().right() + 14, all.front().height());
}

void KeyFigures::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<QRect> all = places();
    // No figure is shown without how it is known, so the evidence keeps its room.
    const int room = width() - (m_evidence ? all.back().width() + 8 : 0);
    int end = 0;
    for (std::size_t index = 0; index < m_figures.size() && all[index].right() <= room; ++index) {
        painter.setFont(largeFont());
        painter.setPen(severityColour(m_figures[index].value.severity));
        painter.drawText(all[index], Qt::AlignTop, text::toQString(text::printable(m_figures[index].value.text)));
        painter.setFont(font());
        painter.setPen(severityColour(Severity::Note));
        painter.drawText(all[index], Qt::AlignBottom, text::toQString(m_figures[index].label));
        end = all[index + 1 < all.size() ? index + 1 : index].left();
    }
    if (m_evidence) {
        QRectF chip = all.back();
        chip.moveLeft(std::min(end, width() - all.back().width() - 1));
        const QColor colour =
            severityColour(m_evidence == present::Evidence::Recorded ? Severity::Note : Severity::Warning);
        painter.setPen(tinted(colour, 0.6F));
        painter.drawRoundedRect(chip.adjusted(0.5, 0.5, -0.5, -0.5), chip.height() / 2, chip.height() / 2);
        painter.setPen(colour);
        painter.drawText(chip, Qt::AlignCenter, text::toQString(present::evidenceName(*m_evidence)));
    }
}

bool KeyFigures::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::vector<QRect> all = places();
    Text tip;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (all[index].contains(help->pos())) {
            tip = index < m_figures.size() ? m_figures[index].tip : present::evidenceMeaning(*m_evidence);
        }
    }
    QToolTip::showText(help->globalPos(), plainToolTip(text::toQString(tip)), this);
    return true;
}

} // namespace ks
