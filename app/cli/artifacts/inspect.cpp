#include "app/cli/shared_options.h"
#include "app/cli/text_layout.h"
#include "core/artifacts/artifact_json.h"
#include "core/artifacts/artifact_report.h"
#include "core/artifacts/metadata.h"
#include "core/base/strings.h"
#include "core/present/problem_json.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

using Inventories = std::vector<std::shared_ptr<const artifacts::Inventory>>;

/// In batches on all cores, since with many packs this takes as long as hashing them.
void writeJson(Console& console, const Inventories& inventories)
{
    std::vector<const artifacts::Artifact*> artifacts;
    Problems problems;
    for (const auto& inventory : inventories) {
        for (const artifacts::ArtifactPtr& artifact : inventory->artifacts) {
            if (artifact->kind()) {
                artifacts.push_back(artifact.get());
            }
        }
        std::ranges::move(artifacts::problemsWithRefusals(*inventory), std::back_inserter(problems));
    }
    console.write(R"({"version":1,"artifacts":[)");
    constexpr std::size_t batchSize = 2048;
    for (std::size_t start = 0; start < artifacts.size(); start += batchSize) {
        std::vector<std::string> texts(std::min(batchSize, artifacts.size() - start));
        parallelFor(texts.size(), {}, [&](std::size_t index) {
            texts[index] =
                (start + index > 0 ? ",\n" : "\n") + text::oneLine(artifacts::toJson(*artifacts[start + index]));
        });
        for (const std::string& text : texts) {
            console.write(text);
        }
    }
    text::JsonOut rest;
    std::uint64_t refusedByGe = 0;
    std::uint64_t refusedByMindSpore = 0;
    for (const auto& inventory : inventories) {
        const artifacts::Census census = artifacts::takeCensus(inventory->artifacts);
        refusedByGe += census.refusedByGe;
        refusedByMindSpore += census.refusedByMindSpore;
        for (const artifacts::CachedGraph& graph : inventory->graphs) {
            rest["graph_cache"].push_back(
                {{"index", graph.index}, {"key", graph.key}, {"model", graph.model}, {"complete", graph.complete}});
        }
    }
    rest["refused"] = {{"ge", refusedByGe}, {"mindspore", refusedByMindSpore}};
    present::addProblems(rest, problems);
    console.write("\n]," + text::oneLine(rest).substr(1) + "\n");
}

class Inspect : public Command {
public:
    explicit Inspect(bool verifying)
        : m_verifying(verifying)
        , m_hash(verifying)
    {
    }

    std::vector<Option> options() override
    {
        std::vector<Option> options{{"PATH", &m_paths, Text::tr("Files, or folders to search"), true}, m_as.option(),
            {"--loader", &m_loader, Text::tr("ge or mindspore: each pack that it would refuse is an error")}};
        if (!m_verifying) {
            options.push_back({"--hash", &m_hash, Text::tr("Read the payloads too, and check their digests")});
        }
        return options;
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(as, m_as.kind());
        KS_TRY(required, loader());
        for (const std::string& path : m_paths) {
            // MindSpore's verdict depends on the digest.
            KS_TRY(inventory, artifacts::takeInventory(path, {m_hash || required.has_value(), as}, console.task()));
            inventory.loader = required;
            m_inventories.push_back(std::make_shared<artifacts::Inventory>(std::move(inventory)));
        }
        if (console.wantsJson()) {
            writeJson(console, m_inventories);
        } else {
            for (const auto& inventory : m_inventories) {
                KS_CHECK(show(console, inventory));
            }
        }
        return yesIf(std::ranges::none_of(
            m_inventories, [](const auto& each) { return hasErrors(artifacts::problemsWithRefusals(*each)); }));
    }

private:
    Result<std::optional<artifacts::Loader>> loader() const
    {
        if (!m_loader) {
            return std::nullopt;
        }
        const auto* found = std::ranges::find(artifacts::loaderKeys, lowered(*m_loader));
        if (found == artifacts::loaderKeys.end()) {
            return fail(ErrorKind::Usage, Text::tr("--loader takes ge or mindspore, not %1", *m_loader));
        }
        return static_cast<artifacts::Loader>(found - artifacts::loaderKeys.begin());
    }

    Result<> show(Console& console, const std::shared_ptr<const artifacts::Inventory>& inventory) const
    {
        present::Report report = inventory->isFolder ? artifacts::inventoryReport(inventory)
                                                     : artifacts::artifactReport(inventory->artifacts.front());
        if (!inventory->isFolder && inventory->loader) {
            report.problems = artifacts::problemsWithRefusals(*inventory);
            report.severity = hasErrors(report.problems) ? Severity::Error : report.severity;
        }
        if (m_inventories.size() > 1) {
            report.headline = Text::tr("%1: %2", inventory->root, report.headline);
        }
        KS_CHECK(console.show(report, m_verifying ? 0 : inventory->graphs.empty() ? 1 : 2));
        if (!inventory->isFolder && console.wantsAllTables()) {
            console.write("\n" + layOut(artifacts::metadataOf(*inventory->artifacts.front())));
        }
        return {};
    }

    bool m_verifying;
    bool m_hash;
    std::vector<std::string> m_paths;
    KindOption m_as;
    std::optional<std::string> m_loader;
    Inventories m_inventories;
};

} // namespace

CommandPtr inspectCommand()
{
    return std::make_unique<Inspect>(false);
}

CommandPtr verifyCommand()
{
    return std::make_unique<Inspect>(true);
}

} // namespace ks::cli
