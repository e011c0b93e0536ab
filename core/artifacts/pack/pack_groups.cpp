#include "core/artifacts/pack/pack_groups.h"

#include "core/descriptor/shorthand.h"
#include "core/text/json_or_null.h"

#include <nlohmann/json.hpp>

#include <unordered_set>

namespace ks::artifacts {

std::optional<std::string_view> operatorInJitName(std::string_view kernel)
{
    constexpr std::string_view start = "te_";
    constexpr std::size_t leastDigits = 12;
    if (!kernel.starts_with(start)) {
        return std::nullopt;
    }
    for (std::size_t end = kernel.find('_', start.size() + 1); end != std::string_view::npos;
        end = kernel.find('_', end + 1)) {
        const std::string_view hash = kernel.substr(end + 1, leastDigits);
        if (hash.size() == leastDigits && hash.find_first_not_of("0123456789abcdef") == std::string_view::npos) {
            return kernel.substr(start.size(), end - start.size());
        }
    }
    return std::nullopt;
}

std::string keyOf(const Pack& pack, PackKey key)
{
    switch (key) {
    case PackKey::Operator: return pack.entry ? pack.entry->descriptor.opType : "";
    case PackKey::Shape: return pack.entry ? descriptor::briefText(pack.entry->descriptor.tensors) : "";
    case PackKey::Chip: return pack.origin ? pack.origin->chip : "";
    case PackKey::Device: return pack.origin ? pack.origin->device : "";
    case PackKey::Code: break;
    }
    return pack.codeSha256;
}

std::vector<const Pack*> packsAmong(std::span<const ArtifactPtr> artifacts)
{
    std::vector<const Pack*> packs;
    for (const ArtifactPtr& artifact : artifacts) {
        if (const Pack* pack = artifact->as<Pack>(); pack && !isEditorsCopy(pack->path)) {
            packs.push_back(pack);
        }
    }
    return packs;
}

std::vector<PackGroup> groupPacks(const std::vector<const Pack*>& packs, PackKey key)
{
    std::map<std::string, std::vector<const Pack*>> byKey;
    for (const Pack* pack : packs) {
        byKey[keyOf(*pack, key)].push_back(pack);
    }
    std::vector<PackGroup> groups;
    groups.reserve(byKey.size());
    for (auto& [value, members] : byKey) {
        groups.push_back({value, std::move(members)});
    }
    std::ranges::stable_sort(groups, std::greater(), [](const PackGroup& group) { return group.packs.size(); });
    return groups;
}

text::JsonOut toJson(const std::vector<PackGroup>& groups)
{
    text::JsonOut list = text::JsonOut::array();
    for (const PackGroup& group : groups) {
        text::JsonOut paths = text::JsonOut::array();
        for (const Pack* pack : group.packs) {
            paths.push_back(pack->path.utf8());
        }
        list.push_back(
            {{"key", text::textOrNull(group.key)}, {"count", group.packs.size()}, {"paths", std::move(paths)}});
    }
    return list;
}

PackCensus censusOf(const std::vector<const Pack*>& packs)
{
    PackCensus census;
    const std::array counts{&census.operators, &census.furtherShapes, &census.furtherAttributes, &census.furtherChips,
        &census.furtherDevices};
    std::array<std::unordered_set<std::string>, counts.size()> seen;
    std::unordered_set<std::string_view> codes;
    for (const Pack* pack : packs) {
        if (!pack->codeSha256.empty() && !codes.insert(pack->codeSha256).second) {
            ++census.repeatedCode;
        }
        if (!pack->entry) {
            continue;
        }
        const descriptor::Descriptor& call = pack->entry->descriptor;
        const std::array parts{call.opType, descriptor::shorthand(call.tensors) + descriptor::shorthand(call.outputs),
            descriptor::shorthand(descriptor::Descriptor{.attributes = call.attributes}), keyOf(*pack, PackKey::Chip),
            keyOf(*pack, PackKey::Device)};
        std::uint64_t* firstNew = nullptr;
        std::string identity;
        for (std::size_t level = 0; level < parts.size(); ++level) {
            identity += parts.at(level) + '\n';
            if (seen.at(level).insert(identity).second && !firstNew) {
                firstNew = counts.at(level);
            }
        }
        ++*(firstNew ? firstNew : &census.unexplained);
        ++census.described;
    }
    return census;
}

} // namespace ks::artifacts
