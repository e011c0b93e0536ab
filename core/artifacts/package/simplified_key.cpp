#include "core/artifacts/package/simplified_key.h"

#include "core/base/strings.h"

// A simplified key reads `Type/d=D,p=MODE/dtype,format/.../attributes`, with the inputs before the outputs. To build
// the key of a call, its tensors are first assigned to the operator's parameters. Each type and format is then
// normalised as that parameter says, and optional parameters are left out where the operator's key mode says so.

namespace ks::artifacts {
namespace {

bool isInKey(const KeyParameter& parameter, const PackagedOperator& op)
{
    return !parameter.optional || (op.keyMode == 1 && !op.placeholders);
}

std::optional<KeyTensor> parseTensor(std::string_view text)
{
    if (text == ",") {
        return KeyTensor();
    }
    const auto parts = split(text, ',');
    if (parts.size() < 2 || parts.size() > 3 || !parseNumber<std::int64_t>(parts[0])
        || !parseNumber<std::uint32_t>(parts[1])) {
        return std::nullopt;
    }
    return KeyTensor{tensor::DataType::named(parts[0]), tensor::Format::named(parts[1]),
        parts.size() == 3 ? parseNumber<std::size_t>(parts[2]) : std::nullopt};
}

std::string attributeText(const descriptor::Descriptor& descriptor, const std::string& name)
{
    const auto found = descriptor.attributes.find(name);
    const auto* held = found != descriptor.attributes.end() ? &found->second.held : nullptr;
    if (const auto* flag = std::get_if<bool>(held)) {
        return *flag ? "1" : "0";
    }
    const auto* text = std::get_if<std::string>(held);
    return text ? *text : "";
}

void addTensors(SimplifiedKey& key, const std::vector<tensor::TensorDesc>& tensors,
    std::vector<KeyParameter> parameters, bool output, const PackagedOperator& op)
{
    // Tensors beyond the parameters go into the key too, so that it does not match by accident.
    if (std::ranges::none_of(parameters, &KeyParameter::list)) {
        parameters.resize(std::max(parameters.size(), tensors.size()));
    }
    const auto assigned = assignTensors(tensors, parameters);
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const KeyParameter& parameter = parameters[index];
        if (!isInKey(parameter, op) || (assigned[index].empty() && !parameter.optional)) {
            continue;
        }
        KeyTensor& added = key.tensors.emplace_back(KeyTensor{.output = output});
        if (!assigned[index].empty()) {
            added.dtype = normalised(assigned[index].front().dtype, parameter);
            added.format = normalisedFormat(assigned[index].front(), parameter);
            added.count = parameter.list ? std::optional(assigned[index].size()) : std::nullopt;
        }
    }
}

void addDifference(std::vector<descriptor::Difference>& differences, descriptor::Difference difference)
{
    if (difference.entry != difference.request) {
        differences.push_back(std::move(difference));
    }
}

} // namespace

std::vector<std::span<const tensor::TensorDesc>> assignTensors(
    const std::vector<tensor::TensorDesc>& tensors, const std::vector<KeyParameter>& parameters)
{
    const auto needed = static_cast<std::size_t>(std::ranges::count(parameters, false, &KeyParameter::optional));
    auto lists = static_cast<std::size_t>(std::ranges::count(parameters, true, &KeyParameter::list));
    std::size_t spare = tensors.size() - std::min(tensors.size(), needed);
    std::span<const tensor::TensorDesc> rest = tensors;
    std::vector<std::span<const tensor::TensorDesc>> assigned;
    for (const KeyParameter& parameter : parameters) {
        std::size_t extra = 0;
        if (parameter.list) {
            // The lists that are left share the spare tensors evenly.
            extra = spare / lists;
            --lists;
        } else if (parameter.optional) {
            extra = std::min<std::size_t>(spare, 1);
        }
        spare -= extra;
        const auto taken = rest.first(std::min(rest.size(), extra + (parameter.optional ? 0 : 1)));
        rest = rest.subspan(taken.size());
        assigned.push_back(!taken.empty() && taken.front().isAbsent() ? taken.first(0) : taken);
    }
    return assigned;
}

