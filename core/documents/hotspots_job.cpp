#include "core/documents/hotspots_job.h"

#include "core/base/strings.h"
#include "core/documents/document_kind.h"
#include "core/kernels/capture/open_capture.h"
#include "core/profiles/ascend/read_profile.h"
#include "core/profiles/onednn/onednn_hotspots.h"

#include <algorithm>

namespace ks::documents {

namespace {

using SharedOneDnnTimes = std::shared_ptr<const profiles::OneDnnTimes>;

/// The profile's error stands if the input is no oneDNN log either.
Result<TimedRun> logInPlaceOf(const Error& notAProfile, Result<std::optional<profiles::OneDnnTimes>> read)
{
    KS_TRY(times, std::move(read));
    if (!times) {
        return Failure(notAProfile);
    }
    return std::make_shared<const profiles::OneDnnTimes>(std::move(*times));
}

Result<TimedRun> readPipedRun(const Path& pipe, const Task& task)
{
    KS_TRY(stream, text::TextStream::open(pipe));
    const bool isProfile = profiles::roleOfContent(stream.head()).has_value();
    auto profile = profiles::readProfile(stream, task);
    return profile || isProfile ? Result<TimedRun>(profile)
                                : logInPlaceOf(profile.error(), profiles::readOneDnnTimes(stream, task));
}

Result<TimedRun> readProfileOrLog(const std::vector<Path>& paths, const Task& task)
{
    auto profile = profiles::openProfile(paths, task);
    if (profile || profile.error().kind != ErrorKind::Input) {
        return profile;
    }
    return logInPlaceOf(profile.error(), profiles::readOneDnnTimes(paths, task));
}

/// A program that was recorded for oneDNN's log may launch OpenCL kernels too, which its capture's own page ranks.
Result<TimedRun> readCapturedRun(const Path& path, const Task& task)
{
    KS_TRY(capture, kernels::openCapture({path}, task));
    if (const Path log = capture.folder / runtime::oneDnnLogFile; os::exists(log)) {
        auto times = profiles::readOneDnnTimes({log}, task);
        if (times && *times) {
            return std::make_shared<const profiles::OneDnnTimes>(std::move(**times));
        }
        if (!times && (capture.launches.empty() || times.error().kind != ErrorKind::Input)) {
            return Failure(times.error());
        }
    }
    if (capture.launches.empty() && !capture.manifest.frameworks.empty()) {
        capture.problems.push_back({Severity::Note,
            Text::tr("of the frameworks' logs, only oneDNN's times what ran; explain reads the others"),
            {capture.folder}});
    }
    return std::make_shared<const kernels::Capture>(std::move(capture));
}

Result<TimedRun> readRun(const std::vector<Path>& paths, const Task& task)
{
    // A pipe can be read only once.
    const bool mayBeCapture = os::isFolder(paths.front()) || os::stampOf(paths.front());
    if (!mayBeCapture && paths.size() == 1 && (paths.front() == "-" || os::exists(paths.front()))) {
        return readPipedRun(paths.front(), task);
    }
    if (!mayBeCapture || reachDocument(paths.front(), task) != DocumentKind::Capture) {
        return readProfileOrLog(paths, task);
    }
    if (paths.size() > 1) {
        return fail(ErrorKind::Usage, Text::tr("name one capture, and another with --baseline"));
    }
    return readCapturedRun(paths.front(), task);
}

profiles::Hotspots hotspotsOfCapture(const kernels::Capture& capture)
{
    profiles::HotspotRows rows;
    std::uint64_t untimed = 0;
    for (const kernels::LaunchKind& kind : capture.kinds) {
        untimed += kind.launches - kind.timed;
        if (kind.timed > 0) {
            const std::string local = kind.local.empty() ? "" : " / " + joined(kind.local, " x ");
            rows.push_back({.name = kind.kernel,
                .shape = joined(kind.global, " x ") + local,
                .count = kind.timed,
                .timeNs = static_cast<double>(kind.totalNs)});
        }
    }
    profiles::Hotspots found{.source = profiles::Hotspots::Source::Capture,
        .filter = {capture.range},
        .rows = profiles::merged(rows, profiles::RowKey::All),
        .problems = capture.problems};
    if (untimed > 0) {
        found.problems.push_back({Severity::Warning,
            Text::plural(
                "%n launches have no time, and are left out", "%n launch has no time, and is left out", untimed),
            {capture.folder}});
    }
    return found;
}

Result<profiles::Hotspots> hotspotsOfRun(
    const TimedRun& run, std::optional<std::int64_t> rank, std::optional<present::TimeRange> range)
{
    const std::vector<std::int64_t> ranks = ranksOf(run);
    if (rank && std::ranges::count(ranks, *rank) == 0) {
        return fail(ErrorKind::Usage,
            ranks.empty() ? Text::tr("this run records no rank")
                          : Text::tr("there is no rank %1; the ranks are %2", *rank, joined(ranks, ", ")));
    }
    if (const auto* capture = std::get_if<std::shared_ptr<const kernels::Capture>>(&run)) {
        return range ? hotspotsOfCapture(kernels::captureWithin(**capture, *range)) : hotspotsOfCapture(**capture);
    }
    if (const auto* times = std::get_if<SharedOneDnnTimes>(&run)) {
        if (range) {
            return fail(ErrorKind::Usage, Text::tr("a oneDNN log has no timeline, so leave out --from and --to"));
        }
        return profiles::hotspotsOf(**times, rank);
    }
    profiles::Profile profile = std::get<profiles::Profile>(run);
    std::erase_if(profile.processes, [&](const profiles::ProcessPtr& each) { return rank && each->rank != rank; });
    return profiles::hotspotsOf(profile, range);
}

} // namespace

Result<HotspotsResult> findHotspots(const HotspotsRequest& request, const Task& task, LoadedRuns loaded)
{
    if (!loaded.now) {
        KS_SET(loaded.now, readRun(request.paths, task));
    }
    if (!loaded.baseline && !request.baseline.empty()) {
        KS_SET(loaded.baseline, readRun({request.baseline}, task));
    }
    KS_TRY(found, hotspotsOfRun(*loaded.now, request.rank, request.range));
    HotspotsResult result;
    // A part of one run says nothing beside the whole of another.
    if (loaded.baseline && !request.range) {
        const bool hasSeveralRanks = ranksOf(*loaded.baseline).size() > 1;
        KS_TRY(earlier, hotspotsOfRun(*loaded.baseline, hasSeveralRanks ? request.rank : std::nullopt, {}));
        KS_CHECK(profiles::compareWithBaseline(found, earlier));
        result.baseline = std::move(earlier.profile);
    }
    result.loaded = std::move(loaded);
    result.hotspots = std::make_shared<const profiles::Hotspots>(std::move(found));
    return result;
}

present::CommandLine commandLine(const HotspotsRequest& request)
{
    present::CommandLine line("hotspots");
    line.files(request.paths).option("--rank", request.rank ? std::to_string(*request.rank) : "");
    if (request.range) {
        return line.option("--from", shortest(request.range->from / 1e9))
            .option("--to", shortest(request.range->to / 1e9));
    }
    return line.fileOption("--baseline", request.baseline);
}

std::vector<std::int64_t> ranksOf(const TimedRun& run)
{
    std::vector<std::int64_t> ranks;
    if (const auto* profile = std::get_if<profiles::Profile>(&run)) {
        for (const profiles::ProcessPtr& process : profile->processes) {
            if (process->rank && (ranks.empty() || ranks.back() != *process->rank)) {
                ranks.push_back(*process->rank);
            }
        }
    }
    if (const auto* times = std::get_if<SharedOneDnnTimes>(&run)) {
        for (const auto& [rank, logged] : (*times)->ranks) {
            if (rank) {
                ranks.push_back(*rank);
            }
        }
    }
    return ranks;
}

} // namespace ks::documents
