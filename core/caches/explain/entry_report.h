#pragma once

#include "core/caches/replay/trace.h"
#include "core/descriptor/entry_table.h"
#include "core/present/report.h"

namespace ks::caches {

present::Table entryTable(const std::shared_ptr<const Trace>& trace, std::vector<EventId> events);
/// Every request and entry of a trace.
present::Report entryReport(const std::shared_ptr<const Trace>& trace);

} // namespace ks::caches
