#include "core/kernels/sources/check_overrides.h"

#include "core/kernels/device/build.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ks::kernels {

OverrideCheck checkOverrides(const SourceTree& tree, const CheckOverridesRequest& request)
{
    OverrideCheck check{checkActiveOverrides(request.overrides)};
    if (request.variable) {
        std::ranges::move(checkOverrideVariable(tree, *request.variable), std::back_inserter(check.problems));
    }
    return check;
}

present::Report report(const OverrideCheck& check)
{
    if (check.failed()) {
        return {.headline = Text::tr("oneDNN would fail on these overrides, or ignore them"),
            .severity = Severity::Error,
            .problems = check.problems};
    }
    return {.headline = Text::tr("No errors"), .severity = Severity::Success, .problems = check.problems};
}

text::JsonOut toJson(const OverrideCheck& check)
{
    return diagnosticsJson(check.problems);
}

Problems checkOverride(const OverrideSet& overrides, const Path& path)
{
    const SourceLocation location{path};
    Problems problems;
    if (overrides.changedOriginal(path)) {
        problems.push_back({Severity::Warning,
            os::stampOf(path) ? Text::tr("the original has changed since this override was made")
                              : Text::tr("the original of this override is gone"),
            location});
    }
    const auto layout = oneDnnAround(path);
    if (!layout) {
        return problems;
    }
    if (!isKernelSource(path)) {
        problems.push_back({Severity::Warning,
            Text::tr("oneDNN cannot override a header, so only Kernelscope's launches use this; for oneDNN, paste it "
                     "into the kernel"),
            location});
        return problems;
    }
    if (!layout->hasOverrides) {
        problems.push_back(
            {Severity::Error, Text::tr("this oneDNN is older than 3.6, and takes no overrides"), location});
    }
    Problems found = checkOverrideText(*layout, overrides.stateOf(path).base.value_or(""),
        kernelsToName(overrides, path), {path, overrides.texts.at(path)});
    std::ranges::move(found, std::back_inserter(problems));
    return problems;
}

Problems checkActiveOverrides(const OverrideSet& overrides)
{
    Problems problems;
    for (const auto& [path, text] : overrides.active()) {
        std::ranges::move(checkOverride(overrides, path), std::back_inserter(problems));
    }
    return problems;
}

std::vector<std::string> kernelsToName(const OverrideSet& overrides, const Path& path)
{
    const SourceState& state = overrides.stateOf(path);
    const std::string& text = overrides.texts.at(path);
    const std::vector<std::string> before = oneDnnKernelsIn(state.base.value_or(text));
    const std::vector<std::string> now = oneDnnKernelsIn(text);
    std::vector<std::string> named;
    if (!state.kernel.empty()) {
        named.push_back(state.kernel);
    }
    for (const std::string& kernel : before) {
        if (std::ranges::count(now, kernel) > 0 && std::ranges::count(named, kernel) == 0) {
            named.push_back(kernel);
        }
    }
    return named.empty() ? before : named;
}

} // namespace ks::kernels
