#include "core/kernels/launch/draft.h"

#include "core/base/strings.h"
#include "core/kernels/launch/launch_text.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

using Space = runtime::Parameter::Space;

struct FoundTensor {
    std::string name;
    armcl::ArgumentType type = armcl::ArgumentType::Tensor3D;
    std::size_t parameters = 0;
};

/// The longest run of parameters, from the first, that spells a tensor.
std::optional<FoundTensor> tensorAt(std::span<const runtime::Parameter> parameters)
{
    std::optional<FoundTensor> longest;
    const std::string& first = parameters.front().name;
    const std::string name = first.substr(0, first.rfind('_'));
    for (std::size_t index = 0; index < armcl::argumentTypeNames.size(); ++index) {
        const auto type = static_cast<armcl::ArgumentType>(index);
        const std::vector<armcl::Part> parts = armcl::partsOf(type);
        const bool spelled = parts.size() <= parameters.size()
            && std::ranges::equal(parts, parameters.first(parts.size()),
                [&](const armcl::Part& part, const runtime::Parameter& parameter) {
                    return parameter.name == name + part.suffix;
                });
        if (spelled && (!longest || parts.size() > longest->parameters)) {
            longest = {name, type, parts.size()};
        }
    }
    return longest;
}

/// Whether some of its parameters spell a tensor. One or two could match by chance, so it takes three.
bool takesTensors(const runtime::KernelInfo& kernel)
{
    for (std::span<const runtime::Parameter> rest = kernel.parameters; !rest.empty(); rest = rest.subspan(1)) {
        if (const auto tensor = tensorAt(rest); tensor && tensor->parameters > 2) {
            return true;
        }
    }
    return false;
}

class Drafter {
public:
    Drafter(const runtime::KernelInfo& kernel, const ProbedTypes& types, const DraftOrigin& origin)
        : m_kernel(kernel)
        , m_types(types)
        , m_origin(origin)
        , m_composite(takesTensors(kernel))
    {
    }

    Result<std::string> draft()
    {
        text::JsonOut launch{{"version", launchFileVersion}, {"source", m_origin.source}, {"kernel", m_kernel.name}};
        if (!m_origin.options.empty()) {
            launch["options"] = m_origin.options;
        }
        if (!m_origin.includeFolders.empty()) {
            launch["include"] = m_origin.includeFolders;
        }
        launch["defines"] = {{"KS_SIZE", m_composite ? 64 : 1024}};
        addSizes(launch);
        KS_SET(launch["args"], arguments());
        return launchText(launch);
    }

private:
    /// The value of the first of these macros that the options define.
    std::string option(std::initializer_list<const char*> names) const
    {
        for (const char* name : names) {
            const auto match =
                QRegularExpression(QString(R"(-D\s*%1=(\w+))").arg(name)).match(text::toQString(m_origin.options));
            if (match.hasMatch()) {
                return match.captured(1).toStdString();
            }
        }
        return {};
    }

    text::JsonOut windowDimension(std::initializer_list<const char*> stepNames) const
    {
        const int step = std::max(1, parseNumber<int>(option(stepNames)).value_or(1));
        return {0, step > 1 ? "round_up(KS_SIZE, " + std::to_string(step) + ")" : "KS_SIZE", step};
    }

    void addSizes(text::JsonOut& launch) const
    {
        runtime::WorkSize local = m_kernel.requiredGroup;
        while (local.size() > 1 && local.back() == 1) {
            local.pop_back();
        }
        if (m_composite) {
            launch["window"] = {windowDimension({"VEC_SIZE", "VEC_SIZE_OUT", "N0"}), windowDimension({"M0"})};
            if (local.empty()
                && std::ranges::count(m_kernel.parameters, Space::Local, &runtime::Parameter::space) == 0) {
                return;
            }
            local.resize(std::max<std::size_t>(local.size(), 1), 1);
        } else {
            if (local.empty()) {
                const bool flat = std::ranges::count(m_kernel.parameters, std::size_t{2}, imageRankOf) == 0;
                local = flat ? runtime::WorkSize{std::bit_floor(std::min<std::uint64_t>(64, m_kernel.largestGroup))}
                             : runtime::WorkSize{8, 8};
            }
            const std::vector<std::string> global{
                "round_up(KS_SIZE, local_x)", "round_up(KS_SIZE, local_y)", "local_z"};
            launch["global"] = std::vector(global.begin(), global.begin() + std::ssize(local));
        }
        launch["local"] = local;
    }

    Result<text::JsonOut> arguments()
    {
        text::JsonOut all = text::JsonOut::array();
        std::size_t lastTensor = 0;
        for (std::span<const runtime::Parameter> rest = m_kernel.parameters; !rest.empty(); ++m_seed) {
            const auto tensor = m_composite ? tensorAt(rest) : std::nullopt;
            if (tensor) {
                lastTensor = all.size();
                all.push_back(draftTensor(*tensor));
                rest = rest.subspan(tensor->parameters);
            } else {
                KS_TRY(argument, draftArgument(rest.front()));
                all.push_back(std::move(argument));
                rest = rest.subspan(1);
            }
        }
        // By the library's custom, the last tensor is the output.
        if (m_tensors.size() > 1) {
            all[lastTensor].erase("init");
        }
        return all;
    }

