#include "core/traces/trace_builder.h"

namespace ks {
namespace {

constexpr std::uint64_t mostReported = 100;

} // namespace

TraceBuilder::TraceBuilder(Trace& trace, bool asEntries)
    : m_trace(trace)
    , m_asEntries(asEntries)
{
}

void TraceBuilder::beginFile(const std::string& path)
{
    if (m_trace.files.empty() || m_trace.files.back() != path) {
        m_trace.files.push_back(path);
    }
    m_firstEvent = m_trace.events.size();
    m_firstProblem = m_trace.problems.size();
    m_broken = 0;
}

std::uint32_t TraceBuilder::nameId(const std::string& name)
{
    const auto [known, isNew] = m_names.try_emplace(name, m_trace.names.size());
    if (isNew) {
        m_trace.names.push_back(name);
    }
    return known->second;
}

Result<> TraceBuilder::add(Event event, std::uint64_t line)
{
    if (m_trace.events.size() == maxTraceEvents) {
        return fail(ErrorKind::Limit, Text::tr("a trace is limited to %1 requests", maxTraceEvents), placeAt(line));
    }
    event.file = static_cast<std::uint32_t>(m_trace.files.size() - 1);
    event.line = static_cast<std::uint32_t>(line);
    if (m_asEntries) {
        // A call that found no model, and compiled none, left nothing in the cache.
        if (event.kind == Event::Kind::Eviction || event.incomplete
            || (event.kind == Event::Kind::Request && !event.compiles)) {
            return {};
        }
        event.kind = Event::Kind::Entry;
        event.compiles = false;
    }
    m_trace.events.push_back(event);
    return {};
}

Result<> TraceBuilder::add(const Entry& entry)
{
    return add({.descriptor = intern(entry.descriptor), .name = nameId(entry.name)}, entry.source.line);
}

void TraceBuilder::setCache(RuleSet rules, std::optional<std::uint64_t> capacity)
{
    if (!m_asEntries && !m_trace.rules) {
        m_trace.rules = rules;
        m_trace.capacity = capacity;
    }
}

void TraceBuilder::broken(Error error, std::uint64_t line)
{
    ++m_trace.brokenLines;
    if (++m_broken <= mostReported) {
        m_trace.problems.push_back(
            {Severity::Error, std::move(error.message), {m_trace.files.back(), {}, line, error.place.column}});
    }
}

void TraceBuilder::note(Severity severity, Text message, std::uint64_t line)
{
    if (m_trace.problems.size() - m_firstProblem < 2 * mostReported) {
        m_trace.problems.push_back({severity, std::move(message), placeAt(line)});
    }
}

Result<> TraceBuilder::endFile(const std::optional<Error>& damage)
{
    if (damage) {
        m_trace.problems.push_back(asProblem(*damage));
    }
    const auto first = std::ranges::find(m_trace.problems.begin() + static_cast<std::ptrdiff_t>(m_firstProblem),
        m_trace.problems.end(), Severity::Error, &Problem::severity);
    if (eventCount() == 0 && first != m_trace.problems.end()) {
        return badInput(first->message, first->place);
    }
    if (m_broken > mostReported) {
        m_trace.problems.push_back(
            {Severity::Error, Text::tr("%1 more lines cannot be read", m_broken - mostReported), placeAt(0)});
    }
    return {};
}

} // namespace ks
