#include "core/caches/importers/onednn/onednn_log.h"

#include "core/base/strings.h"
#include "core/caches/importers/onednn/onednn_descriptor.h"
#include "core/caches/importers/onednn_importer.h"
#include "core/present/report.h"

#include <set>
#include <utility>

namespace ks::caches {
namespace {

using profiles::OneDnnLine;
using profiles::parseOneDnnLine;
using profiles::ProcessTag;
using profiles::processTagIn;
using LineKind = OneDnnLine::Kind;

/// How many of the latest primitives are remembered for a partition to adopt. None creates as many.
constexpr std::size_t mostCreated = 1024;

Event::Recorded outcomeOf(std::string_view state)
{
    if (state == "cache_hit" || state == "compiled_partition_cache_hit") {
        return Event::Recorded::Hit;
    }
    if (state == "kernel_cache_hit") {
        return Event::Recorded::ReusedKernel;
    }
    if (state == "nested_primitive_cache_hit") {
        return Event::Recorded::ReusedNested;
    }
    const bool isStored = state == "persistent_cache_hit" || state == "from_cache_blob";
    return isStored ? Event::Recorded::ReusedPersistent : Event::Recorded::Compiled;
}

/// Ranks come again and again, and each starts with a miss. Line numbers and counters do not.
bool numbersAreRanks(std::string_view head)
{
    std::set<std::int64_t> ranks;
    std::size_t requests = 0;
    for (const std::string_view text : split(head.substr(0, os::mebibyte), '\n')) {
        const auto line = parseOneDnnLine(text);
        if (line && line->kind == LineKind::Header) {
            return false;
        }
        const auto rank = line && line->isRequest() ? processTagIn(line->before).rank : std::nullopt;
        if (rank && ranks.insert(*rank).second && outcomeOf(line->state) == Event::Recorded::Hit) {
            return false;
        }
        if (rank) {
            ++requests;
        }
    }
    return 2 * ranks.size() <= requests;
}

} // namespace

void OneDnnLog::beginFile(std::string_view head)
{
    m_file = {.trustsRanks = numbersAreRanks(head)};
}

bool OneDnnLog::wants(LogLines lines) const
{
    return std::ranges::any_of(
        lines, [](const text::TextStream::Line& line) { return parseOneDnnLine(line.text).has_value(); });
}

Result<> OneDnnLog::take(LogLines lines)
{
    for (const text::TextStream::Line& line : lines) {
        KS_CHECK(takeLine(line));
    }
    return {};
}

Result<> OneDnnLog::takeLine(const text::TextStream::Line& line)
{
    auto message = parseOneDnnLine(line.text);
    if (!message) {
        return {};
    }
    for (ProcessTag tag = processTagIn(message->before); message; message = parseOneDnnLine(message->after)) {
        KS_CHECK(takeMessage(*message, tag, line.number));
        // Where a newline was lost, the next message's tag ends this one.
        if (const ProcessTag next = processTagIn(message->after.empty() ? "" : message->message); next.isCertain) {
            tag = next;
        }
    }
    return {};
}

Result<> OneDnnLog::takeMessage(const OneDnnLine& message, const ProcessTag& tag, std::uint64_t line)
{
    switch (message.kind) {
    case LineKind::Header: takeHeader(tag, line); break;
    case LineKind::Execution:
    case LineKind::PartitionExecution:
        writerOf(tag, line).created.clear();
        takeExecution(message);
        break;
    case LineKind::Dispatch:
    case LineKind::Error: m_file.sawOtherWork = true; break;
    case LineKind::Broken:
        m_builder.broken({.message = Text::tr("this create line does not end in a time: it is cut, mixed with other "
                                              "output, or wrapped by a terminal. Redirect the output to a file.")},
            line);
        break;
    case LineKind::Primitive:
    case LineKind::NestedPrimitive:
    case LineKind::UncachedPrimitive:
    case LineKind::Partition: return takeRequest(message, writerOf(tag, line), line);
    case LineKind::Other: break;
    }
    return {};
}

OneDnnLog::Writer& OneDnnLog::begin(const ProcessTag& tag, std::uint64_t line)
{
    m_latest = &m_writers[std::string(tag.text)];
    *m_latest = {.process = {tag.rank, tag.pid, m_builder.locationAt(line)}, .file = m_builder.trace().files.size()};
    return *m_latest;
}

OneDnnLog::Writer& OneDnnLog::writerOf(const ProcessTag& tag, std::uint64_t line)
{
    if (const auto known = m_writers.find(tag.text); known != m_writers.end()) {
        return known->second;
    }
    if (tag.isCertain || (tag.rank && m_file.trustsRanks)) {
        return begin(tag, line);
    }
    if (!m_latest) {
        return begin({}, line);
    }
    // If the lines after a header lack its tag, the number before the header counted lines and was no rank.
    if (m_latest->index == none) {
        m_latest->process.rank.reset();
    }
    return *m_latest;
}

void OneDnnLog::takeHeader(const ProcessTag& tag, std::uint64_t line)
{
    const auto earlier = m_writers.find(tag.text);
    if (earlier != m_writers.end() && earlier->second.index == none
        && earlier->second.file == m_builder.trace().files.size() && !std::exchange(m_file.warnedOfMixing, true)) {
        m_builder.trace().mixesProcesses = true;
        m_builder.note(Severity::Warning,
            Text::tr(
                "several processes wrote this log at once, and nothing tells their lines apart. The counts hold, "
                "but causes and fixes may be wrong. Tag the lines with mpirun --tag-output, mpiexec -prepend-rank, "
                "srun --label or torchrun --tee 3."),
            line);
    }
    begin(tag, line);
}

void OneDnnLog::takeExecution(const OneDnnLine& message)
{
    m_file.sawOtherWork = true;
    if (const DescriptorId* created = message.identity.empty() ? nullptr : m_memo.find(message.identity)) {
        std::vector<double>& times = m_builder.trace().executionMs;
        times.resize(std::max<std::size_t>(times.size(), *created + 1));
        times[*created] += message.milliseconds;
    }
}

std::optional<Error> OneDnnLog::whyNoRequest() const
{
    if (!m_file.sawOtherWork) {
        return std::nullopt;
    }
    return Error{.message = present::sentences(
                     {oneDnnPrimitiveCache().howToRecord, Text::tr("For where its time went, run hotspots on it.")}),
        .reason = std::string(onlyExecutionsReason)};
}

CacheId OneDnnLog::cacheOf(Writer& writer, const OneDnnLine& message)
{
    if (writer.index == none) {
        writer.index = m_builder.addProcess(writer.process);
    }
    std::optional<CacheId>& known = message.kind == LineKind::Partition ? writer.partitions : writer.primitives;
    if (known) {
        return *known;
    }
    Cache cache{.type = &oneDnnPrimitiveCache(), .process = writer.index};
    if (message.kind == LineKind::Partition) {
        cache.type = &oneDnnPartitionCache();
        // The ONEDNN_ spelling of this one has no effect.
        cache.variable = "DNNL_GRAPH_COMPILED_PARTITION_CACHE_CAPACITY";
    } else if (message.kind == LineKind::UncachedPrimitive) {
        cache.capacity = 0;
    } else {
        cache.variable =
            message.message.starts_with("dnnl") ? "DNNL_PRIMITIVE_CACHE_CAPACITY" : "ONEDNN_PRIMITIVE_CACHE_CAPACITY";
    }
    return known.emplace(m_builder.addCache(std::move(cache)));
}

DescriptorId OneDnnLog::descriptorOf(const OneDnnLine& message)
{
    if (message.kind == LineKind::Partition) {
        return m_builder.intern(partitionDescriptor(message.identity));
    }
    m_memo.trim(m_builder.trace().pool.size());
    if (const DescriptorId* known = m_memo.find(message.identity)) {
        return *known;
    }
    const auto describe =
        message.kind == LineKind::UncachedPrimitive ? uncachedPrimitiveDescriptor : primitiveDescriptor;
    return m_memo.add(message.identity, m_builder.intern(describe(message.identity)));
}

Result<> OneDnnLog::takeRequest(const OneDnnLine& message, Writer& writer, std::uint64_t line)
{
    if (const std::size_t file = m_builder.trace().files.size(); std::exchange(writer.file, file) != file) {
        m_builder.note(Severity::Warning,
            Text::tr("no oneDNN version line starts a process here, so this goes on from the file before"), line);
    }
    const Event event{.descriptor = descriptorOf(message),
        .cache = cacheOf(writer, message),
        .missMs = static_cast<float>(message.milliseconds),
        .kind = message.kind == LineKind::NestedPrimitive ? Event::Kind::Nested : Event::Kind::Request,
        .recorded = outcomeOf(message.state)};
    if (event.kind == Event::Kind::Nested) {
        writer.nested.emplace_back(event, line);
        return {};
    }
    m_file.sawRequest = true;
    m_builder.trace().hasTimes = true;
    const EventId request = m_builder.nextEvent();
    KS_CHECK(m_builder.add(event, line));
    if (message.kind == LineKind::Partition) {
        adoptPrimitives(writer, request);
        return {};
    }
    writer.created.push_back(request);
    if (writer.created.size() > mostCreated) {
        writer.created.pop_front();
    }
    for (const auto& [nested, nestedLine] : std::exchange(writer.nested, {})) {
        KS_CHECK(m_builder.add(nested, nestedLine));
        if (event.isRecordedMiss()) {
            m_builder.setParent(m_builder.nextEvent() - 1, request);
        }
    }
    return {};
}

/// A partition that misses creates the primitives just before its line, and its time includes theirs.
void OneDnnLog::adoptPrimitives(Writer& writer, EventId partition)
{
    std::vector<Event>& events = m_builder.trace().events;
    double left = events[partition].missMs;
    while (
        events[partition].isRecordedMiss() && !writer.created.empty() && events[writer.created.back()].missMs <= left) {
        left -= std::exchange(events[writer.created.back()].missMs, 0);
        m_builder.setParent(writer.created.back(), partition);
        writer.created.pop_back();
    }
    writer.created.clear();
}

} // namespace ks::caches
