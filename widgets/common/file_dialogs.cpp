#include "widgets/common/file_dialogs.h"

#include "core/text/qt_text.h"

#include <QFileDialog>

namespace ks {
namespace {

std::optional<Path> chosen(const QString& name)
{
    return name.isEmpty() ? std::nullopt : std::optional(text::toPath(name));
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

} // namespace ks
