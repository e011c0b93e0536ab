#pragma once

#include "core/artifacts/byte_fields.h"
#include "core/os/file.h"

#include <QAbstractScrollArea>

namespace ks {

/// Bytes with their fields coloured. It reads only the lines in sight, so a file of any size scrolls alike.
class HexView : public QAbstractScrollArea {
    Q_OBJECT

public:
    using FieldsIn = std::function<std::vector<artifacts::ByteField>(ByteRange)>;

    explicit HexView(QWidget* parent = nullptr);
    ~HexView() override;

    /// Offsets everywhere are those of the file, not of the slice.
    void setBytes(os::FileSlice slice, FieldsIn fieldsIn);
    void select(ByteRange range);
    const os::FileSlice& slice() const { return m_slice; }
    ByteRange selection() const;
    /// The offset of the cursor, its field, and the field's value if it is a number.
    Text describeCursor() const;

signals:
    void cursorMoved();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    std::uint64_t visibleLines() const;
    std::uint64_t lastTopLine() const;
    std::uint64_t linesPerStep() const;
    std::uint64_t byteAt(QPoint point) const;
    QRectF cellRect(std::uint64_t line, double column, double columns) const;
    void paintByte(QPainter& painter, std::uint64_t index, char byte, const QColor& background) const;
    void updateScrollBars();
    void moveCursor(std::int64_t to, bool extend);
    void copy() const;

    os::FileSlice m_slice;
    FieldsIn m_fieldsIn;
    // These count from the start of the slice.
    std::uint64_t m_topLine = 0;
    std::uint64_t m_cursor = 0;
    std::uint64_t m_anchor = 0;
};

} // namespace ks
