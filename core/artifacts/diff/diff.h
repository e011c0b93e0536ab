#pragma once

#include "core/artifacts/inventory.h"

namespace ks::artifacts {

/// In the order in which changes are listed: what a model was built for leads.
enum class DiffItemKind : std::uint8_t { Target, File, Pack, Library, Kernel, Operator, Partition };
enum class ChangeKind : std::uint8_t { Added, Removed, Changed };

/// The value of a field that stands for a whole item, on the side that has the item.
constexpr std::string_view presentItem = "present";

struct FieldChange {
    /// As JSON names it.
    std::string field;
    std::optional<std::string> before;
    std::optional<std::string> after;
    /// The field as it is shown.
    Text label;
};

struct Change {
    ChangeKind change = ChangeKind::Changed;
    DiffItemKind kind = DiffItemKind::Pack;
    std::string name;
    std::string vendor;
    /// The nested model that holds the item.
    std::string within;
    std::vector<FieldChange> fields;
    /// An operator's or pack's two descriptors, where they differ.
    std::optional<std::pair<descriptor::Descriptor, descriptor::Descriptor>> descriptors;
};

struct Diff {
    std::vector<Change> changes;
    Problems problems;
    /// Nothing has changed that can be compared, but these other files of two folders differ.
    std::vector<std::string> uncompared;
};

/// What `after` adds, removes or changes. Both are folders, or both are files of one kind.
/// It fails where it could only say "no differences" for want of anything to compare.
Result<Diff> diffPaths(const Path& before, const Path& after, std::optional<ArtifactKind> as, const Task& task);

} // namespace ks::artifacts
