#pragma once

#include "core/artifacts/artifact_reader.h"
#include "core/artifacts/store/store_writer.h"

namespace ks::artifacts {

/// A draft of a sound store. A damaged one is refused, since its copy would silently lack what could not be read.
Result<StoreDraft> editableDraft(const Artifact& artifact);

/// The one item that a name, "vendor/name" or "#index" means.
Result<std::size_t> findOneItem(const StoreDraft& draft, std::string_view name);

} // namespace ks::artifacts
