#include "core/caches/explain/entries.h"

#include "core/descriptor/descriptor_json.h"
#include "core/present/units.h"

#include <nlohmann/json.hpp>

namespace ks::caches {

present::Table entryTable(const std::shared_ptr<const Trace>& trace, std::vector<EventId> events)
{
    const std::size_t count = events.size();
    return descriptor::entryTable(
        count, [trace, events = std::make_shared<const std::vector<EventId>>(std::move(events))](std::size_t row) {
            return trace->entryAt((*events)[row]);
        });
}

Result<EntriesResult> listEntries(const EntriesRequest& request, const Task& task)
{
    KS_TRY(trace, loadTrace({.traces = request.paths, .as = request.as}, task));
    if (trace->events.empty() && trace->records->jitPacks.empty() && !trace->records->processes.empty()) {
        return badInput(whyNoDescriptors(*trace), {request.paths.front()});
    }
    return EntriesResult{trace, trace->described()};
}

present::CommandLine commandLine(const EntriesRequest& request)
{
    present::CommandLine line("entries");
    line.files(request.paths);
    if (request.as) {
        line.option("--as", std::string(request.as->name()));
    }
    return line;
}

text::JsonOut toJson(const EntriesResult& result, EventId event)
{
    return descriptor::toJson(result.trace->entryAt(event));
}

present::Report report(const EntriesResult& result)
{
    const present::Table table = entryTable(result.trace, result.events);
    return {.headline = Text::plural("%n descriptors", "%n descriptor", table.rows),
        .severity = hasErrors(result.trace->problems) ? Severity::Warning : Severity::None,
        .tables = {table},
        .problems = result.trace->problems};
}

} // namespace ks::caches
