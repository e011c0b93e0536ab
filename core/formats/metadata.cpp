#include "core/formats/metadata.h"

#include <nlohmann/json.hpp>

namespace ks {
namespace {

void addModel(const om::Model& model, std::vector<OutlineNode>& nodes)
{
    for (const auto& definition : model.definitions) {
        OutlineNode& node = nodes.emplace_back(OutlineNode{std::string(definition->name)});
        for (const om::Attribute& attribute : definition->attributes) {
            node.children.push_back({std::string(attribute.name), om::attributeText(attribute.value)});
        }
    }
    for (const om::Model& nested : model.nested) {
        OutlineNode node{nested.name};
        addModel(nested, node.children);
        nodes.push_back(std::move(node));
    }
}

} // namespace

std::vector<OutlineNode> metadataOf(const Artifact& artifact)
{
    std::vector<OutlineNode> nodes;
    if (const auto* model = artifact.as<om::Model>()) {
        addModel(*model, nodes);
    } else if (artifact.as<Pack>()) {
        // The reader has already reported a file that does not parse.
        for (const Path& path : {artifact.path(), Path(artifact.path()).replace_extension(".info")}) {
            if (const auto json = readJsonFile(path)) {
                nodes.push_back(outlineOf(*json, path.filename().native()));
            }
        }
    }
    return nodes;
}

} // namespace ks
