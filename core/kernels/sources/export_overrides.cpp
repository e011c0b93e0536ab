#include "core/kernels/sources/export_overrides.h"

#include "core/base/system.h"
#include "core/kernels/sources/built_texts.h"
#include "core/kernels/sources/check_overrides.h"
#include "core/kernels/sources/text_diff.h"
#include "core/os/output_file.h"
#include "core/os/sha256.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ks::kernels {
namespace {

/// The top of the Git checkout or of the oneDNN tree that holds the files, or else their common folder.
Path patchFolderOf(const Edits& edits)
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

std::string ExportedOverrides::shellLine() const
{
    return onWindows ? "set \"" + std::string(overrideVariableName) + "=" + value + "\"" : shellAssignment(value);
}

Result<ExportedOverrides> exportOverrides(const OverrideSet& overrides, const Path& folder)
{
    ExportedOverrides exported;
    std::vector<VariableEntry> entries;
    const Path target = os::resolvedPath(folder);
    // Without its drive letter, a path has no colon, and leads to the program's current drive.
    const std::size_t driveLength = onWindows && target.utf8().find(':') == 1 ? 2 : 0;
    if (driveLength > 0) {
        exported.problems.push_back({Severity::Note,
            Text::tr("oneDNN takes no drive letter, so start the program from a folder on %1",
                target.utf8().substr(0, driveLength))});
    }
    if (target.utf8().find(':', driveLength) != std::string::npos) {
        return badInput(Text::tr("oneDNN takes no path with a colon; choose another folder"), {target});
    }
    const Edits active = overrides.active();
    if (active.empty()) {
        return noOverride();
    }
    std::vector<Path> originals;
    for (const auto& [path, text] : active) {
        std::ranges::move(checkOverride(overrides, path), std::back_inserter(exported.problems));
        if (!isKernelSource(path)) {
            continue;
        }
        const std::vector<std::string> kernels = kernelsToName(overrides, path);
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
            entries.push_back({kernel, file.utf8().substr(driveLength)});
        }
        if (text != overrides.stateOf(path).base && !hasTextBuilt(os::sha256(text))) {
            exported.problems.push_back({Severity::Warning,
                Text::tr("the text of this override has never built here, so oneDNN may fail on it"), {path}});
        }
    }
    exported.value = overrideVariableOf(entries);
    if (entries.empty()) {
        return badInput(Text::tr("no override that is switched on defines a kernel, and oneDNN takes no header"));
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

text::JsonOut toJson(const ExportedOverrides& exported)
{
    return {{"value", exported.value}, {"line", exported.shellLine()}, {"written", exported.written}};
}

Result<Patch> patchOf(const OverrideSet& overrides)
{
    const Edits active = overrides.active();
    if (active.empty()) {
        return noOverride();
    }
    for (const auto& edit : active) {
        if (edit.first.host() != active.begin()->first.host()) {
            return badInput(Text::tr("one patch cannot change files on two machines; switch the overrides of one off"),
                {edit.first});
        }
    }
    Patch patch{patchFolderOf(active)};
    for (const auto& [path, text] : active) {
        const std::string bytes = os::readFile(path, runtime::maxSourceBytes).value_or("");
        std::string before = bytes;
        if (overrides.changedOriginal(path)) {
            KS_SET(before, inFile(encodedLike(bytes, *overrides.stateOf(path).base), path));
        }
        KS_TRY(after, inFile(encodedLike(bytes, text), path));
        patch.text += unifiedDiff(before, after, path.relativeTo(patch.folder).utf8());
    }
    return patch;
}

text::JsonOut toJson(const Patch& patch)
{
    return {{"patch", patch.text}, {"folder", patch.folder.utf8()}};
}

} // namespace ks::kernels
