#include "widgets/common/file_dialogs.h"

#include "core/os/remote/remote_files.h"

#include "core/text/qt_text.h"

#include <QFileDialog>

namespace ks {
namespace {

std::optional<Path> chosen(const QString& name)
{
    return name.isEmpty() ? std::nullopt : std::optional(text::toPath(name));
}

bool isRemote(const Path& path)
{
    return os::hostNamedBy(path).has_value();
}

QString localStart(const Path& start)
{
    return isRemote(start) ? QString() : text::toQString(start);
}

} // namespace

std::vector<Path> askForFiles(QWidget* parent, const QString& title, const Path& start)
{
    std::vector<Path> paths;
    std::ranges::transform(
        QFileDialog::getOpenFileNames(parent, title, localStart(start)), std::back_inserter(paths), text::toPath);
    return paths;
}

std::optional<Path> askForFile(QWidget* parent, const QString& title, const Path& start)
{
    return chosen(QFileDialog::getOpenFileName(parent, title, localStart(start)));
}

std::optional<Path> askForFolder(QWidget* parent, const QString& title, const Path& start)
{
    return chosen(QFileDialog::getExistingDirectory(parent, title, localStart(start)));
}

std::optional<Path> askForNewName(QWidget* parent, const QString& title, const Path& suggested)
{
    return chosen(QFileDialog::getSaveFileName(
        parent, title, text::toQString(isRemote(suggested) ? suggested.fileName() : suggested)));
}

} // namespace ks
