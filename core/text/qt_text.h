#pragma once

#include "core/os/qt_strings.h"
#include "core/text/text_codec.h"

namespace ks::text {

using os::toPath;
using os::toQString;

inline QString toQString(const Text& text)
{
    return toQString(translated(text));
}

} // namespace ks::text
