#include "widgets/artifacts/hex_view.h"

#include "core/base/strings.h"
#include "core/present/units.h"
#include "core/text/qt_text.h"
#include "widgets/common/job.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace ks {
namespace {

constexpr std::uint64_t perLine = 16;
// Columns are counted in characters.
constexpr double hexColumn = 12;
constexpr double textColumn = hexColumn + 3 * perLine + 2;

/// The background of each byte of the window. Neighbours of one role get two strengths, to keep them apart.
std::vector<QColor> backgroundsOf(const std::vector<artifacts::ByteField>& fields, ByteRange window)
{
    std::vector<QColor> colours(window.size);
    for (const artifacts::ByteField& field : fields) {
        const std::uint64_t first = std::max(field.range.offset, window.offset) - window.offset;
        const std::uint64_t end = std::min(field.range.end(), window.end()) - window.offset;
        const bool body = field.role == artifacts::ByteField::Role::Body;
        const QColor hue = body ? severityColour(Severity::Note) : seriesColour((static_cast<int>(field.role) + 1) % 4);
        const QColor usual = tinted(hue, body ? 0.07F : 0.24F);
        const QColor stronger = tinted(hue, body ? 0.15F : 0.38F);
        const QColor colour = first > 0 && colours[first - 1] == usual ? stronger : usual;
        for (std::uint64_t index = first; index < end; ++index) {
            colours[index] = colour;
        }
    }
    return colours;
}

} // namespace

HexView::HexView(QWidget* parent)
    : QAbstractScrollArea(parent)
{
    setFont(codeFont());
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Bytes"));
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this,
        [this](int value) { m_topLine = std::min(static_cast<std::uint64_t>(value) * linesPerStep(), lastTopLine()); });
}

HexView::~HexView()
{
    discard(std::move(m_fieldsIn));
}

void HexView::setBytes(os::FileSlice slice, FieldsIn fieldsIn)
{
    if (slice.range != m_slice.range) {
        m_topLine = m_cursor = m_anchor = 0;
    }
    m_slice = std::move(slice);
    m_fieldsIn = std::move(fieldsIn);
    updateScrollBars();
    emit cursorMoved();
}

void HexView::select(ByteRange range)
{
    const std::uint64_t first =
        std::min(range.offset - std::min(range.offset, m_slice.range.offset), m_slice.range.size);
    moveCursor(
        static_cast<std::int64_t>(first + std::clamp<std::uint64_t>(range.size, 1, m_slice.range.size + 1) - 1), false);
    moveCursor(static_cast<std::int64_t>(first), true);
    m_topLine = std::min(m_cursor / perLine - std::min<std::uint64_t>(m_cursor / perLine, 2), lastTopLine());
    updateScrollBars();
}

ByteRange HexView::selection() const
{
    const auto [first, last] = std::minmax(m_cursor, m_anchor);
    return {m_slice.range.offset + first, std::min(last - first + 1, m_slice.range.size)};
}

Text HexView::describeCursor() const
{
    const std::uint64_t offset = m_slice.range.offset + m_cursor;
    Text where = Text::tr("Byte %1 (0x%2)", present::countText(offset), hexNumber(offset));
    const auto fields = m_fieldsIn ? m_fieldsIn({offset, 1}) : std::vector<artifacts::ByteField>();
    if (fields.empty()) {
        return where;
    }
    const artifacts::ByteField& field = fields.back();
    if (field.role != artifacts::ByteField::Role::Length && field.role != artifacts::ByteField::Role::Scalar) {
        return Text::tr("%1: %2", where, field.name);
    }
    std::string bytes = os::readSlice(m_slice.at(field.range), 8).value_or("");
    bytes.resize(8);
    return Text::tr("%1: %2 = %3", where, field.name, numberAt<std::uint64_t>(bytes, 0));
}

std::uint64_t HexView::visibleLines() const
{
    return static_cast<std::uint64_t>(std::max(1.0, viewport()->height() / cellRect(0, 0, 1).height()));
}

std::uint64_t HexView::lastTopLine() const
{
    const std::uint64_t lines = (m_slice.range.size + perLine - 1) / perLine;
    return lines - std::min(lines, visibleLines());
}

/// A scroll bar counts in an int, which ends at 16 GiB of lines.
std::uint64_t HexView::linesPerStep() const
{
    return 1 + lastTopLine() / (1U << 30U);
}

QRectF HexView::cellRect(std::uint64_t line, double column, double columns) const
{
    const double width = QFontMetricsF(font()).horizontalAdvance('0');
    const double height = fontMetrics().height() + 3;
    return {
        column * width - horizontalScrollBar()->value(), static_cast<double>(line) * height, columns * width, height};
}

std::uint64_t HexView::byteAt(QPoint point) const
{
    const QRectF origin = cellRect(0, 0, 1);
    const double x = (point.x() - origin.left()) / origin.width();
    const double column = std::clamp(x >= textColumn - 1 ? x - textColumn : (x - hexColumn) / 3, 0.0, perLine - 1.0);
    const double line = std::max(0.0, static_cast<double>(m_topLine) + std::floor(point.y() / origin.height()));
    return static_cast<std::uint64_t>(line) * perLine + static_cast<std::uint64_t>(column);
}

