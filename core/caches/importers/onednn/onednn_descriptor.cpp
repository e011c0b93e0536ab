#include "core/caches/importers/onednn/onednn_descriptor.h"

#include "core/base/strings.h"
#include "core/profiles/onednn/onednn_line.h"

#include <cmath>
#include <numeric>

namespace ks::caches {
namespace {

/// A number where that loses nothing, so that texts which differ never become one value.
descriptor::Value valueOf(std::string_view text)
{
    if (const auto whole = parseNumber<std::int64_t>(text); whole && std::to_string(*whole) == text) {
        return {*whole};
    }
    const auto real = parseNumber<double>(text);
    return real && std::isfinite(*real) && shortest(*real) == text ? descriptor::Value{*real}
                                                                   : descriptor::Value{std::string(text)};
}

void addAttribute(descriptor::Descriptor& descriptor, std::string name, descriptor::Value value)
{
    while (descriptor.attributes.contains(name)) {
        name += '+';
    }
    descriptor.attributes.emplace(std::move(name), std::move(value));
}

/// "alg:eltwise_relu alpha:0".
void addNamedWords(descriptor::Descriptor& descriptor, std::string_view field)
{
    for (const std::string_view word : split(field, ' ')) {
        const std::size_t colon = word.find(':');
        if (!word.empty()) {
            addAttribute(descriptor, std::string(word.substr(0, colon)),
                colon == std::string_view::npos ? descriptor::Value{true} : valueOf(word.substr(colon + 1)));
        }
    }
}

/// "src_f32::blocked:ab:f0" before version 3.6, and "src:f32::blocked:ab::f0" since. Returns the arguments' names.
std::vector<std::string_view> addTensors(
    descriptor::Descriptor& descriptor, std::string_view field, bool colonAfterName)
{
    std::vector<std::string_view> names;
    for (std::string_view word : split(field, ' ')) {
        if (word.empty()) {
            continue;
        }
        const std::size_t colon = std::min(word.find(':'), word.size());
        std::size_t nameEnd = colonAfterName ? colon : word.substr(0, colon).rfind('_');
        // The 8-bit and 4-bit floats have an underscore of their own, as in f8_e4m3.
        if (!colonAfterName && nameEnd != std::string_view::npos && nameEnd > 3 && word.substr(nameEnd - 3, 2) == "_f"
            && word.substr(nameEnd).starts_with("_e")) {
            nameEnd -= 3;
        }
        names.push_back(word.substr(0, nameEnd));
        word.remove_prefix(std::min(word.size(), names.back().size() + 1));
        const std::string_view dtype = word.substr(0, word.find(':'));
        const tensor::Format format = tensor::Format::named(word.substr(std::min(word.size(), dtype.size() + 1)));
        descriptor.tensors.push_back({tensor::DataType::named(dtype), format, format});
    }
    return names;
}

/// "39x128:128x384". A size that is set at run time, "*", becomes -1.
std::optional<std::vector<tensor::Dims>> parseShapes(std::string_view problem)
{
    std::vector<tensor::Dims> shapes;
    for (const std::string_view shape : split(problem, ':')) {
        tensor::Dims& dims = shapes.emplace_back();
        for (const std::string_view size : split(shape, 'x')) {
            const auto number = size == "*" ? tensor::unknownDim : parseNumber<std::int64_t>(size);
            if (!number) {
                return std::nullopt;
            }
            dims.push_back(*number);
        }
    }
    return shapes;
}

/// One shape is that of every argument. Several are those of the arguments in turn, but for the bias.
bool addShapes(descriptor::Descriptor& descriptor, const std::vector<std::string_view>& names,
    const std::vector<tensor::Dims>& shapes)
{
    std::vector<tensor::TensorDesc*> shaped;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (names[index] != "bia" && descriptor.tensors[index].dtype.name() != "undef") {
            shaped.push_back(&descriptor.tensors[index]);
        }
    }
    if (shaped.size() < shapes.size()) {
        return false;
    }
    for (std::size_t index = 0; index < (shapes.size() == 1 ? shaped.size() : shapes.size()); ++index) {
        shaped[index]->originShape = shaped[index]->shape = shapes[shapes.size() == 1 ? 0 : index];
    }
    return true;
}

/// "mb4_ic16oc32_ih16oh16kh3".
std::optional<std::vector<std::pair<std::string_view, std::string_view>>> parseSizes(std::string_view problem)
{
    std::vector<std::pair<std::string_view, std::string_view>> sizes;
    while (!problem.empty()) {
        if (problem.starts_with('_')) {
            problem.remove_prefix(1);
        }
        const std::string_view name = problem.substr(0, problem.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
        const std::string_view number =
            problem.substr(name.size(), problem.find_first_not_of("-.0123456789", name.size()) - name.size());
        if (name.empty() || number.empty()) {
            return std::nullopt;
        }
        sizes.emplace_back(name, number);
        problem.remove_prefix(name.size() + number.size());
    }
    return sizes;
}

/// MKL-DNN 0.x: "fsrc:nchw fwei:Ohwi16o", or for a reorder "in:f32_oihw out:f32_Ohwi16o".
std::vector<std::string_view> addUntypedTensors(descriptor::Descriptor& descriptor, std::string_view field)
{
    constexpr std::array<std::string_view, 6> types{"f32", "s32", "s16", "s8", "u8", "bf16"};
    std::vector<std::string_view> names;
    for (const std::string_view word : split(field, ' ')) {
        names.push_back(word.substr(0, word.find(':')));
        std::string_view layout = word.substr(std::min(word.size(), names.back().size() + 1));
        std::string_view type = layout.substr(0, layout.find('_'));
        if (std::ranges::count(types, type) > 0) {
            layout.remove_prefix(std::min(layout.size(), type.size() + 1));
        } else {
            type = layout == "undef" ? layout : "unlogged";
        }
        descriptor.tensors.push_back(
            {tensor::DataType::named(type), tensor::Format::named(layout), tensor::Format::named(layout)});
    }
    return names;
}

void addProblem(
    descriptor::Descriptor& descriptor, const std::vector<std::string_view>& names, std::string_view problem)
{
    if (const auto shapes = parseShapes(problem); shapes && addShapes(descriptor, names, *shapes)) {
        return;
    }
    const std::vector whole{std::pair<std::string_view, std::string_view>("problem", problem)};
    for (const auto& [name, value] : parseSizes(problem).value_or(whole)) {
        addAttribute(descriptor, std::string(name), valueOf(value));
    }
}

/// Makes the problem's named sizes the shapes of the source and of the destination.
void moveSizesIntoShapes(descriptor::Descriptor& descriptor)
{
    if (descriptor.tensors.empty() || !descriptor.attributes.contains("mb")) {
        return;
    }
    const auto take = [&](std::initializer_list<const char*> names, tensor::Dims& dims) {
        for (const char* name : names) {
            const auto found = descriptor.attributes.find(name);
            if (found != descriptor.attributes.end() && std::holds_alternative<std::int64_t>(found->second.held)) {
                dims.push_back(std::get<std::int64_t>(found->second.held));
                descriptor.attributes.erase(found);
            }
        }
    };
    tensor::Dims source;
    take({"mb"}, source);
    tensor::Dims destination = source;
    take({"ic", "id", "ih", "iw"}, source);
    descriptor.tensors.front().originShape = descriptor.tensors.front().shape = source;
    if (descriptor.tensors.size() > 1 && descriptor.attributes.contains("oc")) {
        take({"oc", "od", "oh", "ow"}, destination);
        descriptor.tensors.back().originShape = descriptor.tensors.back().shape = destination;
    }
}

/// "ab" for the strides of a dense row-major matrix, so that a change of size is no change of format.
std::string layoutOfStrides(const tensor::Dims& dims, std::string_view text)
{
    tensor::Dims strides;
    for (const std::string_view stride : split(text, 's')) {
        strides.push_back(parseNumber<std::int64_t>(stride).value_or(-1));
    }
    constexpr std::size_t mostDims = 12;
    if (strides.size() != dims.size() || dims.size() > mostDims) {
        return std::string(text);
    }
    std::vector<std::size_t> order(dims.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t dim) { return strides[dim]; });
    std::ranges::reverse(order);
    std::string letters;
    double dense = 1;
    for (const std::size_t dim : order) {
        if (static_cast<double>(strides[dim]) != dense) {
            return std::string(text);
        }
        dense *= static_cast<double>(dims[dim]);
        letters.insert(letters.begin(), static_cast<char>('a' + dim));
    }
    return letters;
}

/// "in0_f32:0:strided:undef:16x64:64s1". Returns the tensor's id.
std::string_view addLogicalTensor(descriptor::Descriptor& descriptor, std::string_view word)
{
    std::vector<std::string_view> parts = split(word.substr(word.find('_') + 1), ':');
    parts.resize(6);
    const auto shapes = parseShapes(parts[4]);
    const tensor::Dims dims = shapes ? shapes->front() : tensor::Dims();
    const tensor::Format format = tensor::Format::named(
        joined(std::array{std::string(parts[2]), std::string(parts[3]), layoutOfStrides(dims, parts[5])}, ":"));
    auto& tensors = word.starts_with("out") ? descriptor.outputs : descriptor.tensors;
    tensors.push_back({.dtype = tensor::DataType::named(parts[0]),
        .format = format,
        .originFormat = format,
        .shape = dims,
        .originShape = dims});
    return parts[1];
}

std::vector<std::string_view> trimmedFields(std::string_view text)
{
    std::vector<std::string_view> fields = split(text, ',');
    std::ranges::transform(fields, fields.begin(), trimmed);
    return fields;
}

descriptor::Descriptor describePrimitive(const std::vector<std::string_view>& fields, bool hasTypes)
{
    descriptor::Descriptor descriptor{std::string(fields[1])};
    // The first argument's name ends at a colon only if a type follows it; older layouts have flags there.
    const auto firstParts = split(fields[4].substr(0, fields[4].find(' ')), ':');
    const bool colonAfterName =
        firstParts.size() > 1 && firstParts[1].find_first_not_of("apo0") != std::string_view::npos;
    const auto names =
        hasTypes ? addTensors(descriptor, fields[4], colonAfterName) : addUntypedTensors(descriptor, fields[4]);
    descriptor.attributes = {{"engine", {std::string(fields[0])}}, {"implementation", {std::string(fields[2])}},
        {"prop_kind", {std::string(fields[3])}}, {"arguments", {joined(names, " ")}}};
    addNamedWords(descriptor, fields[5]);
    addNamedWords(descriptor, fields[6]);
    addProblem(descriptor, names, fields[7]);
    return descriptor;
}

} // namespace

