#include "core/caches/importers/recordings.h"

#include "core/base/strings.h"
#include "core/caches/importers/importer.h"
#include "core/text/natural_order.h"

#include <QRegularExpression>

namespace ks::caches {
namespace {

/// In lower case, and without the suffix of its compression.
std::string plainNameOf(const std::string& name)
{
    std::string plain = lowered(name);
    for (const std::string_view suffix : {".gz", ".xz", ".bz2", ".zst"}) {
        if (plain.ends_with(suffix)) {
            return plain.substr(0, plain.size() - suffix.size());
        }
    }
    return plain;
}

bool isNamedAsLog(const std::string& plainName)
{
    // Launchers name their files "stdout", "rank.3" or "job.o1234".
    static const QRegularExpression pattern(R"((log|stdout|stderr|\.(txt|out|err|[oe]?\d+))([._-][\d._-]+)?$)");
    return pattern.match(QString::fromStdString(plainName)).hasMatch();
}

bool holdsLog(const Path& file)
{
    const auto stream = text::TextStream::open(file);
    const std::string_view head = stream ? stream->head() : std::string_view();
    return std::ranges::any_of(
        importers(), [&](const Importer* importer) { return importer->isFoundAmongLogs(file, head); });
}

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

/// Rotation renames run.log to run.log.1, and that to run.log.2, so the highest number is the oldest.
void putRotatedLogsInOrder(std::vector<Path>& logs)
{
    struct Rotated {
        std::string current;
        int age = 0;
    };
    const auto rotationOf = [](const Path& log) {
        static const QRegularExpression pattern(R"(^(.*\.log)\.(\d{1,4})$)");
        const std::string plain = (log.parent() / plainNameOf(log.fileName().utf8())).utf8();
        const auto match = pattern.match(QString::fromStdString(plain));
        return match.hasMatch() ? Rotated{match.captured(1).toStdString(), match.captured(2).toInt()} : Rotated{plain};
    };
    std::ranges::stable_sort(logs, [&](const Path& left, const Path& right) {
        const Rotated first = rotationOf(left);
        const Rotated second = rotationOf(right);
        return first.current == second.current ? first.age > second.age
                                               : text::naturallyBefore(first.current, second.current);
    });
}

/// A folder of packs has many thousand files, so files with other names are opened only once a log has been found.
std::vector<Path> logsAmong(const std::vector<FoundFile>& files, const Task& task)
{
    std::vector<Path> logs;
    std::vector<Path> others;
    for (const FoundFile& file : files) {
        if (isNamedAsLog(file.plainName)) {
            logs.push_back(file.path);
        } else if (!file.plainName.ends_with(".json") && !file.plainName.ends_with(".o")) {
            others.push_back(file.path);
        }
    }
    const auto isLog = [&](const Path& file) { return !task.stopped() && holdsLog(file); };
    if (std::ranges::none_of(logs, isLog)) {
        return {};
    }
    // In a long file the library's lines may come only after the start.
    std::erase_if(logs, [&](const Path& file) {
        return os::stampOf(file).value_or(os::FileStamp()).size < os::mebibyte && !isLog(file);
    });
    std::ranges::copy_if(others, std::back_inserter(logs), isLog);
    putRotatedLogsInOrder(logs);
    return logs;
}

} // namespace

bool looksLikeRecording(std::string_view head)
{
    return std::ranges::any_of(
        importers(), [&](const Importer* importer) { return importer->recognise(head) == Recognition::Surely; });
}

bool isRecordOfRecording(const std::set<std::string>& keys)
{
    return std::ranges::any_of(importers(), [&](const Importer* importer) { return importer->recognisesRecord(keys); });
}

std::vector<Path> recordingsIn(const Path& folder, const Task& task)
{
    std::vector<FoundFile> files;
    addFilesBelow(folder, task, files);
    for (const Importer* importer : importers()) {
        if (std::vector<Path> own = importer->filesAmong(files); !own.empty()) {
            return own;
        }
    }
    return logsAmong(files, task);
}

} // namespace ks::caches
