#include "core/base/strings.h"
#include "core/caches/importers/singleop/singleop.h"
#include "core/tensor/element.h"

#include <nlohmann/json.hpp>

namespace ks::caches {
namespace {

class OperatorReader {
public:
    explicit OperatorReader(std::vector<Text>& warnings)
        : m_warnings(warnings)
    {
    }

    Result<descriptor::Entry> read(const text::JsonField& field)
    {
        descriptor::Descriptor& descriptor = m_entry.descriptor;
        descriptor.opType = field["op"].string().value_or("");
        if (descriptor.opType.empty()) {
            return field["op"].expected(Text::tr("an operator type, such as Add"));
        }
        descriptor.unrecorded.absentInputs = true;
        descriptor.ascendCl.withoutStorageFormat = true;
        m_entry.name = field["name"].string().value_or("");
        for (const bool output : {false, true}) {
            KS_TRY(tensors, field[output ? "output_desc" : "input_desc"].list());
            for (const text::JsonField& tensor : tensors) {
                KS_CHECK(addTensor(tensor, output));
            }
        }
        KS_TRY(attributes, field["attr"].list());
        for (const text::JsonField& attribute : attributes) {
            KS_CHECK(addAttribute(attribute));
        }
        return std::move(m_entry);
    }

private:
    Result<tensor::DataType> readType(const text::JsonField& field)
    {
        KS_TRY(written, field.string());
        const std::string name = lowered(written);
        tensor::DataType type = tensor::DataType::named(name);
        if (name == "half" || name == "fp16") {
            m_warnings.push_back(
                Text::tr("%1: atc lists %2, but then refuses it; write %3", field.key(), written, "float16"));
        } else if (name != "float32" && name != "undefined" && singleOpName(type) != name) {
            return field.expected(Text::tr("a type that atc takes, such as float16 or int32"));
        }
        return type;
    }

    Result<tensor::Format> readFormat(const text::JsonField& field)
    {
        KS_TRY(written, field.string());
        tensor::Format format = tensor::Format::named(written);
        const bool spelled = !parseNumber<int>(written) && written.find_first_of(":@") == std::string::npos;
        if (!spelled || (!singleOpTakes(format) && format.name() != "RESERVED")) {
            return field.expected(Text::tr("a format that atc takes, such as ND or NC1HWC0"));
        }
        if (format.name() == "C1HWNCoC0") {
            m_warnings.push_back(Text::tr("%1: atc lists %2, but then refuses it", field.key(), written));
        }
        return format;
    }

    /// atc has one range for each unknown dimension; a descriptor has one for every dimension.
    static Result<std::vector<tensor::DimRange>> readRanges(const text::JsonField& field, const tensor::Dims& shape)
    {
        KS_TRY(
            given, field.listOf([](const text::JsonField& range) { return range.listOf(&text::JsonField::integer); }));
        const bool anyRank = std::ranges::count(shape, tensor::unknownRank) > 0;
        if (anyRank && (shape.size() > 1 || !given.empty())) {
            return field.invalid(Text::tr("the shape [-2] stands alone, and takes no ranges"));
        }
        const auto unknown = anyRank
            ? 0
            : static_cast<std::size_t>(std::ranges::count_if(shape, [](std::int64_t dim) { return dim < 0; }));
        if (given.size() != unknown
            || std::ranges::any_of(given, [](const tensor::Dims& range) { return range.size() != 2; })) {
            return field.expected(Text::tr("one [lowest, highest] for each of the %1 unknown dimensions", unknown));
        }
        std::vector<tensor::DimRange> ranges;
        if (unknown == 0) {
            return ranges;
        }
        auto next = given.begin();
        for (const std::int64_t dim : shape) {
            if (dim < 0) {
                ranges.push_back({next->front(), next->back()});
                ++next;
            } else {
                ranges.push_back({dim, dim});
            }
        }
        return ranges;
    }

    Result<> addConstant(const text::JsonField& field, const tensor::DataType& dtype)
    {
        const auto type =
            dtype.name() == "DT_BOOL" ? tensor::ElementType::U8 : tensor::elementTypeNamed(dtype.shortName());
        if (!field["is_const"].boolean().value_or(false) || !type) {
            return {};
        }
        KS_TRY(values, field["const_value"].list());
        std::string bytes;
        for (const text::JsonField& value : values) {
            double real = 0;
            if (value.json().is_boolean()) {
                real = static_cast<double>(value.json().get<bool>());
            } else {
                KS_SET(real, value.number());
            }
            bytes += tensor::elementBytes(
                *type, value.json().is_number_integer() ? value.json().get<tensor::Number>() : real);
        }
        if (!bytes.empty()) {
            m_entry.descriptor.binaries.push_back(std::move(bytes));
        }
        return {};
    }

