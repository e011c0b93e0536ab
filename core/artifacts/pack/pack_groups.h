#pragma once

#include "core/artifacts/artifact.h"
#include "core/artifacts/pack/pack.h"

namespace ks::artifacts {

enum class PackKey : std::uint8_t { Operator, Shape, Chip, Device, Code };
/// As `--group-by` spells them.
constexpr auto packKeyNames = std::to_array<std::string_view>({"operator", "shape", "chip", "device", "code"});

/// "select" for "te_select_8a1b...": the JIT compiler names a kernel after its operator, in lower case, and a hash.
std::optional<std::string_view> operatorInJitName(std::string_view kernel);

/// Empty where nothing records it. The shape is that of the inputs.
std::string keyOf(const Pack& pack, PackKey key);

struct PackGroup {
    std::string key;
    /// They live as long as their artifacts.
    std::vector<const Pack*> packs;
};

/// Without editors' copies.
std::vector<const Pack*> packsAmong(std::span<const ArtifactPtr> artifacts);
/// The largest first. Packs without the key are one group, whose key is empty.
std::vector<PackGroup> groupPacks(const std::vector<const Pack*>& packs, PackKey key);
text::JsonOut toJson(const std::vector<PackGroup>& groups);

/// Why there are more packs than operators. Each pack with a descriptor is counted once, under the first of these in
/// which it is new. So together they are `described`.
struct PackCensus {
    std::uint64_t described = 0;
    std::uint64_t operators = 0;
    std::uint64_t furtherShapes = 0;
    std::uint64_t furtherAttributes = 0;
    std::uint64_t furtherChips = 0;
    std::uint64_t furtherDevices = 0;
    std::uint64_t unexplained = 0;
    /// Of all packs: those whose code is that of an earlier one.
    std::uint64_t repeatedCode = 0;
};

PackCensus censusOf(const std::vector<const Pack*>& packs);

} // namespace ks::artifacts
