#include "core/kernels/draft/guess.h"

#include "core/base/overloaded.h"
#include "core/kernels/launch/launch_text.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

text::JsonOut contentsFor(Filling filling, std::uint64_t seed)
{
    switch (filling) {
    // Values in [0, 1) would make ReLU the identity.
    case Filling::Signed: return {{"random", seed}, {"min", -1}, {"max", 1}};
    case Filling::Positive: return {{"random", seed}, {"min", 0.5}, {"max", 1.5}};
    case Filling::Indices: return {{"random", seed}, {"max", draftSizeName}};
    case Filling::FarIndices:
        return {{"random", seed}, {"min", draftSizeName}, {"max", std::string("2 * ") + draftSizeName}};
    case Filling::Few: return {{"random", seed}, {"max", 4}};
    case Filling::RowPointers: return {{"iota", 0}, {"step", 8}};
    case Filling::Zeros: return {{"fill", 0}};
    case Filling::Plain: break;
    }
    return {{"random", seed}};
}

text::JsonOut scalarJson(const ScalarGuess& scalar)
{
    const text::JsonOut value = numberOrText(scalar.values.value());
    return {{"name", scalar.name}, {"scalar", tensor::nameOf(scalar.type.element)},
        {"value", scalar.type.lanes > 1 ? text::JsonOut(scalar.type.lanes, value) : value}};
}

text::JsonOut memoryJson(const MemoryGuess& memory, std::uint64_t seed)
{
    text::JsonOut json;
    if (memory.kind == MemoryGuess::Kind::Image) {
        text::JsonOut& image = json["image"] = {{"order", "RGBA"}, {"type", "FLOAT"}, {"width", draftSizeName}};
        if (memory.imageRank > 1) {
            image["height"] = draftSizeName;
        }
        if (memory.imageRank > 2) {
            image["depth"] = 2;
        }
    } else {
        json[memory.kind == MemoryGuess::Kind::Local ? "local" : "buffer"] = tensor::nameOf(memory.type.element);
        json["count"] = numberOrText(memory.count);
    }
    if (memory.kind != MemoryGuess::Kind::Local && !memory.isBlank) {
        json["init"] = contentsFor(memory.fillings.value(), seed);
    }
    return json;
}

} // namespace

std::vector<ScalarGuess*> LaunchGuess::scalars()
{
    std::vector<ScalarGuess*> all;
    for (ArgumentGuess& argument : arguments) {
        if (auto* scalar = std::get_if<ScalarGuess>(&argument.value)) {
            all.push_back(scalar);
        } else if (auto* whole = std::get_if<StructGuess>(&argument.value)) {
            std::ranges::transform(whole->fields, std::back_inserter(all), [](ScalarGuess& field) { return &field; });
        }
    }
    return all;
}

std::vector<std::pair<std::string, MemoryGuess*>> LaunchGuess::memory()
{
    std::vector<std::pair<std::string, MemoryGuess*>> all;
    for (ArgumentGuess& argument : arguments) {
        if (auto* each = std::get_if<MemoryGuess>(&argument.value)) {
            all.emplace_back(argument.name, each);
        }
    }
    return all;
}

text::JsonOut toJson(const ArgumentGuess& argument, std::uint64_t seed)
{
    text::JsonOut json{{"name", argument.name}};
    std::visit(Overloaded{[&](const MemoryGuess& memory) { json.update(memoryJson(memory, seed)); },
                   [&](const ScalarGuess& scalar) { json = scalarJson(scalar); },
                   [&](const StructGuess& whole) {
                       std::ranges::transform(whole.fields, std::back_inserter(json["struct"]), scalarJson);
                   },
                   [&](const ZeroBytes& zeros) { json["bytes"] = std::string(2 * zeros.count, '0'); },
                   [&](const runtime::Sampler&) {
                       json["sampler"] = {
                           {"normalized", false}, {"addressing", "CLAMP_TO_EDGE"}, {"filter", "NEAREST"}};
                   }},
        argument.value);
    return json;
}

void addGuess(text::JsonOut& launch, const LaunchGuess& guess)
{
    launch["kernel"] = guess.kernel;
    launch["defines"][draftSizeName] = guess.size;
    std::ranges::transform(guess.global, std::back_inserter(launch["global"]), numberOrText);
    launch["local"] = guess.local.value();
    launch["args"] = text::JsonOut::array();
    for (std::uint64_t seed = 1; const ArgumentGuess& argument : guess.arguments) {
        launch["args"].push_back(toJson(argument, seed++));
    }
}

} // namespace ks::kernels
