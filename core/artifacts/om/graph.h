#pragma once

#include "core/base/bytes.h"
#include "core/tensor/tensor_desc.h"

#include <memory>
#include <variant>

namespace ks::artifacts::om {

// Text here points into the ModelDef partition, which the ModelDef keeps alive. A dictionary can give one long
// string to any number of attributes, so copying would let a small file fill the memory.

struct Attribute;
struct Tensor;

struct AttributeValue {
    struct Blob {
        std::string_view bytes;
    };
    /// A graph or constant held in an attribute. It is named, not entered.
    struct Opaque {
        std::string_view kind;
        std::uint64_t size = 0;
    };
    using List = std::vector<AttributeValue>;

    std::variant<std::monostate, std::string_view, std::int64_t, float, bool, Blob, Opaque, tensor::DataType, List,
        std::vector<Attribute>, std::shared_ptr<Tensor>>
        held;
};

struct Attribute {
    std::string_view name;
    AttributeValue value;
};

/// Sorted by name once the dictionary is applied.
using Attributes = std::vector<Attribute>;

const AttributeValue* findAttribute(const Attributes& attributes, std::string_view name);

template <class T>
std::optional<T> attributeAs(const Attributes& attributes, std::string_view name)
{
    const AttributeValue* value = findAttribute(attributes, name);
    const T* typed = value ? std::get_if<T>(&value->held) : nullptr;
    return typed ? std::optional(*typed) : std::nullopt;
}

/// The elements of a list that have the type.
template <class T>
std::vector<T> elementsOf(const AttributeValue* value)
{
    std::vector<T> elements;
    if (const auto* list = value ? std::get_if<AttributeValue::List>(&value->held) : nullptr) {
        for (const AttributeValue& element : *list) {
            if (const T* typed = std::get_if<T>(&element.held)) {
                elements.push_back(*typed);
            }
        }
    }
    return elements;
}

inline std::string_view textAttribute(const Attributes& attributes, std::string_view name)
{
    return attributeAs<std::string_view>(attributes, name).value_or("");
}

/// One line for display, cut when it is long.
std::string attributeText(const AttributeValue& value);
/// The same, with a checksum where that text leaves something out, so that values which differ read differently.
std::string distinctText(const AttributeValue& value);

struct Tensor {
    std::int64_t dtype = 0; ///< in the protobuf's own numbering
    std::string_view format;
    tensor::Dims shape;
    Attributes attributes;
};

tensor::TensorDesc describe(const Tensor& tensor);
/// Stands for an optional input that is not connected.
bool isPlaceholder(const tensor::TensorDesc& tensor);

struct Op {
    std::string_view name;
    std::string_view type;
    std::int64_t id = 0;
    std::vector<std::string_view> producers;
    std::vector<std::int64_t> workspaces;
    std::vector<Tensor> inputs;
    std::vector<Tensor> outputs;
    Attributes attributes;
};

struct Graph {
    std::string_view name;
    std::vector<Op> ops;
};

struct ModelDef {
    std::shared_ptr<const std::string> bytes;
    std::string_view name;
    Attributes attributes;
    std::vector<Graph> graphs;
};

} // namespace ks::artifacts::om
