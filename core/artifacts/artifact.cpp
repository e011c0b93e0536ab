#include "core/artifacts/artifact.h"

#include "core/base/overloaded.h"
#include "core/base/strings.h"

#include <array>

namespace ks::artifacts {
namespace {

constexpr std::array<std::string_view, 4> kindNames{"pack", "so-store", "kernel-store", "om"};

void collectEntries(const om::Model& model, std::vector<descriptor::Entry>& entries)
{
    const auto call = om::singleOpOf(model);
    for (const om::Operator& each : model.operators) {
        if (each.hasTbeKernel) {
            entries.push_back({om::descriptorOf(*each.op), std::string(each.op->name), {model.slice.path}});
            if (call && call->opType == each.op->type) {
                entries.back().descriptor.attributes = call->attributes;
                entries.back().descriptor.unrecorded.attributes = false;
            }
        }
    }
    for (const om::Model& nested : model.nested) {
        collectEntries(nested, entries);
    }
}

} // namespace

std::string_view nameOf(ArtifactKind kind)
{
    return kindNames.at(static_cast<std::size_t>(kind));
}

std::optional<ArtifactKind> artifactKindNamed(std::string_view name)
{
    const auto* found = std::ranges::find(kindNames, lowered(name));
    return found == kindNames.end() ? std::nullopt
                                    : std::optional(static_cast<ArtifactKind>(found - kindNames.begin()));
}

const Path& Artifact::path() const
{
    if (const auto* store = as<Store>()) {
        return store->slice.path;
    }
    if (const auto* model = as<om::Model>()) {
        return model->slice.path;
    }
    return as<Pack>() ? as<Pack>()->path : as<Unreadable>()->path;
}

std::optional<ArtifactKind> Artifact::kind() const
{
    if (const auto* store = as<Store>()) {
        return store->kind == StoreKind::Libraries ? ArtifactKind::SoStore : ArtifactKind::KernelStore;
    }
    if (as<om::Model>()) {
        return ArtifactKind::Model;
    }
    return as<Pack>() ? std::optional(ArtifactKind::Pack) : std::nullopt;
}

std::uint64_t Artifact::size() const
{
    return std::visit(Overloaded{[](const Unreadable&) { return std::uint64_t{0}; },
                          [](const Pack& pack) { return pack.binary.value_or(os::FileStamp()).size; },
                          [](const auto& container) { return container.slice.range.size; }},
        content);
}

std::vector<descriptor::Entry> entriesOf(const Artifact& artifact)
{
    std::vector<descriptor::Entry> entries;
    if (const auto* pack = artifact.as<Pack>(); pack && pack->entry) {
        entries.push_back(*pack->entry);
    } else if (const auto* model = artifact.as<om::Model>()) {
        collectEntries(*model, entries);
    }
    return entries;
}

} // namespace ks::artifacts
