#include "core/artifacts/om/container.h"
#include "core/base/bytes.h"
#include "core/descriptor/shorthand.h"
#include "resources/makers/artifact_maker.h"
#include "resources/makers/elf_maker.h"
#include "tests/fuzz/seeder/seeds.h"

#include <elf.h>
#include <protozero/pbf_writer.hpp>

namespace ks::fuzz {
namespace {

// Protobuf fields, which make a message when they are joined.

std::string sized(std::uint32_t field, const std::string& value)
{
    std::string bytes;
    protozero::pbf_writer(bytes).add_bytes(field, value);
    return bytes;
}

std::string whole(std::uint32_t field, std::int64_t value)
{
    std::string bytes;
    protozero::pbf_writer(bytes).add_int64(field, value);
    return bytes;
}

std::string real(std::uint32_t field, float value)
{
    std::string bytes;
    protozero::pbf_writer(bytes).add_float(field, value);
    return bytes;
}

std::string attribute(std::uint32_t field, const std::string& name, const std::string& value)
{
    return sized(field, sized(1, name) + sized(2, value));
}

/// What make::model never writes: every kind of attribute, coded values, and the kernels of other generations.
std::string richDefinition()
{
    const std::string tensor = whole(2, 2) + sized(3, whole(1, -1) + whole(1, 8)) + sized(4, "ND")
        + attribute(5, "format_for_int", whole(3, 0x500001D)) + attribute(5, "origin_format_for_int", whole(3, 2))
        + attribute(5, "__tensor_desc_data_type__", whole(3, 13));
    const std::string named = attribute(2, "inner", whole(3, 1));
    const std::string mixed = whole(3, 1) + real(4, 2) + sized(4, "abcd") + whole(5, 1) + sized(7, "b")
        + sized(8, tensor) + sized(9, "t") + sized(10, "g") + sized(11, named) + whole(12, 1);
    std::string op = sized(1, "op") + sized(2, "Add") + whole(22, 1) + whole(31, 64) + sized(33, tensor);
    std::string declared;
    for (const std::string& value :
        {sized(1, mixed), real(4, 0.1F), whole(5, 1), sized(10, named), sized(11, tensor), sized(12, "t"),
            sized(13, "g"), sized(14, sized(1, whole(1, 3))), whole(15, 1), sized(16, sized(1, real(1, 3)))}) {
        const std::string name = "a" + std::to_string(declared.size());
        op += attribute(10, name, value);
        declared += sized(2, name);
    }
    op += attribute(10, "_ir_attr_names", sized(1, declared)) + attribute(10, "op_tvmbin", sized(7, "code"))
        + attribute(10, "_kernel_names_prefix", sized(1, sized(2, "p")))
        + attribute(10, "p_tbe_kernel_name", sized(2, "op")) + attribute(10, "_atomic_tbe_kernel_name", sized(2, "op"))
        + attribute(10, "kernelSo", sized(2, "a.so")) + attribute(10, std::string("\0\1", 2), whole(3, 0));
    return sized(7, sized(6, op)) + attribute(11, "atc_cmdline", sized(2, "atc --soc_version=Ascend310"))
        + attribute(11, "attr_name_enum", sized(1, sized(2, "coded")))
        + attribute(11, "attr_value_enum", sized(1, sized(2, "value")))
        + attribute(11, "attrs_use_string_value", sized(1, whole(5, 1)))
        + attribute(11, "ATTR_MODEL_OP_TYPE", sized(2, "Add")) + attribute(11, "ATTR_MODEL_axis", whole(3, 1))
        + attribute(11, "ATTR_MODEL_TENSOR_INPUTS", sized(1, sized(8, tensor)));
}

/// A model of one table that has these partitions and no others.
std::string container(artifacts::om::ModelType type, const std::vector<make::Partition>& partitions)
{
    std::string table;
    std::string body;
    appendNumber(table, std::uint64_t{partitions.size()});
    for (const make::Partition& partition : partitions) {
        for (const std::uint64_t number : {std::uint64_t{partition.type}, body.size(), partition.bytes.size()}) {
            appendNumber(table, number);
        }
        body += partition.bytes;
    }
    constexpr std::size_t typeAt = 82;
    constexpr std::size_t lengthAt = 184;
    std::string header = make::model({}).substr(0, lengthAt);
    header[typeAt] = static_cast<char>(type);
    appendNumber(header,
        table.size() + body.size() + (type == artifacts::om::ModelType::Bundle ? artifacts::om::headerSize : 0));
    header.resize(artifacts::om::headerSize);
    return header + table + body;
}

} // namespace

Seeds storeSeeds()
{
    return {make::store(artifacts::StoreKind::Libraries, {}),
        make::store(
            artifacts::StoreKind::Libraries, {{"a.so", "text", "vendor", 1}, {"b.so", make::elf({"f", EM_X86_64, 8})}}),
        make::store(artifacts::StoreKind::Kernels,
            {{"a", ".version 7.0"}, {"b", make::elf({"f", artifacts::ascendMachine, 8})}})};
}

Seeds modelSeeds()
{
    make::ModelRecipe recipe{"net", {{"soc_version", "Ascend310"}, {"host_env_cpu", "aarch64"}},
        {{"in", descriptor::parseShorthand("Data(f32[4])").value()},
            {"add", descriptor::parseShorthand("Add(f16[1..8,16]:NC1HWC0 from [4,3]:NCHW) -> (f16[4])").value(),
                "code"}},
        {{"a.so", make::elf({"f", EM_X86_64, 8}), "vendor"}}};
    Seeds seeds;
    for (const char generation : {'A', 'B', 'C'}) {
        recipe.generation = generation;
        recipe.dictionary = generation == 'C';
        seeds.push_back(make::model(recipe));
        recipe.libraries.clear();
    }
    const std::string kernels = make::store(artifacts::StoreKind::Kernels, {{"op", "code"}});
    const std::string tasks = sized(10, whole(2, 26) + whole(10, 1) + sized(40, sized(1, whole(4, 0)) + whole(12, 8)));
    seeds.push_back(
        container(artifacts::om::ModelType::Ordinary, {{0, richDefinition()}, {3, kernels}, {4, kernels}, {2, tasks}}));
    seeds.push_back(container(artifacts::om::ModelType::Bundle, {{24, make::model({})}}));
    seeds.push_back(
        container(artifacts::om::ModelType::Flow, {{0, ""}, {7, sized(1, "part") + sized(3, make::model({}))}}));
    return seeds;
}

} // namespace ks::fuzz
