#pragma once

#include "core/formats/artifact.h"
#include "core/formats/package/op_package.h"
#include "core/traces/cann_log.h"
#include "core/traces/onednn_log.h"
#include "core/traces/profiled_processes.h"

namespace ks {

/// Reads files of any kind into one trace. It lasts across files, since a process may go on in the next one.
class TraceReader {
public:
    TraceReader(Trace& trace, std::optional<ArtifactKind> as)
        : m_builder(trace)
        , m_as(as)
    {
    }

    Result<> readAll(const std::vector<Path>& paths, const Task& task);
    /// The op packages among what was read.
    const std::vector<OpPackage>& packages() const { return m_packages; }

private:
    Result<> readPath(const Path& path, const Task& task);
    Result<> readRecordings(const std::vector<Path>& files, const Task& task);
    Result<> readFile(const Path& path, const Task& task);
    Result<> readText(TextStream& stream, const Task& task);
    Result<> readLog(TextStream& stream, const Task& task);
    Result<> readDocument(TextStream& stream, const Task& task);
    Result<> readRecords(const Json& json, const std::vector<std::uint64_t>& lines);
    Result<> readArtifacts(const Path& path, std::optional<ArtifactKind> as, const Task& task);
    Result<> addArtifact(const Artifact& artifact, bool isInFolder);
    Result<> addPackage(OpPackage package);
    Result<> addEntries(const std::vector<Entry>& entries, Source source, Event::Recorded recorded);

    TraceBuilder m_builder;
    std::optional<ArtifactKind> m_as;
    OneDnnLog m_oneDnn{m_builder};
    CannLog m_cann{m_builder};
    ProfiledProcesses m_profiled{m_builder};
    std::vector<OpPackage> m_packages;
};

} // namespace ks
