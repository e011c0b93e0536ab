#pragma once

#include "core/artifacts/inventory.h"
#include "core/artifacts/pack/pack_groups.h"
#include "core/present/command_line.h"

namespace ks::artifacts {

struct InspectRequest {
    /// A file, or a folder or an archive to search.
    Path path;
    /// Overrules what the content of a file says.
    const ArtifactFormat* as = nullptr;
    /// Reads the payloads too, and checks their digests.
    bool hash = false;
    /// Each pack that this framework would refuse is an error.
    std::optional<Loader> loader;
    std::optional<PackKey> groupBy;
    /// Also says why a folder has so many packs, and lists an op package.
    bool explains = true;
    /// Reads each pack's binary, to find those that repeat another's code. Grouping by code always does.
    bool comparesCode = true;
    BinaryMeter meter = nullptr;
};

struct InspectResult {
    InventoryPtr inventory;
    std::optional<PackKey> groupBy;
    bool explains = true;

    /// The one file that was named. Null for a folder.
    ArtifactPtr file() const;
    /// Nothing is damaged, and the request's loader refuses nothing.
    bool passed() const;
};

Result<InspectResult> inspect(const InspectRequest& request, const Task& task, const OnGrowth& onGrowth = {});
present::Report report(const InspectResult& result);
/// One JSON object for all the results. It is written piece by piece, since it can hold 100,000 packs.
/// `others` are listed after the artifacts.
void writeJson(std::span<const InspectResult> results, const std::function<void(std::string_view)>& write,
    std::span<const text::JsonOut> others = {});
present::CommandLine commandLine(const InspectRequest& request);

} // namespace ks::artifacts
