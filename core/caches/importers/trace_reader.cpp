#include "core/caches/importers/trace_reader.h"

#include "core/artifacts/artifact_reader.h"
#include "core/artifacts/triton/triton_report.h"
#include "core/caches/importers/compiled_files.h"
#include "core/caches/importers/log_importer.h"
#include "core/caches/importers/profile_kernels.h"
#include "core/caches/importers/recordings.h"
#include "core/caches/importers/torch/torch_trace.h"
#include "core/caches/importers/triton_variants.h"
#include "core/profiles/ascend/read_profile.h"
#include "core/profiles/logs/log_summary.h"
#include "core/runtime/protocol/journal.h"
#include "core/text/archive.h"
#include "core/text/found_files.h"

#include <nlohmann/json.hpp>

namespace ks::caches {
namespace {

Result<> readRecording(text::TextStream& stream, TraceBuilder& builder, const Task& task)
{
    for (const Importer* importer : importers()) {
        if (importer->recognise(stream.head()) != Recognition::No) {
            return importer->read(stream, builder, task);
        }
    }
    return readLog(stream, builder, task);
}

bool isTritonMetadata(const os::File& file)
{
    return file.path().extension() == ".json" && file.size() < os::mebibyte
        && artifacts::isTritonPackJson(text::readJsonFile(file.path()).value_or(text::Json()));
}

Result<> readTraceFile(const Path& path, TraceBuilder& builder, const Task& task)
{
    const auto file = os::File::open(path);
    if (file && (artifacts::recogniseFormat(*file) || isTritonMetadata(*file))) {
        return addCompiledFiles(path, nullptr, builder, task);
    }
    if (file && file->size() > 0) {
        if (const auto foreign = artifacts::describeForeign(*file)) {
            return badInput(*foreign, {path});
        }
    }
    KS_TRY(stream, text::TextStream::open(path));
    builder.beginFile(stream.name());
    KS_CHECK(readRecording(stream, builder, task));
    return builder.endFile(stream.damage());
}

/// One file of many may have nothing in it, as the log of an idle process has.
Result<> readFoundFiles(const std::vector<Path>& files, TraceBuilder& builder, const Task& task)
{
    const std::uint64_t before = builder.totalCount();
    std::vector<Error> refusals;
    for (const Path& file : files) {
        auto read = readTraceFile(file, builder, task);
        if (!read && read.error().kind != ErrorKind::Input) {
            return read;
        }
        if (!read) {
            refusals.push_back(read.error());
        }
    }
    // Each run writes a run log beside the log that could tell, so a run log says nothing of what is missing.
    const auto isRunLog = [](const Error& refusal) { return refusal.reason == profiles::runLogReason; };
    if (builder.totalCount() == before && !refusals.empty()) {
        const auto telling = std::ranges::find_if_not(refusals, isRunLog);
        return Failure(telling != refusals.end() ? *telling : refusals.front());
    }
    std::erase_if(
        refusals, [&](const Error& refusal) { return isRunLog(refusal) || refusal.reason == noCompileReason; });
    const auto isIdleLog = [](const Error& refusal) { return !refusal.reason.empty(); };
    if (const auto idle = std::ranges::count_if(refusals, isIdleLog); idle > 1) {
        builder.trace().problems.push_back({Severity::Warning,
            Text::tr("%1 logs say nothing of a cache; this is the first, and says why when it is opened alone", idle),
            std::ranges::find_if(refusals, isIdleLog)->location});
        std::erase_if(refusals, isIdleLog);
    }
    for (Error& refusal : refusals) {
        builder.trace().problems.push_back(
            {Severity::Warning, std::move(refusal.message), std::move(refusal.location)});
    }
    return {};
}

/// The frameworks' logs in a capture, or else its OpenCL builds. A recompile costs seconds, so torch.compile's lead.
Result<> readCaptureFolder(const Path& folder, TraceBuilder& builder, const Task& task)
{
    const Path builds = folder / runtime::buildTraceFile;
    if (!os::isFolder(folder / runtime::frameworkLogFolder)) {
        return readTraceFile(builds, builder, task);
    }
    const bool hasBuilds = os::stampOf(builds).value_or(os::FileStamp()).size > 0;
    const std::vector<Path> logs = logsAmong(text::filesBelow(folder / runtime::frameworkLogFolder, task), task);
    if (logs.empty() && !hasBuilds) {
        return badInput(Text::tr("the program logged nothing while it was recorded; the capture's problems say what "
                                 "each framework needs"),
            {folder});
    }
    builder.records().compiles.lead = true;
    const auto read = logs.empty() ? readTraceFile(builds, builder, task) : readFoundFiles(logs, builder, task);
    return !read && hasBuilds && !logs.empty() && read.error().kind == ErrorKind::Input
        ? readTraceFile(builds, builder, task)
        : read;
}

Result<> readTraceFolder(
    const Path& folder, const std::vector<text::FoundFile>& files, TraceBuilder& builder, const Task& task)
{
    if (os::stampOf(folder / runtime::manifestFile) && os::isFolder(folder / runtime::journalFolder)) {
        return readCaptureFolder(folder, builder, task);
    }
    const std::vector<Path> logs = logsAmong(files, task);
    if (!logs.empty()) {
        auto read = readFoundFiles(logs, builder, task);
        // Logs that say nothing of a cache may lie beside packs that do.
        if (read && std::ranges::any_of(files, [](const text::FoundFile& file) {
                return file.plainName.starts_with("__grp__");
            })) {
            return addTritonPacksBelow(folder, builder, task);
        }
        if (read || read.error().reason.empty()) {
            return read;
        }
        const std::uint64_t before = builder.totalCount();
        return addCompiledFiles(folder, nullptr, builder, task) && builder.totalCount() > before ? Result<>() : read;
    }
    const std::uint64_t before = builder.totalCount();
    KS_CHECK(addCompiledFiles(folder, nullptr, builder, task));
    const auto isScratchFile = [](const text::FoundFile& file) {
        return file.plainName.starts_with("task_pid_") || file.plainName == "buildpidinfo.json"
            || file.plainName.ends_with("_random_buff.o");
    };
    if (builder.totalCount() == before && std::ranges::any_of(files, isScratchFile)) {
        return badInput(
            Text::tr("this is a scratch folder of the JIT compiler's, with no kernel left in it"), {folder});
    }
    return {};
}

/// The files of one profile may be named one by one, so they wait here until a path of another kind comes.
Result<> readProfiles(profiles::ProfileSearch& search, TraceBuilder& builder, const Task& task)
{
    const profiles::ProfileFiles files = std::exchange(search, {}).result();
    if (files.processes.empty()) {
        return {};
    }
    KS_TRY(profile, profiles::readProfile(files, task));
    return addProfile(std::move(profile), builder);
}

/// The scan of a folder of packs has reported its archive's damage already.
void addOnce(Problems& problems, const Problems& more)
{
    for (const Problem& problem : more) {
        if (std::ranges::count(problems, problem.message, &Problem::message) == 0) {
            problems.push_back(problem);
        }
    }
}

} // namespace

Result<> readTrace(
    const std::vector<Path>& paths, const artifacts::ArtifactFormat* as, TraceBuilder& builder, const Task& task)
{
    profiles::ProfileSearch search;
    for (const Path& path : paths) {
        KS_TRY(reached, text::reachThroughSoundArchive(path, task));
        const bool isFolder = os::isFolder(path);
        const std::vector<text::FoundFile> files =
            isFolder ? text::filesBelow(reached.path, task) : std::vector<text::FoundFile>();
        bool isProfile = false;
        if (isFolder || !as) {
            KS_SET(isProfile, isFolder ? search.addFolder(files) : search.addFile(path, task));
        }
        if (!isProfile) {
            KS_CHECK(readProfiles(search, builder, task));
            if (isFolder) {
                KS_CHECK(readTraceFolder(reached.path, files, builder, task));
            } else {
                KS_CHECK(as ? addCompiledFiles(path, as, builder, task) : readTraceFile(path, builder, task));
            }
        }
        if (isFolder) {
            addOnce(builder.trace().problems, reached.problems);
        }
    }
    KS_CHECK(readProfiles(search, builder, task));
    addTritonVariants(artifacts::tritonPacksAmong(builder.tritonPacks()), builder.records().compiles, task);
    if (task.stopped()) {
        return cancelled();
    }
    builder.finish();
    return {};
}

} // namespace ks::caches
