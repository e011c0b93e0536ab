#include "core/kernels/draft/first_guess.h"

#include "core/base/strings.h"
#include "core/kernels/draft/growth.h"
#include "core/kernels/draft/scalar_roles.h"
#include "core/kernels/launch/launch_text.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>
#include <bit>
#include <numeric>

namespace ks::kernels {
namespace {

using Space = runtime::Parameter::Space;

/// A buffer of structs is one of the type that most of their fields have.
VectorType elementsOf(const ParameterType& type)
{
    if (type.builtIn) {
        return *type.builtIn;
    }
    std::map<tensor::ElementType, std::uint64_t> bytes;
    for (const StructField& field : type.fields) {
        bytes[field.type.element] += tensor::sizeOf(field.type.element) * field.type.lanes;
    }
    if (bytes.empty()) {
        return type.bytes > 0 ? VectorType{tensor::ElementType::U8, type.bytes} : VectorType();
    }
    const tensor::ElementType most = std::ranges::max_element(bytes, {}, [](const auto& each) {
        return std::pair(each.second, !tensor::isFloat(each.first));
    })->first;
    return {most, type.bytes / tensor::sizeOf(most)};
}

std::vector<Filling> fillingsFor(const std::string& name, const ParameterType& type, const KernelReading& reading)
{
    using enum Filling;
    const tensor::ElementType element = elementsOf(type).element;
    if (tensor::isFloat(element)) {
        return type.fields.empty() ? std::vector{Signed, Positive} : std::vector{Signed, Positive, Zeros};
    }
    if (tensor::sizeOf(element) == 1) {
        return {Plain, Few, Zeros};
    }
    if (reading.holdsRowPointers(name)) {
        return {RowPointers, Indices, Zeros};
    }
    if (reading.holdsIndices(name) || !type.fields.empty()) {
        return {Indices, FarIndices, Few, Zeros};
    }
    return {Plain, Few, Indices, Zeros};
}

MemoryGuess guessMemory(const runtime::Parameter& parameter, const ParameterType& type, const KernelReading& reading)
{
    MemoryGuess memory{.type = elementsOf(type), .fillings = {fillingsFor(parameter.name, type, reading)}};
    const std::uint64_t lanes = memory.type.roomLanes();
    if (parameter.space == Space::Local) {
        memory.kind = MemoryGuess::Kind::Local;
        memory.count = std::to_string(2 * lanes) + " * local_x * local_y * local_z";
    } else if (parameter.space == Space::Constant) {
        // Constant memory is small on GPUs.
        memory.kind = MemoryGuess::Kind::Constant;
        memory.count = Growth{.power = 1, .times = 4 * lanes}.text();
    } else {
        memory.count = Growth{.power = 2, .times = 4 * lanes}.text();
    }
    return memory;
}

std::size_t rankOf(const BuiltKernel& kernel)
{
    std::size_t rank = 3;
    const runtime::WorkSize& required = kernel.info.requiredGroup;
    while (
        rank > 1 && !kernel.reading.axes().at(rank - 1).isUsed() && (required.empty() || required.at(rank - 1) == 1)) {
        --rank;
    }
    return rank;
}

std::vector<runtime::WorkSize> localSizesFor(const BuiltKernel& kernel)
{
    const std::array<AxisUse, 3>& axes = kernel.reading.axes();
    std::vector<runtime::WorkSize> sizes;
    if (!kernel.info.requiredGroup.empty()) {
        sizes = {kernel.info.requiredGroup};
    } else if (axes[0].tellsItemsApart() && axes[1].tellsItemsApart()) {
        std::ranges::copy_if(
            kernel.reading.localArrays(), std::back_inserter(sizes), [](const runtime::WorkSize& array) {
                return array.size() == 2 && array[0] == array[1] && std::has_single_bit(array[0]);
            });
        sizes.insert(sizes.end(), {{16, 16}, {16, 4}, {8, 8}, {32, 8}, {4, 4}, {1, 1}});
    } else if (axes[0].tellsItemsApart() || axes[1].tellsItemsApart()) {
        for (const std::uint64_t items : {64U, 16U, 256U, 32U, 128U, 1U}) {
            sizes.push_back(axes[0].tellsItemsApart() ? runtime::WorkSize{items} : runtime::WorkSize{1, items});
        }
    } else {
        sizes = {{1}};
    }
    std::vector<runtime::WorkSize> usable;
    for (runtime::WorkSize& size : sizes) {
        size.resize(rankOf(kernel), 1);
        const std::uint64_t items = std::reduce(size.begin(), size.end(), std::uint64_t{1}, std::multiplies());
        if ((items <= kernel.info.largestGroup || sizes.size() == 1) && std::ranges::count(usable, size) == 0) {
            usable.push_back(size);
        }
    }
    // A kernel that knows only its global index works with any.
    if (std::ranges::none_of(axes, [](const AxisUse& axis) { return axis.localId || axis.groupId; })) {
        usable.resize(1);
    }
    return usable;
}

/// oneDNN passes its sizes among the build options.
void takeSizesOfOptions(LaunchGuess& guess, const std::string& options)
{
    std::vector<std::string> global;
    runtime::WorkSize local;
    for (const std::string& axis : std::array<std::string, 3>{"0", "1", "2"}) {
        const auto items = parseNumber<std::uint64_t>(definedIn(options, {"GWS" + axis, "GWS_" + axis})).value_or(0);
        if (items == 0) {
            break;
        }
        const std::uint64_t usual = local.size() < guess.local.value().size() ? guess.local.value()[local.size()] : 1;
        global.push_back(std::to_string(items));
        local.push_back(parseNumber<std::uint64_t>(definedIn(options, {"LWS" + axis, "LWS_" + axis}))
                .value_or(std::gcd(items, usual)));
    }
    if (!global.empty()) {
        guess.global = global;
        guess.local = {{local}};
        guess.hasFixedGrid = true;
    }
}

} // namespace

std::string definedIn(const std::string& options, const std::vector<std::string>& names)
{
    for (const std::string& name : names) {
        const auto match =
            QRegularExpression(QString(R"(-D\s*%1=(\w+))").arg(text::toQString(name))).match(text::toQString(options));
        if (match.hasMatch()) {
            return match.captured(1).toStdString();
        }
    }
    return {};
}

Result<std::vector<ArgumentGuess>> guessArguments(const BuiltKernel& kernel)
{
    constexpr std::size_t mostNamedFields = 64;
    const std::vector<runtime::Parameter>& parameters = kernel.info.parameters;
    std::vector<std::uint64_t> elementBytes;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        if (parameters[index].space == Space::Global) {
            elementBytes.push_back(tensor::sizeOf(elementsOf(kernel.types[index]).element));
        }
    }
    ScalarGuesser scalars(kernel.reading, elementBytes);
    std::vector<ArgumentGuess> arguments;
    for (const runtime::Parameter& parameter : parameters) {
        const ParameterType& type = kernel.types[arguments.size()];
        ArgumentGuess& argument = arguments.emplace_back(ArgumentGuess{parameter.name});
        if (const std::size_t rank = imageRankOf(parameter); rank > 0) {
            argument.value = MemoryGuess{.kind = MemoryGuess::Kind::Image,
                .imageRank = rank,
                .fillings = {{Filling::Plain}},
                .isBlank = !parameter.readOnly};
        } else if (parameter.type == "sampler_t") {
            argument.value = runtime::Sampler();
        } else if (parameter.type.ends_with('*')) {
            argument.value = guessMemory(parameter, type, kernel.reading);
        } else if (type.builtIn) {
            argument.value = scalars.guess(parameter.name, *type.builtIn);
        } else if (!type.fields.empty() && type.fields.size() <= mostNamedFields) {
            auto& whole = argument.value.emplace<StructGuess>();
            for (const StructField& field : type.fields) {
                whole.fields.push_back(scalars.guess(field.name, field.type));
            }
        } else if (type.bytes > 0) {
            argument.value = ZeroBytes{type.bytes};
        } else {
            return fail(ErrorKind::Launch,
                Text::tr("no value can be drafted for the parameter %1 of type %2; write this launch by hand",
                    parameter.name, parameter.type));
        }
    }
    return arguments;
}

runtime::WorkSize usualGroups(const KernelReading& reading, const LaunchGuess& guess)
{
    runtime::WorkSize groups;
    for (const std::uint64_t items : guess.local.value()) {
        const AxisUse& use = reading.axes().at(groups.size());
        if (groups.size() < 2 && use.globalId) {
            groups.push_back((guess.size + items - 1) / items);
        } else if (groups.empty() && use.groupId) {
            groups.push_back(guess.size);
        } else {
            groups.push_back(1);
        }
    }
    return groups;
}

Result<LaunchGuess> firstGuess(const BuiltKernel& kernel)
{
    LaunchGuess guess{.kernel = kernel.info.name, .local = {localSizesFor(kernel)}};
    KS_SET(guess.arguments, guessArguments(kernel));
    LaunchGuess twice = guess;
    twice.size *= 2;
    guess.global =
        globalFormulas(kernel.reading, guess, usualGroups(kernel.reading, guess), usualGroups(kernel.reading, twice));
    takeSizesOfOptions(guess, kernel.program.source.options);
    return guess;
}

} // namespace ks::kernels
