#include "core/caches/match/family_index.h"

#include "core/base/bytes.h"

namespace ks::caches {

FamilyIndex::FamilyIndex(const Matcher& matcher)
    : m_matcher(matcher)
{
}

void FamilyIndex::add(EntryFamily& family)
{
    const Layout& layout = m_matcher.pool().layout(family.layout());
    Wildcards wildcards;
    for (const TensorLayout* tensor : comparedTensors(layout)) {
        wildcards.push_back(tensor->stored == TensorLayout::Rank::Any || tensor->origin == TensorLayout::Rank::Any);
    }
    Group& group = m_groups[layout.unrecorded];
    group.byTensorCount[wildcards.size()][wildcards][structureOf(layout, wildcards)].push_back(&family);
    group.families.push_back(&family);
    m_all.push_back(&family);
}

const std::vector<EntryFamily*>& FamilyIndex::candidatesFor(const Layout& request)
{
    if (m_all.size() <= 1) {
        return m_all;
    }
    m_candidates.clear();
    const auto take = [&](const std::vector<EntryFamily*>& families) {
        m_candidates.insert(m_candidates.end(), families.begin(), families.end());
    };
    for (const auto& [unrecorded, group] : m_groups) {
        // Structures can differ where one side leaves something out.
        if (unrecorded != request.unrecorded || unrecorded.isCut()) {
            take(group.families);
            continue;
        }
        const auto alike = group.byTensorCount.find(comparedTensors(request).size());
        if (alike == group.byTensorCount.end()) {
            continue;
        }
        for (const auto& [wildcards, byStructure] : alike->second) {
            if (const auto found = byStructure.find(structureOf(request, wildcards)); found != byStructure.end()) {
                take(found->second);
            }
        }
    }
    return m_candidates;
}

std::vector<const TensorLayout*> FamilyIndex::comparedTensors(const Layout& layout) const
{
    std::vector<const TensorLayout*> tensors;
    tensors.reserve(layout.inputs.size() + layout.outputs.size());
    for (const TensorLayout& tensor : layout.inputs) {
        tensors.push_back(&tensor);
    }
    if (m_matcher.rules().comparesOutputs()) {
        for (const TensorLayout& tensor : layout.outputs) {
            tensors.push_back(&tensor);
        }
    }
    return tensors;
}

std::string FamilyIndex::structureOf(const Layout& layout, const Wildcards& wildcards) const
{
    const bool byStoredDims = m_matcher.rules().comparesStoredDims() || layout.unrecorded.origins;
    std::string structure;
    auto wildcard = wildcards.begin();
    for (const TensorLayout* tensor : comparedTensors(layout)) {
        if (!*wildcard++) {
            appendNumber(structure, byStoredDims ? tensor->rank : tensor->originRank);
        }
    }
    if (!layout.unrecorded.constants) {
        appendNumber(structure, layout.binaries);
    }
    if (!layout.unrecorded.attributes) {
        for (const std::string& name : layout.attributes) {
            structure.append(name).push_back('\0');
        }
    }
    return structure;
}

} // namespace ks::caches
