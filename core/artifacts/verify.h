#pragma once

#include "core/artifacts/inspect.h"

namespace ks::artifacts {

struct VerifyRequest {
    /// A file, or a folder to search.
    Path path;
    const ArtifactFormat* as = nullptr;
    /// Each pack that this framework would refuse is an error.
    std::optional<Loader> loader;
};

/// An inspection that checks every digest, so it has the same report and JSON.
Result<InspectResult> verify(const VerifyRequest& request, const Task& task);
present::CommandLine commandLine(const VerifyRequest& request);

} // namespace ks::artifacts
