#include "core/os/invocation.h"

#include "core/base/native_path.h"
#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/os/disk.h"
#include "core/os/qt_strings.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace ks::os {
namespace {

bool isRunnable(const std::string& name, const Path& folder)
{
    if (name.find('/') == std::string::npos) {
        return findProgram(name).has_value();
    }
    const Path path = folder / name;
    return stampOf(path) && mayExecute(path);
}

} // namespace

std::string shellCommand(const Invocation& invocation)
{
    std::string line;
    if (!invocation.folder.empty()) {
        line += "cd " + shellWord(invocation.folder.utf8()) + " && ";
    }
    for (const auto& [name, value] : invocation.environment) {
        line += name + "=" + shellWord(value) + " ";
    }
    line += shellWord(invocation.program.utf8());
    for (const std::string& argument : invocation.arguments) {
        line += " " + shellWord(argument);
    }
    return line;
}

Result<> checkRunnable(const std::vector<std::string>& command, const Path& folder)
{
    if (command.empty()) {
        return fail(ErrorKind::Usage, Text::tr("name a program to run"));
    }
    if (!folder.empty() && !isFolder(folder)) {
        return badInput(Text::tr("is not a folder"), {folder.utf8()});
    }
    if (!isRunnable(command.front(), folder)) {
        return badInput(
            Text::tr("is no program that can be run; one in the current folder is named as ./NAME"), {command.front()});
    }
    return {};
}

std::string typedNameOfOwn(const std::string& program)
{
    // The installer leaves the search path alone, as the folder also holds libraries that other programs would pick up.
    const Path beside = programFolder() / (program + ".exe");
    const bool needsFolder = onWindows && !isSameFile(findProgram(program).value_or(Path()), beside);
    return needsFolder ? typedWord(nativeName(beside)) : program;
}

Text installAdvice(Text onLinux)
{
    return onWindows ? Text::tr("put it on the search path, or do this on a Linux machine") : std::move(onLinux);
}

Path programFolder()
{
    return toPath(QCoreApplication::applicationDirPath());
}

std::optional<Path> findProgram(const std::string& name)
{
    // Windows would run a batch file through its shell, which takes the arguments for commands.
    const QString found =
        QStandardPaths::findExecutable(toQString(onWindows && !mayExecute(name) ? name + ".exe" : name));
    if (found.isEmpty()) {
        return std::nullopt;
    }
    return toPath(found);
}

} // namespace ks::os
