#include "widgets/common/file_dialogs.h"

#include "core/platform/qt_text.h"

#include <QFileDialog>

namespace ks {
namespace {

std::optional<Path> chosen(const QString& name)
{
    return name.isEmpty() ? std::nullopt : std::optional(toPath(name));
}

} // namespace

std::vector<Path> askForFiles(QWidget* parent, const QString& title, const Path& start)
{
    std::vector<Path> paths;
    std::ranges::transform(
        QFileDialog::getOpenFileNames(parent, title, toQString(start)), std::back_inserter(paths), toPath);
    return paths;
}

std::optional<Path> askForFile(QWidget* parent, const QString& title, const Path& start)
{
    return chosen(QFileDialog::getOpenFileName(parent, title, toQString(start)));
}

std::optional<Path> askForFolder(QWidget* parent, const QString& title, const Path& start)
{
    return chosen(QFileDialog::getExistingDirectory(parent, title, toQString(start)));
}

std::optional<Path> askWhereToSave(QWidget* parent, const QString& title, const Path& suggested)
{
    return chosen(QFileDialog::getSaveFileName(parent, title, toQString(suggested)));
}

} // namespace ks
