#include "core/caches/importers/trace_loader.h"

#include "core/caches/importers/given_entries.h"
#include "core/caches/importers/msprof_importer.h"
#include "core/caches/importers/trace_reader.h"
#include <algorithm>

namespace ks::caches {

Result<std::shared_ptr<const Trace>> loadTrace(const TraceSources& sources, const Task& task)
{
    Trace held;
    TraceBuilder entryBuilder(held);
    KS_CHECK(readTrace(sources.entries, sources.as, entryBuilder, task));
    if (held.events.empty() && held.records->jitPacks.empty()
        && (!held.records->processes.empty() || !held.records->compiles.empty())) {
        return badInput(whyNoDescriptors(held), {sources.entries.front()});
    }
    Trace trace;
    {
        // The builder holds the importers' memos, which should be freed before the events are copied.
        TraceBuilder builder(trace);
        KS_CHECK(readTrace(sources.traces, sources.as, builder, task));
    }
    if (!sources.entries.empty()) {
        trace = withGivenEntries(std::move(trace), held, entryBuilder.packages());
    }
    return std::make_shared<const Trace>(std::move(trace));
}

Text whyNoDescriptors(const Trace& trace)
{
    const Records& records = *trace.records;
    if (!records.profile.processes.empty()) {
        return kernelTableCache().howToRecord;
    }
    if (std::ranges::any_of(
            records.processes, [](const RecordedProcess& each) { return each.counts.aclnn.has_value(); })) {
        return Text::tr("a log of aclnn calls cannot be replayed, since it does not say which entry a hit used. "
                        "Without options, explain gives its recorded outcomes.");
    }
    if (!records.compiles.empty()) {
        return Text::tr("torch.compile and Triton record only their compiles, so there is nothing to replay. Without "
                        "options, explain gives their causes and fixes.");
    }
    return Text::tr("holds no descriptors to replay. Logs, profiles, models, op packages and packs with a "
                    ".info file have them.");
}

Result<std::pair<std::string, std::uint64_t>> linesAround(const SourceLocation& location, const Task& task)
{
    constexpr std::uint64_t reach = 100;
    const std::uint64_t first = location.line - std::min(location.line - 1, reach);
    KS_TRY(stream, text::TextStream::open(location.path));
    std::string text;
    for (std::uint64_t read = 0; read < location.line + reach;) {
        KS_TRY(lines, stream.nextLines(task));
        read = lines.empty() ? UINT64_MAX : lines.back().number;
        for (const text::TextStream::Line& line : lines) {
            if (line.number >= first && line.number <= location.line + reach) {
                text.append(std::to_string(line.number)).append("  ").append(line.text.substr(0, 4000)).append("\n");
            }
        }
    }
    return std::pair(text, location.line - first + 1);
}

} // namespace ks::caches
