#pragma once

#include "core/report/report.h"
#include "core/traces/descriptor_file.h"

namespace ks {

Table entryTable(std::vector<Entry> entries);
Report entryReport(EntryList list);

} // namespace ks
