#include "core/artifacts/metadata.h"

#include <nlohmann/json.hpp>

namespace ks::artifacts {
namespace {

void addModel(const om::Model& model, std::vector<text::OutlineNode>& nodes)
{
    for (const auto& definition : model.definitions) {
        text::OutlineNode& node = nodes.emplace_back(text::OutlineNode{std::string(definition->name)});
        for (const om::Attribute& attribute : definition->attributes) {
            node.children.push_back({std::string(attribute.name), om::attributeText(attribute.value)});
        }
    }
    for (const om::Model& nested : model.nested) {
        text::OutlineNode node{nested.name};
        addModel(nested, node.children);
        nodes.push_back(std::move(node));
    }
}

} // namespace

std::vector<text::OutlineNode> metadataOf(const Artifact& artifact)
{
    std::vector<text::OutlineNode> nodes;
    if (const auto* model = artifact.as<om::Model>()) {
        addModel(*model, nodes);
    } else if (artifact.as<Pack>()) {
        // The reader has already reported a file that does not parse.
        for (const Path& path : {artifact.path(), artifact.path().withExtension(".info")}) {
            if (const auto json = text::readJsonFile(path)) {
                nodes.push_back(text::outlineOf(*json, path.fileName().utf8()));
            }
        }
    }
    return nodes;
}

} // namespace ks::artifacts
