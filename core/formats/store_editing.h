#pragma once

#include "core/formats/artifact_reader.h"
#include "core/formats/store/store_writer.h"

namespace ks {

/// A draft of a sound store. A damaged one is refused, since its copy would silently lack what could not be read.
Result<StoreDraft> editableDraft(const Artifact& artifact);

/// The one item that a name, "vendor/name" or "#index" means.
Result<std::size_t> findOneItem(const StoreDraft& draft, std::string_view name);

} // namespace ks