tensor::DataType normalised(const tensor::DataType& dtype, const KeyParameter& parameter)
{
    static const std::map<std::string, const char*> sameWidth{{"DT_UINT8", "i8"}, {"DT_BOOL", "i8"}, {"DT_QINT8", "i8"},
        {"DT_QUINT8", "i8"}, {"DT_HIFLOAT8", "i8"}, {"DT_FLOAT8_E5M2", "i8"}, {"DT_FLOAT8_E4M3FN", "i8"},
        {"DT_FLOAT8_E8M0", "i8"}, {"DT_FLOAT16", "i16"}, {"DT_BF16", "i16"}, {"DT_UINT16", "i16"}, {"DT_QINT16", "i16"},
        {"DT_QUINT16", "i16"}, {"DT_FLOAT", "i32"}, {"DT_UINT32", "i32"}, {"DT_QINT32", "i32"}, {"DT_COMPLEX32", "i32"},
        {"DT_DOUBLE", "i64"}, {"DT_UINT64", "i64"}, {"DT_COMPLEX64", "i64"}};
    const auto found = sameWidth.find(dtype.name());
    return parameter.byWidth && found != sameWidth.end() ? tensor::DataType::named(found->second) : dtype;
}

tensor::Format normalisedFormat(const tensor::TensorDesc& tensor, const KeyParameter& parameter)
{
    constexpr std::array<std::string_view, 6> plain{"NCHW", "NHWC", "HWCN", "NDHWC", "NCDHW", "DHWCN"};
    const auto number = tensor.format.number();
    const tensor::Format primary = number ? tensor::Format::numbered(*number & 0xFFU) : tensor.format;
    const bool anyFormat = parameter.formats == KeyParameter::Formats::AnyAsNd && tensor.isDynamic();
    return anyFormat
            || (parameter.formats != KeyParameter::Formats::Fixed && std::ranges::count(plain, primary.name()) > 0)
        ? tensor::Format()
        : primary;
}

std::optional<SimplifiedKey> parseSimplifiedKey(std::string_view text, const PackagedOperator& op)
{
    auto parts = split(text, '/');
    constexpr std::string_view flagsForm = "d=0,p=";
    const auto mode = parts.size() > 1 && parts[1].size() > flagsForm.size()
        ? parseNumber<std::size_t>(parts[1].substr(flagsForm.size()))
        : std::nullopt;
    if (!mode || op.keyMode == 2) {
        return std::nullopt;
    }
    SimplifiedKey key{std::string(parts[0]), parts[1].starts_with("d=1"), *mode};
    if (op.keyMode == 1 && !op.attributes.empty() && parts.size() > 2) {
        for (const std::string_view value : split(parts.back(), ',')) {
            const std::size_t index = key.attributes.size();
            key.attributes.emplace_back(index < op.attributes.size() ? op.attributes[index] : "", value);
        }
        parts.pop_back();
    }
    for (const std::string_view part : std::span(parts).subspan(2)) {
        const auto tensor = parseTensor(part);
        if (!tensor) {
            return std::nullopt;
        }
        key.tensors.push_back(*tensor);
    }
    // An old index does not say where the outputs start; most operators have one.
    const auto listed = static_cast<std::size_t>(
        std::ranges::count_if(op.outputs, [&](const KeyParameter& each) { return isInKey(each, op); }));
    const std::size_t outputs = std::min(key.tensors.size(), op.inputs.empty() && op.outputs.empty() ? 1 : listed);
    for (KeyTensor& tensor : std::span(key.tensors).last(outputs)) {
        tensor.output = true;
    }
    return key;
}

SimplifiedKey keyFor(const PackageCall& call, const PackagedOperator& op)
{
    SimplifiedKey key{call.descriptor.opType, call.deterministic, call.mode};
    addTensors(key, call.descriptor.tensors, op.inputs, false, op);
    addTensors(key, call.descriptor.outputs, op.outputs, true, op);
    // Whether a list's length is in the key is told only by the keys themselves.
    const auto example =
        op.binariesByKey.empty() ? std::nullopt : parseSimplifiedKey(op.binariesByKey.begin()->first, op);
    for (std::size_t index = 0; index < key.tensors.size(); ++index) {
        if (op.keyMode != 1 || (example && index < example->tensors.size() && !example->tensors[index].count)) {
            key.tensors[index].count.reset();
        }
    }
    if (op.keyMode == 1) {
        for (const std::string& name : op.attributes) {
            key.attributes.emplace_back(name, attributeText(call.descriptor, name));
        }
    }
    return key;
}

