#include "core/artifacts/om/dictionary.h"

namespace ks::artifacts::om {
namespace {

bool isCoded(std::string_view key)
{
    return key.starts_with('\0');
}

/// Newer models shorten attribute names to a zero byte and an index into the model's list `attr_name_enum`. For the
/// names that `attrs_use_string_value` marks, a number in the value is in turn an index into `attr_value_enum`.
class Dictionary {
public:
    explicit Dictionary(const Attributes& model)
        : m_names(elementsOf<std::string_view>(findAttribute(model, "attr_name_enum")))
        , m_values(elementsOf<std::string_view>(findAttribute(model, "attr_value_enum")))
        , m_hasCodedValues(elementsOf<bool>(findAttribute(model, "attrs_use_string_value")))
    {
    }

    void decode(Attribute& attribute) const
    {
        const auto index = indexOf(attribute.name);
        if (!index || *index >= m_names.size()) {
            return;
        }
        attribute.name = m_names[*index];
        if (*index >= m_hasCodedValues.size() || !m_hasCodedValues[*index]) {
            return;
        }
        decodeValue(attribute.value);
        if (auto* list = std::get_if<AttributeValue::List>(&attribute.value.held)) {
            std::ranges::for_each(*list, [this](AttributeValue& element) { decodeValue(element); });
        }
    }

private:
    /// The bytes after the zero are digits in base 127, lowest first, each stored plus one.
    static std::optional<std::uint64_t> indexOf(std::string_view key)
    {
        if (!isCoded(key) || key.size() < 2 || key.size() > 8) {
            return std::nullopt;
        }
        std::uint64_t index = 0;
        for (std::size_t at = key.size() - 1; at > 0; --at) {
            index = index * 127 + static_cast<unsigned char>(key[at]) - 1;
        }
        return index;
    }

    void decodeValue(AttributeValue& value) const
    {
        const auto* index = std::get_if<std::int64_t>(&value.held);
        if (index && *index >= 0 && *index < std::ssize(m_values)) {
            value.held = m_values[static_cast<std::size_t>(*index)];
        }
    }

    std::vector<std::string_view> m_names;
    std::vector<std::string_view> m_values;
    std::vector<bool> m_hasCodedValues;
};

using Dictionaries = std::vector<Dictionary>;

void decodeMap(Attributes& attributes, const Dictionaries& dictionaries);

void decodeNested(AttributeValue& value, const Dictionaries& dictionaries)
{
    if (auto* named = std::get_if<Attributes>(&value.held)) {
        decodeMap(*named, dictionaries);
    } else if (auto* tensor = std::get_if<std::shared_ptr<Tensor>>(&value.held)) {
        decodeMap((*tensor)->attributes, dictionaries);
    } else if (auto* list = std::get_if<AttributeValue::List>(&value.held)) {
        for (AttributeValue& element : *list) {
            decodeNested(element, dictionaries);
        }
    }
}

void decodeMap(Attributes& attributes, const Dictionaries& dictionaries)
{
    // A name can arrive both plain and coded, and the coded one is stale. Plain ones go first, and so survive.
    std::ranges::stable_partition(attributes, [](const Attribute& attribute) { return !isCoded(attribute.name); });
    for (Attribute& attribute : attributes) {
        for (const Dictionary& dictionary : dictionaries) {
            dictionary.decode(attribute);
        }
        decodeNested(attribute.value, dictionaries);
    }
    std::ranges::stable_sort(attributes, {}, &Attribute::name);
    attributes.erase(std::ranges::unique(attributes, {}, &Attribute::name).begin(), attributes.end());
}

} // namespace

void applyDictionary(ModelDef& model, const ModelDef* first)
{
    decodeMap(model.attributes, {});
    Dictionaries dictionaries{Dictionary(model.attributes)};
    if (first) {
        dictionaries.emplace_back(first->attributes);
    }
    for (Graph& graph : model.graphs) {
        for (Op& op : graph.ops) {
            decodeMap(op.attributes, dictionaries);
            for (auto* tensors : {&op.inputs, &op.outputs}) {
                for (Tensor& tensor : *tensors) {
                    decodeMap(tensor.attributes, dictionaries);
                }
            }
        }
    }
}

} // namespace ks::artifacts::om
