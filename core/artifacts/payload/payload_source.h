#pragma once

#include "core/artifacts/artifact.h"

namespace ks::artifacts {

/// Those that the names mean, in file order; all of them without a name. A name that means none is an error.
Result<std::vector<PayloadRef>> selectPayloads(const Artifact& artifact, const std::vector<std::string>& names);

/// What a store or a model stands for when no payload of it is named.
enum class WithoutName : std::uint8_t { OnlyPayload, WholeFile };

/// The one payload that a user means by a file and perhaps a name. A file that is no artifact is its own payload.
Result<PayloadRef> findPayload(
    const Path& path, const std::optional<std::string>& name, WithoutName withoutName, const Task& task);

/// The payload that starts at an offset of a file, as a workspace names it.
Result<PayloadRef> payloadAt(const Path& path, const std::string& name, std::uint64_t offset, const Task& task);

} // namespace ks::artifacts
