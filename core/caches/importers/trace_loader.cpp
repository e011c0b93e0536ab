#include "core/caches/importers/trace_loader.h"

#include "core/caches/importers/given_entries.h"
#include "core/caches/importers/trace_reader.h"

namespace ks::caches {

Result<std::shared_ptr<const Trace>> loadTrace(const TraceSources& sources, const Task& task)
{
    Trace held;
    TraceBuilder entryBuilder(held);
    KS_CHECK(readTrace(sources.entries, sources.as, entryBuilder, task));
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
