#pragma once

#include "widgets/common/navigator.h"

namespace ks {

/// Asks for a name, and saves the widget as a PNG file, at twice its size.
void exportAsImage(QWidget& widget, Navigator& navigator, const Path& suggested);

} // namespace ks
