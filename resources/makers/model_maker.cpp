#include "core/os/sha256.h"
#include "resources/makers/artifact_maker.h"

#include <protozero/pbf_writer.hpp>

namespace ks::make {
namespace {

/// One protobuf message, built field by field.
class Message {
public:
    Message& text(std::uint32_t field, const std::string& value)
    {
        protozero::pbf_writer(m_bytes).add_bytes(field, value);
        return *this;
    }

    Message& number(std::uint32_t field, std::int64_t value)
    {
        protozero::pbf_writer(m_bytes).add_int64(field, value);
        return *this;
    }

    Message& numbers(std::uint32_t field, const std::vector<std::int64_t>& values)
    {
        protozero::pbf_writer(m_bytes).add_packed_int64(field, values.begin(), values.end());
        return *this;
    }

    Message& child(std::uint32_t field, const Message& value) { return text(field, value.m_bytes); }

    Message& attribute(std::uint32_t field, const std::string& key, const Message& value)
    {
        return child(field, Message().text(1, key).child(2, value));
    }

    const std::string& bytes() const { return m_bytes; }

private:
    std::string m_bytes;
};

Message tensorMessage(const tensor::TensorDesc& tensor)
{
    const std::map<std::string, std::int64_t> numbers{
        {"DT_FLOAT", 1}, {"DT_FLOAT16", 2}, {"DT_INT8", 3}, {"DT_INT32", 7}};
    Message message;
    message.number(2, numbers.at(tensor.dtype.name()))
        .child(3, Message().numbers(1, tensor.shape))
        .text(4, tensor.format.name());
    message.attribute(5, "origin_format", Message().text(2, tensor.originFormat.name()));
    message.attribute(5, "origin_shape", Message().child(1, Message().numbers(3, tensor.originShape).number(20, 2)));
    Message ranges;
    for (const tensor::DimRange& range : tensor.shapeRange) {
        ranges.child(1, Message().numbers(1, {range.low, range.high}));
    }
    return message.attribute(5, "shape_range", Message().child(14, ranges));
}

class ModelWriter {
public:
    explicit ModelWriter(const ModelRecipe& recipe)
        : m_recipe(recipe)
    {
    }

    std::vector<Partition> partitions()
    {
        Message graph;
        graph.text(1, "main");
        for (std::size_t id = 0; id < m_recipe.ops.size(); ++id) {
            graph.child(6, opMessage(id));
        }
        Message definition;
        definition.text(1, m_recipe.name).child(7, graph);
        for (const auto& [key, value] : m_recipe.attributes) {
            definition.attribute(11, key, Message().text(2, value));
        }
        if (m_recipe.dictionary) {
            Message names;
            for (const std::string& name : m_names) {
                names.text(2, name);
            }
            definition.attribute(11, "om_compress_version", Message().number(3, 1));
            definition.attribute(11, "attr_name_enum", Message().child(1, names.number(20, 1)));
        }
        std::vector<Partition> all{
            {0, definition.bytes()}, {3, store(artifacts::StoreKind::Kernels, m_kernels)}, {2, m_tasks.bytes()}};
        if (!m_recipe.libraries.empty()) {
            all.insert(all.begin(), {5, store(artifacts::StoreKind::Libraries, m_recipe.libraries)});
        }
        all.insert(all.end(), m_recipe.otherPartitions.begin(), m_recipe.otherPartitions.end());
        return all;
    }

private:
    std::string key(const std::string& name)
    {
        if (!m_recipe.dictionary) {
            return name;
        }
        if (std::ranges::count(m_names, name) == 0) {
            m_names.push_back(name);
        }
        return {'\0', static_cast<char>(std::ranges::find(m_names, name) - m_names.begin() + 1)};
    }

    Message opMessage(std::size_t id)
    {
        const OpRecipe& op = m_recipe.ops[id];
        Message message;
        message.text(1, op.name).text(2, op.descriptor.opType).number(21, static_cast<std::int64_t>(id));
        for (const std::string& producer : op.producers.value_or(std::vector<std::string>())) {
            message.text(5, producer + ":0");
        }
        if (id > 0 && !op.producers) {
            message.text(5, m_recipe.ops[id - 1].name + ":0");
        }
        for (const tensor::TensorDesc& tensor : op.descriptor.tensors) {
            message.child(33, tensorMessage(tensor));
        }
        for (const tensor::TensorDesc& tensor : op.descriptor.outputs) {
            message.child(34, tensorMessage(tensor));
        }
        for (const auto& [name, value] : op.descriptor.attributes) {
            message.attribute(10, key(name), Message().text(2, std::get<std::string>(value.held)));
        }
        if (!op.kernel.empty()) {
            const std::string stem = "te_" + op.name;
            m_kernels.push_back({stem + "__kernel0", op.kernel});
            message.attribute(10, key("_kernelname"), Message().text(2, m_kernels.back().name));
            message.attribute(10, key("_kernel_bin_id"), Message().text(2, stem + os::sha256(op.kernel)));
            message.attribute(10, key("tvm_blockdim"), Message().number(3, 8));
            const bool usesCube = op.descriptor.opType == "MatMul" || op.descriptor.opType == "Conv2D";
            message.attribute(10, key("tvm_magic"),
                Message().text(2, usesCube ? "RT_DEV_BINARY_MAGIC_ELF" : "RT_DEV_BINARY_MAGIC_ELF_AIVEC"));
            const Message context = Message().number(1, 2).number(4, static_cast<std::int64_t>(id));
            m_tasks.child(
                10, Message().child(20, Message().child(1, context).number(11, 8).text(17, m_kernels.back().name)));
        }
        return message;
    }

    const ModelRecipe& m_recipe;
    std::vector<std::string> m_names;
    std::vector<Item> m_kernels;
    Message m_tasks;
};

} // namespace

std::string model(const ModelRecipe& recipe)
{
    const std::size_t word = recipe.generation == 'C' ? 8 : 4;
    const auto sized = [](std::uint64_t value, std::size_t size) {
        std::string bytes;
        appendNumber(bytes, value);
        return bytes.substr(0, size);
    };
    const std::vector<Partition> partitions = ModelWriter(recipe).partitions();
    std::string table = sized(partitions.size(), word);
    std::string body;
    for (const Partition& partition : partitions) {
        table += sized(partition.type, word) + sized(body.size(), word) + sized(partition.bytes.size(), word);
        body += partition.bytes;
    }

    std::string header(256, '\0');
    const auto put = [&](std::size_t offset, const std::string& bytes) { header.replace(offset, bytes.size(), bytes); };
    put(0, "IMOD" + sized(256, 4) + sized(recipe.generation == 'A' ? 0x10000000 : 0x20000000, 4));
    put(recipe.generation == 'C' ? 184 : 76, sized(table.size() + body.size(), word));
    put(84, recipe.name.substr(0, 31));
    put(152, sized(2, 4) + (recipe.generation == 'A' ? "" : sized(1, 4)) + "1.11.z.0");
    return header + table + body;
}

} // namespace ks::make
