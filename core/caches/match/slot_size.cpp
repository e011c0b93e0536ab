#include "core/caches/match/slot_size.h"

namespace ks::caches {

std::optional<std::int64_t> sizeAt(const DescriptorPool& pool, DescriptorId descriptor, const Slot& slot, RuleSet rules)
{
    const Layout& layout = pool.layoutOf(descriptor);
    const Word* words = pool.words(descriptor);
    if (slot.field == descriptor::Field::Attribute) {
        const auto at = layout.attribute(slot.attribute);
        if (!at) {
            return std::nullopt;
        }
        const auto* size = std::get_if<std::int64_t>(&pool.value(words[*at]).held);
        return size ? std::optional(*size) : std::nullopt;
    }
    const auto& tensors = slot.output ? layout.outputs : layout.inputs;
    if (!slot.tensor || !slot.index || *slot.tensor >= tensors.size()) {
        return std::nullopt;
    }
    const TensorLayout& tensor = tensors[*slot.tensor];
    const bool origin = slot.field == descriptor::Field::OriginShape || rules == RuleSet::AscendCl;
    if (*slot.index >= (origin ? tensor.originRank : tensor.rank)) {
        return std::nullopt;
    }
    const Word size = words[origin ? tensor.originDim(*slot.index) : tensor.dim(*slot.index)];
    return size >= 0 ? std::optional(size) : std::nullopt;
}

} // namespace ks::caches
