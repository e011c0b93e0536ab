#pragma once

#include "core/present/table.h"

#include <QColor>
#include <QFont>
#include <QIcon>

namespace ks {

enum class Theme : std::uint8_t { System, Light, Dark };

/// Fusion, with one of two palettes.
void applyTheme(Theme theme);
bool isDarkTheme();

QColor severityColour(Severity severity);
/// The page's background with a little of the colour mixed in.
QColor tinted(const QColor& colour, float strength = 0.13F);
QColor accentColour();
/// Distinct hues that read on either background.
QColor seriesColour(int index);
/// In the order of an HTML page: blue, orange, teal, purple.
QColor plotColour(std::size_t series);
/// A fill behind text, for any number of names.
QColor spanColour(std::size_t name);

/// One of resources/icons, drawn in the colour that the severity has when it is painted.
QIcon icon(const QString& name, Severity severity = Severity::None);
/// A shape for success, warning and error, so that colour is never the only signal.
QIcon severityIcon(Severity severity);

QFont codeFont();

} // namespace ks
