#include "core/caches/explain/entry_report.h"

#include "core/present/units.h"

namespace ks::caches {

present::Table entryTable(const std::shared_ptr<const Trace>& trace, std::vector<EventId> events)
{
    const std::size_t count = events.size();
    return descriptor::entryTable(
        count, [trace, events = std::make_shared<const std::vector<EventId>>(std::move(events))](std::size_t row) {
            return trace->entryAt((*events)[row]);
        });
}

present::Report entryReport(const std::shared_ptr<const Trace>& trace)
{
    present::Table table = entryTable(trace, trace->described());
    return {byCount(table.rows, Text::tr("1 descriptor"), Text::tr("%1 descriptors", present::countText(table.rows))),
        hasErrors(trace->problems) ? Severity::Warning : Severity::None, {}, {table}, trace->problems};
}

} // namespace ks::caches
