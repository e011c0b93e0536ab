#include "core/documents/verify_fix.h"

#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/caches/compiles/compile_fixes.h"
#include "core/kernels/capture/record_program.h"
#include "core/os/output_file.h"
#include "core/present/problem_json.h"
#include "core/present/row_links.h"
#include "core/present/units.h"
#include "core/text/json_or_null.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace ks::documents {
namespace {

Result<caches::ApplicableFix> chosenFix(const VerifyFixRequest& request, const caches::ExplainResult& explained)
{
    const std::vector<caches::ApplicableFix> fixes = caches::applicableFixesOf(explained);
    const auto isVariable = [](const caches::ApplicableFix& fix) { return !fix.environment.empty(); };
    if (request.fix > fixes.size()) {
        return fail(ErrorKind::Usage, Text::tr("there is no fix %1; explain lists %2", *request.fix, fixes.size()),
            {request.capture});
    }
    const auto fix = request.fix ? fixes.begin() + static_cast<std::ptrdiff_t>(*request.fix - 1)
                                 : std::ranges::find_if(fixes, isVariable);
    if (fix == fixes.end() || !isVariable(*fix)) {
        return fail(ErrorKind::Usage,
            fixes.empty() ? Text::tr("explain offers no fix for it")
                          : Text::tr("only a fix that is a variable can be applied from here. Make the edit, capture "
                                     "again, and compare with explain --baseline."),
            {request.capture});
    }
    return *fix;
}

/// The arguments that the first run had made dynamic stay so.
void addEarlierSources(caches::ApplicableFix& fix, const kernels::Variables& earlier)
{
    const auto own = fix.environment.find(caches::dynamicSourcesVariable);
    if (const auto before = earlier.find(caches::dynamicSourcesVariable);
        own != fix.environment.end() && before != earlier.end() && !before->second.empty()) {
        own->second = before->second + "," + own->second;
    }
}

std::size_t fallbacksIn(const caches::ExplainResult& result)
{
    const auto* compiled = std::get_if<caches::CompileResult>(&result);
    return compiled ? compiled->answer->fallbacks.size() : 0;
}

Text promiseText(const caches::ApplicableFix& fix)
{
    if (!fix.missesAfter) {
        return Text::tr("no count");
    }
    const std::string count = present::countText(*fix.missesAfter);
    return fix.isLowerBound ? Text::tr("at least %1", count) : Text::of(count);
}

Text outcomeText(const VerifiedFix& verified)
{
    const Text counts =
        Text::tr("misses: %1 before, %2 promised, %3 measured", present::countText(verified.missesBefore),
            promiseText(verified.fix), present::countText(verified.missesMeasured));
    if (verified.endsWellNow()) {
        return verified.holds()
            ? Text::tr("The fix holds, and the program no longer fails; %1", counts)
            : Text::tr("The program no longer fails. It ran further, so the counts cannot be compared; %1", counts);
    }
    if (verified.otherEnd) {
        return Text::tr(
            "No verdict, as the program ended differently, with %1; %2", os::endText(*verified.otherEnd), counts);
    }
    if (verified.holds()) {
        return Text::tr("The fix holds; %1", counts);
    }
    // A limit caps the first count, so leaving it is a gain even with as many compiles.
    const bool helps =
        verified.missesMeasured < verified.missesBefore || verified.fallbacksNow < verified.fallbacksBefore;
    return helps ? Text::tr("The fix helps, but falls short; %1", counts)
                 : Text::tr("The fix does not help; %1", counts);
}

} // namespace

bool VerifiedFix::holds() const
{
    return (!otherEnd || endsWellNow())
        && (fix.missesAfter ? missesMeasured <= *fix.missesAfter : missesMeasured < missesBefore);
}

Result<kernels::CaptureManifest> manifestToVerify(const Path& capture)
{
    auto manifest = kernels::loadManifest(capture);
    if ((manifest && (manifest->frameworks.empty() || manifest->command.empty()))
        || !kernels::isCaptureFolder(capture)) {
        return fail(ErrorKind::Usage,
            Text::tr("a fix is verified by running the program again, so capture it first with its framework's log "
                     "(capture --record)"),
            {capture});
    }
    return manifest;
}

