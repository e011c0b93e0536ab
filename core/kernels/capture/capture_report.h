#pragma once

#include "core/kernels/capture/capture.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::kernels {

constexpr const char* capturedKernelTableName = "kernels";

/// Its first table ranks the kernels. If the driver has refused launches, the second lists them.
present::Report report(const std::shared_ptr<const Capture>& capture);
/// For a terminal, and for a page that keeps its timeline while a range is chosen.
present::Report reportWithoutTimeline(const std::shared_ptr<const Capture>& capture);
text::JsonOut toJson(const Capture& capture);

// What a row of a table and a span of the timeline share.
present::Facts buildFacts(const Capture& capture, const CapturedBuild& build);
void linkSource(const Capture& capture, const CapturedBuild& build, present::RowLinks& links);
void linkKind(const Capture& capture, const LaunchKind& kind, present::RowLinks& links);

/// Whether it was recorded for a framework's log, and has built and launched nothing through OpenCL.
bool hasOnlyLogs(const Capture& capture);

/// Of the frameworks that were recorded, those that have logged anything.
Frameworks loggedFrameworksOf(const Capture& capture);

} // namespace ks::kernels
