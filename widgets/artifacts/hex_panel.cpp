#include "widgets/artifacts/hex_panel.h"

#include "core/base/expression.h"
#include "core/text/qt_text.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace ks {

HexPanel::HexPanel(QWidget* parent)
    : QWidget(parent)
    , m_view(named("hexView", new HexView))
{
    auto* goTo = named("goToByte", new QLineEdit);
    goTo->setPlaceholderText(tr("Go to byte, as 4096 or 0x1000"));
    goTo->setAccessibleName(goTo->placeholderText());
    goTo->setFixedWidth(fontMetrics().horizontalAdvance(goTo->placeholderText()) + 24);
    auto* status = new PlainLabel;
    status->setMinimumWidth(80);
    auto* bar = new QHBoxLayout;
    bar->addWidget(goTo);
    bar->addWidget(status, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addLayout(bar);
    layout->addWidget(m_view, 1);
    relayFocus(this, m_view);

    const auto say = [status](const Text& text, Severity severity) {
        status->setText(text::toQString(text::printable(text::translated(text))));
        status->setSeverity(severity);
    };
    connect(m_view, &HexView::cursorMoved, this, [this, say] { say(m_view->describeCursor(), Severity::None); });
    connect(goTo, &QLineEdit::returnPressed, this, [this, goTo, say] {
        const auto offset = evaluate(goTo->text().toStdString(), {});
        const ByteRange range = m_view->slice().range;
        if (!offset) {
            say(offset.error().message, Severity::Error);
        } else if (std::cmp_less(*offset, range.offset) || std::cmp_greater_equal(*offset, range.end())) {
            say(Text::tr("The bytes here start at %1 and end before %2.", range.offset, range.end()), Severity::Error);
        } else {
            m_view->select({static_cast<std::uint64_t>(*offset), 1});
            m_view->setFocus();
        }
    });
}

} // namespace ks
