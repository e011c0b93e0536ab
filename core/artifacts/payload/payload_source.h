#pragma once

#include "core/artifacts/payload/payload.h"

namespace ks::artifacts {

/// The one payload that a user means by a file and perhaps a name. A file that is no artifact is its own payload,
/// and so is a store or model without a name when `orWhole` is set.
Result<PayloadRef> findPayload(
    const Path& path, const std::optional<std::string>& name, bool orWhole, const Task& task);

/// The payload that starts at an offset of a file, as a workspace names it.
Result<PayloadRef> payloadAt(const Path& path, const std::string& name, std::uint64_t offset, const Task& task);

} // namespace ks::artifacts