    text::JsonOut draftTensor(const FoundTensor& tensor)
    {
        m_tensors.push_back(tensor.name);
        const std::string own = uppered(tensor.name) + "_DATA_TYPE";
        const tensor::ElementType type = builtInType(option({own.c_str(), "DATA_TYPE"})).value_or(VectorType()).element;
        text::JsonOut drafted{{"name", tensor.name}, {"tensor", tensor::nameOf(type)},
            {"shape", text::JsonOut::array({"KS_SIZE", "KS_SIZE"})}};
        // The library's automatic padding: its kernels take whole vectors and borders, and check no bounds.
        if (armcl::hasPart(tensor.type, armcl::Part::Kind::Step)) {
            drafted["padding"] = {4, 36, 4, 4};
        }
        drafted.update({{"arg_type", nameAt(tensor.type, armcl::argumentTypeNames)}, {"init", {{"random", m_seed}}}});
        return drafted;
    }

    text::JsonOut scalarValue(const runtime::Parameter& parameter, const VectorType& type) const
    {
        const std::size_t stride = parameter.name.rfind("_stride_");
        if (stride + 9 == parameter.name.size()
            && std::ranges::count(m_tensors, parameter.name.substr(0, stride)) > 0) {
            return parameter.name;
        }
        // An integer is most often a size, and the buffers have room for a square of that side.
        const text::JsonOut value = tensor::isFloat(type.element) || tensor::sizeOf(type.element) == 1
            ? text::JsonOut(1)
            : text::JsonOut("KS_SIZE");
        return type.lanes > 1 ? text::JsonOut(type.lanes, value) : value;
    }

    /// Where a kernel marks its inputs as such, the rest are outputs and start as zeros.
    text::JsonOut withContents(text::JsonOut argument, const runtime::Parameter& parameter) const
    {
        if (parameter.readOnly || std::ranges::none_of(m_kernel.parameters, [](const runtime::Parameter& each) {
                return each.readOnly && each.space != Space::Private;
            })) {
            argument["init"] = {{"random", m_seed}};
        }
        return argument;
    }

    Result<text::JsonOut> draftArgument(const runtime::Parameter& parameter) const
    {
        text::JsonOut argument{{"name", parameter.name}};
        if (const std::size_t rank = imageRankOf(parameter); rank > 0) {
            text::JsonOut& image = argument["image"] = {{"order", "RGBA"}, {"type", "FLOAT"}, {"width", "KS_SIZE"}};
            if (rank > 1) {
                image["height"] = "KS_SIZE";
            }
            if (rank > 2) {
                image["depth"] = 2;
            }
            return withContents(argument, parameter);
        }
        if (parameter.type == "sampler_t") {
            argument["sampler"] = {{"normalized", false}, {"addressing", "CLAMP_TO_EDGE"}, {"filter", "NEAREST"}};
            return argument;
        }
        const auto found = m_types.find(std::string(withoutStars(parameter.type)));
        const ProbedType probed =
            found != m_types.end() ? found->second : ProbedType{.builtIn = builtInType(parameter.type)};
        if (parameter.type.ends_with('*')) {
            return draftMemory(argument, parameter, probed);
        }
        if (probed.builtIn) {
            argument["scalar"] = tensor::nameOf(probed.builtIn->element);
            argument["value"] = scalarValue(parameter, *probed.builtIn);
        } else if (probed.bytes > 0) {
            argument["bytes"] = std::string(2 * probed.bytes, '0');
        } else {
            return fail(ErrorKind::Launch,
                Text::tr("no value can be drafted for the parameter %1 of type %2; write this launch by hand",
                    parameter.name, parameter.type));
        }
        return argument;
    }

    text::JsonOut draftMemory(
        text::JsonOut argument, const runtime::Parameter& parameter, const ProbedType& probed) const
    {
        // Behind a void pointer, any element up to a float16 fits.
        const VectorType type =
            probed.builtIn.value_or(VectorType{tensor::ElementType::U8, probed.bytes > 1 ? probed.bytes : 64});
        const std::string factor = type.lanes > 1 ? " * " + std::to_string(type.roomLanes()) : "";
        if (parameter.space == Space::Local) {
            argument["local"] = tensor::nameOf(type.element);
            argument["count"] = "local_x * local_y * local_z" + factor;
            return argument;
        }
        argument["buffer"] = tensor::nameOf(type.element);
        // Constant memory is small on GPUs.
        argument["count"] = (parameter.space == Space::Constant ? "KS_SIZE" : "KS_SIZE * KS_SIZE") + factor;
        return probed.builtIn ? withContents(argument, parameter) : argument;
    }

    const runtime::KernelInfo& m_kernel;
    const ProbedTypes& m_types;
    const DraftOrigin& m_origin;
    bool m_composite;
    std::vector<std::string> m_tensors;
    std::uint64_t m_seed = 1;
};

} // namespace

std::vector<std::string> typesToProbe(const runtime::KernelInfo& kernel)
{
    std::vector<std::string> types;
    for (const runtime::Parameter& parameter : kernel.parameters) {
        const std::string type(withoutStars(parameter.type));
        const bool opaque = type.empty() || type == "void" || type == "sampler_t" || imageRankOf(parameter) > 0;
        if (!opaque && !builtInType(type) && std::ranges::count(types, type) == 0) {
            types.push_back(type);
        }
    }
    return types;
}

Result<std::string> draftLaunch(const runtime::KernelInfo& kernel, const ProbedTypes& types, const DraftOrigin& origin)
{
    return Drafter(kernel, types, origin).draft();
}

} // namespace ks::kernels
