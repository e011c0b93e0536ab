#include "core/launch/signature.h"

#include "core/base/strings.h"
#include "core/launch/launch_file.h"
#include "core/platform/json.h"

#include <nlohmann/json.hpp>

namespace ks {
namespace {

Result<JsonOut> draftArgument(const Parameter& parameter, std::uint64_t seed)
{
    const auto known = builtInTypeOf(parameter);
    if (parameter.type.starts_with("image") || (!known && !parameter.type.ends_with('*'))) {
        return fail(ErrorKind::Launch,
            Text::tr("no value can be drafted for the parameter %1 of type %2; write this launch by hand",
                parameter.name, parameter.type));
    }
    // Behind a typedef, any element up to a float16 fits.
    const VectorType type = known.value_or(VectorType{ElementType::F32, 16});
    const std::string factor = type.lanes > 1 ? " * " + std::to_string(type.roomLanes()) : "";
    JsonOut argument{{"name", parameter.name}};
    if (parameter.space == Parameter::Space::Local) {
        argument["local"] = nameOf(type.element);
        argument["count"] = "local_x" + factor;
    } else if (parameter.space == Parameter::Space::Private) {
        // An integer is most often a size, and the buffers have room for a square of that side.
        const JsonOut value = isFloat(type.element) || sizeOf(type.element) == 1 ? JsonOut(1) : JsonOut("KS_SIZE");
        argument["scalar"] = nameOf(type.element);
        argument["value"] = type.lanes > 1 ? JsonOut(type.lanes, value) : value;
    } else {
        argument["buffer"] = nameOf(type.element);
        argument["count"] = "KS_SIZE * KS_SIZE" + factor;
        argument["init"] = {{"random", seed}};
    }
    return argument;
}

} // namespace

std::optional<VectorType> builtInTypeOf(const Parameter& parameter)
{
    using enum ElementType;
    static const std::map<std::string_view, ElementType> types{{"char", I8}, {"uchar", U8}, {"unsigned char", U8},
        {"short", I16}, {"ushort", U16}, {"unsigned short", U16}, {"int", I32}, {"uint", U32}, {"unsigned int", U32},
        {"long", I64}, {"ulong", U64}, {"unsigned long", U64}, {"half", F16}, {"float", F32}, {"double", F64}};
    const std::string_view name = std::string_view(parameter.type).substr(0, parameter.type.find_last_not_of("* ") + 1);
    const std::size_t digits = name.find_last_not_of("0123456789") + 1;
    const auto type = types.find(name.substr(0, digits));
    const std::uint64_t lanes = parseNumber<std::uint64_t>(name.substr(digits)).value_or(1);
    return type != types.end() && lanes <= 16 ? std::optional(VectorType{type->second, lanes}) : std::nullopt;
}

Result<KernelInfo> findKernel(const std::vector<KernelInfo>& kernels, const std::string& name)
{
    if (const auto found = std::ranges::find(kernels, name, &KernelInfo::name); found != kernels.end()) {
        return *found;
    }
    if (kernels.empty()) {
        return fail(ErrorKind::Launch, Text::tr("the source defines no kernel"));
    }
    return fail(ErrorKind::Launch,
        Text::tr("the source has no kernel named %1; it has %2", name,
            joined(kernels, ", ", [](const KernelInfo& kernel) { return kernel.name; })));
}

Result<std::string> draftLaunch(const KernelInfo& kernel, const Path& source)
{
    WorkSize local = kernel.requiredGroup.empty()
        ? WorkSize{std::bit_floor(std::min<std::uint64_t>(64, kernel.largestGroup))}
        : kernel.requiredGroup;
    while (local.size() > 1 && local.back() == 1) {
        local.pop_back();
    }
    JsonOut global = JsonOut::array({"round_up(KS_SIZE, local_x)", "round_up(KS_SIZE, local_y)", "local_z"});
    global.erase(global.begin() + static_cast<std::ptrdiff_t>(local.size()), global.end());
    std::vector<std::string> arguments;
    for (const Parameter& parameter : kernel.parameters) {
        KS_TRY(argument, draftArgument(parameter, arguments.size() + 1));
        arguments.push_back("\n    " + oneLine(argument));
    }
    // One argument a line, as a person would write it.
    std::string text = "{\n";
    const JsonOut head{{"version", launchFileVersion}, {"source", source.native()}, {"kernel", kernel.name},
        {"defines", {{"KS_SIZE", 1024}}}, {"global", global}, {"local", local}};
    for (const auto& item : head.items()) {
        text += "  \"" + item.key() + "\": " + oneLine(item.value()) + ",\n";
    }
    return text + "  \"args\": [" + joined(arguments, ",") + "\n  ]\n}\n";
}

} // namespace ks
