#include "widgets/save_dialog.h"

#include "core/documents/input_guard.h"
#include "core/os/output_file.h"
#include "core/text/qt_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/page.h"

#include <QMessageBox>

namespace ks {
namespace {

/// For a dock or a menu, which lie in no page, it is the one in sight.
const Page* pageAround(const QWidget* widget)
{
    for (const QWidget* each = widget; each; each = each->parentWidget()) {
        if (const auto* page = qobject_cast<const Page*>(each)) {
            return page;
        }
    }
    const QList<Page*> pages = widget->window()->findChildren<Page*>();
    const auto shown = std::ranges::find_if(pages, &Page::isVisible);
    return shown != pages.end() ? *shown : nullptr;
}

Result<> checkSpared(const Page* page, const Path& output, documents::OutputKind kind)
{
    if (page) {
        KS_CHECK(checkNotReadBy(*page, output));
    }
    return documents::checkOutput(output, kind, {});
}

} // namespace

Result<> checkNotReadBy(const Page& page, const Path& output)
{
    KS_CHECK(os::checkNotAnInput(output, page.watchedFiles()));
    return documents::checkNotReadThrough(page.tab().inputs(), output);
}

std::optional<Path> askWhereToSave(
    QWidget* parent, const QString& title, documents::OutputKind kind, const Path& suggested, const Path& editedInPlace)
{
    auto path = askForNewName(parent, title, suggested);
    if (!path || os::isSameFile(*path, editedInPlace)) {
        return path;
    }
    const Page* page = pageAround(parent);
    const auto spared = checkSpared(page, *path, kind);
    if (spared) {
        return path;
    }
    if (page) {
        page->banner()->announce(spared.error());
    } else {
        QMessageBox::warning(parent, title, text::toQString(spared.error().text()));
    }
    return std::nullopt;
}

} // namespace ks
