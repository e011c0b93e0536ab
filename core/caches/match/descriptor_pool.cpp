#include "core/caches/match/descriptor_pool.h"

#include "core/base/bytes.h"
#include "core/base/overloaded.h"

namespace ks::caches {
namespace {

TensorLayout::Rank rankOf(const tensor::Dims& dims)
{
    if (dims.size() == 1 && dims[0] == tensor::unknownRank) {
        return TensorLayout::Rank::Any;
    }
    const bool dynamic = std::ranges::any_of(
        dims, [](std::int64_t dim) { return dim == tensor::unknownDim || dim == tensor::unknownRank; });
    return dynamic ? TensorLayout::Rank::Dynamic : TensorLayout::Rank::Static;
}

TensorLayout layoutOfTensor(const tensor::TensorDesc& tensor, std::uint32_t first)
{
    return {.first = first,
        .rank = static_cast<std::uint32_t>(tensor.shape.size()),
        .originRank = static_cast<std::uint32_t>(tensor.originShape.size()),
        .ranges = static_cast<std::uint32_t>(tensor.shapeRange.size()),
        .stored = rankOf(tensor.shape),
        .origin = rankOf(tensor.originShape),
        .absent = tensor.isAbsent(),
        .hasStorageFormat = tensor.storageFormatSet || tensor.format != tensor.originFormat};
}

std::string layoutKey(const descriptor::Descriptor& descriptor)
{
    std::string key;
    const auto addCount = [&](std::size_t count) { appendNumber(key, static_cast<std::uint32_t>(count)); };
    addCount(descriptor.binaries.size());
    addCount(descriptor.attributes.size());
    for (const auto& attribute : descriptor.attributes) {
        addCount(attribute.first.size());
        key += attribute.first;
    }
    for (const auto* tensors : {&descriptor.tensors, &descriptor.outputs}) {
        addCount(tensors->size());
        for (const tensor::TensorDesc& tensor : *tensors) {
            const TensorLayout layout = layoutOfTensor(tensor, 0);
            addCount(layout.rank);
            addCount(layout.originRank);
            addCount(layout.ranges);
            key += {static_cast<char>(layout.stored), static_cast<char>(layout.origin),
                static_cast<char>(layout.absent), static_cast<char>(layout.hasStorageFormat)};
        }
    }
    static_assert(std::has_unique_object_representations_v<descriptor::Unrecorded>);
    key.append(reinterpret_cast<const char*>(&descriptor.unrecorded), sizeof(descriptor::Unrecorded));
    for (const auto* positions : {&descriptor.ascendCl.absentInputs, &descriptor.ascendCl.constantInputs}) {
        addCount(positions->size());
        std::ranges::for_each(*positions, addCount);
    }
    key += static_cast<char>(descriptor.ascendCl.withoutStorageFormat);
    return key += descriptor.opType;
}

/// Not its JSON, in which all bytes that are not UTF-8 look the same.
void appendKey(std::string& key, const descriptor::Value& value)
{
    const auto ofText = [&](const std::string& text) {
        appendNumber(key, text.size());
        key += text;
    };
    const auto ofList = [&](const descriptor::Value::List& list) {
        appendNumber(key, list.size());
        for (const descriptor::Value& element : list) {
            appendKey(key, element);
        }
    };
    key += static_cast<char>(value.held.index());
    std::visit(
        Overloaded{ofText, ofList, [](std::monostate) {}, [&](auto number) { appendNumber(key, number); }}, value.held);
}

} // namespace

std::optional<std::uint32_t> Layout::attribute(const std::string& name) const
{
    const auto found = std::ranges::lower_bound(attributes, name);
    if (found == attributes.end() || *found != name) {
        return std::nullopt;
    }
    return attribute(static_cast<std::size_t>(found - attributes.begin()));
}

std::size_t hashOf(std::span<const Word> words)
{
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(words.data()), words.size_bytes()});
}

Word DescriptorPool::internText(const std::string& text)
{
    const auto [known, isNew] = m_textIds.try_emplace(text, m_values.size());
    if (isNew) {
        m_values.push_back({text});
    }
    return known->second;
}

Word DescriptorPool::internValue(const descriptor::Value& value)
{
    if (const auto* text = std::get_if<std::string>(&value.held)) {
        return internText(*text);
    }
    std::string key;
    appendKey(key, value);
    const auto [known, isNew] = m_valueIds.try_emplace(std::move(key), m_values.size());
    if (isNew) {
        m_values.push_back(value);
    }
    return known->second;
}

