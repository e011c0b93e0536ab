#pragma once

#include "core/artifacts/artifact.h"
#include "core/artifacts/om/model_diff.h"
#include "core/present/command_line.h"

namespace ks::artifacts {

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
    /// Of an operator, or of the operator that a pack was built for.
    std::string opType;
    /// A kernel whose operator has a change that shows this one.
    bool ofOperator = false;
};

/// Both are folders, or both are files of one format.
struct DiffRequest {
    Path before;
    Path after;
    const ArtifactFormat* as = nullptr;
};

struct DiffResult {
    std::vector<Change> changes;
    Problems problems;
    /// Nothing has changed that can be compared, but these other files of two folders differ.
    std::vector<std::string> uncompared;
    /// Only of two models.
    std::optional<ModelComparison> models;
};

/// What `after` adds, removes or changes.
/// It fails where it could only say "no differences" for want of anything to compare.
Result<DiffResult> diff(const DiffRequest& request, const Task& task);
present::Report report(const std::shared_ptr<const DiffResult>& result);
text::JsonOut toJson(const DiffResult& result);
present::CommandLine commandLine(const DiffRequest& request);

} // namespace ks::artifacts
