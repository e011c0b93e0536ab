#pragma once

#include "core/platform/text_codec.h"

#include <QString>

namespace ks {

/// Bytes that are not UTF-8 become U+FFFD.
inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QString toQString(const std::string& text)
{
    return toQString(std::string_view(text));
}

inline QString toQString(const Path& path)
{
    return toQString(path.native());
}

inline QString toQString(const Text& text)
{
    return toQString(translated(text));
}

inline Path toPath(const QString& text)
{
    return text.toStdString();
}

} // namespace ks
