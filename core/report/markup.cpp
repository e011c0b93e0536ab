#include "core/report/markup.h"

#include "core/platform/qt_text.h"

namespace ks {

Text Markup::escaped(const Text& text) const
{
    return Text::of(toQString(printable(exported(translated(text), m_homePaths))).toHtmlEscaped().toStdString());
}

} // namespace ks
