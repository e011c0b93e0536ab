#include "core/documents/html_report.h"

#include "core/artifacts/inspect.h"
#include "core/artifacts/inventory.h"
#include "core/base/strings.h"
#include "core/caches/importers/onednn_importer.h"
#include "core/documents/document_kind.h"
#include "core/documents/output_guard.h"
#include "core/documents/profile_overview.h"
#include "core/kernels/capture/capture_report.h"
#include "core/kernels/capture/open_capture.h"
#include "core/kernels/doctor/diagnosis_file.h"
#include "core/kernels/doctor/diagnosis_report.h"
#include "core/kernels/isa/binary_meter.h"
#include "core/kernels/measure/profile_file.h"
#include "core/kernels/measure/profile_report.h"
#include "core/kernels/tuning/tuning_file.h"
#include "core/kernels/tuning/tuning_map.h"
#include "core/kernels/tuning/tuning_report.h"
#include "core/os/output_file.h"
#include "core/profiles/faults/faults.h"
#include "core/profiles/logs/inspect_log.h"

#include <nlohmann/json.hpp>

namespace ks::documents {
namespace {

Result<present::Report> reportOnTuning(const Path& file, const HtmlReportRequest& request)
{
    KS_TRY(loaded, kernels::loadTuning(file));
    const auto tuning = std::make_shared<const kernels::Tuning>(std::move(loaded));
    kernels::TuningMap map = kernels::tuningMap(tuning, request.across, request.down);
    if ((!request.across.empty() && map.across != request.across)
        || (!request.down.empty() && map.down != request.down)) {
        return fail(ErrorKind::Usage, Text::tr("--across and --down take two of %1", joined(map.axes, ", ")), {file});
    }
    present::Report made = kernels::report(tuning);
    made.maps = {std::move(map.map)};
    return made;
}

Result<present::Report> reportOnFaults(const std::vector<Path>& files, const Task& task)
{
    KS_TRY(found, profiles::findFaults({.logs = files}, task));
    return profiles::report(std::make_shared<const profiles::FaultsResult>(std::move(found)));
}

/// For a CANN log that says nothing of a cache.
Result<present::Report> reportOnLog(const std::vector<Path>& files, const Task& task)
{
    KS_TRY(log, profiles::inspectLog({.paths = files}, task));
    return log.summary.hasFault ? reportOnFaults(files, task)
                                : profiles::report(std::make_shared<const profiles::InspectedLog>(std::move(log)));
}

/// The whole profile on one page. One without host calls is also replayed, for its distinct shapes.
Result<std::vector<present::Report>> reportsOnProfile(
    const std::vector<Path>& files, const HtmlReportRequest& request, const Task& task)
{
    KS_TRY(found, findHotspots({.paths = files, .baseline = request.files.baseline}, task));
    const profiles::Profile& profile = found.hotspots->profile;
    for (const profiles::ProcessPtr& process : profile.processes) {
        KS_CHECK(checkOutput(request.output, OutputKind::Page, process->files));
    }
    std::vector<present::Report> reports{overviewOf(found, outlineOf(found))};
    caches::ExplainRequest replayed = request.files;
    replayed.traces = files;
    if (!profile.hasHostCalls() && profile.processes.front()->hasShapes()) {
        KS_TRY(explained, caches::explain(replayed, task));
        reports.insert(reports.begin(), caches::report(explained));
    }
    return reports;
}

Result<present::Report> reportOnFiles(
    const std::vector<Path>& files, const HtmlReportRequest& request, const Task& task)
{
    const Path& file = files.front();
    const auto kind = reachDocument(file, task);
    if (kind == DocumentKind::Tuning) {
        return reportOnTuning(file, request);
    }
    if (kind == DocumentKind::Capture) {
        KS_TRY(capture, kernels::openCapture({file}, task));
        return kernels::report(std::make_shared<const kernels::Capture>(std::move(capture)));
    }
    if (kind == DocumentKind::Profile) {
        return kernels::loadProfile(file).map(kernels::profileReport);
    }
    if (kind == DocumentKind::Diagnosis) {
        KS_TRY(diagnosis, kernels::loadDiagnosis(file));
        return kernels::report(diagnosis);
    }
    if (kind == DocumentKind::FaultText) {
        return reportOnFaults(files, task);
    }

    caches::ExplainRequest replayed = request.files;
    replayed.traces = files;
    const auto explained = caches::explain(replayed, task);
    if (!explained && explained.error().reason == caches::onlyExecutionsReason) {
        KS_TRY(found, findHotspots({.paths = files, .baseline = request.files.baseline}, task));
        return profiles::report(found.hotspots);
    }
    if (!explained) {
        return explained.error().reason.empty() ? Failure(explained.error()) : reportOnLog(files, task);
    }
    KS_CHECK(caches::refuseToOverwrite(caches::loadedBy(*explained), request.output));
    return caches::report(*explained);
}

/// Artifacts get the page of `inspect`. Packs that have descriptors are also replayed, as a trace is.
Result<std::vector<present::Report>> reportsOnFiles(
    const std::vector<Path>& files, const HtmlReportRequest& request, const Task& task)
{
    const auto kind = reachDocument(files.front(), task);
    const bool isWhatIf = request.files.options != caches::ExplainOptions() || !request.files.entries.empty();
    if (kind == DocumentKind::AscendProfile && !isWhatIf && files.size() == 1) {
        return reportsOnProfile(files, request, task);
    }
    std::vector<present::Report> reports;
    if ((kind == DocumentKind::Artifact || kind == DocumentKind::Folder) && files.size() == 1
        && request.files.entries.empty()) {
        const auto inspected = artifacts::inspect({.path = files.front(), .meter = kernels::measureBinary}, task);
        if (inspected && (!inspected->inventory->artifacts.empty() || inspected->inventory->package)) {
            reports.push_back(artifacts::report(*inspected));
            if (inspected->file() && inspected->file()->content->holdsGraph()) {
                return reports;
            }
        }
    }
    auto other = reportOnFiles(files, request, task);
    if (other) {
        reports.push_back(std::move(*other));
    } else if (reports.empty() || other.error().kind != ErrorKind::Input) {
        return Failure(other.error());
    }
    return reports;
}

std::vector<std::vector<Path>> filesBySection(const HtmlReportRequest& request)
{
    if (request.join) {
        return {request.files.traces};
    }
    std::vector<std::vector<Path>> sections;
    sections.reserve(request.files.traces.size());
    for (const Path& file : request.files.traces) {
        sections.push_back({file});
    }
    return sections;
}

} // namespace

Result<HtmlReportResult> writeHtmlReport(const HtmlReportRequest& request, const Task& task)
{
    KS_CHECK(checkOutput(request.output, OutputKind::Page, caches::inputsOf(request.files)));
    HtmlReportResult result{.written = request.output};
    std::vector<present::Section> sections;
    for (const std::vector<Path>& files : filesBySection(request)) {
        KS_TRY(reports, reportsOnFiles(files, request, task));
        std::ranges::copy(reports.front().problems, std::back_inserter(result.problems));
        for (present::Report& made : reports) {
            sections.push_back({files.front().utf8(), std::move(made)});
        }
    }
    KS_CHECK(present::saveHtmlPage(request.output, sections, request.homePaths));
    return result;
}

present::CommandLine commandLine(const HtmlReportRequest& request)
{
    present::CommandLine line("report");
    line.files(request.files.traces).fileOption("--output", request.output).flag("--join", request.join);
    line.option("--across", request.across).option("--down", request.down);
    line.flag("--keep-paths", request.homePaths == present::HomePaths::Keep);
    caches::addCacheOptions(request.files, line);
    return line;
}

present::Report report(const HtmlReportResult& result)
{
    return {.headline = Text::tr("Wrote %1", result.written), .problems = result.problems};
}

text::JsonOut toJson(const HtmlReportResult& result)
{
    return {{"written", text::JsonOut::array({result.written.utf8()})}};
}

} // namespace ks::documents
