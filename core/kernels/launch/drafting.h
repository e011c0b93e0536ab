#pragma once

#include "core/kernels/device/device_session.h"
#include "core/kernels/launch/draft.h"

namespace ks::kernels {

/// Builds the source and drafts a launch of `kernel`, or of its only kernel. The paths of `origin` start at `folder`.
Result<std::string> draftFromSource(DeviceSession& session, const Path& folder, const DraftOrigin& origin,
    std::string kernel, const Overrides& overrides);

} // namespace ks::kernels
