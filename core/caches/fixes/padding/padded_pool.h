#pragma once

#include "core/caches/fixes/padding/forms.h"

namespace ks::caches {

/// Stands for "the next power of two" where a bucket's size is asked for.
constexpr std::uint64_t powersOfTwo = 0;

/// "32" or "pow2", as `--pad` takes it.
std::string bucketName(std::uint64_t bucket);
Word roundedUp(Word size, std::uint64_t bucket);

/// The descriptors of a padded trace, each made from a form and its sizes.
class PaddedPool {
public:
    explicit PaddedPool(const Forms& forms)
        : m_forms(forms)
    {
    }

    DescriptorId intern(FormId form, std::vector<Word> sizes);
    DescriptorId unpadded(DescriptorId recorded);
    DescriptorPool take() { return std::move(m_pool); }

private:
    const Forms& m_forms;
    DescriptorPool m_pool;
    std::unordered_map<std::vector<Word>, DescriptorId, WordsHash> m_known;
};

} // namespace ks::caches
