#include "core/artifacts/pack/kernel_json.h"

#include "core/base/strings.h"

#include <nlohmann/json.hpp>

namespace ks::artifacts {
namespace {

std::optional<std::int64_t> asFlag(const text::Json* value)
{
    return value && value->is_boolean() ? std::optional<std::int64_t>(value->get<bool>()) : text::asInteger(value);
}

std::optional<std::string> asRatio(const text::Json* value)
{
    const auto number = text::asInteger(value);
    return number ? std::to_string(*number) : text::asString(value);
}

std::optional<std::vector<PackParameter>> asParameters(const text::Json* value)
{
    std::vector<PackParameter> parameters;
    for (const text::Json& element : text::asList(value)) {
        if (element.is_object()) {
            const text::Json* initValue = text::member(element, "init_value");
            parameters.push_back({.filled = 1,
                .dtype = text::asString(text::member(element, "dtype")).value_or(""),
                .initValue = initValue ? descriptor::valueFromJson(*initValue).value_or(descriptor::Value())
                                       : descriptor::Value()});
        } else if (element.is_null() || text::asInteger(&element)) {
            parameters.push_back({text::asInteger(&element).value_or(0)});
        } else {
            return std::nullopt;
        }
    }
    return value->is_array() ? std::optional(parameters) : std::nullopt;
}

std::optional<GlobalWorkspace> asGlobalWorkspace(const text::Json* value)
{
    const text::Json* size = text::member(value, "size");
    const text::Json* type = text::member(value, "type");
    if ((!size && !type) || (size && !text::asInteger(size)) || (type && !text::asInteger(type))) {
        return std::nullopt;
    }
    return GlobalWorkspace{
        .size = text::asInteger(size).value_or(0), .type = text::asInteger(type).value_or(0), .isOverflow = true};
}

std::optional<std::vector<PackFunction>> asFunctions(const text::Json* value)
{
    std::vector<PackFunction> functions;
    for (const text::Json& element : text::asList(value)) {
        const auto text = [&](std::string_view key) { return text::asString(text::member(element, key)).value_or(""); };
        PackFunction function{
            .name = text("kernelName"),
            .kernelType = text("kernelType"),
            .taskRation = text("taskRation"),
            .deterministic = text("deterministic"),
        };
        const text::Json* key = text::member(element, "tilingKey");
        // Without the key, it is the number that ends the name.
        function.tilingKey = key && key->is_number_unsigned()
            ? key->get<std::uint64_t>()
            : parseNumber<std::uint64_t>(std::string_view(function.name).substr(function.name.rfind('_') + 1));
        functions.push_back(std::move(function));
    }
    return value->is_array() ? std::optional(functions) : std::nullopt;
}

std::optional<std::vector<std::vector<std::int64_t>>> asIndexLists(const text::Json* value)
{
    std::vector<std::vector<std::int64_t>> lists;
    for (const text::Json& element : text::asList(value)) {
        auto indices = text::asIntegers(&element);
        if (!indices) {
            return std::nullopt;
        }
        lists.push_back(std::move(*indices));
    }
    return value->is_array() ? std::optional(lists) : std::nullopt;
}

/// Hands out the keys of one object, and keeps track of those not taken.
class KeyReader {
public:
    KeyReader(const text::Json& json, std::vector<WrongType>& wrongTypes)
        : m_json(json)
        , m_wrongTypes(wrongTypes)
    {
    }

    template <class Target, class Convert>
    bool take(std::string_view key, Target& target, Convert convert, const Text& expected)
    {
        const text::Json* value = text::member(m_json, key);
        if (!value) {
            return false;
        }
        auto converted = convert(value);
        if (!converted) {
            m_wrongTypes.push_back({std::string(key), expected});
            return false;
        }
        target = std::move(*converted); // NOLINT(bugprone-optional-value-conversion): only some targets are optional
        m_taken.push_back(value);
        return true;
    }

    std::vector<std::pair<std::string, std::string>> rest() const
    {
        std::vector<std::pair<std::string, std::string>> keys;
        for (auto item = m_json.begin(); item != m_json.end(); ++item) {
            if (std::ranges::find(m_taken, &item.value()) == m_taken.end()) {
                keys.emplace_back(item.key(), text::oneLine(item.value()));
            }
        }
        return keys;
    }

private:
    const text::Json& m_json;
    std::vector<WrongType>& m_wrongTypes;
    std::vector<const text::Json*> m_taken;
};

} // namespace

KernelJsonInfo parseKernelJson(const text::Json& json, std::vector<WrongType>& wrongTypes)
{
    static const Text string = Text::tr("a string");
    static const Text integer = Text::tr("a whole number");
    static const Text list = Text::tr("a list");
    static const Text sizes = Text::tr("an object whose size is a list of whole numbers");
    static const Text sizeAndType = Text::tr("an object whose size and type are whole numbers");

    KernelJsonInfo info;
    KeyReader keys(json, wrongTypes);
    keys.take("kernelName", info.kernelName, text::asString, string);
    keys.take("binFileName", info.binFileName, text::asString, string);
    keys.take("binFileSuffix", info.binFileSuffix, text::asString, string);
    keys.take("magic", info.magic, text::asString, string);
    keys.take("blockDim", info.blockDim, text::asInteger, integer);
    if (!keys.take("coreType", info.coreType, text::asString, string)) {
        keys.take("core_type", info.coreType, text::asString, string);
    }
    keys.take("sha256", info.sha256, text::asString, string);
    keys.take("opParaSize", info.opParaSize, text::asInteger, integer);
    keys.take("parameters", info.parameters, asParameters, list);
    keys.take(
        "workspace", info.workspaces,
        [](const text::Json* value) { return text::asIntegers(text::member(value, "size")); }, sizes);
    info.workspacesType =
        text::asIntegers(text::member(text::member(json, "workspace"), "type")).value_or(std::vector<std::int64_t>());
    keys.take("globalworkspace_spec_workspace", info.globalWorkspace, asGlobalWorkspace, sizeAndType);
    info.hasKernelList = keys.take("kernelList", info.kernelList, asFunctions, list);
    keys.take("taskRation", info.taskRation, asRatio, string);
    keys.take("KBHit", info.kbHit, asFlag, integer);
    keys.take("batchBindOnly", info.batchBindOnly, asFlag, integer);
    if (!keys.take("_mode_in_args_first_field", info.modeInArgsFirstField, text::asInteger, integer)) {
        keys.take("modeInArgsFirstField", info.modeInArgsFirstField, text::asInteger, integer);
    }
    keys.take("args_remap", info.argsRemap, asIndexLists, list);
    info.otherKeys = keys.rest();
    return info;
}

} // namespace ks::artifacts
