#pragma once

#include <QRegularExpression>
#include <QString>

#include <map>
#include <string_view>

namespace ks::kernels {

// Reading OpenCL C by its look, with no syntax tree.

/// Without comments and strings, and with continued lines joined.
QString codeOf(std::string_view text);
/// The text of each function and macro in such code, by name. Those that are defined several times are joined.
std::map<QString, QString> definitionsIn(const QString& code);
/// The function's text, and that of every function and macro that it reaches.
QString reachedFrom(const QString& function, const std::map<QString, QString>& definitions);

} // namespace ks::kernels
