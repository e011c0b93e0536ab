#include "core/artifacts/artifact_json.h"

#include <nlohmann/json.hpp>

namespace ks::artifacts {

text::JsonOut toJson(const Artifact& artifact)
{
    text::JsonOut json = text::JsonOut::object();
    // Growing would copy every value, since the keys are const.
    json.get_ref<text::JsonOut::object_t&>().reserve(32);
    json["path"] = artifact.path().utf8();
    json["kind"] = artifact.format->name();
    json["damaged"] = artifact.damaged();
    artifact.content->addJson(json);
    return json;
}

} // namespace ks::artifacts
