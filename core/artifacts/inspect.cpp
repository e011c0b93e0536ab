#include "core/artifacts/inspect.h"

#include "core/artifacts/artifact_json.h"
#include "core/artifacts/artifact_report.h"
#include "core/artifacts/pack/group_report.h"
#include "core/artifacts/package/package_report.h"
#include "core/base/strings.h"
#include "core/os/parallel.h"
#include "core/present/problem_json.h"

#include <nlohmann/json.hpp>

namespace ks::artifacts {
namespace {

/// In batches on all cores, since with many packs this takes as long as hashing them.
void writeArtifacts(std::span<const InspectResult> results, const std::function<void(std::string_view)>& write)
{
    std::vector<const Artifact*> readable;
    for (const InspectResult& result : results) {
        for (const ArtifactPtr& artifact : result.inventory->artifacts) {
            if (artifact->format) {
                readable.push_back(artifact.get());
            }
        }
    }
    constexpr std::size_t batchSize = 2048;
    for (std::size_t start = 0; start < readable.size(); start += batchSize) {
        std::vector<std::string> texts(std::min(batchSize, readable.size() - start));
        os::parallelFor(texts.size(), {}, [&](std::size_t index) {
            const char* separator = start + index > 0 ? ",\n" : "\n";
            texts[index] = separator + text::oneLine(toJson(*readable[start + index]));
        });
        for (const std::string& each : texts) {
            write(each);
        }
    }
}

text::JsonOut keysAfterArtifacts(std::span<const InspectResult> results)
{
    text::JsonOut json;
    Problems problems;
    std::uint64_t refusedByGe = 0;
    std::uint64_t refusedByMindSpore = 0;
    std::vector<const Pack*> packs;
    for (const InspectResult& result : results) {
        const Inventory& inventory = *result.inventory;
        std::ranges::move(problemsWithRefusals(inventory), std::back_inserter(problems));
        const InventoryTotals totals = totalsOf(inventory.artifacts);
        refusedByGe += totals.refusedByGe;
        refusedByMindSpore += totals.refusedByMindSpore;
        for (const CachedGraph& graph : inventory.graphs) {
            json["graph_cache"].push_back(
                {{"index", graph.index}, {"key", graph.key}, {"model", graph.model}, {"complete", graph.complete}});
        }
        std::ranges::copy(packsAmong(inventory.artifacts), std::back_inserter(packs));
        for (text::JsonOut& signature : inventory.package ? toJson(*inventory.package) : text::JsonOut()) {
            json["signatures"].push_back(std::move(signature));
        }
    }
    if (!results.empty() && results.front().groupBy) {
        json["groups"] = toJson(groupPacks(packs, *results.front().groupBy));
    }
    json["refused"] = {{"ge", refusedByGe}, {"mindspore", refusedByMindSpore}};
    present::addProblems(json, problems);
    return json;
}

} // namespace

ArtifactPtr InspectResult::file() const
{
    return inventory->isFolder ? nullptr : inventory->artifacts.front();
}

bool InspectResult::passed() const
{
    return !hasErrors(problemsWithRefusals(*inventory));
}

Result<InspectResult> inspect(const InspectRequest& request, const Task& task, const OnGrowth& onGrowth)
{
    // MindSpore's verdict depends on the digest.
    const ReadOptions options{.hash = request.hash || request.loader.has_value(),
        .as = request.as,
        .hashCode = request.comparesCode || request.groupBy == PackKey::Code,
        .meter = request.meter};
    auto inventory = takeInventory(request.path, options, task, onGrowth);
    const bool mayBeIndex = !inventory && !request.as && request.path.extension() == ".json";
    if (request.explains && (mayBeIndex || (inventory && inventory->isFolder))) {
        if (auto package = readOpPackage(request.path, task)) {
            if (mayBeIndex) {
                inventory = Inventory{.root = request.path, .isFolder = true};
            }
            inventory->package = std::make_shared<const OpPackage>(std::move(*package));
        } else if (inventory && package.error().location.path.fileName() == "binary_info_config.json") {
            inventory->folderProblems.push_back(asProblem(package.error()));
        }
    }
    if (!inventory) {
        return Failure(inventory.error());
    }
    inventory->loader = request.loader;
    return InspectResult{std::make_shared<const Inventory>(std::move(*inventory)), request.groupBy, request.explains};
}

present::Report report(const InspectResult& result)
{
    if (result.groupBy) {
        present::Report grouped = inventoryReport(result.inventory, true);
        present::Table groups = groupTable(result.inventory, *result.groupBy);
        std::erase_if(grouped.tables, [&](const present::Table& table) { return table.name == groups.name; });
        grouped.leadingTable = groups.name;
        grouped.csvTable = groups.name;
        grouped.tables.insert(grouped.tables.begin(), std::move(groups));
        return grouped;
    }
    if (result.inventory->isFolder) {
        return inventoryReport(result.inventory, result.explains);
    }
    present::Report shown = artifactReport(result.file());
    if (result.inventory->loader) {
        shown.problems = problemsWithRefusals(*result.inventory);
        if (hasErrors(shown.problems)) {
            shown.severity = Severity::Error;
        }
    }
    return shown;
}

void writeJson(std::span<const InspectResult> results, const std::function<void(std::string_view)>& write,
    std::span<const text::JsonOut> others)
{
    write(R"({"version":1,"artifacts":[)");
    bool isFirst = true;
    writeArtifacts(results, [&](std::string_view piece) {
        isFirst = false;
        write(piece);
    });
    for (const text::JsonOut& other : others) {
        write((std::exchange(isFirst, false) ? "\n" : ",\n") + text::oneLine(other));
    }
    const std::string withoutOpeningBrace = text::oneLine(keysAfterArtifacts(results)).substr(1);
    write("\n]," + withoutOpeningBrace + "\n");
}

present::CommandLine commandLine(const InspectRequest& request)
{
    return present::CommandLine("inspect")
        .file(request.path)
        .flag("--hash", request.hash)
        .option("--as", forcedFormatName(request.as))
        .option("--loader", loaderKey(request.loader))
        .option("--group-by", std::string(request.groupBy ? nameAt(*request.groupBy, packKeyNames) : ""));
}

} // namespace ks::artifacts
