#include "core/artifacts/diff/diff_item.h"

#include "core/descriptor/shorthand.h"

namespace ks::artifacts {

void flatten(const text::OutlineNode& node, const std::string& key, DiffItem::Fields& fields)
{
    if (node.children.empty()) {
        fields[key] = node.value;
    }
    for (const text::OutlineNode& child : node.children) {
        flatten(child, key + (key.empty() || child.name.starts_with('[') ? "" : ".") + child.name, fields);
    }
}

void setDescriptor(DiffItem& item, const descriptor::Descriptor& descriptor)
{
    item.fields["descriptor"] = descriptor::shorthand(descriptor);
    item.descriptor = descriptor;
}

} // namespace ks::artifacts