LayoutId DescriptorPool::internLayout(const descriptor::Descriptor& descriptor)
{
    const auto [known, isNew] = m_layoutIds.try_emplace(layoutKey(descriptor), m_layouts.size());
    if (isNew) {
        Layout layout{descriptor.opType, m_ops.try_emplace(descriptor.opType, m_ops.size()).first->second,
            static_cast<std::uint32_t>(descriptor.binaries.size())};
        for (const auto& attribute : descriptor.attributes) {
            layout.attributes.push_back(attribute.first);
        }
        layout.unrecorded = descriptor.unrecorded;
        layout.ascendCl = descriptor.ascendCl;
        layout.words = layout.attribute(layout.attributes.size());
        for (const auto& [tensors, placed] :
            {std::pair(&descriptor.tensors, &layout.inputs), std::pair(&descriptor.outputs, &layout.outputs)}) {
            for (const tensor::TensorDesc& tensor : *tensors) {
                layout.words = placed->emplace_back(layoutOfTensor(tensor, layout.words)).end();
            }
        }
        m_layouts.push_back(std::move(layout));
    }
    return known->second;
}

void DescriptorPool::appendWords(const descriptor::Descriptor& descriptor)
{
    descriptor::Value::List scope;
    std::ranges::transform(descriptor.scopeId, std::back_inserter(scope), descriptor::Value::ofUnsigned);
    m_words.push_back(internValue({std::move(scope)}));
    for (const std::string& binary : descriptor.binaries) {
        m_words.push_back(internText(toHex(binary)));
    }
    for (const auto& attribute : descriptor.attributes) {
        m_words.push_back(internValue(attribute.second));
    }
    for (const auto* tensors : {&descriptor.tensors, &descriptor.outputs}) {
        for (const tensor::TensorDesc& tensor : *tensors) {
            const Word format = internText(tensor.format.fullName());
            m_words.insert(m_words.end(),
                {internText(tensor.dtype.name()), format,
                    tensor.originFormat == tensor.format ? format : internText(tensor.originFormat.fullName())});
            m_words.insert(m_words.end(), tensor.shape.begin(), tensor.shape.end());
            m_words.insert(m_words.end(), tensor.originShape.begin(), tensor.originShape.end());
            for (const tensor::DimRange& range : tensor.shapeRange) {
                m_words.insert(m_words.end(), {range.low, range.high});
            }
        }
    }
}

DescriptorId DescriptorPool::intern(const descriptor::Descriptor& descriptor)
{
    const Item item{m_words.size(), internLayout(descriptor)};
    appendWords(descriptor);
    const auto added = std::span<const Word>(m_words).subspan(item.offset);
    const auto next = static_cast<DescriptorId>(m_items.size());
    const DescriptorId id = m_byHash.findOrAdd(hashOf(added) + item.layout, next, [&](DescriptorId known) {
        return layoutIdOf(known) == item.layout && std::equal(added.begin(), added.end(), words(known));
    });
    if (id == next) {
        m_items.push_back(item);
    } else {
        m_words.resize(item.offset);
    }
    return id;
}

descriptor::Descriptor DescriptorPool::descriptor(DescriptorId id) const
{
    const Layout& shape = layoutOf(id);
    const Word* word = words(id);
    const auto text = [&](std::uint32_t at) -> const std::string& {
        return std::get<std::string>(value(word[at]).held);
    };
    descriptor::Descriptor made{.opType = shape.opType, .unrecorded = shape.unrecorded, .ascendCl = shape.ascendCl};
    for (const descriptor::Value& number : std::get<descriptor::Value::List>(value(word[Layout::scope()]).held)) {
        const auto* small = std::get_if<std::int64_t>(&number.held);
        made.scopeId.push_back(small ? static_cast<std::uint64_t>(*small) : std::get<std::uint64_t>(number.held));
    }
    for (std::uint32_t index = 0; index < shape.binaries; ++index) {
        made.binaries.push_back(*fromHex(text(Layout::binary(index))));
    }
    for (std::size_t index = 0; index < shape.attributes.size(); ++index) {
        made.attributes.emplace(shape.attributes[index], value(word[shape.attribute(index)]));
    }
    for (const auto& [placed, tensors] :
        {std::pair(&shape.inputs, &made.tensors), std::pair(&shape.outputs, &made.outputs)}) {
        for (const TensorLayout& at : *placed) {
            tensor::TensorDesc tensor{tensor::DataType::named(text(at.dtype())),
                tensor::Format::named(text(at.format())), tensor::Format::named(text(at.originFormat())),
                tensor::Dims(word + at.dim(0), word + at.originDim(0)),
                tensor::Dims(word + at.originDim(0), word + at.range(0))};
            for (std::uint32_t index = 0; index < at.ranges; ++index) {
                tensor.shapeRange.push_back({word[at.range(index)], word[at.range(index) + 1]});
            }
            tensor.storageFormatSet = at.hasStorageFormat && tensor.format == tensor.originFormat;
            tensors->push_back(std::move(tensor));
        }
    }
    return made;
}

} // namespace ks::caches
