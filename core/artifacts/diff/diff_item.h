#pragma once

#include "core/descriptor/descriptor.h"
#include "core/text/json.h"

namespace ks::artifacts {

/// In the order in which changes are listed: what a model was built for leads.
enum class DiffItemKind : std::uint8_t { Target, File, Pack, Library, Kernel, Operator, Partition };

/// Starts the field for an operator's attribute.
constexpr std::string_view attributeFieldPrefix = "attribute ";

/// One thing that two artifacts can both have, with its comparable fields as text.
struct DiffItem {
    using Fields = std::map<std::string, std::string>;

    DiffItemKind kind = DiffItemKind::Pack;
    /// The nested model that holds the item.
    std::string within;
    std::string vendor;
    std::string name;
    Fields fields;
    std::optional<descriptor::Descriptor> descriptor;
    /// What it is paired by, if not by its name.
    std::string key;
    /// A kernel that an operator uses. The operator's fields show its change too.
    bool ofOperator = false;
};

/// Adds each leaf of a JSON document as a field, named by its path below `key`.
void flatten(const text::OutlineNode& node, const std::string& key, DiffItem::Fields& fields);

/// Sets the field "descriptor" too.
void setDescriptor(DiffItem& item, const descriptor::Descriptor& descriptor);

} // namespace ks::artifacts
