#include "core/formats/pack/kernel_json.h"

#include "core/base/strings.h"

#include <nlohmann/json.hpp>

namespace ks {
namespace {

std::optional<std::int64_t> asFlag(const Json* value)
{
    return value && value->is_boolean() ? std::optional<std::int64_t>(value->get<bool>()) : asInteger(value);
}

std::optional<std::string> asRatio(const Json* value)
{
    const auto number = asInteger(value);
    return number ? std::to_string(*number) : asString(value);
}

std::optional<std::vector<PackParameter>> asParameters(const Json* value)
{
    std::vector<PackParameter> parameters;
    for (const Json& element : asList(value)) {
        if (element.is_object()) {
            const Json* initValue = member(element, "init_value");
            parameters.push_back({1, asString(member(element, "dtype")).value_or(""),
                initValue ? valueFromJson(*initValue).value_or(Value()) : Value()});
        } else if (element.is_null() || asInteger(&element)) {
            parameters.push_back({asInteger(&element).value_or(0)});
        } else {
            return std::nullopt;
        }
    }
    return value->is_array() ? std::optional(parameters) : std::nullopt;
}

std::optional<GlobalWorkspace> asGlobalWorkspace(const Json* value)
{
    const Json* size = member(value, "size");
    const Json* type = member(value, "type");
    if ((!size && !type) || (size && !asInteger(size)) || (type && !asInteger(type))) {
        return std::nullopt;
    }
    return GlobalWorkspace{asInteger(size).value_or(0), asInteger(type).value_or(0), true};
}

std::optional<std::vector<PackFunction>> asFunctions(const Json* value)
{
    std::vector<PackFunction> functions;
    for (const Json& element : asList(value)) {
        const auto text = [&](std::string_view key) { return asString(member(element, key)).value_or(""); };
        PackFunction function{text("kernelName"), {}, text("kernelType"), text("taskRation"), text("deterministic")};
        const Json* key = member(element, "tilingKey");
        // Without the key, it is the number that ends the name.
        function.tilingKey = key && key->is_number_unsigned()
            ? key->get<std::uint64_t>()
            : parseNumber<std::uint64_t>(std::string_view(function.name).substr(function.name.rfind('_') + 1));
        functions.push_back(std::move(function));
    }
    return value->is_array() ? std::optional(functions) : std::nullopt;
}

std::optional<std::vector<std::vector<std::int64_t>>> asIndexLists(const Json* value)
{
    std::vector<std::vector<std::int64_t>> lists;
    for (const Json& element : asList(value)) {
        auto indices = asIntegers(&element);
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
    KeyReader(const Json& json, std::vector<WrongType>& wrongTypes)
        : m_json(json)
        , m_wrongTypes(wrongTypes)
    {
    }

    template <class Target, class Convert>
    bool take(std::string_view key, Target& target, Convert convert, const Text& expected)
    {
        const Json* value = member(m_json, key);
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
                keys.emplace_back(item.key(), oneLine(item.value()));
            }
        }
        return keys;
    }

private:
    const Json& m_json;
    std::vector<WrongType>& m_wrongTypes;
    std::vector<const Json*> m_taken;
};

} // namespace

KernelJsonInfo parseKernelJson(const Json& json, std::vector<WrongType>& wrongTypes)
{
    static const Text string = Text::tr("a string");
    static const Text integer = Text::tr("a whole number");
    static const Text list = Text::tr("a list");
    static const Text sizes = Text::tr("an object whose size is a list of whole numbers");
    static const Text sizeAndType = Text::tr("an object whose size and type are whole numbers");

    KernelJsonInfo info;
    KeyReader keys(json, wrongTypes);
    keys.take("kernelName", info.kernelName, asString, string);
    keys.take("binFileName", info.binFileName, asString, string);
    keys.take("binFileSuffix", info.binFileSuffix, asString, string);
    keys.take("magic", info.magic, asString, string);
    keys.take("blockDim", info.blockDim, asInteger, integer);
    if (!keys.take("coreType", info.coreType, asString, string)) {
        keys.take("core_type", info.coreType, asString, string);
    }
    keys.take("sha256", info.sha256, asString, string);
    keys.take("opParaSize", info.opParaSize, asInteger, integer);
    keys.take("parameters", info.parameters, asParameters, list);
    keys.take("workspace", info.workspaces, [](const Json* value) { return asIntegers(member(value, "size")); }, sizes);
    info.workspacesType = asIntegers(member(member(json, "workspace"), "type")).value_or(std::vector<std::int64_t>());
    keys.take("globalworkspace_spec_workspace", info.globalWorkspace, asGlobalWorkspace, sizeAndType);
    info.hasKernelList = keys.take("kernelList", info.kernelList, asFunctions, list);
    keys.take("taskRation", info.taskRation, asRatio, string);
    keys.take("KBHit", info.kbHit, asFlag, integer);
    keys.take("batchBindOnly", info.batchBindOnly, asFlag, integer);
    if (!keys.take("_mode_in_args_first_field", info.modeInArgsFirstField, asInteger, integer)) {
        keys.take("modeInArgsFirstField", info.modeInArgsFirstField, asInteger, integer);
    }
    keys.take("args_remap", info.argsRemap, asIndexLists, list);
    info.otherKeys = keys.rest();
    return info;
}

} // namespace ks
