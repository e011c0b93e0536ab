#include "core/artifacts/graph_cache.h"

#include "core/text/json_field.h"

#include <nlohmann/json.hpp>

namespace ks::artifacts {

Result<std::vector<CachedGraph>> readGraphIndex(const Path& path, Problems& problems)
{
    KS_TRY(json, text::readJsonFile(path));
    const text::JsonField list = text::JsonField(json)["cache_file_list"];
    if (!list) {
        return inFile(Result<std::vector<CachedGraph>>(list.expected(Text::tr("a list"))), path);
    }
    return inFile(list.listOf([&](const text::JsonField& field) -> Result<CachedGraph> {
        KS_TRY(key, field["graph_key"].string());
        KS_TRY(model, field["cache_file_name"].string());
        KS_TRY(variables, field["var_desc_file_name"].stringOr(""));
        const auto resolved = [&](const std::string& name) {
            return name.empty() || name.find('/') != std::string::npos ? path.onSameMachine(name)
                                                                       : path.parent() / name;
        };
        CachedGraph graph{
            .index = path, .key = key, .model = resolved(model), .variables = resolved(variables), .complete = true};
        for (const Path& file : {graph.model, graph.variables}) {
            if (!file.empty() && !os::stampOf(file)) {
                graph.complete = false;
                problems.push_back({Severity::Warning,
                    Text::tr("%1 is gone, so GE compiles the graph %2 again", file.fileName(), key), {path}});
            }
        }
        return graph;
    }),
        path);
}

} // namespace ks::artifacts
