#pragma once

#include "core/kernels/capture/capture.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::kernels {

/// Its first table ranks the kernels, and its plot is the timeline.
present::Report report(const std::shared_ptr<const Capture>& capture);
/// For a page that draws `timelineOf` in a view of its own.
present::Report reportWithoutTimeline(const std::shared_ptr<const Capture>& capture);
text::JsonOut toJson(const Capture& capture);

/// Builds, and the costliest kernels, each in a lane. Launches too close to tell apart are drawn as one.
present::Plot timelineOf(const Capture& capture);

} // namespace ks::kernels
