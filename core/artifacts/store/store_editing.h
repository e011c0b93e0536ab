#pragma once

#include "core/artifacts/artifact_reader.h"
#include "core/artifacts/store/store_writer.h"

#include <set>

namespace ks::artifacts {

/// A draft of a store, or of a model's libraries. A damaged file is refused, since its copy would silently lack what
/// could not be read.
Result<StoreDraft> editableDraft(const Artifact& artifact);

/// The one item that a name, "vendor/name" or "#index" means.
Result<std::size_t> findOneItem(const StoreDraft& draft, std::string_view name);

/// What an added file is stored as.
struct ItemProperties {
    /// Without one, the file's.
    std::optional<std::string> name;
    std::string vendor;
    std::uint16_t type = 0;
};

/// If one of the files cannot be opened, none is added.
Result<> addFiles(StoreDraft& draft, const std::vector<Path>& files, const ItemProperties& properties);
Result<> replacePayload(StoreDraft& draft, std::size_t index, const Path& file);
/// An item whose type changes moves to the others of its new type.
void replaceItem(StoreDraft& draft, std::size_t index, DraftItem item);
void removeItems(StoreDraft& draft, const std::set<std::size_t>& indices);

} // namespace ks::artifacts
