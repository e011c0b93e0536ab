#include "widgets/common/file_dialogs.h"

#include "core/text/qt_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/page.h"

#include <QFileDialog>
#include <QMessageBox>

namespace ks {
namespace {

std::optional<Path> chosen(const QString& name)
{
    return name.isEmpty() ? std::nullopt : std::optional(text::toPath(name));
}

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

} // namespace

std::vector<Path> askForFiles(QWidget* parent, const QString& title, const Path& start)
{
    std::vector<Path> paths;
    std::ranges::transform(
        QFileDialog::getOpenFileNames(parent, title, text::toQString(start)), std::back_inserter(paths), text::toPath);
    return paths;
}

std::optional<Path> askForFile(QWidget* parent, const QString& title, const Path& start)
{
    return chosen(QFileDialog::getOpenFileName(parent, title, text::toQString(start)));
}

std::optional<Path> askForFolder(QWidget* parent, const QString& title, const Path& start)
{
    return chosen(QFileDialog::getExistingDirectory(parent, title, text::toQString(start)));
}

std::optional<Path> askForNewName(QWidget* parent, const QString& title, const Path& suggested)
{
    return chosen(QFileDialog::getSaveFileName(parent, title, text::toQString(suggested)));
}

std::optional<Path> askWhereToSave(
    QWidget* parent, const QString& title, documents::OutputKind kind, const Path& suggested, const Path& editedInPlace)
{
    auto path = askForNewName(parent, title, suggested);
    if (!path || os::isSameFile(*path, editedInPlace)) {
        return path;
    }
    const Page* page = pageAround(parent);
    const auto spared = (page ? page->checkNotRead(*path) : Result<>()).and_then([&] {
        return documents::checkOutput(*path, kind, {});
    });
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