std::string keyText(const SimplifiedKey& key)
{
    std::string text = key.opType + (key.deterministic ? "/d=1,p=" : "/d=0,p=") + std::to_string(key.mode);
    for (const KeyTensor& tensor : key.tensors) {
        const auto dtype = tensor.dtype.number();
        const auto format = tensor.format.number();
        text += "/";
        if (tensor.absent()) {
            text += ",";
        } else {
            text += dtype ? std::to_string(*dtype) : tensor.dtype.name();
            text += "," + (format ? std::to_string(*format) : tensor.format.name());
        }
        if (tensor.count) {
            text += "," + std::to_string(*tensor.count);
        }
    }
    return key.attributes.empty()
        ? text
        : text + "/" + joined(key.attributes, ",", [](const auto& each) { return each.second; });
}

descriptor::Descriptor descriptorOf(const SimplifiedKey& key)
{
    constexpr std::size_t longestList = 1024;
    descriptor::Descriptor descriptor{key.opType};
    for (const KeyTensor& tensor : key.tensors) {
        if (tensor.absent()) {
            continue;
        }
        const tensor::TensorDesc ofAnyRank{
            .dtype = tensor.dtype,
            .format = tensor.format,
            .originFormat = tensor.format,
            .shape = {tensor::unknownRank},
            .originShape = {tensor::unknownRank},
        };
        auto& tensors = tensor.output ? descriptor.outputs : descriptor.tensors;
        tensors.insert(tensors.end(), std::min(tensor.count.value_or(1), longestList), ofAnyRank);
    }
    for (const auto& [name, text] : key.attributes) {
        if (!name.empty() && !text.empty()) {
            descriptor.attributes[name] =
                text == "0" || text == "1" ? descriptor::Value{text == "1"} : descriptor::Value{text};
        }
    }
    return descriptor;
}

std::vector<descriptor::Difference> differencesBetween(const SimplifiedKey& listed, const SimplifiedKey& asked)
{
    std::vector<descriptor::Difference> differences;
    for (const bool output : {false, true}) {
        std::array<std::vector<KeyTensor>, 2> sides;
        std::ranges::copy_if(
            listed.tensors, std::back_inserter(sides[0]), [&](const KeyTensor& each) { return each.output == output; });
        std::ranges::copy_if(
            asked.tensors, std::back_inserter(sides[1]), [&](const KeyTensor& each) { return each.output == output; });
        const auto add = [&](descriptor::Field field, descriptor::Value entry, descriptor::Value request,
                             std::optional<std::size_t> tensor) {
            addDifference(differences,
                {.field = field,
                    .entry = std::move(entry),
                    .request = std::move(request),
                    .tensor = tensor,
                    .output = output});
        };
        add(descriptor::Field::TensorCount, descriptor::Value::ofUnsigned(sides[0].size()),
            descriptor::Value::ofUnsigned(sides[1].size()), {});
        for (std::size_t index = 0; index < std::min(sides[0].size(), sides[1].size()); ++index) {
            const KeyTensor& held = sides[0][index];
            const KeyTensor& wanted = sides[1][index];
            add(descriptor::Field::Dtype, {held.dtype.name()}, {wanted.dtype.name()}, index);
            if (!held.absent() && !wanted.absent()) {
                add(descriptor::Field::Format, {held.format.name()}, {wanted.format.name()}, index);
                add(descriptor::Field::TensorCount, descriptor::Value::ofUnsigned(held.count.value_or(1)),
                    descriptor::Value::ofUnsigned(wanted.count.value_or(1)), index);
            }
        }
    }
    const auto addNamed = [&](const std::string& name, descriptor::Value entry, descriptor::Value request) {
        addDifference(differences,
            {.field = descriptor::Field::Attribute,
                .entry = std::move(entry),
                .request = std::move(request),
                .attribute = name});
    };
    for (std::size_t index = 0; index < std::min(listed.attributes.size(), asked.attributes.size()); ++index) {
        const auto valueOf = [](const std::string& text) {
            return text.empty() ? descriptor::Value() : descriptor::Value{text};
        };
        addNamed(listed.attributes[index].first, valueOf(listed.attributes[index].second),
            valueOf(asked.attributes[index].second));
    }
    const auto modeName = [](std::size_t mode) {
        return descriptor::Value{
            mode < implementationModes.size() ? std::string(implementationModes.at(mode)) : std::to_string(mode)};
    };
    addNamed("deterministic", {listed.deterministic}, {asked.deterministic});
    addNamed("impl_mode", modeName(listed.mode), modeName(asked.mode));
    return differences;
}

} // namespace ks::artifacts
