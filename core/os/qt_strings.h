#pragma once

#include "core/base/path.h"

#include <QString>

namespace ks::os {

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
    return toQString(path.utf8());
}

inline Path toPath(const QString& text)
{
    return text.toStdString();
}

} // namespace ks::os
