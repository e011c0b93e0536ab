#include "core/kernels/launch/launch_text.h"

#include "core/base/strings.h"
#include "core/kernels/launch/launch_file.h"
#include "core/os/relative_path.h"
#include "core/runtime/protocol/build_options.h"
#include "core/text/json_comments.h"

#include <nlohmann/json.hpp>

#include <numeric>

namespace ks::kernels {
namespace {

constexpr std::size_t lineWidth = 76;

std::string keyText(const std::string& key)
{
    return text::oneLine(text::JsonOut(key)) + ": ";
}

std::string spaced(const text::JsonOut& value)
{
    if (value.is_object()) {
        return "{" + joined(value.items(), ", ", [](const auto& item) {
            return keyText(item.key()) + spaced(item.value());
        }) + "}";
    }
    return value.is_array() ? "[" + joined(value, ", ", spaced) + "]" : text::oneLine(value);
}

std::string laidOut(const text::JsonOut& value, const std::string& indent)
{
    const std::string inner = indent + "  ";
    if (value.is_array() && !value.empty() && value.front().is_object()) {
        return "[\n" + joined(value, ",\n", [&](const text::JsonOut& each) { return inner + laidOut(each, inner); })
            + "\n" + indent + "]";
    }
    std::string line = spaced(value);
    const bool isArgument = value.contains("name");
    if (!value.is_object() || (!indent.empty() && !value.contains("args") && (isArgument || line.size() < lineWidth))) {
        return line;
    }
    return "{\n"
        + joined(value.items(), ",\n",
            [&](const auto& item) { return inner + keyText(item.key()) + laidOut(item.value(), inner); })
        + "\n" + indent + "}";
}

struct Shaped {
    tensor::ElementType type = tensor::ElementType::F32;
    /// Innermost first.
    runtime::WorkSize sizes;

