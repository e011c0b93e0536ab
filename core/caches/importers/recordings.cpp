#include "core/caches/importers/recordings.h"

#include "core/caches/importers/importer.h"

namespace ks::caches {
namespace {

bool holdsLog(const Path& file)
{
    const auto stream = text::TextStream::open(file);
    const std::string_view head = stream ? stream->head() : std::string_view();
    return std::ranges::any_of(
        importers(), [&](const Importer* importer) { return importer->isFoundAmongLogs(file, head); });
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

// A folder of packs has many thousand files, so files with other names are opened only once a log has been found.
std::vector<Path> logsAmong(const std::vector<text::FoundFile>& files, const Task& task)
{
    std::vector<Path> logs;
    std::vector<Path> others;
    for (const text::FoundFile& file : files) {
        if (text::isNamedAsLog(file)) {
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
    text::putRotatedLogsInOrder(logs);
    return logs;
}

} // namespace ks::caches