Result<VerifiedFix> verifyFix(const VerifyFixRequest& request, const Task& task)
{
    KS_TRY(manifest, manifestToVerify(request.capture));
    KS_TRY(before, caches::explain({.traces = {request.capture}, .part = request.part}, task));
    VerifiedFix verified{
        .folder = request.output, .missesBefore = caches::missesOf(before), .fallbacksBefore = fallbacksIn(before)};
    KS_SET(verified.fix, chosenFix(request, before));
    addEarlierSources(verified.fix, manifest.environment);
    if (os::isSameFile(request.output, request.capture)) {
        return fail(ErrorKind::Usage, Text::tr("is one of the inputs, which are never changed; choose another name"),
            {request.output});
    }
    if (verified.folder.empty()) {
        const Path first = os::resolvedPath(request.capture);
        verified.folder = os::FreshNames(first.parent()).next(first.fileName().utf8() + "-fixed");
    }

    kernels::CaptureRequest again{.folder = verified.folder,
        .command = manifest.command,
        .workingFolder = manifest.workingFolder,
        .settings = {.budgetBytes = 0},
        .frameworks = manifest.frameworks,
        .environment = verified.fix.environment,
        .keepsOutput = true};
    again.environment.merge(manifest.environment);
    KS_TRY(capture, kernels::recordProgram(again, task));
    if (task.stopped()) {
        return cancelled();
    }
    verified.problems = std::move(capture.problems);
    if (const auto& end = capture.manifest.end; end && (!manifest.end || manifest.end->status != end->status)) {
        verified.otherEnd = end;
    }

    const auto part = std::holds_alternative<caches::CompileResult>(before) ? caches::SourcePart::Compiles
                                                                            : caches::SourcePart::Requests;
    const auto now = caches::explain({.traces = {verified.folder}, .part = part}, task);
    if (!now && verified.otherEnd) {
        return badInput(Text::tr("the program ended with %1 before it logged anything; this is what it printed",
                            os::endText(*verified.otherEnd)),
            {verified.folder / kernels::programOutputFile});
    }
    KS_CHECK(now);
    verified.missesMeasured = caches::missesOf(*now);
    verified.fallbacksNow = fallbacksIn(*now);
    return verified;
}

present::CommandLine commandLine(const VerifyFixRequest& request)
{
    return present::CommandLine("verify-fix")
        .file(request.capture)
        .number("--fix", request.fix)
        .option("--only", std::string(request.part ? nameAt(*request.part, caches::sourcePartNames) : ""))
        .fileOption("--output", request.output);
}

present::Report report(const VerifiedFix& verified)
{
    present::Report made{.headline = outcomeText(verified),
        .severity = verified.holds() ? Severity::Success : Severity::Warning,
        .facts = {{Text::tr("Fix"), verified.fix.text}, {Text::tr("Set"), shellAssignments(verified.fix.environment)}},
        .problems = verified.problems,
        .evidence = present::Evidence::Recorded};
    if (verified.fallbacksBefore + verified.fallbacksNow > 0) {
        made.facts.push_back({Text::tr("At the limit"),
            Text::tr("functions: %1 before, %2 now", verified.fallbacksBefore, verified.fallbacksNow)});
    }
    made.facts.push_back({Text::tr("New capture"), verified.folder.utf8()});
    return made;
}

present::Table verifiedFixTable(std::vector<VerifiedFix> verified)
{
    return present::TableOf<VerifiedFix>("verified", Text::tr("Verified"), std::move(verified))
        .number(
            Text::tr("Misses before"), [](const VerifiedFix& each) { return present::countCell(each.missesBefore); })
        .number(Text::tr("Promised"), [](const VerifiedFix& each) { return promiseText(each.fix); })
        .number(Text::tr("Measured"),
            [](const VerifiedFix& each) {
                present::Cell measured = present::countCell(each.missesMeasured);
                measured.severity = each.holds() ? Severity::Success : Severity::Warning;
                return measured;
            })
        .code(Text::tr("Set"), [](const VerifiedFix& each) { return shellAssignments(each.fix.environment); })
        .link(Text::tr("New capture"), [](const VerifiedFix& each) { return each.folder.fileName().utf8(); })
        .links([](const VerifiedFix& each, present::RowLinks& links) { links.file = {each.folder}; })
        .details([](const VerifiedFix& each) { return report(each).facts; })
        .build();
}

text::JsonOut toJson(const VerifiedFix& verified)
{
    text::JsonOut json{{"holds", verified.holds()}, {"text", verified.fix.text.english()},
        {"environment", verified.fix.environment}, {"misses_before", verified.missesBefore},
        {"misses_promised", text::valueOrNull(verified.fix.missesAfter)}, {"misses_measured", verified.missesMeasured},
        {"ended_differently", verified.otherEnd.has_value()}, {"capture", verified.folder}};
    present::addProblems(json, verified.problems);
    return json;
}

} // namespace ks::documents
