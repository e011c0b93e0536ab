#pragma once

#include "core/caches/match/ids_by_hash.h"
#include "core/descriptor/descriptor.h"

#include <span>
#include <unordered_map>

namespace ks::caches {

using DescriptorId = std::uint32_t;
using LayoutId = std::uint32_t;
/// A dimension, a bound of a range, or the number of an interned value.
using Word = std::int64_t;

/// Where one tensor's words lie among those of its descriptor.
struct TensorLayout {
    enum class Rank : std::uint8_t { Static, Dynamic, Any };

    std::uint32_t first = 0;
    std::uint32_t rank = 0;
    std::uint32_t originRank = 0;
    std::uint32_t ranges = 0;
    Rank stored = Rank::Static;
    Rank origin = Rank::Static;
    bool absent = false;
    /// It differs from the origin format, or is set to it.
    bool hasStorageFormat = false;

    std::uint32_t dtype() const { return first; }
    std::uint32_t format() const { return first + 1; }
    std::uint32_t originFormat() const { return first + 2; }
    std::uint32_t dim(std::uint32_t index) const { return first + 3 + index; }
    std::uint32_t originDim(std::uint32_t index) const { return dim(rank + index); }
    /// The lower bound; the upper one follows it.
    std::uint32_t range(std::uint32_t index) const { return originDim(originRank + 2 * index); }
    std::uint32_t end() const { return range(ranges); }
};

/// What descriptors must share to have their words in the same places: the scope, the binaries, the attributes,
/// then each tensor.
struct Layout {
    std::string opType;
    /// The same for all layouts of one operator type, and counted from 0.
    std::uint32_t op = 0;
    std::uint32_t binaries = 0;
    std::vector<std::string> attributes;
    std::vector<TensorLayout> inputs;
    std::vector<TensorLayout> outputs;
    std::uint32_t words = 0;
    descriptor::Unrecorded unrecorded;
    descriptor::AscendClDetails ascendCl;

    static std::uint32_t scope() { return 0; }
    static std::uint32_t binary(std::uint32_t index) { return 1 + index; }
    std::uint32_t attribute(std::size_t index) const { return binary(binaries) + static_cast<std::uint32_t>(index); }
    std::optional<std::uint32_t> attribute(const std::string& name) const;
};

/// Distinct descriptors as flat words, so that a million requests cost a number each and compare as integers.
class DescriptorPool {
public:
    /// Equal descriptors get one id. Ids count from 0.
    DescriptorId intern(const descriptor::Descriptor& descriptor);
    descriptor::Descriptor descriptor(DescriptorId id) const;

    std::size_t size() const { return m_items.size(); }
    std::size_t opCount() const { return m_ops.size(); }
    std::size_t layoutCount() const { return m_layouts.size(); }
    LayoutId layoutIdOf(DescriptorId id) const { return m_items[id].layout; }
    const Layout& layout(LayoutId id) const { return m_layouts[id]; }
    const Layout& layoutOf(DescriptorId id) const { return m_layouts[m_items[id].layout]; }
    const Word* words(DescriptorId id) const { return m_words.data() + m_items[id].offset; }

    const descriptor::Value& value(Word word) const { return m_values[static_cast<std::size_t>(word)]; }
    std::size_t valueCount() const { return m_values.size(); }

private:
    struct Item {
        std::size_t offset = 0;
        LayoutId layout = 0;
    };

    Word internText(const std::string& text);
    Word internValue(const descriptor::Value& value);
    LayoutId internLayout(const descriptor::Descriptor& descriptor);
    void appendWords(const descriptor::Descriptor& descriptor);

    std::vector<Item> m_items;
    std::vector<Word> m_words;
    IdsByHash m_byHash;
    std::vector<Layout> m_layouts;
    std::unordered_map<std::string, LayoutId> m_layoutIds;
    std::unordered_map<std::string, std::uint32_t> m_ops;
    std::vector<descriptor::Value> m_values;
    std::unordered_map<std::string, Word> m_textIds;
    std::unordered_map<std::string, Word> m_valueIds;
};

std::size_t hashOf(std::span<const Word> words);

} // namespace ks::caches
