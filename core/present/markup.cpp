#include "core/present/markup.h"

#include "core/text/qt_text.h"

namespace ks::present {

Text Markup::escaped(const Text& text) const
{
    return Text::of(
        text::toQString(text::printable(exported(text::translated(text), m_homePaths))).toHtmlEscaped().toStdString());
}

} // namespace ks::present
