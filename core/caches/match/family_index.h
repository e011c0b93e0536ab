#pragma once

#include "core/caches/match/entry_family.h"

namespace ks::caches {

/// The families of one operator type, by their structure: the attributes' names and the tensors' ranks. An operator
/// with optional attributes, or any number of inputs, has thousands, of which a request can match only a few.
class FamilyIndex {
public:
    explicit FamilyIndex(const Matcher& matcher);

    void add(EntryFamily& family);
    /// Oldest first.
    const std::vector<EntryFamily*>& all() const { return m_all; }
    /// Includes every family that can hold a match for such a request. The list holds until the next call.
    const std::vector<EntryFamily*>& candidatesFor(const Layout& request);

private:
    /// For each compared tensor, whether the entry takes any rank there.
    using Wildcards = std::vector<bool>;
    using ByStructure = std::unordered_map<std::string, std::vector<EntryFamily*>>;

    /// The families whose sources record the same fields.
    struct Group {
        std::vector<EntryFamily*> families;
        std::map<std::size_t, std::map<Wildcards, ByStructure>> byTensorCount;
    };

    std::vector<const TensorLayout*> comparedTensors(const Layout& layout) const;
    std::string structureOf(const Layout& layout, const Wildcards& wildcards) const;

    const Matcher& m_matcher;
    std::vector<EntryFamily*> m_all;
    std::map<descriptor::Unrecorded, Group> m_groups;
    std::vector<EntryFamily*> m_candidates;
};

} // namespace ks::caches
