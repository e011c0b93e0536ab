#include "core/os/wildcards.h"

#include "core/os/file.h"
#include "core/os/qt_strings.h"
#include "core/os/remote/remote_files.h"

#include <QRegularExpression>

#include <set>

namespace ks::os {
namespace {

std::set<Path> matchesOf(const Path& typed)
{
    const QString name = toQString(typed.fileName());
    if ((!name.contains('*') && !name.contains('?')) || hostNamedBy(typed)) {
        return {};
    }
    const QRegularExpression pattern(
        QRegularExpression::anchoredPattern(QRegularExpression::escape(name).replace("\\*", ".*").replace("\\?", ".")),
        QRegularExpression::CaseInsensitiveOption);
    const FolderListing listing = listFolder(typed.parent() / ".", {}).value_or(FolderListing());
    std::set<Path> matches;
    for (const auto* names : {&listing.files, &listing.folders, &listing.linkedFolders}) {
        for (const std::string& each : *names) {
            if (pattern.match(toQString(each)).hasMatch()) {
                matches.insert(typed.parent() / each);
            }
        }
    }
    return matches;
}

} // namespace

std::vector<Path> withWildcardsExpanded(const std::vector<Path>& typed)
{
    std::vector<Path> paths;
    for (const Path& each : typed) {
        if (const std::set<Path> matches = matchesOf(each); matches.empty()) {
            paths.push_back(each);
        } else {
            paths.insert(paths.end(), matches.begin(), matches.end());
        }
    }
    return paths;
}

} // namespace ks::os
