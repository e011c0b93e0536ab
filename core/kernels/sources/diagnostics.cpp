#include "core/kernels/sources/diagnostics.h"

#include "core/base/strings.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>

namespace ks::kernels {
namespace {

Severity severityNamed(const QString& word)
{
    if (word == "error" || word == "fatal") {
        return Severity::Error;
    }
    if (word == "warning") {
        return Severity::Warning;
    }
    return Severity::Note;
}

Text withSearchedFolders(const std::string& message, const SourceLocation& location, const SourceMap& map)
{
    if (!message.ends_with("file not found")) {
        return Text::of(message);
    }
    std::vector<Path> folders{location.path.parent()};
    folders.insert(folders.end(), map.searched.begin(), map.searched.end());
    const std::string name = message.substr(1, message.rfind('\'') - 1);
    if (std::ranges::any_of(folders, [&](const Path& folder) { return os::stampOf(folder / name).has_value(); })) {
        return Text::tr(
            "%1 is there, but an #include of a macro is not followed; write the file's name in the line", name);
    }
    return Text::tr("%1; searched: %2", message,
        joined(folders, ", ", [](const Path& folder) { return folder.empty() ? "." : folder.utf8(); }));
}

} // namespace

Problems parseBuildLog(std::string_view log, const SourceMap& map)
{
    static const QString severity = "(?:fatal )?(?<severity>error|warning|note): ";
    static const QString position =
        R"((?<file>.+?):(?<line>\d+):(?<column>\d+))"
        R"((?: <Spelling=(?:(?<macroFile>[^>]+):(?<macroLine>\d+):(?<macroColumn>\d+)|.*?)>)?: )";
    static const std::array forms{QRegularExpression("^" + severity + position + "(?<message>.*)"),
        QRegularExpression("^" + position + severity + "(?<message>.*)"),
        QRegularExpression("^" + severity + "(?<message>.*)"),
        QRegularExpression(R"(^ptxas\b.*?\b(?<severity>error|fatal|warning) *: (?<message>.*))")};

    Problems diagnostics;
    for (const std::string_view line : split(log, '\n')) {
        for (const QRegularExpression& form : forms) {
            const auto match = form.match(text::toQString(trimmed(line)));
            if (!match.hasMatch()) {
                continue;
            }
            const SourceLocation location = match.hasCaptured(u"file")
                ? map.locationOf(match.captured("file").toStdString(), match.captured("line").toULongLong(),
                      match.captured("column").toULongLong())
                : SourceLocation();
            diagnostics.push_back({severityNamed(match.captured("severity")),
                withSearchedFolders(match.captured("message").toStdString(), location, map), location});
            // PoCL names the macro's definition inside the same line, where other drivers add a note.
            if (match.hasCaptured(u"macroFile")) {
                diagnostics.push_back({Severity::Note, Text::tr("in this macro: %1", diagnostics.back().message),
                    map.locationOf(match.captured("macroFile").toStdString(), match.captured("macroLine").toULongLong(),
                        match.captured("macroColumn").toULongLong())});
            }
            break;
        }
    }
    return diagnostics;
}

std::optional<std::uint64_t> registersIn(std::string_view log, const std::string& kernel)
{
    static const QRegularExpression used(R"(Used (\d+) registers)");
    const std::size_t start = log.find("entry function '" + kernel + "'");
    if (start == std::string_view::npos) {
        return std::nullopt;
    }
    return parseNumber<std::uint64_t>(used.match(text::toQString(log.substr(start))).captured(1).toStdString());
}

Error buildError(const Problems& diagnostics, std::string_view log)
{
    const auto first = std::ranges::find(diagnostics, Severity::Error, &Problem::severity);
    if (first != diagnostics.end()) {
        return {ErrorKind::Build, first->message, first->location};
    }
    return {ErrorKind::Build, Text::tr("the source does not build: %1", trimmed(log).substr(0, 2000))};
}

Error unusualBuildError(const Text& failure, std::string_view log)
{
    constexpr std::size_t mostBytes = 65536;
    if (trimmed(log).empty()) {
        return {ErrorKind::Build, failure};
    }
    return {ErrorKind::Build, Text::tr("%1: %2", failure, abridged(trimmed(log), mostBytes))};
}

} // namespace ks::kernels
