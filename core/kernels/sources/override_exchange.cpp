#include "core/kernels/sources/override_exchange.h"

#include "core/base/strings.h"
#include "core/kernels/sources/built_texts.h"
#include "core/kernels/sources/text_diff.h"
#include "core/os/output_file.h"
#include "core/os/sha256.h"

#include <algorithm>

namespace ks::kernels {
namespace {

/// oneDNN looks an override up by the kernel that it is creating, so each kernel that both texts define needs an entry.
/// The chosen one comes first. With none in common, the original's are named, and the check says what is missing.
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

Path topOf(const Edits& edits)
{
    Path common = edits.begin()->first.parent();
    for (const auto& edit : edits) {
        while (!edit.first.utf8().starts_with((common / "").utf8())) {
            common = common.parent();
        }
    }
    for (Path folder = common; !folder.isTop(); folder = folder.parent()) {
        if (os::isFolder(folder / ".git") || os::stampOf(folder / ".git")) {
            return folder;
        }
    }
    const auto layout = oneDnnAround(common);
    return layout && common.utf8().starts_with(layout->includeRoot.utf8()) ? layout->includeRoot.parent() : common;
}

/// A hidden file beside it tells what was written last. A file that differs from that is the user's work, and is
/// renamed.
Result<> writeKeepingEdits(const Path& file, const std::string& text, Problems& problems)
{
    // A link may lead to the original itself, and what cannot be read cannot be kept.
    if (os::isLink(file) || (os::stampOf(file) && !os::readFile(file, runtime::maxSourceBytes))) {
        return fail(
            ErrorKind::Usage, Text::tr("exists and is not an exported override; choose another folder"), {file});
    }
    const Path record = file.parent() / ("." + file.fileName().utf8() + ".sha256");
    if (const auto held = os::readFile(file, runtime::maxSourceBytes);
        held && *held != text && os::readFile(record, os::mebibyte) != os::sha256(*held)) {
        const Path aside = os::FreshNames(file.parent()).next(file.fileName().utf8());
        KS_CHECK(os::saveFile(aside, *held));
        problems.push_back({Severity::Warning,
            Text::tr("was changed after the last export; that text is now in %1", aside.fileName()), {file}});
    }
    KS_CHECK(os::saveFile(file, text));
    return os::saveFile(record, os::sha256(text));
}

Failure definedTwice(const std::string& kernel, const Path& path)
{
    return badInput(Text::tr("two files define the kernel %1; switch one override off", kernel), {path});
}

Failure noOverride()
{
    return badInput(Text::tr("no override is switched on"));
}

} // namespace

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

Result<Problems> importOverrides(OverrideSet& overrides, const SourceTree& tree, std::string_view value)
{
    const std::vector<VariableEntry> entries = parseOverrideVariable(value);
    if (entries.empty()) {
        return badInput(
            Text::tr("oneDNN would find no entry in this value; it takes NAME,PATH:NAME,PATH in under %1 bytes",
                overrideVariableLimit));
    }
    OverrideSet changed = overrides;
    Problems passedOver;
    Edits taken;
    for (const auto& [kernel, path] : entries) {
        const TreeFile* original = tree.fileOfKernel(kernel);
        if (!original) {
            passedOver.push_back(
                {Severity::Warning, Text::tr("the tree has no kernel %1, so its entry is left out", kernel)});
            continue;
        }
        KS_TRY(text, readOverrideFile(path, {}));
        const auto [earlier, fresh] = taken.emplace(original->path, text);
        if (earlier->second != text) {
            return badInput(Text::tr("two entries replace this one file with different texts"), {original->path});
        }
        changed.replace(original->path, std::move(text));
        changed.states[original->path].pinned = true;
        changed.states[original->path].kernel = fresh ? kernel : "";
    }
    overrides = std::move(changed);
    return passedOver;
}

Result<> removeOverride(OverrideSet& overrides, const std::string& name, const std::optional<std::string>& variant)
{
    // The name may be of a kernel that only the override has, or only its original.
    Edits texts = overrides.texts;
    for (const auto& [path, state] : overrides.states) {
        texts[path] += state.base ? *state.base : readSource(path, {}).value_or("");
    }
    SourceTree held;
    for (const auto& [path, text] : texts) {
        held.files.push_back({.path = path, .name = path.utf8(), .kernels = oneDnnKernelsIn(text)});
        std::ranges::move(kernelsDefinedIn(text), std::back_inserter(held.files.back().kernels));
    }
    KS_TRY(found, held.find(name));
    if (!variant) {
        overrides.replace(found->path, {});
        overrides.revert(found->path);
    } else if (overrides.states[found->path].variants.erase(*variant) == 0) {
        return badInput(Text::tr("has no variant %1", *variant), {found->name});
    } else {
        overrides.states[found->path].variantLaunches.erase(*variant);
    }
    return {};
}

Result<ExportedOverrides> exportOverrides(const OverrideSet& overrides, const Path& folder)
{
    ExportedOverrides exported;
    std::vector<VariableEntry> entries;
    const Path target = os::resolvedPath(folder);
    if (target.utf8().find(':') != std::string::npos) {
        return badInput(Text::tr("oneDNN takes no path with a colon; choose another folder"), {target});
    }
    const Edits active = overrides.active();
    std::vector<Path> originals;
    for (const auto& [path, text] : active) {
        std::ranges::move(checkOverride(overrides, path), std::back_inserter(exported.problems));
        const std::vector<std::string> kernels =
            isKernelSource(path) ? kernelsToName(overrides, path) : std::vector<std::string>();
        if (kernels.empty()) {
            continue;
        }
        const Path file = target / os::safeFileName(kernels.front() + ".override.cl");
        if (std::ranges::count(exported.written, file) > 0 || overrides.texts.contains(file)) {
            return definedTwice(kernels.front(), path);
        }
        exported.written.push_back(file);
        originals.push_back(path);
        for (const std::string& kernel : kernels) {
            if (std::ranges::count(entries, kernel, &VariableEntry::kernel) > 0) {
                return definedTwice(kernel, path);
            }
            entries.push_back({kernel, file.utf8()});
        }
        if (text != overrides.stateOf(path).base && !hasTextBuilt(os::sha256(text))) {
            exported.problems.push_back({Severity::Warning,
                Text::tr("the text of this override has never built here, so oneDNN may fail on it"), {path}});
        }
    }
    exported.value = overrideVariableOf(entries);
    if (entries.empty()) {
        return active.empty()
            ? noOverride()
            : badInput(Text::tr("no override that is switched on defines a kernel, and oneDNN takes no header"));
    }
    if (exported.value.size() >= overrideVariableLimit) {
        return badInput(Text::tr(
            "the value would have %1 bytes, and oneDNN ignores one of %2; choose a shorter folder, or switch some off",
            exported.value.size(), overrideVariableLimit));
    }
    KS_CHECK(os::makeFolder(target));
    for (std::size_t index = 0; index < originals.size(); ++index) {
        // As UTF-8 whatever the original is in: oneDNN hands the bytes to the compiler.
        KS_CHECK(writeKeepingEdits(exported.written[index], active.at(originals[index]), exported.problems));
    }
    return exported;
}

Result<Patch> patchOf(const OverrideSet& overrides)
{
    const Edits active = overrides.active();
    if (active.empty()) {
        return noOverride();
    }
    Patch patch{topOf(active)};
    for (const auto& [path, text] : active) {
        const std::string bytes = os::readFile(path, runtime::maxSourceBytes).value_or("");
        KS_TRY(before,
            overrides.changedOriginal(path) ? inFile(encodedLike(bytes, *overrides.stateOf(path).base), path) : bytes);
        KS_TRY(after, inFile(encodedLike(bytes, text), path));
        patch.text += unifiedDiff(before, after, path.relativeTo(patch.folder).utf8());
    }
    return patch;
}

} // namespace ks::kernels
