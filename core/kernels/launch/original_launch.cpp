#include "core/kernels/launch/original_launch.h"

#include "core/base/expression.h"
#include "core/base/strings.h"

#include <algorithm>

namespace ks::kernels {
namespace {

/// Local memory belongs to how a kernel works, not to the problem that it solves.
bool isOfProblem(const ArgumentSpec& argument)
{
    return !std::holds_alternative<LocalSpec>(argument.value);
}

/// An unnamed argument is called argN after its position. New local memory shifts that, so it identifies nothing.
bool hasOwnName(const ArgumentSpec& argument)
{
    return !argument.name.starts_with("arg") || !parseNumber<std::uint64_t>(argument.name.substr(3));
}

const ArgumentSpec* namesakeIn(const StepSpec& step, const ArgumentSpec& argument)
{
    const auto found = std::ranges::find_if(step.arguments, [&](const ArgumentSpec& each) {
        return each.name == argument.name && each.value.index() == argument.value.index();
    });
    return hasOwnName(argument) && found != step.arguments.end() ? &*found : nullptr;
}

/// `position` leaves out local memory.
const ArgumentSpec* problemArgumentAt(const StepSpec& step, std::size_t position)
{
    for (const ArgumentSpec& argument : step.arguments) {
        if (!isOfProblem(argument)) {
            continue;
        }
        if (position == 0) {
            return &argument;
        }
        --position;
    }
    return nullptr;
}

/// What an argument of the original has become: the one of its name, or else a renamed one in its place.
const ArgumentSpec* editedArgument(
    const LaunchFile& original, const LaunchFile& edited, std::size_t step, std::size_t position)
{
    const ArgumentSpec& argument = *problemArgumentAt(original.steps[step], position);
    const StepSpec& sameStep = edited.steps[std::min(step, edited.steps.size() - 1)];
    if (const ArgumentSpec* found = namesakeIn(sameStep, argument)) {
        return found;
    }
    for (const StepSpec& other : edited.steps) {
        if (const ArgumentSpec* found = namesakeIn(other, argument)) {
            return found;
        }
    }
    const ArgumentSpec* inPlace = problemArgumentAt(sameStep, position);
    const bool renamed = inPlace && original.steps.size() == edited.steps.size()
        && inPlace->value.index() == argument.value.index() && !namesakeIn(original.steps[step], *inPlace);
    return renamed ? inPlace : nullptr;
}

/// How a tensor is passed follows from the kernel's signature, and an alias counts the buffers of its own launch.
ArgumentSpec passedLike(const ArgumentSpec& original, ArgumentSpec edited)
{
    if (std::holds_alternative<AliasSpec>(original.value)) {
        edited.value = original.value;
    } else if (auto* memory = std::get_if<MemorySpec>(&edited.value)) {
        const auto* before = std::get_if<TensorForm>(&std::get<MemorySpec>(original.value).form);
        if (auto* tensor = std::get_if<TensorForm>(&memory->form); tensor && before) {
            tensor->use = before->use;
        }
    }
    return edited;
}

void takeDefinesUsedBy(const ArgumentSpec& argument, const Defines& edited, Defines& defines)
{
    for (const Formula& formula : formulasOf(argument)) {
        for (const std::string& name : namesUsedBy(formula.text, edited)) {
            defines[name] = edited.at(name);
        }
    }
}

LaunchFile withProblemOf(const LaunchFile& edited, const LaunchFile& original)
{
    Defines editedDefines = edited.defines;
    const TuneSpec tune = edited.tune.value_or(TuneSpec());
    for (const auto& [name, values] : tune.defines) {
        editedDefines.emplace(name, values.front());
    }
    LaunchFile launch = original;
    for (std::size_t step = 0; step < launch.steps.size(); ++step) {
        std::size_t position = 0;
        for (ArgumentSpec& argument : launch.steps[step].arguments) {
            if (!isOfProblem(argument)) {
                continue;
            }
            if (const ArgumentSpec* now = editedArgument(original, edited, step, position++)) {
                argument = passedLike(argument, *now);
                takeDefinesUsedBy(argument, editedDefines, launch.defines);
            }
        }
    }
    return launch;
}

} // namespace

Result<LaunchFile> originalLaunchOf(const LaunchFile& edited, const Edits& kept)
{
    if (!kept.contains(os::resolvedPath(edited.path)) && !os::stampOf(edited.path)) {
        return edited;
    }
    const auto original = readLaunchFile(edited.path, kept);
    if (!original) {
        const Error& error = original.error();
        return fail(error.kind, Text::tr("the original fails: %1", error.message), {error.location.path});
    }
    return original->text == edited.text ? edited : withProblemOf(edited, *original);
}

} // namespace ks::kernels