    Result<> addTensor(const text::JsonField& field, bool output)
    {
        tensor::TensorDesc tensor;
        if (!field["shape"].isList()) {
            return field["shape"].expected(Text::tr("a list of dimensions"));
        }
        KS_SET(tensor.shape, field["shape"].listOf(&text::JsonField::integer));
        KS_SET(tensor.dtype, readType(field["type"]));
        KS_SET(tensor.format, readFormat(field["format"]));
        const bool absent = tensor.dtype == tensor::DataType();
        if (absent != (tensor.format.name() == "RESERVED")) {
            return field.invalid(Text::tr("an absent input has both the type UNDEFINED and the format RESERVED"));
        }
        if (absent && output) {
            return field.invalid(Text::tr("only an input can be absent; an output needs a type and a format"));
        }
        descriptor::AscendClDetails& ascendCl = m_entry.descriptor.ascendCl;
        const auto position =
            static_cast<std::uint32_t>(m_entry.descriptor.tensors.size() + ascendCl.absentInputs.size());
        // Our own export notes here what atc has no spelling for. atc ignores the key.
        if (const auto traced = field["traced_format"].string()) {
            tensor.format = tensor::Format::named(*traced);
        } else if (absent) {
            ascendCl.absentInputs.push_back(position);
            return {};
        }
        if (!output && field["is_const"].boolean().value_or(false)) {
            ascendCl.constantInputs.push_back(position);
        }
        tensor.originFormat = tensor.format;
        if (field["origin_format"]) {
            KS_SET(tensor.originFormat, readFormat(field["origin_format"]));
        }
        KS_SET(tensor.originShape, field["origin_shape"].listOf(&text::JsonField::integer));
        if (tensor.originShape.empty()) {
            tensor.originShape = tensor.shape;
        }
        KS_SET(tensor.shapeRange, readRanges(field["shape_range"], tensor.shape));
        if (output) {
            m_entry.descriptor.outputs.push_back(std::move(tensor));
            return {};
        }
        KS_CHECK(addConstant(field, tensor.dtype));
        m_entry.descriptor.tensors.push_back(std::move(tensor));
        return {};
    }

    static Result<descriptor::Value> readValue(const text::JsonField& field, std::string_view type)
    {
        const auto held = [](auto value) { return descriptor::Value{std::move(value)}; };
        if (type.starts_with("list_")) {
            return field.isList()
                ? field.listOf([&](const text::JsonField& each) { return readValue(each, type.substr(5)); }).map(held)
                : field.expected(Text::tr("a list"));
        }
        if (type == "data_type" && field.isString()) {
            const auto number = tensor::DataType::named(*field.string()).number();
            return number ? Result<descriptor::Value>(descriptor::Value{std::int64_t{*number}})
                          : field.expected(Text::tr("a data type, such as DT_FLOAT16"));
        }
        if (type == "bool" || type == "string") {
            return type == "bool" ? field.boolean().map(held) : field.string().map(held);
        }
        return type == "float" ? field.number().map(held) : field.integer().map(held);
    }

    Result<> addAttribute(const text::JsonField& field)
    {
        constexpr std::array<std::string_view, 10> types{"bool", "int", "float", "string", "data_type", "list_bool",
            "list_int", "list_float", "list_string", "list_list_int"};
        const std::string name = field["name"].string().value_or("");
        const std::string type = field["type"].string().value_or("");
        if (name.empty()) {
            return field["name"].expected(Text::tr("an attribute's name"));
        }
        if (std::ranges::count(types, type) == 0) {
            return field["type"].expected(Text::tr("one of %1", joined(types, ", ")));
        }
        KS_SET(m_entry.descriptor.attributes[name], readValue(field["value"], type));
        return {};
    }

    std::vector<Text>& m_warnings;
    descriptor::Entry m_entry;
};

} // namespace

bool looksLikeSingleOps(const text::Json& document)
{
    return std::ranges::any_of(text::asList(&document), [](const text::Json& element) {
        return text::member(element, "op") || text::member(element, "input_desc")
            || text::member(element, "output_desc") || text::member(element, "compile_flag");
    });
}

Result<std::optional<descriptor::Entry>> readSingleOp(const text::JsonField& field, std::vector<Text>& warnings)
{
    if (field["compile_flag"].integer() == 1 || (field["compile_flag"] && !field["op"])) {
        return std::nullopt;
    }
    KS_TRY(entry, OperatorReader(warnings).read(field));
    return std::move(entry);
}

std::optional<std::string> singleOpName(const tensor::DataType& type)
{
    constexpr std::array<std::string_view, 22> names{"float", "float16", "int8", "int32", "uint8", "int16", "uint16",
        "uint32", "int64", "uint64", "double", "bool", "complex64", "complex128", "bfloat16", "int4", "uint1",
        "complex32", "hifloat8", "float8_e5m2", "float8_e4m3fn", "hifloat4"};
    const auto* found = std::ranges::find(names, type, tensor::DataType::named);
    return found != names.end() ? std::optional<std::string>(*found) : std::nullopt;
}

bool singleOpTakes(const tensor::Format& format)
{
    constexpr std::uint32_t unnamed = 28;
    constexpr std::uint32_t reserved = 40;
    const std::uint32_t number = format.number().value_or(reserved);
    return number < reserved && number != unnamed;
}

} // namespace ks::caches
