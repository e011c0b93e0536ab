#include "core/caches/fixes/padding/padded_pool.h"

#include <bit>

namespace ks::caches {

std::string bucketName(std::uint64_t bucket)
{
    return bucket == powersOfTwo ? "pow2" : std::to_string(bucket);
}

Word roundedUp(Word size, std::uint64_t bucket)
{
    if (size <= 0) {
        return size;
    }
    const auto value = static_cast<std::uint64_t>(size);
    const std::uint64_t step = std::min<std::uint64_t>(bucket, UINT32_MAX);
    return static_cast<Word>(step == powersOfTwo ? std::bit_ceil(value) : (value + step - 1) / step * step);
}

DescriptorId PaddedPool::intern(FormId form, std::vector<Word> sizes)
{
    sizes.push_back(form);
    const auto [known, isNew] = m_known.try_emplace(std::move(sizes));
    if (isNew) {
        known->second = m_pool.intern(m_forms.descriptor(form, std::span(known->first).first(known->first.size() - 1)));
    }
    return known->second;
}

DescriptorId PaddedPool::unpadded(DescriptorId recorded)
{
    const auto sizes = m_forms.sizesOf(recorded);
    return intern(m_forms.formOf(recorded), {sizes.begin(), sizes.end()});
}

} // namespace ks::caches
