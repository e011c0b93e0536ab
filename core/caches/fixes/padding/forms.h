#pragma once

#include "core/caches/match/rules.h"

#include <array>

namespace ks::caches {

using FormId = std::uint32_t;

/// The parts of a oneDNN problem that are sizes of its data, those of the input first.
constexpr std::array<std::string_view, 8> problemSizes{"mb", "t", "id", "ih", "iw", "od", "oh", "ow"};

/// Splits each descriptor of a pool into its sizes and its form, which is all the rest. What oneDNN picks by size
/// is in neither: the implementation, and the layout of a tensor that was created as "any".
class Forms {
public:
    explicit Forms(const DescriptorPool& pool);

    std::size_t count() const { return m_forms.size(); }
    FormId formOf(DescriptorId id) const { return m_split[id].form; }
    std::span<const Word> sizesOf(DescriptorId id) const
    {
        return std::span(m_sizes).subspan(m_split[id].firstSize, sizeCount(formOf(id)));
    }

    std::size_t sizeCount(FormId form) const { return m_forms[form].positions.size(); }
    const Slot& slotOf(FormId form, std::size_t size) const { return m_forms[form].positions[size].slot; }
    const std::string& opTypeOf(FormId form) const { return m_pool.layoutOf(m_forms[form].example).opType; }
    /// The request of this form that has these sizes.
    descriptor::Descriptor descriptor(FormId form, std::span<const Word> sizes) const;

private:
    struct SizePosition {
        Slot slot;
        /// The origin dimension repeats it.
        bool alsoOrigin = false;
    };

    struct Form {
        DescriptorId example = 0;
        std::vector<SizePosition> positions;
    };

    struct Split {
        std::size_t firstSize = 0;
        FormId form = 0;
    };

    /// Blanks the sizes in the descriptor's words, and hands each to `take` with its place.
    template <class Take>
    void takeSizes(const Layout& layout, std::span<Word> words, Take take) const;

    const DescriptorPool& m_pool;
    std::vector<Form> m_forms;
    std::vector<Split> m_split;
    std::vector<Word> m_sizes;
};

struct WordsHash {
    std::size_t operator()(const std::vector<Word>& words) const { return hashOf(words); }
};

} // namespace ks::caches
