#include "core/caches/importers/trace_reader.h"

#include "core/artifacts/artifact_reader.h"
#include "core/caches/importers/compiled_files.h"
#include "core/caches/importers/log_importer.h"
#include "core/caches/importers/recordings.h"
#include "core/runtime/protocol/journal.h"
#include "core/text/archive.h"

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

Result<> readTraceFile(const Path& path, TraceBuilder& builder, const Task& task)
{
    const auto file = os::File::open(path);
    if (file && artifacts::recogniseFormat(*file)) {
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
    const EventId before = builder.nextEvent();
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
    if (builder.nextEvent() == before && !refusals.empty()) {
        return Failure(refusals.front());
    }
    for (Error& refusal : refusals) {
        builder.trace().problems.push_back(
            {Severity::Warning, std::move(refusal.message), std::move(refusal.location)});
    }
    return {};
}

Result<> readTraceFolder(const Path& folder, TraceBuilder& builder, const Task& task)
{
    const bool isCapture = os::stampOf(folder / runtime::manifestFile) && os::isFolder(folder / runtime::journalFolder);
    if (isCapture) {
        return readTraceFile(folder / runtime::buildTraceFile, builder, task);
    }
    const std::vector<Path> recordings = recordingsIn(folder, task);
    if (recordings.empty()) {
        return addCompiledFiles(folder, nullptr, builder, task);
    }
    return readFoundFiles(recordings, builder, task);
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
    for (const Path& path : paths) {
        KS_TRY(reached, text::reachThroughSoundArchive(path, task));
        if (os::isFolder(path)) {
            KS_CHECK(readTraceFolder(reached.path, builder, task));
            addOnce(builder.trace().problems, reached.problems);
        } else if (as) {
            KS_CHECK(addCompiledFiles(path, as, builder, task));
        } else {
            KS_CHECK(readTraceFile(path, builder, task));
        }
    }
    builder.finish();
    return {};
}

} // namespace ks::caches
