#include "core/caches/fixes/padding/forms.h"

namespace ks::caches {
namespace {

constexpr std::string_view implementationAttribute = "implementation";
/// What stands in a form's words for a size, and for an origin dimension that repeats its stored one.
constexpr Word blankedSize = INT64_MIN;
constexpr Word repeatedSize = INT64_MIN + 1;

/// Unknown dimensions belong to the form, and so do huge ones, which keeps the arithmetic on sizes in range.
bool isPaddable(Word size)
{
    return size >= 0 && size <= INT32_MAX;
}

/// oneDNN's flags lead the format, as in "a:blocked:acdb::f0".
bool wasCreatedAsAny(const descriptor::Value& format)
{
    const auto& text = std::get<std::string>(format.held);
    return text.starts_with("a:") || text.starts_with("ap:");
}

} // namespace

template <class Take>
void Forms::takeSizes(const Layout& layout, std::span<Word> words, Take take) const
{
    const auto takeDims = [&](const TensorLayout& tensor, bool output, std::uint32_t index) {
        const auto stored = words.subspan(tensor.dim(0), tensor.rank);
        const auto origin = words.subspan(tensor.originDim(0), tensor.originRank);
        const bool repeats = std::ranges::equal(stored, origin);
        if (repeats) {
            std::ranges::fill(origin, repeatedSize);
        }
        for (const auto& [field, dims] :
            {std::pair(descriptor::Field::Shape, stored), std::pair(descriptor::Field::OriginShape, origin)}) {
            for (std::uint32_t dim = 0; dim < dims.size(); ++dim) {
                if (isPaddable(dims[dim])) {
                    take(std::exchange(dims[dim], blankedSize),
                        SizePosition{{.field = field, .output = output, .tensor = index, .index = dim}, repeats});
                }
            }
        }
        if (wasCreatedAsAny(m_pool.value(words[tensor.format()]))) {
            words[tensor.format()] = words[tensor.originFormat()] = blankedSize;
        }
    };
    for (const bool output : {false, true}) {
        const auto& tensors = output ? layout.outputs : layout.inputs;
        for (std::uint32_t index = 0; index < tensors.size(); ++index) {
            takeDims(tensors[index], output, index);
        }
    }
    for (std::size_t index = 0; index < layout.attributes.size(); ++index) {
        const std::string& name = layout.attributes[index];
        Word& word = words[layout.attribute(index)];
        const auto* size = std::get_if<std::int64_t>(&m_pool.value(word).held);
        if (size && isPaddable(*size) && std::ranges::count(problemSizes, name) > 0) {
            take(*size, SizePosition{{.field = descriptor::Field::Attribute, .attribute = name}});
            word = blankedSize;
        } else if (name == implementationAttribute) {
            word = blankedSize;
        }
    }
}

Forms::Forms(const DescriptorPool& pool)
    : m_pool(pool)
    , m_split(pool.size())
{
    std::unordered_map<std::vector<Word>, FormId, WordsHash> known;
    std::vector<Word> words;
    for (DescriptorId id = 0; id < pool.size(); ++id) {
        const Layout& layout = pool.layoutOf(id);
        m_split[id].firstSize = m_sizes.size();
        words.assign(pool.words(id), pool.words(id) + layout.words);
        takeSizes(layout, words, [&](Word size, const SizePosition&) { m_sizes.push_back(size); });
        words.push_back(pool.layoutIdOf(id));
        const auto [form, isNew] = known.try_emplace(words, m_forms.size());
        m_split[id].form = form->second;
        if (isNew) {
            Form& added = m_forms.emplace_back(Form{id});
            words.assign(pool.words(id), pool.words(id) + layout.words);
            takeSizes(layout, words, [&](Word, const SizePosition& position) { added.positions.push_back(position); });
        }
    }
}

descriptor::Descriptor Forms::descriptor(FormId form, std::span<const Word> sizes) const
{
    descriptor::Descriptor made = m_pool.descriptor(m_forms[form].example);
    made.attributes.erase(std::string(implementationAttribute));
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        const auto& [slot, alsoOrigin] = m_forms[form].positions[index];
        if (slot.field == descriptor::Field::Attribute) {
            made.attributes[slot.attribute] = {sizes[index]};
            continue;
        }
        tensor::TensorDesc& tensor = (slot.output ? made.outputs : made.tensors)[*slot.tensor];
        if (slot.field == descriptor::Field::Shape) {
            tensor.shape[*slot.index] = sizes[index];
        }
        if (slot.field == descriptor::Field::OriginShape || alsoOrigin) {
            tensor.originShape[*slot.index] = sizes[index];
        }
    }
    return made;
}

} // namespace ks::caches