void HexView::updateScrollBars()
{
    const std::uint64_t top = std::min(m_topLine, lastTopLine());
    verticalScrollBar()->setRange(0, static_cast<int>((lastTopLine() + linesPerStep() - 1) / linesPerStep()));
    verticalScrollBar()->setPageStep(static_cast<int>(visibleLines()));
    verticalScrollBar()->setValue(static_cast<int>(top / linesPerStep()));
    m_topLine = top;
    horizontalScrollBar()->setRange(
        0, static_cast<int>(cellRect(0, 0, textColumn + perLine + 1).width()) - viewport()->width());
    horizontalScrollBar()->setPageStep(viewport()->width());
    viewport()->update();
}

void HexView::moveCursor(std::int64_t to, bool extend)
{
    m_cursor = static_cast<std::uint64_t>(
        std::max<std::int64_t>(0, std::min(to, static_cast<std::int64_t>(m_slice.range.size) - 1)));
    if (!extend) {
        m_anchor = m_cursor;
    }
    const std::uint64_t line = m_cursor / perLine;
    m_topLine = std::clamp(m_topLine, line - std::min(line, visibleLines() - 1), line);
    updateScrollBars();
    emit cursorMoved();
}

void HexView::paintByte(QPainter& painter, std::uint64_t index, char byte, const QColor& background) const
{
    const std::uint64_t offset = m_topLine * perLine + index;
    const bool selected = offset >= std::min(m_cursor, m_anchor) && offset <= std::max(m_cursor, m_anchor);
    const bool cursor = offset == m_cursor;
    const auto column = static_cast<double>(index % perLine);
    const QString character(QChar(byte >= ' ' && byte <= '~' ? byte : '.'));
    for (const auto& [cell, text] :
        {std::pair(cellRect(index / perLine, hexColumn + 3 * column, 3), text::toQString(toHex({&byte, 1}))),
            std::pair(cellRect(index / perLine, textColumn + column, 1), character)}) {
        if (cursor || background.isValid()) {
            painter.fillRect(cell, cursor ? palette().color(QPalette::Highlight) : background);
        }
        // An underline, so that the fields' colours show through a selection.
        if (selected && !cursor) {
            painter.fillRect(cell.adjusted(0, cell.height() - 2, 0, 0), palette().color(QPalette::Highlight));
        }
        const QColor ink = severityColour(byte == 0 ? Severity::Note : Severity::None);
        painter.setPen(cursor ? palette().color(QPalette::HighlightedText) : ink);
        painter.drawText(cell, Qt::AlignCenter, text);
    }
}

void HexView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_slice.range.size == 0) {
        return;
    }
    QPainter painter(viewport());
    const std::uint64_t start = std::min(m_topLine * perLine, m_slice.range.size);
    const ByteRange window{
        m_slice.range.offset + start, std::min((visibleLines() + 1) * perLine, m_slice.range.size - start)};
    const auto bytes = os::readSlice(m_slice.at(window), window.size);
    if (!bytes) {
        painter.setPen(severityColour(Severity::Note));
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, text::toQString(bytes.error().text()));
        return;
    }
    const auto backgrounds = backgroundsOf(m_fieldsIn(window), window);
    for (std::uint64_t index = 0; index < window.size; ++index) {
        if (index % perLine == 0) {
            painter.setPen(severityColour(Severity::Note));
            painter.drawText(cellRect(index / perLine, 0, hexColumn - 1), Qt::AlignRight | Qt::AlignVCenter,
                text::toQString(hexNumber(window.offset + index, 8)));
        }
        paintByte(painter, index, (*bytes)[index], backgrounds[index]);
    }
}

void HexView::resizeEvent(QResizeEvent* /*event*/)
{
    updateScrollBars();
}

void HexView::copy() const
{
    const ByteRange range = selection();
    const std::string bytes =
        os::readSlice(m_slice.at({range.offset, std::min(range.size, os::mebibyte)}), os::mebibyte).value_or("");
    QApplication::clipboard()->setText(QString::fromLatin1(QByteArray::fromStdString(bytes).toHex(' ')));
}

void HexView::keyPressEvent(QKeyEvent* event)
{
    const auto line = static_cast<std::int64_t>(perLine);
    const auto page = line * static_cast<std::int64_t>(visibleLines());
    const auto size = static_cast<std::int64_t>(m_slice.range.size);
    const std::map<int, std::int64_t> steps{{Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -line},
        {Qt::Key_Down, line}, {Qt::Key_PageUp, -page}, {Qt::Key_PageDown, page}, {Qt::Key_Home, -size},
        {Qt::Key_End, size}};
    if (const auto step = steps.find(event->key()); step != steps.end()) {
        moveCursor(static_cast<std::int64_t>(m_cursor) + step->second, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (event->matches(QKeySequence::Copy)) {
        copy();
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void HexView::mousePressEvent(QMouseEvent* event)
{
    moveCursor(static_cast<std::int64_t>(byteAt(event->pos())), event->modifiers().testFlag(Qt::ShiftModifier));
}

void HexView::mouseMoveEvent(QMouseEvent* event)
{
    moveCursor(static_cast<std::int64_t>(byteAt(event->pos())), true);
}

} // namespace ks
