#include "core/profiles/logs/log_files.h"

#include "core/profiles/logs/log_header.h"
#include "core/text/archive.h"
#include "core/text/found_files.h"
#include "core/text/text_stream.h"

namespace ks::profiles {

bool isCannLog(const Path& file)
{
    // A pipe can be read only once.
    if (!os::stampOf(file)) {
        return false;
    }
    const auto stream = text::TextStream::open(file);
    return stream && findLogHeader(stream->head());
}

Result<std::vector<Path>> logFilesAt(const std::vector<Path>& paths, const Task& task)
{
    std::vector<Path> all;
    for (const Path& path : paths) {
        KS_TRY(reached, text::reachThroughSoundArchive(path, task));
        if (!os::isFolder(path)) {
            all.push_back(path);
            continue;
        }
        std::vector<Path> logs;
        for (const text::FoundFile& file : text::filesBelow(reached.path, task)) {
            // A dump of a fault has thousands of packs beside its logs.
            const bool isOfPack = file.plainName.ends_with(".json") || file.plainName.ends_with(".o");
            if (!task.stopped() && (text::isNamedAsLog(file) || (!isOfPack && isCannLog(file.path)))) {
                logs.push_back(file.path);
            }
        }
        if (task.stopped()) {
            return cancelled();
        }
        if (logs.empty()) {
            return badInput(Text::tr("this folder holds no log. CANN writes its own to ~/ascend/log."), {path});
        }
        text::putRotatedLogsInOrder(logs);
        all.insert(all.end(), logs.begin(), logs.end());
    }
    return all;
}

} // namespace ks::profiles
