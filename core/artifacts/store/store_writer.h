#pragma once

#include "core/artifacts/store/store.h"
#include "core/os/output_file.h"

namespace ks::artifacts {

/// An item to be written, whose payload still lies in some other file.
struct DraftItem {
    std::string name;
    std::string vendor;
    std::uint16_t type = 0;
    os::FileSlice payload;

    bool operator==(const DraftItem&) const = default;
};

/// A store being built or edited. Nothing is read or written until it is saved.
struct StoreDraft {
    StoreKind kind = StoreKind::Libraries;
    std::vector<DraftItem> items;
    /// The store or the model that is being edited, if any.
    Path original;
    /// The original is a model, and what is saved is that model with these libraries.
    bool intoModel = false;

    bool operator==(const StoreDraft&) const = default;
};

StoreDraft draftOf(const Store& store);
/// An item that holds a whole file, named like it.
Result<DraftItem> draftItem(const Path& file);
/// Reads `[{"file", "name", "vendor", "type"}]`. Files are relative to the manifest.
Result<StoreDraft> readManifest(const Path& manifest, StoreKind kind);

/// Puts a library after the last one whose type is not greater, as upstream groups them.
void addItem(StoreDraft& draft, DraftItem item);

/// The store's size. Fails if upstream would refuse it, or if the output is a file that the draft reads from.
Result<std::uint64_t> checkDraft(const StoreDraft& draft, const Path& output);
/// The bytes that upstream's writer would make of a draft that has been checked.
Result<> writeItems(const StoreDraft& draft, const os::Write& write, const Task& task);
/// As a file of its own.
Result<> saveStore(const StoreDraft& draft, const Path& output, const Task& task);

} // namespace ks::artifacts
