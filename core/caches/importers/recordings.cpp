#include "core/caches/importers/recordings.h"

#include "core/base/strings.h"
#include "core/caches/importers/cann_log.h"
#include "core/caches/importers/msprof_csv.h"
#include "core/caches/importers/onednn_log.h"
#include "core/text/natural_order.h"

#include <QRegularExpression>
#include <set>

namespace ks::caches {
namespace {

struct FoundRecordings {
    std::vector<Path> kernelDetails;
    std::vector<Path> opSummaries;
    std::vector<Path> logs;
    /// Looked into only if the folder turns out to hold logs.
    std::vector<Path> others;
};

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
    return stream && (OneDnnLog::occursIn(stream->head()) || CannLog::occursIn(stream->head()));
}

void findRecordings(const Path& folder, const Task& task, FoundRecordings& found)
{
    const os::FolderListing listing = os::listFolder(folder, task).value_or(os::FolderListing());
    for (const std::string& name : listing.files) {
        const std::string plain = plainNameOf(name);
        if (plain.starts_with("kernel_details") && plain.ends_with(".csv")) {
            found.kernelDetails.push_back(folder / name);
        } else if (plain.starts_with("op_summary") && plain.ends_with(".csv")) {
            found.opSummaries.push_back(folder / name);
        } else if (isNamedAsLog(plain)) {
            found.logs.push_back(folder / name);
        } else if (!plain.ends_with(".json") && !plain.ends_with(".o")) {
            found.others.push_back(folder / name);
        }
    }
    for (const std::string& name : listing.folders) {
        findRecordings(folder / name, task, found);
    }
}

std::vector<Path> kernelTablesOf(FoundRecordings found)
{
    // Tables that were copied out of their profiles are taken for copies of each other.
    std::set<std::optional<Path>> covered;
    std::ranges::transform(found.kernelDetails, std::inserter(covered, covered.end()), profileFolderOf);
    std::ranges::copy_if(found.opSummaries, std::back_inserter(found.kernelDetails), [&](const Path& table) {
        return !covered.contains(profileFolderOf(table)) && !covered.contains(std::nullopt);
    });
    std::ranges::sort(found.kernelDetails, text::naturallyBefore, &Path::utf8);
    return std::move(found.kernelDetails);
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

} // namespace

bool looksLikeRecording(std::string_view head)
{
    return OneDnnLog::occursIn(head) || CannLog::occursIn(head) || looksLikeMsprof(head);
}

std::vector<Path> recordingsIn(const Path& folder, const Task& task)
{
    FoundRecordings found;
    findRecordings(folder, task, found);
    if (!found.kernelDetails.empty() || !found.opSummaries.empty()) {
        return kernelTablesOf(std::move(found));
    }
    const auto isLog = [&](const Path& file) {
        return !task.stopped() && (file.fileName().utf8().starts_with("plog-") || holdsLog(file));
    };
    if (std::ranges::none_of(found.logs, isLog)) {
        return {};
    }
    // In a long file the library's lines may come only after the start.
    std::erase_if(found.logs, [&](const Path& file) {
        return os::stampOf(file).value_or(os::FileStamp()).size < os::mebibyte && !isLog(file);
    });
    std::ranges::copy_if(found.others, std::back_inserter(found.logs), isLog);
    putRotatedLogsInOrder(found.logs);
    return std::move(found.logs);
}

} // namespace ks::caches
