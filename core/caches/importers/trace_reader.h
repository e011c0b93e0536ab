#pragma once

#include "core/artifacts/artifact.h"
#include "core/artifacts/package/op_package.h"
#include "core/caches/importers/cann_log.h"
#include "core/caches/importers/onednn_log.h"
#include "core/caches/importers/profiled_processes.h"

namespace ks::caches {

/// Reads files of any kind into one trace. It lasts across files, since a process may go on in the next one.
class TraceReader {
public:
    TraceReader(Trace& trace, std::optional<artifacts::ArtifactKind> as)
        : m_builder(trace)
        , m_as(as)
    {
    }

    Result<> readAll(const std::vector<Path>& paths, const Task& task);
    /// The op packages among what was read.
    const std::vector<artifacts::OpPackage>& packages() const { return m_packages; }

private:
    Result<> readPath(const Path& path, const Task& task);
    Result<> readRecordings(const std::vector<Path>& files, const Task& task);
    Result<> readFile(const Path& path, const Task& task);
    Result<> readText(text::TextStream& stream, const Task& task);
    Result<> readLog(text::TextStream& stream, const Task& task);
    Result<> readDocument(text::TextStream& stream, const Task& task);
    Result<> readRecords(const text::Json& json, const std::vector<std::uint64_t>& lines);
    Result<> readArtifacts(const Path& path, std::optional<artifacts::ArtifactKind> as, const Task& task);
    Result<> addArtifact(const artifacts::Artifact& artifact, bool isInFolder);
    Result<> addPackage(artifacts::OpPackage package);
    Result<> addEntries(const std::vector<descriptor::Entry>& entries, Source source, Event::Recorded recorded);

    TraceBuilder m_builder;
    std::optional<artifacts::ArtifactKind> m_as;
    OneDnnLog m_oneDnn{m_builder};
    CannLog m_cann{m_builder};
    ProfiledProcesses m_profiled{m_builder};
    std::vector<artifacts::OpPackage> m_packages;
};

} // namespace ks::caches
