#include "core/kernels/capture/capture_warnings.h"

#include "core/base/strings.h"
#include "core/kernels/capture/source_layout.h"
#include "core/kernels/sources/diagnostics.h"
#include "core/os/file.h"
#include "core/runtime/protocol/include_scan.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>

#include <set>

namespace ks::kernels {
namespace {

Text whyUnused(const runtime::LiveOverride& unused, bool wasBuilt)
{
    const std::string kernels = joined(unused.kernels, ", ");
    if (wasBuilt) {
        return Text::tr("the override of %1 was built, but never used in a launch", kernels);
    }
    if (unused.replaces) {
        return Text::tr("the override was never used: the program built no source with the text that it was made from");
    }
    return Text::tr("the override was never used: the program built no kernel named %1", kernels);
}

void warnOfOverrides(const Capture& capture, Problems& problems)
{
    for (const runtime::LiveOverride& each : capture.manifest.settings.overrides) {
        const auto usesIt = [&](const CapturedBuild& build) { return build.record.overriddenBy == each.file; };
        const auto failed = std::ranges::find_if(
            capture.builds, [&](const CapturedBuild& build) { return usesIt(build) && !build.record.succeeded; });
        const bool launched = std::ranges::any_of(capture.kinds, [&](const LaunchKind& kind) {
            return kind.launches > 0 && kind.build && usesIt(capture.builds[*kind.build]);
        });
        if (failed != capture.builds.end()) {
            problems.push_back({Severity::Error,
                Text::tr("the override does not build with the program's options: %1",
                    trimmed(failed->record.log).substr(0, 1000)),
                {each.file}});
        } else if (!launched
            && std::ranges::count(capture.problems, SourceLocation{each.file}, &Problem::location) == 0) {
            problems.push_back(
                {Severity::Warning, whyUnused(each, std::ranges::any_of(capture.builds, usesIt)), {each.file}});
        }
    }
}

void warnOfSizeRules(const Capture& capture, Problems& problems)
{
    for (const runtime::SizeRule& rule : capture.manifest.settings.sizeRules) {
        const auto hasKernel = [&](const CapturedBuild& build) {
            const auto isSource = [&](const runtime::CompileUnit& unit) {
                return runtime::sourceTextDigest(unit.text) == rule.source;
            };
            return std::ranges::count(build.record.kernels, rule.kernel) > 0
                && (!rule.source || !build.record.overriddenBy.empty()
                    || std::ranges::any_of(build.record.units, isSource));
        };
        if (std::ranges::none_of(capture.builds, hasKernel)) {
            problems.push_back({Severity::Warning,
                Text::tr("the new sizes of %1 were never used: the program built no such kernel", rule.kernel)});
        }
    }
}

void warnOfTimes(const Capture& capture, Problems& problems)
{
    const auto untimed = [](const CapturedLaunch& launch) { return launch.state != CapturedLaunch::State::Timed; };
    const auto first = std::ranges::find_if(capture.launches, untimed);
    if (first != capture.launches.end()) {
        problems.push_back({Severity::Warning,
            Text::tr("launches without a time: %1, the first of them of %2. They failed, or the program ended without "
                     "having waited for them.",
                std::ranges::count_if(capture.launches, untimed), capture.kinds[first->kind].kernel)});
    }
}

void warnOfRefusals(const Capture& capture, Problems& problems)
{
    if (!capture.refused.empty()) {
        const RefusedLaunches& first = capture.refused.front();
        problems.push_back({Severity::Warning,
            Text::tr("launches that the driver refused: %1, the first of them of %2: %3", capture.refusedLaunches,
                first.kernel, first.reason)});
    }
}

void warnOfIncludes(const Capture& capture, Problems& problems)
{
    static const QRegularExpression ofMacro(R"((?m)^[ \t]*#[ \t]*include[ \t]+[A-Za-z_])");
    const auto hasOne = [](const auto& file) { return text::toQString(file.text).contains(ofMacro); };
    const auto includesMacro = [&](const runtime::CompileUnit& unit) {
        return hasOne(unit) || std::ranges::any_of(unit.headers, hasOne);
    };
    const auto isFull = [](const runtime::CompileUnit& unit) { return unit.headers.size() >= runtime::maxHeaders; };
    std::set<std::string> seen;
    for (const SavedLaunch& saved : capture.saved) {
        const CapturedBuild& build = capture.builds[saved.build];
        if (!seen.insert(build.digest).second) {
            continue;
        }
        if (std::ranges::any_of(build.record.units, includesMacro)) {
            problems.push_back({Severity::Warning,
                Text::tr(
                    "may not build: its source includes a header that a macro names, and such headers are not saved"),
                {saved.file}});
        }
        if (std::ranges::any_of(build.record.units, isFull)) {
            problems.push_back({Severity::Warning,
                Text::tr("may not build: only the first %1 headers of a source are saved", runtime::maxHeaders),
                {saved.file}});
        }
    }
}

void warnOfSaving(const Capture& capture, Problems& problems)
{
    std::uint64_t pastBudget = 0;
    std::set<std::pair<std::string, std::string>> told;
    for (const LaunchKind& kind : capture.kinds) {
        if (kind.notSaved && kind.notSaved->reason == runtime::LaunchNotSaved::Reason::Budget) {
            ++pastBudget;
        } else if (kind.notSaved && told.emplace(kind.kernel, kind.notSaved->why.english()).second) {
            problems.push_back(
                {Severity::Warning, Text::tr("a launch of %1 was not saved: %2", kind.kernel, kind.notSaved->why)});
        }
    }
    if (pastBudget > 0) {
        problems.push_back({Severity::Warning,
            Text::tr("launches that were not saved, as they were past the budget of %1 MiB: %2. Raise it (--budget), "
                     "or choose kernels (--kernel).",
                shortest(static_cast<double>(capture.manifest.settings.budgetBytes) / os::mebibyte), pastBudget)});
    }
    for (const SavedLaunch& saved : capture.saved) {
        if (!saved.hasOutputs) {
            problems.push_back({Severity::Warning,
                Text::tr("has inputs but no expect: the program ended first, or the outputs could not be kept"),
                {saved.file}});
        }
    }
    for (const runtime::LaunchChoice& choice : capture.manifest.settings.chosen) {
        std::uint64_t launches = 0;
        for (const KernelTotal& kernel : capture.kernels) {
            if (kernel.name == choice.kernel) {
                launches += kernel.launches;
            }
        }
        if (launches <= choice.index.value_or(0)) {
            problems.push_back({Severity::Warning,
                Text::tr("the chosen launch %1 never came; launches of that kernel, counted from 0: %2",
                    choiceText(choice), launches)});
        }
    }
}

/// No launch takes a nanosecond. A driver with constant timestamps gives that to all of them.
void warnOfClock(const Capture& capture, Problems& problems)
{
    const auto isTimed = [](const LaunchKind& kind) { return kind.timed > 0; };
    const auto isBelievable = [](const LaunchKind& kind) { return kind.totalNs > kind.timed; };
    if (std::ranges::any_of(capture.kinds, isTimed) && std::ranges::none_of(capture.kinds, isBelievable)) {
        problems.push_back({Severity::Warning,
            Text::tr("the device's timestamps give no launch more than 1 ns, so these times and their ranking mean "
                     "nothing. Profile the saved launches instead.")});
    }
}

} // namespace

Problems failedBuildsOf(const Capture& capture)
{
    Problems problems;
    std::set<std::string> seen;
    for (const CapturedBuild& build : capture.builds) {
        const runtime::ProgramBuilt& record = build.record;
        if (record.succeeded || !record.overriddenBy.empty() || !capture.touchesRange(build)
            || !seen.insert(build.digest).second) {
            continue;
        }
        const Path source = record.units.empty() ? capture.folder : capture.folder / sourceFileOf(build);
        Error first = buildError(parseBuildLog(record.log, {.spans = {{1, source}}}), record.log);
        if (first.location.path.empty()) {
            first.location = {source};
        }
        // Programs try builds that may fail, to learn what a device can do, so this is no error of the capture.
        problems.push_back(
            {Severity::Warning, Text::tr("%1 does not build: %2", build.name, first.message), first.location});
    }
    return problems;
}

Problems warningsAbout(const Capture& capture)
{
    const CaptureManifest& manifest = capture.manifest;
    const bool lacksLoader = manifest.loaderSwap && manifest.loaderSwap->replacement.empty();
    Problems problems;
    if (!manifest.journalError.empty()) {
        problems.push_back({Severity::Warning,
            Text::tr("the recording stopped early, as it could not be written: %1", manifest.journalError)});
    } else if (!manifest.end) {
        problems.push_back({Severity::Warning,
            Text::tr("the recording was not closed: it is still running, was killed, or has filled the disk")});
    } else if (!manifest.frameworks.empty()) {
        // Such a program need make no OpenCL call.
        problems = emptyLogsOf(manifest.frameworks, capture.folder);
    } else if (capture.processes.empty() && manifest.loaderSwap && !lacksLoader) {
        problems.push_back({Severity::Warning,
            Text::tr("the capture layer did not load. The loader that stood in for the program's may have found no "
                     "driver: name the driver in an .icd file, in /etc/OpenCL/vendors or OCL_ICD_VENDORS.")});
    } else if (capture.processes.empty() && capture.problems.empty() && !lacksLoader) {
        problems.push_back({Severity::Warning,
            Text::tr("the capture layer did not load. The program made no OpenCL call, cleared its environment, or "
                     "has an OpenCL loader without layers built in.")});
    }
    warnOfClock(capture, problems);
    warnOfOverrides(capture, problems);
    std::ranges::move(failedBuildsOf(capture), std::back_inserter(problems));
    warnOfSizeRules(capture, problems);
    warnOfRefusals(capture, problems);
    warnOfTimes(capture, problems);
    warnOfIncludes(capture, problems);
    warnOfSaving(capture, problems);
    // It comes last, as a page shows its banner only if the first problem is more than a note.
    if (manifest.loaderSwap) {
        problems.push_back(problemOf(*manifest.loaderSwap));
    }
    return problems;
}

} // namespace ks::kernels
