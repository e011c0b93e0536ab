#include "core/caches/importers/trace_builder.h"
#include "core/caches/recorded/complete_records.h"

namespace ks::caches {
namespace {

constexpr std::uint64_t mostReported = 100;

class Mean {
public:
    void add(double value)
    {
        m_sum += value;
        ++m_count;
    }

    std::optional<double> value() const { return m_count > 0 ? std::optional(m_sum / m_count) : std::nullopt; }

private:
    double m_sum = 0;
    double m_count = 0;
};

/// A request that hit has no compile time of its own, but a what-if may turn it into a miss.
void estimateMissTimes(Trace& trace)
{
    std::vector<Mean> byDescriptor(trace.pool.size());
    std::vector<Mean> byOperator(trace.pool.opCount());
    Mean overall;
    for (const Event& event : trace.events) {
        if (event.isRecordedMiss() && event.missMs > 0) {
            byDescriptor[event.descriptor].add(event.missMs);
            byOperator[trace.pool.layoutOf(event.descriptor).op].add(event.missMs);
            overall.add(event.missMs);
        }
    }
    for (Event& event : trace.events) {
        // The time of what a partition creates is in the partition's own.
        if (event.recorded == Event::Recorded::Hit && event.parent == 0 && !trace.caches[event.cache].type->timesHits) {
            const auto ofOperator = byOperator[trace.pool.layoutOf(event.descriptor).op].value();
            event.missMs = static_cast<float>(
                byDescriptor[event.descriptor].value().value_or(ofOperator.value_or(overall.value().value_or(0))));
        }
    }
}

} // namespace

void TraceBuilder::beginFile(const std::string& path)
{
    if (m_trace.files.empty() || m_trace.files.back() != path) {
        m_trace.files.emplace_back(path);
    }
    m_firstEvent = totalCount();
    m_firstProblem = m_trace.problems.size();
    m_broken = 0;
}

std::uint32_t TraceBuilder::addProcess(Process process)
{
    m_trace.processes.push_back(std::move(process));
    return static_cast<std::uint32_t>(m_trace.processes.size() - 1);
}

CacheId TraceBuilder::addCache(Cache cache)
{
    m_trace.caches.push_back(std::move(cache));
    return static_cast<CacheId>(m_trace.caches.size() - 1);
}

CacheId TraceBuilder::sharedCache(const CacheType& type)
{
    if (!m_sharedCaches.contains(&type)) {
        m_sharedCaches[&type] = addCache({.type = &type});
    }
    return m_sharedCaches[&type];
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
        return fail(ErrorKind::Limit, Text::tr("a trace is limited to %1 requests", maxTraceEvents), locationAt(line));
    }
    event.file = static_cast<std::uint32_t>(m_trace.files.size() - 1);
    event.line = static_cast<std::uint32_t>(line);
    m_trace.events.push_back(event);
    return {};
}

void TraceBuilder::setParent(EventId child, EventId parent)
{
    m_trace.events[child].parent = static_cast<std::int32_t>(std::int64_t{parent} - child);
}

void TraceBuilder::broken(Error error, std::uint64_t line)
{
    ++m_trace.brokenLines;
    if (++m_broken <= mostReported) {
        m_trace.problems.push_back({Severity::Error, std::move(error.message),
            {.path = m_trace.files.back(), .line = line, .column = error.location.column}});
    }
}

void TraceBuilder::note(Severity severity, Text message, std::uint64_t line)
{
    if (m_trace.problems.size() - m_firstProblem < 2 * mostReported) {
        m_trace.problems.push_back({severity, std::move(message), locationAt(line)});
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
        return badInput(first->message, first->location);
    }
    if (m_broken > mostReported) {
        m_trace.problems.push_back(
            {Severity::Error, Text::tr("%1 more lines cannot be read", m_broken - mostReported), locationAt(0)});
    }
    return {};
}

void TraceBuilder::finish()
{
    if (m_trace.hasTimes) {
        estimateMissTimes(m_trace);
    }
    for (auto& [pid, logged] : m_logged) {
        if (auto process = logged.finish()) {
            m_records.processes.push_back(std::move(*process));
        }
    }
    m_trace.records = std::make_shared<const Records>(completed(std::move(m_records), m_trace));
}

} // namespace ks::caches
