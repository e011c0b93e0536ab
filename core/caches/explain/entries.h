#pragma once

#include "core/caches/importers/trace_loader.h"
#include "core/descriptor/entry_table.h"
#include "core/present/command_line.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::caches {

struct EntriesRequest {
    /// Any artifacts or traces. "-" is standard input.
    std::vector<Path> paths;
    /// Reads the files as this format, whatever they look like.
    const artifacts::ArtifactFormat* as = nullptr;
};

struct EntriesResult {
    std::shared_ptr<const Trace> trace;
    /// Its requests and entries, in order.
    std::vector<EventId> events;
};

/// Lists the descriptors that the files hold.
Result<EntriesResult> listEntries(const EntriesRequest& request, const Task& task);
present::CommandLine commandLine(const EntriesRequest& request);
present::Report report(const EntriesResult& result);
/// The JSON answer has one line for each of the result's events.
text::JsonOut toJson(const EntriesResult& result, EventId event);

present::Table entryTable(const std::shared_ptr<const Trace>& trace, std::vector<EventId> events);

} // namespace ks::caches
