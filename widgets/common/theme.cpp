#include "widgets/common/theme.h"

#include "core/base/system.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QStyle>
#include <QStyleOption>

namespace ks {
namespace {

QColor pick(QRgb light, QRgb dark)
{
    return {isDarkTheme() ? dark : light};
}

QPalette paletteFor(bool dark)
{
    const auto either = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    QPalette palette(either(0xF6F7F9, 0x34383F), either(0xEFF1F4, 0x282B31));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, either(0x1D2128, 0xE2E5EA));
        palette.setColor(QPalette::Disabled, role, either(0x9AA0A9, 0x737984));
    }
    palette.setColor(QPalette::Base, either(0xFFFFFF, 0x1D1F24));
    palette.setColor(QPalette::AlternateBase, either(0xF6F8FA, 0x23262C));
    palette.setColor(QPalette::ToolTipBase, either(0xFFFFFF, 0x34383F));
    palette.setColor(QPalette::PlaceholderText, either(0x69717D, 0x969DA9));
    palette.setColor(QPalette::Mid, either(0xD0D5DC, 0x434851));
    palette.setColor(QPalette::Highlight, either(0x2268CC, 0x2F69BD));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, either(0x1C5FC0, 0x6FAAFF));
    return palette;
}

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QImage shape, Severity severity)
        : m_shape(std::move(shape))
        , m_severity(severity)
    {
    }

    QIconEngine* clone() const override { return new TintedIcon(m_shape, m_severity); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        QColor colour = severityColour(m_severity);
        if (mode == QIcon::Selected) {
            colour = QApplication::palette().color(QPalette::HighlightedText);
        } else if (mode == QIcon::Disabled) {
            colour = QApplication::palette().color(QPalette::Disabled, QPalette::Text);
        }
        const QString key =
            QString("icon %1 %2x%3 %4").arg(m_shape.cacheKey()).arg(size.width()).arg(size.height()).arg(colour.rgba());
        QPixmap drawn;
        if (!size.isEmpty() && !QPixmapCache::find(key, &drawn)) {
            QImage scaled = m_shape.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            QPainter painter(&scaled);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(scaled.rect(), colour.rgb());
            painter.end();
            drawn = QPixmap::fromImage(scaled);
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QImage m_shape;
    Severity m_severity;
};

/// Fusion outlines a check box with a darker shade of the window, which vanishes in a dark theme.
class HouseStyle : public QProxyStyle {
public:
    HouseStyle()
        : QProxyStyle("Fusion")
    {
    }

    void drawPrimitive(
        PrimitiveElement element, const QStyleOption* option, QPainter* painter, const QWidget* widget) const override
    {
        if (element == PE_PanelMenu && isDarkTheme()) {
            painter->setPen(severityColour(Severity::Note));
            painter->setBrush(option->palette.color(QPalette::ToolTipBase));
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            return;
        }
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        if (element != PE_IndicatorCheckBox || !button || !isDarkTheme()) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        QStyleOptionButton outlined = *button;
        outlined.palette.setColor(QPalette::Window, severityColour(Severity::Note));
        QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
    }
};

} // namespace

void applyTheme(Theme theme)
{
    // Asked once, before our own palette hides the answer.
    static const bool systemIsDark = isDarkTheme();
    if (!dynamic_cast<HouseStyle*>(QApplication::style())) {
        QApplication::setStyle(new HouseStyle);
        if (onWindows) {
            // Chinese would otherwise fall back to a bitmap font. DejaVu is for wine, which has none of Windows' fonts.
            QFont font = QApplication::font();
            font.setFamilies({font.family(), "Microsoft YaHei UI", "DejaVu Sans"});
            QApplication::setFont(font);
            QFont::insertSubstitution("Courier New", "DejaVu Sans Mono");
        }
    }
    QApplication::setPalette(paletteFor(theme == Theme::System ? systemIsDark : theme == Theme::Dark));
}

bool isDarkTheme()
{
    return QApplication::palette().color(QPalette::Window).lightness() < 128;
}

QColor severityColour(Severity severity)
{
    switch (severity) {
    case Severity::Success: return pick(0x17753A, 0x62CB85);
    case Severity::Warning: return pick(0x955A00, 0xE9B24F);
    case Severity::Error: return pick(0xC22B2B, 0xFF8078);
    case Severity::Note: return QApplication::palette().color(QPalette::PlaceholderText);
    case Severity::None: break;
    }
    return QApplication::palette().color(QPalette::Text);
}

QColor tinted(const QColor& colour, float strength)
{
    const QColor base = QApplication::palette().color(QPalette::Base);
    return QColor::fromRgbF(std::lerp(base.redF(), colour.redF(), strength),
        std::lerp(base.greenF(), colour.greenF(), strength), std::lerp(base.blueF(), colour.blueF(), strength));
}

QColor accentColour()
{
    return QApplication::palette().color(QPalette::Link);
}

QColor seriesColour(int index)
{
    const std::array colours{
        accentColour(), pick(0x8A3FC7, 0xC99BF5), pick(0xB5540A, 0xF2A263), pick(0x0B7A75, 0x58CFC7)};
    return colours.at(static_cast<std::size_t>(index) % colours.size());
}

QColor plotColour(std::size_t series)
{
    return seriesColour(std::array{0, 2, 3, 1}.at(series % 4));
}

QColor spanColour(std::size_t name)
{
    // Steps of the golden angle keep the first hues far apart.
    const auto hue = static_cast<int>((212 + 137 * name) % 360);
    return isDarkTheme() ? QColor::fromHsl(hue, 110, 92) : QColor::fromHsl(hue, 150, 178);
}

QIcon icon(const QString& name, Severity severity)
{
    const QString file = ":/icons/" + name + ".png";
    // The program's own has colours.
    if (name == "kernelscope") {
        return QIcon(file);
    }
    static QHash<QString, QImage> shapes;
    if (!shapes.contains(name)) {
        shapes[name] = QImage(file).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    }
    return shapes[name].isNull() ? QIcon() : QIcon(new TintedIcon(shapes[name], severity));
}

QIcon severityIcon(Severity severity)
{
    switch (severity) {
    case Severity::Success: return icon("good", severity);
    case Severity::Warning: return icon("warning", severity);
    case Severity::Error: return icon("bad", severity);
    default: return {};
    }
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    if (onWindows) {
        // Qt's choice there is the thin Courier New.
        font = QFont(QFontDatabase::hasFamily("Consolas") ? "Consolas" : "DejaVu Sans Mono");
    }
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

} // namespace ks
