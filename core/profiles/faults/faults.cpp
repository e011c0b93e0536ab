#include "core/profiles/faults/faults.h"

#include "core/base/strings.h"
#include "core/profiles/faults/fault_places.h"
#include "core/profiles/faults/fault_reader.h"
#include "core/profiles/logs/log_files.h"
#include "core/text/text_stream.h"

namespace ks::profiles {

Result<FaultsResult> findFaults(const FaultsRequest& request, const Task& task)
{
    KS_TRY(files, logFilesAt(request.logs, task));
    FaultsResult result{.searchedPacks = !request.packs.empty()};
    FaultReader reader;
    for (const Path& file : files) {
        KS_TRY(stream, text::TextStream::open(file));
        reader.beginFile(stream.name());
        KS_CHECK(stream.forEachLine(task, [&](const text::TextStream::Line& line) -> Result<> {
            reader.take(line.text, line.number);
            return {};
        }));
        if (stream.damage()) {
            result.problems.push_back(asProblem(*stream.damage()));
        }
    }
    reader.beginFile({});
    for (std::uint64_t number = 0; std::string_view line : split(request.text, '\n')) {
        if (line.ends_with('\r')) {
            line.remove_suffix(1);
        }
        reader.take(line, ++number);
    }
    result.faults = reader.finish();
    if (result.faults.empty()) {
        result.loneStatus = reader.lastStatus();
    }
    if (result.searchedPacks) {
        KS_TRY(warnings, placeInPacks(result.faults, request.packs, task));
        std::ranges::move(warnings, std::back_inserter(result.problems));
    }
    return result;
}

present::CommandLine commandLine(const FaultsRequest& request)
{
    return present::CommandLine("faults")
        .files(request.logs)
        .option("--text", request.text)
        .fileOption("--packs", request.packs);
}

} // namespace ks::profiles
