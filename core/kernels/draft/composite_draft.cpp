#include "core/kernels/draft/composite_draft.h"

#include "core/base/strings.h"
#include "core/kernels/launch/armcl/argument_type.h"
#include "core/kernels/launch/launch_text.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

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

text::JsonOut windowDimension(const std::string& options, const std::vector<std::string>& stepNames)
{
    const int step = std::max(1, parseNumber<int>(definedIn(options, stepNames)).value_or(1));
    const std::string size = draftSizeName;
    return {0, step > 1 ? "round_up(" + size + ", " + std::to_string(step) + ")" : size, step};
}

text::JsonOut draftTensor(const FoundTensor& tensor, const std::string& options, std::uint64_t seed)
{
    const tensor::ElementType type = builtInType(definedIn(options, {uppered(tensor.name) + "_DATA_TYPE", "DATA_TYPE"}))
                                         .value_or(VectorType())
                                         .element;
    text::JsonOut drafted{{"name", tensor.name}, {"tensor", tensor::nameOf(type)},
        {"shape", text::JsonOut::array({draftSizeName, draftSizeName})}};
    // The library's automatic padding: its kernels take whole vectors and borders, and check no bounds.
    if (armcl::hasPart(tensor.type, armcl::Part::Kind::Step)) {
        drafted["padding"] = {4, 36, 4, 4};
    }
    drafted.update({{"arg_type", nameAt(tensor.type, armcl::argumentTypeNames)}, {"init", {{"random", seed}}}});
    return drafted;
}

void addCompositeLocalSize(text::JsonOut& launch, const runtime::KernelInfo& kernel)
{
    runtime::WorkSize local = kernel.requiredGroup;
    while (local.size() > 1 && local.back() == 1) {
        local.pop_back();
    }
    if (!local.empty()) {
        launch["local"] = local;
    } else if (std::ranges::count(kernel.parameters, runtime::Parameter::Space::Local, &runtime::Parameter::space)
        > 0) {
        launch["local"] = runtime::WorkSize{1};
    }
}

} // namespace

bool takesTensors(const runtime::KernelInfo& kernel)
{
    for (std::span<const runtime::Parameter> rest = kernel.parameters; !rest.empty(); rest = rest.subspan(1)) {
        // One or two could match by chance.
        if (const auto tensor = tensorAt(rest); tensor && tensor->parameters > 2) {
            return true;
        }
    }
    return false;
}

Result<> addCompositeLaunch(text::JsonOut& launch, const BuiltKernel& kernel)
{
    const std::string& options = kernel.program.source.options;
    KS_TRY(guesses, guessArguments(kernel));
    launch["defines"][draftSizeName] = LaunchGuess().size;
    launch["window"] = {windowDimension(options, {"VEC_SIZE", "VEC_SIZE_OUT", "N0"}), windowDimension(options, {"M0"})};
    addCompositeLocalSize(launch, kernel.info);

    text::JsonOut& arguments = launch["args"] = text::JsonOut::array();
    std::vector<std::string> tensors;
    std::size_t lastTensor = 0;
    for (std::size_t index = 0; index < guesses.size();) {
        const std::uint64_t seed = arguments.size() + 1;
        if (const auto tensor = tensorAt(std::span(kernel.info.parameters).subspan(index))) {
            lastTensor = arguments.size();
            tensors.push_back(tensor->name);
            arguments.push_back(draftTensor(*tensor, options, seed));
            index += tensor->parameters;
            continue;
        }
        const std::string& name = guesses[index].name;
        arguments.push_back(toJson(guesses[index++], seed));
        // A launch knows each tensor's strides by these names.
        if (const std::size_t stride = name.rfind("_stride_");
            stride + 9 == name.size() && std::ranges::count(tensors, name.substr(0, stride)) > 0) {
            arguments.back()["value"] = name;
        }
    }
    // By the library's custom, the last tensor is the output.
    if (tensors.size() > 1) {
        arguments[lastTensor].erase("init");
    }
    return {};
}

} // namespace ks::kernels
