#pragma once

#include "core/artifacts/diff/diff.h"

namespace ks::artifacts {

/// Starts the field for an operator's attribute.
constexpr std::string_view attributeFieldPrefix = "attribute ";

/// One thing that two artifacts can both have, with its comparable fields as text.
struct DiffItem {
    DiffItemKind kind = DiffItemKind::Pack;
    std::string within;
    std::string vendor;
    std::string name;
    std::map<std::string, std::string> fields;
    std::optional<descriptor::Descriptor> descriptor;
};

/// The items of a hashed artifact. A pack, JSON and binary together, is one item called `name`.
Result<std::vector<DiffItem>> diffItemsOf(const Artifact& artifact, const std::string& name, const Task& task);

} // namespace ks::artifacts
