#include "core/kernels/launch/signature.h"

#include "core/base/strings.h"

#include <map>

namespace ks::kernels {

std::string_view withoutStars(std::string_view type)
{
    return type.substr(0, type.find_last_not_of("* ") + 1);
}

std::optional<VectorType> builtInType(std::string_view spelled)
{
    using enum tensor::ElementType;
    static const std::map<std::string_view, tensor::ElementType> types{{"char", I8}, {"uchar", U8},
        {"unsigned char", U8}, {"short", I16}, {"ushort", U16}, {"unsigned short", U16}, {"int", I32}, {"uint", U32},
        {"unsigned int", U32}, {"long", I64}, {"ulong", U64}, {"unsigned long", U64}, {"half", F16}, {"float", F32},
        {"double", F64}};
    const std::string_view name = withoutStars(spelled);
    const std::size_t digits = name.find_last_not_of("0123456789") + 1;
    const auto type = types.find(name.substr(0, digits));
    const std::uint64_t lanes = parseNumber<std::uint64_t>(name.substr(digits)).value_or(1);
    if (type == types.end() || lanes > 16) {
        return std::nullopt;
    }
    return VectorType{type->second, lanes};
}

std::size_t imageRankOf(const runtime::Parameter& parameter)
{
    constexpr auto types = std::to_array<std::string_view>({"image1d_t", "image2d_t", "image3d_t"});
    const auto* found =
        std::ranges::find_if(types, [&](std::string_view type) { return parameter.type.ends_with(type); });
    return found == types.end() ? 0 : static_cast<std::size_t>(found - types.begin()) + 1;
}

Result<runtime::KernelInfo> findKernel(const std::vector<runtime::KernelInfo>& kernels, const std::string& name)
{
    if (const auto found = std::ranges::find(kernels, name, &runtime::KernelInfo::name); found != kernels.end()) {
        return *found;
    }
    if (kernels.empty()) {
        return fail(
            ErrorKind::Launch, Text::tr("the source defines no kernel; one behind an #if needs its -D options"));
    }
    return fail(ErrorKind::Launch,
        Text::tr("the source has no kernel named %1; it has %2", name,
            joined(kernels, ", ", [](const runtime::KernelInfo& kernel) { return kernel.name; })));
}

} // namespace ks::kernels
