#include "core/documents/html_report.h"

#include "core/artifacts/artifact_report.h"
#include "core/artifacts/inventory.h"
#include "core/base/strings.h"
#include "core/documents/document_kind.h"
#include "core/documents/output_guard.h"
#include "core/kernels/capture/capture_report.h"
#include "core/kernels/capture/open_capture.h"
#include "core/kernels/measure/profile_file.h"
#include "core/kernels/measure/profile_report.h"
#include "core/kernels/tuning/tuning_file.h"
#include "core/kernels/tuning/tuning_map.h"
#include "core/kernels/tuning/tuning_report.h"
#include "core/os/output_file.h"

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

Result<present::Report> reportOnFiles(
    const std::vector<Path>& files, const HtmlReportRequest& request, const Task& task)
{
    const Path& file = files.front();
    const auto kind = documentKindOf(file);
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
    if (kind == DocumentKind::Artifact && files.size() == 1 && request.files.entries.empty()) {
        KS_TRY(inventory, artifacts::takeInventory(file, {}, task));
        if (!inventory.isFolder && inventory.artifacts.size() == 1
            && inventory.artifacts.front()->content->holdsGraph()) {
            return artifacts::artifactReport(inventory.artifacts.front());
        }
    }
    caches::ExplainRequest replayed = request.files;
    replayed.traces = files;
    KS_TRY(explained, caches::explain(replayed, task));
    KS_CHECK(caches::refuseToOverwrite(explained, request.output));
    return caches::report(explained);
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
        KS_TRY(made, reportOnFiles(files, request, task));
        result.problems.insert(result.problems.end(), made.problems.begin(), made.problems.end());
        sections.push_back({files.front().utf8(), std::move(made)});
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
