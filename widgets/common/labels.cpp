#include "widgets/common/labels.h"

#include "core/text/qt_text.h"
#include "widgets/common/named.h"
#include "widgets/common/theme.h"

#include <QDialog>
#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace ks {
namespace {

constexpr int badgeSize = 20;

/// A label lays out all of its text, and a file can put megabytes into a message.
QString shortened(const Text& text)
{
    constexpr qsizetype longest = 700;
    const QString whole = text::toQString(text::printableLines(text::translated(text)));
    return whole.size() > longest ? whole.left(longest) + "…" : whole;
}

PlainLabel* wrappingLabel()
{
    auto* label = new PlainLabel;
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path must not widen the window.
    label->setMinimumWidth(80);
    return label;
}

} // namespace

PlainLabel::PlainLabel(const QString& text, Severity severity, QWidget* parent)
    : QLabel(parent)
    , m_severity(severity)
{
    setTextFormat(Qt::PlainText);
    setText(text);
}

void PlainLabel::setSeverity(Severity severity)
{
    m_severity = severity;
    update();
}

void PlainLabel::enlarge(double factor)
{
    QFont larger = font();
    larger.setPointSizeF(larger.pointSizeF() * factor);
    larger.setWeight(QFont::DemiBold);
    setFont(larger);
}

void PlainLabel::paintEvent(QPaintEvent* event)
{
    if (const QColor wanted = severityColour(m_severity); palette().color(foregroundRole()) != wanted) {
        QPalette coloured;
        coloured.setColor(foregroundRole(), wanted);
        coloured.setColor(QPalette::Text, wanted);
        setPalette(coloured);
    }
    QLabel::paintEvent(event);
}

Headline::Headline(QWidget* parent)
    : QWidget(parent)
    , m_label(wrappingLabel())
    , m_layout(new QHBoxLayout(this))
{
    m_label->enlarge(1.25);
    m_layout->setContentsMargins({});
    m_layout->addWidget(m_label, 1);
}

void Headline::set(const Text& text, Severity severity)
{
    m_badge = severityIcon(severity);
    m_layout->setContentsMargins(m_badge.isNull() ? 0 : badgeSize + 8, 0, 0, 0);
    m_label->setText(shortened(text));
    m_label->setSeverity(severity == Severity::Note ? severity : Severity::None);
    update();
}

void Headline::addWidget(QWidget* widget)
{
    m_layout->addWidget(widget);
}

void Headline::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    m_badge.paint(&painter, 0, (height() - badgeSize) / 2, badgeSize, badgeSize);
}

Banner::Banner(QWidget* parent)
    : QFrame(parent)
    , m_label(wrappingLabel())
    , m_button(named("bannerAction", new QPushButton))
{
    auto* close = named("dismissBanner", new QToolButton);
    close->setIcon(icon("close"));
    close->setAutoRaise(true);
    close->setToolTip(tr("Dismiss"));
    close->setAccessibleName(close->toolTip());
    m_button->hide();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(badgeSize + 18, 5, 6, 5);
    layout->addWidget(m_label, 1);
    layout->addWidget(m_button);
    layout->addWidget(close);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(m_button, &QPushButton::clicked, this, [this] {
        hide();
        const auto act = m_act;
        act();
    });
    hide();
}

void Banner::announce(const Text& text, Severity severity, const QString& action, std::function<void()> act)
{
    m_label->setText(shortened(text));
    m_severity = severity;
    m_act = std::move(act);
    m_button->setText(action);
    m_button->setVisible(!action.isEmpty());
    show();
    update();
    // Qt does not make a window taller for text that wraps.
    if (auto* dialog = qobject_cast<QDialog*>(window())) {
        dialog->layout()->activate();
        dialog->resize(dialog->width(), std::max(dialog->height(), dialog->heightForWidth(dialog->width())));
    }
}

void Banner::announce(const Error& error)
{
    announce(error.text(), Severity::Error);
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    const QColor colour = m_severity == Severity::None ? accentColour() : severityColour(m_severity);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(tinted(colour, 0.5F));
    painter.setBrush(tinted(colour));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    (m_severity == Severity::None ? icon("info") : severityIcon(m_severity))
        .paint(&painter, 10, (height() - 18) / 2, 18, 18);
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.left(2000).toHtmlEscaped() + "</p>";
}

QString withoutMnemonics(QString text)
{
    return text.replace('&', "&&");
}

} // namespace ks
