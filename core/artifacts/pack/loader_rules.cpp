#include "core/artifacts/pack/loader_rules.h"

#include "core/base/strings.h"
#include "core/os/sha256.h"

#include <nlohmann/json.hpp>

#include <limits>
#include <set>

namespace ks::artifacts {
namespace {

using Refusals = std::vector<Text>;

std::optional<os::FileStamp> stampBeside(const Pack& pack, const std::string& name)
{
    if (name == pack.binaryName) {
        return pack.binary;
    }
    return isPlainFileName(name) ? os::stampOf(pack.path.parent() / name) : std::nullopt;
}

/// Both loaders convert with nlohmann, which takes any number or boolean for an integer and throws on the rest.
bool convertsToNumber(const text::Json& value)
{
    return value.is_number() || value.is_boolean();
}

void requireNumbers(const text::Json& json, std::initializer_list<std::string_view> keys, Refusals& refusals)
{
    for (const std::string_view key : keys) {
        if (const text::Json* value = text::member(json, key); value && !convertsToNumber(*value)) {
            refusals.push_back(Text::tr("%1 is not a number", key));
        }
    }
}

void checkGeBinary(const Pack& pack, Refusals& refusals)
{
    const KernelJsonInfo& info = pack.info;
    if (info.binFileName.empty() || info.binFileSuffix.value_or("").empty()) {
        refusals.push_back(Text::tr("binFileName or binFileSuffix is missing"));
        return;
    }
    const std::string name = info.binFileName + *info.binFileSuffix;
    const auto stamp = stampBeside(pack, name);
    if (!stamp) {
        refusals.push_back(Text::tr("it opens %1, which is missing", name));
    } else if (stamp->size == 0) {
        refusals.push_back(Text::tr("the binary is empty"));
    } else if (stamp->size > std::numeric_limits<std::int32_t>::max()) {
        refusals.push_back(Text::tr("the binary is over 2 GiB"));
    }
    if (info.binFileSuffix == ".so" && info.sha256.empty()) {
        refusals.push_back(Text::tr("sha256 is missing"));
    }
}

void checkGeMagic(const std::string& magic, Refusals& refusals)
{
    constexpr auto known = std::to_array<std::string_view>(
        {"RT_DEV_BINARY_MAGIC_ELF", "RT_DEV_BINARY_MAGIC_ELF_AIVEC", "RT_DEV_BINARY_MAGIC_ELF_AICUBE",
            "RT_DEV_BINARY_MAGIC_ELF_AICPU", "FFTS_BINARY_MAGIC_ELF_MIX_AIC", "FFTS_BINARY_MAGIC_ELF_MIX_AIV"});
    if (std::ranges::find(known, magic) == known.end()) {
        refusals.push_back(
            magic.empty() ? Text::tr("magic is missing") : Text::tr("it does not know the magic %1", magic));
    }
}

void checkGeWorkspaces(const text::Json& json, Refusals& refusals)
{
    if (const text::Json* workspace = text::member(json, "workspace")) {
        const auto count = text::asInteger(text::member(workspace, "num"));
        const auto sizes = text::asIntegers(text::member(workspace, "size"));
        const auto types = text::asIntegers(text::member(workspace, "type"));
        if (!count || !sizes) {
            refusals.push_back(Text::tr("workspace needs num and a list of sizes"));
        } else if (std::ssize(*sizes) != *count || (types && !types->empty() && std::ssize(*types) != *count)) {
            refusals.push_back(Text::tr("workspace.num is %1, but a list has another length", *count));
        }
    }
    if (const text::Json* global = text::member(json, "globalworkspace_spec_workspace");
        global && !text::asInteger(text::member(global, "size"))) {
        refusals.push_back(Text::tr("globalworkspace_spec_workspace has no size"));
    }
}

bool isRatio(std::string_view text)
{
    const auto parts = split(text, ':');
    return parts.size() == 2 && parseNumber<int>(trimmed(parts[0])) && parseNumber<int>(trimmed(parts[1]));
}

void checkGeTaskRatio(const Pack& pack, const text::Json& json, Refusals& refusals)
{
    const std::string& ratio = pack.info.taskRation;
    if (ratio != "tilingKey") {
        const text::Json* written = text::member(json, "taskRation");
        if (written && text::asString(written) != "" && (!isRatio(ratio) || ratio == "0:0")) {
            refusals.push_back(Text::tr("taskRation %1 is not a ratio such as 1:2", text::oneLine(*written)));
        }
        return;
    }
    std::set<std::optional<std::uint64_t>> keys;
    for (const PackFunction& function : pack.info.kernelList) {
        if (!keys.insert(function.tilingKey).second) {
            refusals.push_back(Text::tr("the tiling key of %1 repeats", function.name));
        } else if (!isRatio(function.taskRation)) {
            refusals.push_back(Text::tr("%1 has no taskRation such as 1:2", function.name));
        }
    }
}

void checkGeParameters(const text::Json& json, Refusals& refusals)
{
    const text::Json* parameters = text::member(json, "parameters");
    if (parameters && !parameters->is_array()) {
        refusals.push_back(Text::tr("parameters is not a list"));
    }
    for (const text::Json& parameter : text::asList(parameters)) {
        const std::string dtype = text::asString(text::member(parameter, "dtype")).value_or("");
        if (parameter.is_object() && !contains(dtype, "int") && !contains(dtype, "float")) {
            refusals.push_back(Text::tr("a parameter's dtype, \"%1\", is neither int nor float", dtype));
        }
    }
}

bool mindSporeKnowsMagic(const text::Json& magic)
{
    constexpr auto known = std::to_array<std::string_view>({"RT_DEV_BINARY_MAGIC_ELF", "RT_DEV_BINARY_MAGIC_ELF_AIVEC",
        "RT_DEV_BINARY_MAGIC_ELF_AICUBE", "RT_DEV_BINARY_MAGIC_ELF_AICPU", "RT_DEV_BINARY_MAGIC_PLAIN",
        "RT_DEV_BINARY_MAGIC_PLAIN_AICPU", "RT_DEV_BINARY_MAGIC_PLAIN_AIVEC"});
    return std::ranges::count(known, text::asString(&magic).value_or("")) > 0;
}

bool mindSporeKeepsWorkspaces(const text::Json& workspace)
{
    const auto count = text::asInteger(text::member(workspace, "num"));
    const auto hasCountNumbers = [&](const text::Json* list) {
        return list && list->is_array() && std::ssize(*list) == count
            && std::ranges::all_of(text::asList(list), convertsToNumber);
    };
    const text::Json* types = text::member(workspace, "type");
    return hasCountNumbers(text::member(workspace, "size")) && (!types || hasCountNumbers(types));
}

/// For these keys MindSpore logs a value that it cannot take, and goes on with the default.
std::vector<std::string> keysDroppedByMindSpore(const text::Json& json)
{
    struct Rule {
        const char* key;
        bool (*takes)(const text::Json&);
    };
    constexpr auto isText = [](const text::Json& value) { return value.is_string(); };
    constexpr auto isList = [](const text::Json& value) { return value.is_array(); };
    constexpr auto rules = std::to_array<Rule>({{"magic", mindSporeKnowsMagic}, {"blockDim", convertsToNumber},
        {"workspace", mindSporeKeepsWorkspaces}, {"taskRation", convertsToNumber}, {"KBHit", convertsToNumber},
        {"kernelName", isText}, {"binFileName", isText}, {"core_type", isText}, {"parameters", isList}});
    std::vector<std::string> dropped;
    for (const Rule& rule : rules) {
        if (const text::Json* value = text::member(json, rule.key); value && !rule.takes(*value)) {
            dropped.emplace_back(rule.key);
        }
    }
    return dropped;
}

} // namespace

LoaderVerdict judgeAsGe(const Pack& pack, const text::Json& json)
{
    if (pack.flavour == PackFlavour::AkgCpu || pack.flavour == PackFlavour::AkgCuda) {
        return {{Text::tr("it loads only Ascend kernels")}};
    }
    Refusals refusals;
    checkGeBinary(pack, refusals);
    checkGeMagic(pack.info.magic, refusals);
    requireNumbers(json, {"blockDim", "batchBindOnly", "supportSuperKernel", "localMemorySize"}, refusals);
    if (const std::int64_t blocks = pack.info.blockDim.value_or(1); blocks < setAtLaunch || blocks > 65535) {
        refusals.push_back(Text::tr("blockDim %1 is outside -1 to 65535", blocks));
    }
    if (const text::Json* core = text::member(json, "core_type");
        core && text::asString(core) != "" && *core != "AIC" && *core != "AIV") {
        refusals.push_back(Text::tr("core_type %1 is neither AIC nor AIV", text::oneLine(*core)));
    }
    checkGeWorkspaces(json, refusals);
    checkGeTaskRatio(pack, json, refusals);
    checkGeParameters(json, refusals);
    if (!text::asString(text::member(json, "debugOptions")).value_or("").empty()
        && text::asInteger(text::member(json, "debugBufSize")).value_or(0) <= 0) {
        refusals.push_back(Text::tr("debugOptions needs a positive debugBufSize"));
    }
    return {std::move(refusals)};
}

bool isPlainFileName(std::string_view name)
{
    return name.find_first_of(std::string_view("/\\\0", 3)) == std::string_view::npos;
}

std::string mindSporeBinaryName(const Pack& pack)
{
    const std::string stem = pack.path.stem().utf8();
    switch (pack.flavour) {
    case PackFlavour::AkgCpu: return stem + ".so";
    case PackFlavour::AkgCuda: return stem + ".ptx";
    case PackFlavour::Unknown: return stem + ".o";
    case PackFlavour::Ascend: break;
    }
    return (pack.info.binFileSuffix == ".so" ? "lib" : "") + stem + pack.info.binFileSuffix.value_or("");
}

LoaderVerdict judgeAsMindSpore(const Pack& pack, const text::Json& json, const Task& task)
{
    Refusals refusals;
    const std::string name = mindSporeBinaryName(pack);
    if (pack.flavour == PackFlavour::Unknown) {
        refusals.push_back(Text::tr("binFileSuffix is missing"));
    } else if (!stampBeside(pack, name)) {
        refusals.push_back(Text::tr("it opens %1, which is missing", name));
    } else if (pack.info.sha256.empty()) {
        refusals.push_back(Text::tr("sha256 is missing"));
    } else if (!pack.binarySha256.empty()) {
        const std::string digest = name == pack.binaryName
            ? pack.binarySha256
            : os::sha256OfFile(pack.path.parent() / name, task).value_or("");
        if (digest != pack.info.sha256) {
            refusals.push_back(Text::tr("the digest differs, so it compiles the kernel again"));
        }
    }
    if (pack.flavour == PackFlavour::Ascend) {
        requireNumbers(json, {"opParaSize", "batchBindOnly", "_mode_in_args_first_field"}, refusals);
        return {std::move(refusals), keysDroppedByMindSpore(json)};
    }
    return {std::move(refusals)};
}

} // namespace ks::artifacts
