#include "widgets/common/file_dialogs.h"

#include "core/base/system.h"
#include "core/os/remote/remote_files.h"
#include "core/text/qt_text.h"
#include "widgets/common/open_remote_dialog.h"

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

std::optional<Path> askForInput(QWidget* parent, const QString& title, const Path& start, decltype(&askForFile) askHere)
{
    if (!start.host().empty()) {
        OpenRemoteDialog dialog(parent, {start});
        dialog.setWindowTitle(title);
        dialog.startInFolder(start);
        if (dialog.exec() != QDialog::Accepted) {
            return std::nullopt;
        }
        if (!dialog.chosen().empty()) {
            return dialog.chosen();
        }
    }
    return askHere(parent, title, start);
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

std::optional<Path> askForInputFile(QWidget* parent, const QString& title, const Path& start)
{
    return askForInput(parent, title, start, askForFile);
}

std::optional<Path> askForInputFolder(QWidget* parent, const QString& title, const Path& start)
{
    return askForInput(parent, title, start, askForFolder);
}

std::optional<Path> askForNewName(QWidget* parent, const QString& title, const Path& suggested)
{
    // Windows opens a file by its extension, and its dialog adds that of the filter to a name that has none.
    const QString extension = text::toQString(suggested.extension());
    const QString filter = onWindows && !extension.isEmpty() ? '*' + extension + ";;*" : QString();
    return chosen(QFileDialog::getSaveFileName(
        parent, title, text::toQString(isRemote(suggested) ? suggested.fileName() : suggested), filter));
}

} // namespace ks
