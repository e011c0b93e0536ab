#pragma once

#include "core/artifacts/package/op_package.h"
#include "core/caches/replay/trace.h"
#include "core/text/text_stream.h"

#include "core/artifacts/artifact.h"
#include "core/caches/recorded/logged_calls.h"
#include <typeindex>

namespace ks::caches {

/// What an importer writes into.
class TraceBuilder {
public:
    explicit TraceBuilder(Trace& trace)
        : m_trace(trace)
    {
    }

    Trace& trace() { return m_trace; }
    /// The op packages among what was read.
    std::vector<artifacts::OpPackage>& packages() { return m_packages; }

    /// Triton's packs among what was read. They are compared once all are known.
    std::vector<artifacts::ArtifactPtr>& tritonPacks() { return m_tritonPacks; }

    /// What an importer carries from one file to the next. It is made from this builder when it is first asked for.
    template <class State>
    State& kept()
    {
        std::shared_ptr<void>& state = m_kept[typeid(State)];
        if (!state) {
            state = std::make_shared<State>(*this);
        }
        return *static_cast<State*>(state.get());
    }

    void beginFile(const std::string& path);
    /// Events and records, in all files and in the current one.
    std::uint64_t totalCount() const { return m_trace.events.size() + m_recordCount; }
    std::uint64_t eventCount() const { return totalCount() - m_firstEvent; }

    /// The outcomes that cannot be replayed. Whoever finds one counts it.
    Records& records() { return m_records; }
    void countRecord() { ++m_recordCount; }
    LoggedCalls& loggedCallsOf(std::int64_t pid) { return m_logged.try_emplace(pid, pid).first->second; }
    SourceLocation locationAt(std::uint64_t line) const { return {.path = m_trace.files.back(), .line = line}; }

    /// Returns its index in the trace's processes.
    std::uint32_t addProcess(Process process);
    CacheId addCache(Cache cache);
    /// The one cache of a source that shows no processes.
    CacheId sharedCache(const CacheType& type);

    DescriptorId intern(const descriptor::Descriptor& descriptor) { return m_trace.pool.intern(descriptor); }
    std::uint32_t nameId(const std::string& name);
    EventId nextEvent() const { return static_cast<EventId>(m_trace.events.size()); }
    Result<> add(Event event, std::uint64_t line);
    void setParent(EventId child, EventId parent);

    /// Counts the line, and reports the first hundred.
    void broken(Error error, std::uint64_t line);
    void note(Severity severity, Text message, std::uint64_t line = 0);
    /// Fails with the first broken line's error if nothing else came of the file.
    Result<> endFile(const std::optional<Error>& damage = {});
    /// After the last file.
    void finish();

private:
    Trace& m_trace;
    Records m_records;
    std::map<std::int64_t, LoggedCalls> m_logged;
    std::uint64_t m_recordCount = 0;
    std::uint64_t m_firstEvent = 0;
    std::size_t m_firstProblem = 0;
    std::uint64_t m_broken = 0;
    std::unordered_map<std::string, std::uint32_t> m_names{{"", 0}};
    std::map<const CacheType*, CacheId> m_sharedCaches{{&plainCache(), 0}};
    std::vector<artifacts::OpPackage> m_packages;
    std::vector<artifacts::ArtifactPtr> m_tritonPacks;
    std::map<std::type_index, std::shared_ptr<void>> m_kept;
};

} // namespace ks::caches
