#include "core/kernels/ab/ab.h"

#include "core/kernels/ab/ab_comparison.h"
#include "core/kernels/ab/ab_report.h"
#include "core/kernels/launch/original_launch.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

Result<LaunchPlanner> openBaseline(const AbRequest& request)
{
    Edits sources = request.originalSources;
    if (request.other) {
        sources.insert(request.launch.overrides.edits.begin(), request.launch.overrides.edits.end());
        return LaunchPlanner::open(
            request.launch.file, {.edits = std::move(sources), .defines = request.launch.overrides.defines});
    }
    KS_TRY(edited, readLaunchFile(request.launch.file, request.editedLaunches));
    Edits kept = request.originalLaunches;
    kept.insert(sources.begin(), sources.end());
    KS_TRY(original, originalLaunchOf(edited, kept));
    return LaunchPlanner::open(
        std::move(original), {.edits = std::move(sources), .defines = request.launch.overrides.defines});
}

Result<LaunchPlanner> openCandidate(const AbRequest& request)
{
    return LaunchPlanner::open(request.other.value_or(request.launch.file), request.launch.overrides);
}

Result<> checkSidesDiffer(const AbRequest& request, const AbSides& sides)
{
    const auto& [baseline, candidate] = sides;
    if (request.other) {
        return {};
    }
    const Overrides& overrides = request.launch.overrides;
    if (!overrides.ifPresent.empty() && overrides.edits.empty()
        && std::ranges::equal(
            baseline.library().sources, candidate.library().sources, {}, &SourceFile::path, &SourceFile::path)) {
        return badInput(Text::tr("no entry of --overrides replaces a source of this launch, whose kernel is %1",
            baseline.file().kernelNames()));
    }
    if (request.refusesUnchanged && !sides.differ()) {
        return fail(ErrorKind::Usage,
            Text::tr("A/B compares your override with the original. Change the source first, or switch its "
                     "override on."));
    }
    return {};
}

Result<Changes> changesOf(
    const LaunchPlanner& baseline, const LaunchPlanner& candidate, const AbRequest& request, const Task& task)
{
    KS_TRY(before, baseline.plan());
    KS_TRY(after, candidate.plan());
    return changesBetween(before, after, request.target, request.device, task);
}

std::vector<SourceFile> filesOfSide(const LaunchPlanner& side)
{
    std::vector<SourceFile> files = side.library().sources;
    std::ranges::copy(side.library().headers, std::back_inserter(files));
    return files;
}

} // namespace

Result<AbSides> openSides(const AbRequest& request, const Task& task)
{
    KS_TRY(baseline, openBaseline(request));
    KS_TRY(candidate, openCandidate(request));
    for (LaunchPlanner* side : {&baseline, &candidate}) {
        KS_CHECK(side->expectFrom(request.launch.reference, request.device.timeout, task));
    }
    return AbSides{std::move(baseline), std::move(candidate)};
}

Result<AbResult> compareAb(const AbRequest& request, const Task& task, JobDiagnostics& diagnostics)
{
    KS_TRY(sides, openSides(request, task));
    const auto& [baseline, candidate] = sides;
    KS_CHECK(checkSidesDiffer(request, sides));
    KS_TRY(compared, compareLaunches(baseline, candidate, {request.device, request.perturbing}, task, diagnostics));

    AbResult result{std::move(compared.comparison), std::move(compared.tolerancesNeeded)};
    const AbComparison& comparison = result.comparison;
    const bool launchEdited = comparison.launchText && *comparison.launchText != baseline.file().text;
    if (!comparison.sources.empty() || launchEdited) {
        diagnostics.add(addToHistory(comparison));
    } else if (!request.other) {
        diagnostics.problems.push_back({Severity::Warning,
            Text::tr("no override changes a source of this launch, so it was compared with itself")});
    }
    if (compared.failure) {
        return Failure(*compared.failure);
    }
    result.verified = compared.meetsExpectations;
    if (request.readsHistory) {
        result.history = comparisonsOf(comparison.launch, comparison.kernel, diagnostics.problems);
    }
    if (request.explains && comparison.outcome == AbComparison::Outcome::Timed) {
        KS_SET(result.changes, changesOf(baseline, candidate, request, task));
    }
    return result;
}

Result<Changes> explainAb(const AbRequest& request, const Task& task)
{
    KS_TRY(baseline, openBaseline(request));
    KS_TRY(candidate, openCandidate(request));
    return changesOf(baseline, candidate, request, task);
}

present::Report report(const AbResult& result)
{
    present::Report shown = comparisonReport(result.comparison);
    if (!result.history.empty()) {
        shown.tables.push_back(comparisonTable(result.history));
    }
    if (result.changes) {
        addChanges(shown, *result.changes);
    }
    return shown;
}

text::JsonOut toJson(const AbResult& result)
{
    text::JsonOut json = toJson(result.comparison);
    for (const auto& [buffer, needed] : result.tolerancesNeeded) {
        json["tolerance_needed"][buffer] = {{"atol", needed.absolute}, {"rtol", needed.relative}};
    }
    if (result.verified) {
        json["verified"] = *result.verified;
    }
    if (result.changes) {
        json["changes"] = toJson(*result.changes);
    }
    return json;
}

present::CommandLine commandLine(const AbRequest& request)
{
    present::CommandLine command = commandOnLaunch("ab", request.launch);
    if (request.other) {
        command.file(*request.other);
    }
    addDeviceOptions(command, request.device);
    if (request.explains) {
        command.flag("--explain").option("--target", request.target ? request.target->name : "");
    }
    return command.flag("--no-perturb", request.perturbing == Perturbing::No);
}

bool baselineHasOwnLaunch(const AbRequest& request)
{
    const auto edited = readLaunchFile(request.launch.file, request.editedLaunches);
    if (!edited) {
        return false;
    }
    const auto original = originalLaunchOf(*edited, request.originalLaunches);
    return !original || original->text != edited->text;
}

Result<std::vector<SourceFile>> baselineFilesOf(const AbRequest& request)
{
    return openBaseline(request).map(filesOfSide);
}

Result<std::vector<SourceFile>> candidateFilesOf(const AbRequest& request)
{
    return openCandidate(request).map(filesOfSide);
}

} // namespace ks::kernels
