#include "core/kernels/launch/launch_fields.h"

#include "core/base/strings.h"
#include "core/os/relative_path.h"

#include <nlohmann/json.hpp>

#include <set>

namespace ks::kernels {
namespace {

Result<tensor::ElementType> readType(const text::JsonField& field)
{
    if (const auto type = tensor::elementTypeNamed(field.string().value_or(""))) {
        return *type;
    }
    return field.expected(Text::tr("one of %1", Text::of("i8 u8 i16 u16 i32 u32 i64 u64 f16 bf16 f32 f64")));
}

/// An OpenCL constant, with or without the start that the headers give it.
template <class Enum>
Result<Enum> readConstant(const text::JsonField& field, std::span<const std::string_view> names)
{
    const std::string written = uppered(field.string().value_or(""));
    for (const char* start : {"CL_", "CL_ADDRESS_", "CLK_ADDRESS_", "CL_FILTER_", "CLK_FILTER_"}) {
        const auto found =
            std::ranges::find(names, written, [&](std::string_view name) { return std::string(start).append(name); });
        if (found != names.end()) {
            return static_cast<Enum>(found - names.begin());
        }
    }
    return field.oneOf<Enum>(names);
}

Result<armcl::TensorUse> readUse(const text::JsonField& field, armcl::TensorUse use)
{
    if (field["arg_type"]) {
        KS_SET(use.type, field["arg_type"].oneOf<armcl::ArgumentType>(armcl::argumentTypeNames));
    }
    KS_SET(use.slides, field["slide_along_dimz"].booleanOr(use.slides));
    KS_SET(use.broadcast, field["broadcast"].booleanOr(use.broadcast));
    KS_SET(use.zeroWindow, field["zero_window"].booleanOr(use.zeroWindow));
    return use;
}

Result<MemorySpec> readBuffer(const text::JsonField& field)
{
    KS_CHECK(field.expectObject({"name", "buffer", "count", "byte_offset", "init", "expect"}));
    KS_TRY(type, readType(field["buffer"]));
    BufferForm form;
    if (field["count"] || (!field["init"]["file"] && !field["expect"]["file"])) {
        KS_SET(form.count, readFormula(field["count"]));
    }
    return MemorySpec{type, form};
}

Result<MemorySpec> readTensor(const text::JsonField& field)
{
    KS_CHECK(field.expectObject({"name", "tensor", "shape", "padding", "arg_type", "slide_along_dimz", "broadcast",
        "zero_window", "init", "expect"}));
    KS_TRY(type, readType(field["tensor"]));
    KS_TRY(shape, oneOrList(field["shape"], readFormula));
    if (shape.empty() || shape.size() > armcl::maxRank) {
        return field["shape"].expected(Text::tr("one to six sizes, innermost first"));
    }
    KS_TRY(padding, field["padding"].listOf(readFormula));
    if (!padding.empty() && padding.size() != 4) {
        return field["padding"].expected(Text::tr("four sizes: top, right, bottom, left"));
    }
    KS_TRY(use, readUse(field, {}));
    return MemorySpec{type, TensorForm{shape, padding, use}};
}

Result<MemorySpec> readImage(const text::JsonField& field)
{
    KS_CHECK(field.expectObject({"name", "image", "init", "expect"}));
    const text::JsonField image = field["image"];
    KS_CHECK(image.expectObject({"order", "type", "width", "height", "depth"}));
    KS_TRY(order, readConstant<runtime::ChannelOrder>(image["order"], runtime::channelOrderNames));
    KS_TRY(type, readConstant<runtime::ChannelType>(image["type"], runtime::channelTypeNames));
    ImageForm form{order, type};
    std::size_t rank = 1;
    if (image["depth"]) {
        rank = 3;
    } else if (image["height"]) {
        rank = 2;
    }
    for (const char* key : {"width", "height", "depth"}) {
        if (form.sizes.size() < rank) {
            KS_SET(form.sizes.emplace_back(), readFormula(image[key]));
        }
    }
    return MemorySpec{runtime::ImageShape{order, type}.element(), form};
}

Result<MemorySpec> readMemoryForm(const text::JsonField& field)
{
    if (field["buffer"]) {
        return readBuffer(field);
    }
    if (field["tensor"]) {
        return readTensor(field);
    }
    return readImage(field);
}

Result<runtime::Sampler> readSampler(const text::JsonField& field)
{
    KS_CHECK(field.expectObject({"name", "sampler"}));
    const text::JsonField given = field["sampler"];
    KS_CHECK(given.expectObject({"normalized", "addressing", "filter"}));
    runtime::Sampler sampler;
    KS_SET(sampler.normalized, given["normalized"].booleanOr(false));
    if (given["addressing"]) {
        KS_SET(sampler.addressing, readConstant<runtime::Addressing>(given["addressing"], runtime::addressingNames));
    }
    if (given["filter"]) {
        KS_SET(sampler.filter, readConstant<runtime::Filter>(given["filter"], runtime::filterNames));
    }
    if (sampler.addressing >= runtime::Addressing::Repeat && !sampler.normalized) {
        return given["addressing"].invalid(Text::tr("repeating needs \"normalized\": true"));
    }
    return sampler;
}

Result<ScalarSpec> readScalar(const text::JsonField& field)
{
    KS_CHECK(field.expectObject({"name", "scalar", "value"}));
    KS_TRY(type, readType(field["scalar"]));
    KS_TRY(lanes, oneOrList(field["value"], readFormula));
    if (std::ranges::count(std::array<std::size_t, 6>{1, 2, 3, 4, 8, 16}, lanes.size()) == 0) {
        return field["value"].expected(Text::tr("a number, or a list of 2, 3, 4, 8 or 16"));
    }
    return ScalarSpec{type, lanes};
}

Result<StructSpec> readStruct(const text::JsonField& field)
{
    KS_CHECK(field.expectObject({"name", "struct"}));
    KS_TRY(fields, field["struct"].listOf(readScalar));
    if (fields.empty()) {
        return field["struct"].expected(Text::tr("a list of scalars"));
    }
    return StructSpec{fields};
}

/// The range of random values, or the step of counted ones.
Result<Formulas> readShapeOfContents(const text::JsonField& field)
{
    const bool hasRange = field["min"] || field["max"];
    if (hasRange && !field["random"]) {
        return field.invalid(Text::tr("min and max go with random"));
    }
    if (field["step"] && !field["iota"]) {
        return field.invalid(Text::tr("step goes with iota"));
    }
    Formulas shape;
    if (hasRange) {
        KS_SET(shape.emplace_back(), field["min"] ? readFormula(field["min"]) : Formula{"0", field["min"].key()});
        KS_SET(shape.emplace_back(), readFormula(field["max"]));
    } else if (field["step"]) {
        KS_SET(shape.emplace_back(), readFormula(field["step"]));
    }
    return shape;
}

Result<LocalSpec> readLocal(const text::JsonField& field)
{
    KS_CHECK(field.expectObject({"name", "local", "count"}));
    KS_TRY(type, readType(field["local"]));
    KS_TRY(count, readFormula(field["count"]));
    return LocalSpec{type, count};
}

Result<BytesSpec> readBytes(const text::JsonField& field)
{
    KS_CHECK(field.expectObject({"name", "bytes"}));
    const auto bytes = fromHex(field["bytes"].string().value_or(""));
    if (!bytes || bytes->empty()) {
        return field["bytes"].expected(Text::tr("pairs of hex digits"));
    }
    return BytesSpec{*bytes};
}

} // namespace

Result<Formula> readFormula(const text::JsonField& field)
{
    if (field.isString()) {
        return Formula{*field.string(), field.key()};
    }
    if (const auto whole = field.integer(); whole && *whole != 0) {
        return Formula{std::to_string(*whole), field.key()};
    }
    if (!field.number()) {
        return field.expected(Text::tr("a number or an expression"));
    }
    return Formula{text::oneLine(field.json()), field.key()};
}

Result<std::string> readDefineValue(const text::JsonField& field)
{
    if (const auto flag = field.boolean()) {
        return *flag ? "1" : "0";
    }
    KS_TRY(formula, readFormula(field));
    // 2.0 must stay a floating-point literal in the kernel.
    return field.json().is_number_float() ? text::oneLine(field.json()) : formula.text;
}

Result<std::optional<double>> readTolerance(const text::JsonField& field)
{
    if (field && field.number().value_or(-1) < 0) {
        return field.expected(Text::tr("a number that is not negative"));
    }
    return field ? std::optional(*field.number()) : std::nullopt;
}

Result<> checkDefineName(std::string_view name, const text::JsonField& field)
{
    if (name.empty() || !leadingDigits(name).empty() || !std::ranges::all_of(name, isNameCharacter)) {
        return field.invalid(Text::tr("the name of a define must be a C identifier"));
    }
    return {};
}

Result<ContentsSpec> ArgumentReader::readContents(const text::JsonField& field) const
{
    using enum runtime::Contents::Kind;
    std::vector<ContentsSpec> given;
    for (const auto& [key, kind] : {std::pair("fill", Fill), std::pair("random", Random), std::pair("iota", Iota)}) {
        if (field[key]) {
            KS_TRY(value, readFormula(field[key]));
            given.push_back({.kind = kind, .value = value});
        }
    }
    if (field["file"]) {
        KS_TRY(file, field["file"].string());
        if (file.empty()) {
            return field["file"].expected(Text::tr("the name of a .npy file"));
        }
        given.push_back({.kind = Data, .file = os::pathBeside(m_folder, file), .value = {.key = field["file"].key()}});
    }
    if (given.size() != 1) {
        return field.expected(Text::tr("exactly one of %1", Text::of("file, fill, random, iota")));
    }
    KS_SET(given.front().shape, readShapeOfContents(field));
    return given.front();
}

Result<MemorySpec> ArgumentReader::readMemory(const text::JsonField& field) const
{
    KS_TRY(memory, readMemoryForm(field));
    if (const text::JsonField init = field["init"]) {
        KS_CHECK(init.expectObject({"file", "fill", "random", "iota", "min", "max", "step"}));
        KS_SET(memory.init, readContents(init));
    }
    if (const text::JsonField expect = field["expect"]) {
        KS_CHECK(expect.expectObject({"file", "fill", "random", "iota", "min", "max", "step", "atol", "rtol"}));
        KS_TRY(values, readContents(expect));
        KS_TRY(absolute, readTolerance(expect["atol"]));
        KS_TRY(relative, readTolerance(expect["rtol"]));
        const tensor::Tolerance usual = tensor::defaultTolerance(memory.type);
        memory.expect = {values, {absolute.value_or(usual.absolute), relative.value_or(usual.relative)}};
    }
    return std::move(memory);
}

Result<AliasSpec> ArgumentReader::readAlias(const text::JsonField& field) const
{
    const auto found = m_memory.find(field["same_as"].string().value_or(""));
    if (found == m_memory.end()) {
        return field["same_as"].expected(Text::tr("the name of an earlier buffer, tensor or image"));
    }
    AliasSpec alias = found->second;
    if (alias.use) {
        KS_CHECK(field.expectObject({"name", "same_as", "arg_type", "slide_along_dimz", "broadcast", "zero_window"}));
        KS_SET(alias.use, readUse(field, *alias.use));
    } else {
        KS_CHECK(field.expectObject({"name", "same_as", "byte_offset"}));
    }
    return alias;
}

Result<ArgumentSpec> ArgumentReader::readArgument(const text::JsonField& field)
{
    ArgumentSpec argument{.key = field.key()};
    KS_SET(argument.name, field["name"].stringOr("arg" + std::to_string(m_argumentCount++)));
    if (field["buffer"] || field["tensor"] || field["image"]) {
        KS_TRY(memory, readMemory(field));
        const auto* tensor = std::get_if<TensorForm>(&memory.form);
        const AliasSpec alias{m_memoryCount++, tensor ? std::optional(tensor->use) : std::nullopt};
        if (!m_memory.emplace(argument.name, alias).second) {
            return field["name"].invalid(
                Text::tr("two arguments are named %1; \"same_as\" passes the same memory again", argument.name));
        }
        argument.value = std::move(memory);
    } else if (field["same_as"]) {
        KS_TRY(alias, readAlias(field));
        m_memory.emplace(argument.name, alias);
        argument.value = alias;
    } else if (field["scalar"]) {
        KS_SET(argument.value, readScalar(field));
    } else if (field["struct"]) {
        KS_SET(argument.value, readStruct(field));
    } else if (field["local"]) {
        KS_SET(argument.value, readLocal(field));
    } else if (field["bytes"]) {
        KS_SET(argument.value, readBytes(field));
    } else if (field["sampler"]) {
        KS_SET(argument.value, readSampler(field));
    } else {
        return field.expected(Text::tr("an object with one of %1",
            Text::of("buffer, tensor, image, scalar, struct, local, bytes, sampler, same_as")));
    }
    if (field["byte_offset"]) {
        KS_SET(argument.byteOffset, readFormula(field["byte_offset"]));
    }
    return argument;
}

Result<std::vector<ArgumentSpec>> ArgumentReader::read(const text::JsonField& list)
{
    std::set<std::string> names;
    return list.listOf([&](const text::JsonField& field) -> Result<ArgumentSpec> {
        KS_TRY(argument, readArgument(field));
        if (!names.insert(argument.name).second) {
            return field["name"].invalid(Text::tr("two arguments are named %1", argument.name));
        }
        return std::move(argument);
    });
}

} // namespace ks::kernels
