#include "core/os/invocation.h"

#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/os/file.h"
#include "core/os/qt_strings.h"

#include <QCoreApplication>
#include <QStandardPaths>
#include <unistd.h>

namespace ks::os {
namespace {

bool isRunnable(const std::string& name, const Path& folder)
{
    if (name.find('/') == std::string::npos) {
        return findProgram(name).has_value();
    }
    const Path path = folder / name;
    return stampOf(path) && ::access(path.utf8().c_str(), X_OK) == 0;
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

std::map<std::string, std::string> ownEnvironment()
{
    std::map<std::string, std::string> variables;
    for (char* const* each = environ; *each; ++each) {
        const std::string_view setting = *each;
        variables.emplace(setting.substr(0, setting.find('=')), after(setting, "=").value_or(""));
    }
    return variables;
}

Path programFolder()
{
    return toPath(QCoreApplication::applicationDirPath());
}

std::optional<Path> findProgram(const std::string& name)
{
    const QString found = QStandardPaths::findExecutable(toQString(name));
    if (found.isEmpty()) {
        return std::nullopt;
    }
    return toPath(found);
}

} // namespace ks::os