    std::uint64_t count() const { return std::reduce(sizes.begin(), sizes.end(), std::uint64_t{1}, std::multiplies()); }
};

Result<Shaped> shapedLike(const tensor::TensorDesc& tensor)
{
    const std::string name = tensor.dtype.shortName();
    const auto type = name == "bool" ? tensor::ElementType::U8 : tensor::elementTypeNamed(name);
    if (!type) {
        return badInput(Text::tr("a launch has no element type for %1", tensor.dtype.name()));
    }
    Shaped shaped{*type};
    for (std::size_t axis = tensor.shape.size(); axis-- > 0;) {
        const bool ranged = tensor.shape[axis] < 0 && axis < tensor.shapeRange.size();
        const std::int64_t size = ranged ? tensor.shapeRange[axis].high : tensor.shape[axis];
        if (size < 1 || static_cast<std::uint64_t>(size) > maxBufferBytes / shaped.count()) {
            return badInput(Text::tr(
                "the shape %1 is empty, too large, or has a size without an upper bound", bracketed(tensor.shape)));
        }
        shaped.sizes.push_back(static_cast<std::uint64_t>(size));
    }
    shaped.sizes.resize(std::max<std::size_t>(shaped.sizes.size(), 1), 1);
    return shaped;
}

void reshape(text::JsonOut& argument, const Shaped& shaped)
{
    if (argument.contains("tensor")) {
        argument["tensor"] = tensor::nameOf(shaped.type);
        argument["shape"] = shaped.sizes;
    } else {
        argument["buffer"] = tensor::nameOf(shaped.type);
        argument["count"] = shaped.count();
    }
    // Expected values and data files were made for the old shape.
    argument.erase("expect");
    if (argument.contains("init") && argument["init"].contains("file")) {
        argument["init"] = {{"random", 1}};
    }
}

void coverWithWindow(text::JsonOut& launch, const std::vector<text::JsonOut*>& arguments, const Shaped& output)
{
    const text::JsonOut before = std::exchange(launch["window"], text::JsonOut::array());
    for (std::size_t axis = 0; axis < output.sizes.size(); ++axis) {
        const text::JsonOut step = axis < std::min<std::size_t>(2, before.size()) ? before[axis][2] : text::JsonOut(1);
        const std::string stepText = step.is_string() ? step.get<std::string>() : text::oneLine(step);
        const text::JsonOut end = step == 1
            ? text::JsonOut(output.sizes[axis])
            : text::JsonOut("round_up(" + std::to_string(output.sizes[axis]) + ", " + stepText + ")");
        launch["window"].push_back({0, end, step});
    }
    for (text::JsonOut* argument : arguments) {
        runtime::WorkSize sizes = argument->at("shape").get<runtime::WorkSize>();
        sizes.resize(std::max(sizes.size(), output.sizes.size()), 1);
        const auto fits = [](std::uint64_t own, std::uint64_t whole) { return own == whole || own == 1; };
        if (sizes != output.sizes && std::ranges::equal(sizes, output.sizes, fits)) {
            (*argument)["broadcast"] = true;
        }
    }
}

} // namespace

std::string launchText(const text::JsonOut& launch)
{
    return laidOut(launch, "") + "\n";
}

std::string changedLaunchText(std::string_view before, const text::JsonOut& launch)
{
    return text::withoutComments(before) == before ? launchText(launch) : text::rewrittenJson(before, launch, spaced);
}

Result<text::JsonOut> parseLaunchText(std::string_view text)
{
    const std::string bare = text::withoutComments(text);
    KS_TRY(checked, text::parseJson(bare));
    if (!checked.is_object()) {
        return badInput(Text::tr("a launch file is one JSON object"));
    }
    return text::JsonOut::parse(bare);
}

text::JsonOut numberOrText(std::string_view text)
{
    text::JsonOut number = parseNumber<double>(text) ? text::JsonOut::parse(text, nullptr, false) : text::JsonOut();
    return number.is_number() && text::oneLine(number) == text ? number : text::JsonOut(text);
}

std::vector<text::JsonOut*> argumentsIn(text::JsonOut& launch)
{
    std::vector<text::JsonOut*> arguments;
    if (launch.contains("sequence")) {
        for (text::JsonOut& step : launch["sequence"]) {
            std::ranges::copy(argumentsIn(step), std::back_inserter(arguments));
        }
    } else if (launch.contains("args")) {
        std::ranges::transform(
            launch["args"], std::back_inserter(arguments), [](text::JsonOut& each) { return &each; });
    }
    return arguments;
}

void setContents(text::JsonOut& contents, text::JsonOut values)
{
    for (const char* key : {"atol", "rtol"}) {
        if (contents.contains(key)) {
            values[key] = contents[key];
        }
    }
    contents = std::move(values);
}

void movePaths(text::JsonOut& launch, const Path& from, const Path& to)
{
    if (os::resolvedPath(from).parent() == os::resolvedPath(to).parent()) {
        return;
    }
    const auto moved = [&](const Path& path) {
        return path.isAbsolute() ? from.onSameMachine(path).utf8() : os::pathFrom(to, from.parent() / path);
    };
    const auto move = [&](text::JsonOut& owner, const char* key) {
        if (owner.contains(key) && !owner[key].is_null()) {
            // A single value counts as a list of itself.
            for (text::JsonOut& path : owner[key]) {
                path = moved(path.get<std::string>());
            }
        }
    };
    if (std::vector<Path> folders; launch.contains("options") && launch["options"].is_string()) {
        const std::string others = runtime::takeIncludeFolders(launch["options"], {}, folders);
        if (!folders.empty()) {
            text::JsonOut all = text::JsonOut::array();
            std::ranges::copy(launch["include"], std::back_inserter(all));
            std::ranges::copy(folders, std::back_inserter(all));
            launch.update({{"options", others}, {"include", all}});
        }
    }
    // A reference's function stays at the end of its path.
    for (const char* key : {"source", "library", "include", "local_from", "reference"}) {
        move(launch, key);
    }
    for (text::JsonOut* argument : argumentsIn(launch)) {
        for (const char* key : {"init", "expect"}) {
            if (argument->contains(key)) {
                move((*argument)[key], "file");
            }
        }
    }
}

Result<std::string> withConfiguration(std::string_view text, const Configuration& configuration)
{
    KS_TRY(file, parseLaunchFile(text, {}));
    KS_TRY(launch, parseLaunchText(text));
    const Scope scope = scopeOf(file, configuration.defines);
    for (const auto& [name, value] : configuration.defines) {
        launch["defines"][name] = numberOrText(value);
    }
    const bool hadTunerFile = launch.erase("local_from") > 0;
    if (hadTunerFile || scope.sizes(file.local).value_or(runtime::WorkSize{0}) != configuration.local) {
        launch["local"] = configuration.local;
    }
    if (configuration.local.empty()) {
        launch.erase("local");
    }
    std::string changed = changedLaunchText(text, launch);
    KS_CHECK(parseLaunchFile(changed, {}));
    return changed;
}

Result<std::string> withTensors(std::string_view text, const std::vector<tensor::TensorDesc>& inputs,
    const std::vector<tensor::TensorDesc>& outputs)
{
    KS_TRY(file, parseLaunchFile(text, {}));
    KS_TRY(launch, parseLaunchText(text));
    const bool composite = launch.contains("window");
    std::vector<text::JsonOut*> memory;
    for (text::JsonOut& argument : launch["args"]) {
        if (argument.contains(composite ? "tensor" : "buffer")) {
            memory.push_back(&argument);
        }
    }
    if (inputs.empty() || memory.size() < inputs.size()) {
        return badInput(Text::tr("the descriptor has %1 inputs, but the launch has %2 tensors or buffers to take them",
            inputs.size(), memory.size()));
    }
    std::ranges::stable_partition(
        memory, [](const text::JsonOut* each) { return each->contains("init") && !each->contains("expect"); });
    Shaped output;
    for (std::size_t index = 0; index < memory.size(); ++index) {
        // An output that the descriptor does not name is taken to be like the first input.
        const tensor::TensorDesc* model = &inputs.front();
        if (index < inputs.size()) {
            model = &inputs[index];
        } else if (index - inputs.size() < outputs.size()) {
            model = &outputs[index - inputs.size()];
        }
        KS_TRY(shaped, shapedLike(*model));
        // A draft's sizes follow its one define.
        if (index + 1 == memory.size() && memory[index]->value("count", text::JsonOut()) == draftSizeName
            && launch.contains("defines")) {
            launch["defines"][draftSizeName] = shaped.count();
        }
        reshape(*memory[index], shaped);
        output = shaped;
    }
    if (composite) {
        coverWithWindow(launch, memory, output);
    } else if (file.steps.front().global.size() == 1) {
        launch["global"] = text::JsonOut::array({output.count()});
        // Rounding the global size up instead would overrun in a kernel that checks no bounds.
        for (const std::uint64_t local : Scope{file.defines}.sizes(file.local).value_or(runtime::WorkSize())) {
            launch["local"] = text::JsonOut::array({std::gcd(output.count(), local)});
        }
    }
    std::string changed = changedLaunchText(text, launch);
    KS_CHECK(parseLaunchFile(changed, {}));
    return changed;
}

Result<std::string> movedLaunchText(const std::string& text, const Path& from, const Path& to)
{
    if (os::resolvedPath(from).parent() == os::resolvedPath(to).parent()) {
        return text;
    }
    KS_CHECK(parseLaunchFile(text, from));
    KS_TRY(launch, parseLaunchText(text));
    movePaths(launch, from, to);
    return changedLaunchText(text, launch);
}

} // namespace ks::kernels
