#include "tests/support/profiles.h"
#include "core/base/strings.h"
#include "core/caches/explain/explain.h"
#include "core/documents/hotspots_job.h"
#include "tests/support/generators.h"
#include <map>
#include <nlohmann/json.hpp>
#include <sqlite3.h>

namespace ks::test {

make::CallRecipe aclnnCall(
    const std::string& type, const std::string& inputs, std::int64_t preparationUs, std::int64_t durationUs)
{
    return {"aclnn" + type, {{type, inputs, durationUs}}, preparationUs};
}

Path writeProfile(const Scratch& scratch, const make::ProfileRecipe& recipe, const Path& name)
{
    ok(make::saveProfile(scratch / name, recipe));
    return scratch / name;
}

Path writeDatabase(const Scratch& scratch, const make::ProfileRecipe& recipe, const Path& name)
{
    const Path path = scratch.write(name, "");
    sqlite3* database = nullptr;
    sqlite3_open(path.utf8().c_str(), &database);
    const std::string statements = "PRAGMA synchronous = OFF; BEGIN;" + make::profileTexts(recipe).sql + "COMMIT;";
    const int status = sqlite3_exec(database, statements.c_str(), nullptr, nullptr, nullptr);
    sqlite3_close(database);
    return status == SQLITE_OK ? path : throw std::runtime_error(sqlite3_errstr(status));
}

make::ProfileRecipe anyProfile()
{
    const auto anyKernel = [] {
        return make::KernelRecipe{*rc::gen::element<std::string>("Add", "MatMulV2", "Cast"),
            std::to_string(between(1, 3)) + ",64;64", between<std::int64_t>(1, 90),
            *rc::gen::element<std::string>("AI_CORE", "AI_VECTOR_CORE", "AI_CPU")};
    };
    make::ProfileRecipe recipe{.steps = std::vector<std::vector<make::CallRecipe>>(between<std::size_t>(1, 3))};
    for (std::vector<make::CallRecipe>& calls : recipe.steps) {
        calls.push_back(aclnnCall("Abs", "8"));
        for (int count = between(0, 6); count > 0; --count) {
            make::CallRecipe call{*rc::gen::element<std::string>("aclnnMul", "aclnnInplaceCopy", "aclop", "triton")};
            call.preparationUs =
                call.api == "aclop" ? *rc::gen::element(12, 999, 1000, 80'000) : *rc::gen::element(0, 0, 35);
            std::generate_n(std::back_inserter(call.kernels), between(0, 2), anyKernel);
            calls.push_back(std::move(call));
        }
    }
    return recipe;
}

text::Json explainJson(const Path& path)
{
    return text::Json::parse(toJson(ok(caches::explain({.traces = {path}}, Task()))).dump());
}

std::vector<text::Json> eachCallJson(const Path& path)
{
    std::vector<text::Json> lines;
    caches::forEachRequestJson(ok(caches::explain({.traces = {path}}, Task())),
        [&](const text::JsonOut& line) { lines.push_back(text::Json::parse(line.dump())); });
    return lines;
}

text::Json hotspotsJson(const Path& path, const Path& baseline)
{
    return text::Json::parse(
        toJson(*ok(documents::findHotspots({.paths = {path}, .baseline = baseline}, Task())).hotspots).dump());
}

std::string causesIn(const text::Json& answer)
{
    std::map<std::string, int> counts;
    for (const text::Json& cause : answer["causes"]) {
        counts[cause["cause"]] += cause["count"].get<int>();
    }
    return joined(counts, ", ", [](const auto& each) { return each.first + " " + std::to_string(each.second); });
}

} // namespace ks::test
