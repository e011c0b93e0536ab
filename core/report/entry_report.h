#pragma once

#include "core/cache/trace.h"
#include "core/report/report.h"

namespace ks {

Table entryTable(std::vector<Entry> entries);
Table entryTable(const std::shared_ptr<const Trace>& trace, std::vector<EventId> events);
/// Every request and entry of a trace.
Report entryReport(const std::shared_ptr<const Trace>& trace);

/// "run.log:17".
std::string sourceText(const Place& source);
/// The file to open for a descriptor's source, if it has one.
std::optional<Place> fileOf(Place source);

} // namespace ks
