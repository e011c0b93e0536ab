#include "widgets/common/text_view.h"

#include "core/text/qt_text.h"
#include "widgets/common/theme.h"

#include <QTextBlock>

namespace ks {

TextView::TextView(QWidget* parent)
    : QPlainTextEdit(parent)
{
    setAccessibleName(tr("Text"));
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFont(codeFont());
    setTabChangesFocus(true);
    setWordWrapMode(QTextOption::WrapAnywhere);
}

void TextView::setText(std::string_view text)
{
    constexpr std::size_t longest = 1U << 20U;
    setPlainText(text::toQString(text.substr(0, longest))
        + (text.size() > longest ? "\n" + tr("[Only the first MiB is shown.]") : ""));
}

void TextView::showLine(std::uint64_t line)
{
    const auto last = static_cast<std::uint64_t>(document()->blockCount());
    QTextCursor cursor(document()->findBlockByNumber(static_cast<int>(std::clamp<std::uint64_t>(line, 1, last) - 1)));
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    setTextCursor(cursor);
    centerCursor();
}

} // namespace ks
