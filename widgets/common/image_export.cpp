#include "widgets/common/image_export.h"

#include "core/os/output_file.h"
#include "core/text/qt_text.h"

#include <QBuffer>
#include <QImage>
#include <QWidget>

namespace ks {

void exportAsImage(QWidget& widget, Navigator& navigator, const Path& suggested)
{
    const auto path =
        navigator.askWhereToExport(&widget, text::toQString(Text::tr("Export as PNG")), ExportKind::Figure, suggested);
    if (!path) {
        return;
    }
    QImage image(2 * widget.size(), QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    widget.render(&image);
    QBuffer png;
    image.save(&png, "PNG");
    const auto saved = os::saveFile(*path, png.data().toStdString());
    navigator.announce(
        saved ? Text::tr("Wrote %1", *path) : saved.error().text(), saved ? Severity::Success : Severity::Error);
}

} // namespace ks
