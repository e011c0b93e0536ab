#include "core/text/found_files.h"

#include "core/base/strings.h"
#include "core/os/file.h"
#include "core/os/remote/remote_files.h"
#include "core/text/natural_order.h"

#include <QRegularExpression>

#include <algorithm>

namespace ks::text {
namespace {

void addFilesBelow(const Path& folder, const Task& task, std::vector<FoundFile>& files)
{
    const os::FolderListing listing = os::listFolder(folder, task).value_or(os::FolderListing());
    for (const std::string& name : listing.files) {
        files.push_back({folder / name, plainNameOf(name)});
    }
    for (const std::string& name : listing.folders) {
        addFilesBelow(folder / name, task, files);
    }
}

} // namespace

std::string plainNameOf(const Path& file)
{
    std::string plain = lowered(file.fileName().utf8());
    for (const std::string_view suffix : {".gz", ".xz", ".bz2", ".zst"}) {
        if (plain.ends_with(suffix)) {
            return plain.substr(0, plain.size() - suffix.size());
        }
    }
    return plain;
}

std::vector<FoundFile> filesBelow(const Path& folder, const Task& task)
{
    os::expectWalk(folder);
    std::vector<FoundFile> files;
    addFilesBelow(folder, task, files);
    return files;
}

bool isNamedAsLog(const FoundFile& file)
{
    // Launchers name their files "stdout", "rank.3" or "job.o1234".
    static const QRegularExpression pattern(R"((log|stdout|stderr|\.(txt|out|err|[oe]?\d+))([._-][\d._-]+)?$)");
    return pattern.match(QString::fromStdString(file.plainName)).hasMatch();
}

// Rotation renames run.log to run.log.1, and that to run.log.2, so the highest number is the oldest.
void putRotatedLogsInOrder(std::vector<Path>& logs)
{
    struct Rotated {
        std::string current;
        int age = 0;
    };
    const auto rotationOf = [](const Path& log) {
        static const QRegularExpression pattern(R"(^(.*\.log)\.(\d{1,4})$)");
        const std::string plain = (log.parent() / plainNameOf(log)).utf8();
        const auto match = pattern.match(QString::fromStdString(plain));
        return match.hasMatch() ? Rotated{match.captured(1).toStdString(), match.captured(2).toInt()} : Rotated{plain};
    };
    std::ranges::stable_sort(logs, [&](const Path& left, const Path& right) {
        const Rotated first = rotationOf(left);
        const Rotated second = rotationOf(right);
        return first.current == second.current ? first.age > second.age
                                               : naturallyBefore(first.current, second.current);
    });
}

} // namespace ks::text
