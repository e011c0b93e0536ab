#include "core/kernels/sources/override_set.h"

#include "core/base/strings.h"

#include <algorithm>

namespace ks::kernels {

Edits OverrideSet::active() const
{
    Edits edits;
    std::ranges::copy_if(
        texts, std::inserter(edits, edits.end()), [this](const auto& each) { return stateOf(each.first).enabled; });
    return edits;
}

const SourceState& OverrideSet::stateOf(const Path& path) const
{
    static const SourceState none;
    const auto found = states.find(path);
    return found != states.end() ? found->second : none;
}

void OverrideSet::set(const Path& path, std::string text)
{
    SourceState& state = states[path];
    if (!texts.contains(path)) {
        const auto original = readSource(path, {});
        state.base = original ? std::optional(*original) : std::nullopt;
    }
    state.enabled = true;
    texts[path] = std::move(text);
}

void OverrideSet::replace(const Path& path, std::string text)
{
    if (const auto held = texts.find(path);
        held != texts.end() && held->second != text && held->second != stateOf(path).base) {
        auto& variants = states[path].variants;
        if (std::ranges::none_of(variants, [&](const auto& variant) { return variant.second == held->second; })) {
            variants["previous"] = held->second;
            states[path].variantLaunches.erase("previous");
        }
    }
    set(path, std::move(text));
}

void OverrideSet::restore(const Edits& earlier, const std::vector<Path>& others)
{
    for (const auto& [path, text] : earlier) {
        replace(path, text);
    }
    for (const Path& path : others) {
        if (texts.contains(path)) {
            states[path].enabled = false;
        }
    }
}

Result<> OverrideSet::begin(const Path& path, const std::string& kernel)
{
    KS_TRY(text, readSource(path, texts));
    const bool fresh = !texts.contains(path);
    set(path, std::move(text));
    SourceState& state = states[path];
    state.pinned = true;
    if (fresh) {
        state.kernel = kernel;
    } else if (!kernel.empty() && kernel != state.kernel) {
        // A second kernel of the file is wanted, so the override is now for all of them.
        state.kernel.clear();
    }
    return {};
}

void OverrideSet::revert(const Path& path)
{
    texts.erase(path);
    SourceState& state = states[path];
    state = {.variants = std::move(state.variants),
        .options = std::move(state.options),
        .variantLaunches = std::move(state.variantLaunches)};
    if (state == SourceState()) {
        states.erase(path);
    }
}

Result<> OverrideSet::useVariant(const Path& path, const std::string& name)
{
    const auto& variants = stateOf(path).variants;
    const auto found = variants.find(name);
    if (found == variants.end()) {
        return badInput(variants.empty() ? Text::tr("has no variants")
                                         : Text::tr("has no variant %1; it has %2", name,
                                               joined(variants, ", ", [](const auto& each) { return each.first; })),
            {path});
    }
    replace(path, found->second);
    return {};
}

std::optional<std::string> OverrideSet::changedOriginal(const Path& path) const
{
    const std::optional<std::string>& base = stateOf(path).base;
    if (!base) {
        return std::nullopt;
    }
    std::string now = readSource(path, {}).value_or("");
    if (now == *base) {
        return std::nullopt;
    }
    return now;
}

} // namespace ks::kernels
