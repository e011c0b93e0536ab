#pragma once

#include "core/launch/draft.h"
#include "core/profile/device_session.h"

namespace ks {

/// Builds the source and drafts a launch of `kernel`, or of its only kernel. The paths of `origin` start at `folder`.
Result<std::string> draftFromSource(DeviceSession& session, const Path& folder, const DraftOrigin& origin,
    std::string kernel, const Overrides& overrides);

} // namespace ks
