#pragma once

#include "core/cache/trace.h"
#include "core/platform/text_stream.h"

namespace ks {

/// What an importer writes into.
class TraceBuilder {
public:
    /// With `asEntries`, the file's requests count as entries that the cache is given.
    TraceBuilder(Trace& trace, bool asEntries);

    Trace& trace() { return m_trace; }
    void beginFile(const std::string& path);
    /// In the current file.
    std::uint64_t eventCount() const { return m_trace.events.size() - m_firstEvent; }
    Place placeAt(std::uint64_t line) const { return {.path = m_trace.files.back(), .line = line}; }

    DescriptorId intern(const Descriptor& descriptor) { return m_trace.pool.intern(descriptor); }
    std::uint32_t nameId(const std::string& name);
    Result<> add(Event event, std::uint64_t line);
    Result<> add(const Entry& entry);

    /// The source's own cache. The first source of requests to name one decides.
    void setCache(RuleSet rules, std::optional<std::uint64_t> capacity);
    /// Counts the line, and reports the first hundred.
    void broken(Error error, std::uint64_t line);
    void note(Severity severity, Text message, std::uint64_t line = 0);
    /// Fails with the first broken line's error if nothing else came of the file.
    Result<> endFile(const std::optional<Error>& damage = {});

private:
    Trace& m_trace;
    bool m_asEntries;
    std::size_t m_firstEvent = 0;
    std::size_t m_firstProblem = 0;
    std::uint64_t m_broken = 0;
    std::unordered_map<std::string, std::uint32_t> m_names{{"", 0}};
};

} // namespace ks