descriptor::Descriptor primitiveDescriptor(std::string_view identity)
{
    return describePrimitive(trimmedFields(identity), true);
}

descriptor::Descriptor uncachedPrimitiveDescriptor(std::string_view identity)
{
    std::vector<std::string_view> fields = trimmedFields(identity);
    const bool hasEngine = fields.size() > profiles::primitiveFields - 2;
    if (!hasEngine) {
        fields.insert(fields.begin(), "cpu");
    }
    if (fields.size() < profiles::primitiveFields) {
        fields.insert(fields.end() - 2, "");
    }
    descriptor::Descriptor descriptor = describePrimitive(fields, hasEngine);
    moveSizesIntoShapes(descriptor);
    return descriptor;
}

descriptor::Descriptor partitionDescriptor(std::string_view identity)
{
    const std::vector<std::string_view> fields = trimmedFields(identity);
    descriptor::Descriptor descriptor{std::string(fields[2])};
    std::vector<std::string_view> ids;
    for (const std::string_view word : split(fields[5], ' ')) {
        if (!word.empty()) {
            ids.push_back(addLogicalTensor(descriptor, word));
        }
    }
    // The partition's own id is new each time, and no part of the key.
    descriptor.attributes = {{"engine", {std::string(fields[0])}}, {"op_names", {std::string(fields[3])}},
        {"data_formats", {std::string(fields[4])}}, {"fpmath", {std::string(fields[6])}},
        {"tensor_ids", {joined(ids, " ")}}};
    return descriptor;
}

} // namespace ks::caches
