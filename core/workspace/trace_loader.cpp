#include "core/workspace/trace_loader.h"

#include "core/workspace/given_entries.h"
#include "core/workspace/trace_reader.h"

namespace ks {

Result<std::shared_ptr<const Trace>> loadTrace(const TraceSources& sources, const Task& task)
{
    Trace held;
    TraceReader entryReader(held, sources.as);
    KS_CHECK(entryReader.readAll(sources.entries, task));
    Trace trace;
    KS_CHECK(TraceReader(trace, sources.as).readAll(sources.traces, task));
    return std::make_shared<const Trace>(
        sources.entries.empty() ? std::move(trace) : withGivenEntries(std::move(trace), held, entryReader.packages()));
}

Result<std::pair<std::string, std::uint64_t>> linesAround(const Place& place, const Task& task)
{
    constexpr std::uint64_t reach = 100;
    const std::uint64_t first = place.line - std::min(place.line - 1, reach);
    KS_TRY(stream, TextStream::open(place.path));
    std::string text;
    for (std::uint64_t read = 0; read < place.line + reach;) {
        KS_TRY(lines, stream.nextLines(task));
        read = lines.empty() ? UINT64_MAX : lines.back().number;
        for (const TextStream::Line& line : lines) {
            if (line.number >= first && line.number <= place.line + reach) {
                text.append(std::to_string(line.number)).append("  ").append(line.text.substr(0, 4000)).append("\n");
            }
        }
    }
    return std::pair(text, place.line - first + 1);
}

} // namespace ks
