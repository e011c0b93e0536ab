#include "widgets/common/facts_view.h"

#include "core/base/strings.h"
#include "core/text/qt_text.h"
#include "widgets/common/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QEvent>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace ks {
namespace {

QTextCharFormat inSeverityColour(Severity severity)
{
    QTextCharFormat format;
    format.setForeground(severityColour(severity));
    return format;
}

QString shown(const std::string& text)
{
    constexpr std::size_t longest = 1500;
    return text::toQString(text::printable(abridged(text, longest)));
}

} // namespace

FactsView::FactsView(Layout layout, QWidget* parent)
    : QTextEdit(parent)
    , m_layout(layout)
{
    setAccessibleName(layout == Layout::Summary ? tr("Summary") : tr("Details"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFrameShape(QFrame::NoFrame);
    setTabChangesFocus(true);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    document()->setDocumentMargin(layout == Layout::Summary ? 0 : 8);
    if (layout == Layout::Summary) {
        viewport()->setAutoFillBackground(false);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
        connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &QWidget::updateGeometry);
        hide();
    }
}

void FactsView::setFacts(present::Facts facts)
{
    constexpr std::size_t most = 400;
    if (facts.size() > most) {
        const std::size_t rest = facts.size() - most;
        facts.resize(most);
        facts.push_back({Text::of("…"), {Text::tr("%1 more", rest), Severity::Note}});
    }
    m_facts = std::move(facts);
    fill();
    if (m_layout == Layout::Summary) {
        setVisible(!m_facts.empty());
    }
}

void FactsView::fill()
{
    clear();
    if (m_facts.empty()) {
        return;
    }
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    QTextTable* table = nullptr;
    if (m_layout == Layout::Summary) {
        int labelWidth = 0;
        for (const present::Fact& fact : m_facts) {
            labelWidth = std::max(labelWidth, fontMetrics().horizontalAdvance(text::toQString(fact.label)));
        }
        QTextTableFormat format;
        format.setBorder(0);
        format.setCellSpacing(0);
        format.setCellPadding(1.5);
        format.setColumnWidthConstraints({QTextLength(QTextLength::FixedLength, std::min(labelWidth, 240) + 20), {}});
        table = cursor.insertTable(static_cast<int>(m_facts.size()), 2, format);
    }
    QTextBlockFormat spaced;
    spaced.setTopMargin(7);
    int row = 0;
    for (const present::Fact& fact : m_facts) {
        if (table) {
            cursor = table->cellAt(row, 0).firstCursorPosition();
        } else if (row > 0) {
            cursor.insertBlock(spaced);
        }
        cursor.insertText(shown(text::translated(fact.label)), inSeverityColour(Severity::Note));
        if (table) {
            cursor = table->cellAt(row, 1).firstCursorPosition();
        } else {
            cursor.insertBlock({});
        }
        cursor.insertText(shown(fact.value.text), inSeverityColour(fact.value.severity));
        ++row;
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

FactsView::Fit FactsView::fitWithin(int height) const
{
    const auto* table = qobject_cast<QTextTable*>(document()->rootFrame()->childFrames().value(0));
    int rows = 0;
    int used = 0;
    for (; table && rows < table->rows(); ++rows) {
        double bottom = 0;
        for (const int column : {0, 1}) {
            const QTextBlock block = table->cellAt(rows, column).lastCursorPosition().block();
            bottom = std::max(bottom, document()->documentLayout()->blockBoundingRect(block).bottom());
        }
        if (bottom + 1 > height) {
            break;
        }
        used = static_cast<int>(bottom) + 1;
    }
    return {used, std::span(m_facts).subspan(std::min(static_cast<std::size_t>(rows), m_facts.size()))};
}

void FactsView::cutTo(int height)
{
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setValue(0);
    setFixedHeight(height);
}

void FactsView::expandWithin(int height)
{
    setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setFixedHeight(std::min(static_cast<int>(document()->size().height()) + 2, height));
}

QSize FactsView::sizeHint() const
{
    const int tallest = 16 * (fontMetrics().height() + 3);
    return {280, std::min(static_cast<int>(document()->size().height()) + 2, tallest)};
}

QSize FactsView::minimumSizeHint() const
{
    return {80, std::min(sizeHint().height(), 6 * fontMetrics().height())};
}

void FactsView::changeEvent(QEvent* event)
{
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        fill();
    }
}

} // namespace ks
