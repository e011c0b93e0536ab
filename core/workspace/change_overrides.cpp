#include "core/workspace/change_overrides.h"

#include "core/kernels/launch/launch_file.h"
#include "core/kernels/measure/history.h"
#include "core/os/output_file.h"
#include "core/text/qt_text.h"
#include "core/workspace/variants.h"

#include <QLockFile>

namespace ks::workspace {
namespace {

/// The name may be of a kernel that only the override has, or only its original, so both texts are searched.
Result<Path> overriddenFileNamed(const kernels::OverrideSet& overrides, const std::string& name)
{
    kernels::Edits texts = overrides.texts;
    for (const auto& [path, state] : overrides.states) {
        texts[path] += state.base ? *state.base : kernels::readSource(path, {}).value_or("");
    }
    kernels::SourceTree held;
    for (const auto& [path, text] : texts) {
        held.files.push_back({.path = path, .name = path.utf8(), .kernels = kernels::oneDnnKernelsIn(text)});
        std::ranges::move(kernels::kernelsDefinedIn(text), std::back_inserter(held.files.back().kernels));
    }
    KS_TRY(found, held.find(name));
    return found->path;
}

} // namespace

Result<kernels::SourceLink> findSource(const Path& tree, const std::string& name, const Task& task)
{
    KS_TRY(scanned, kernels::scanTree(tree, task));
    KS_TRY(file, scanned.find(name));
    const bool namesKernel = std::ranges::count(file->kernels, name) > 0;
    return kernels::SourceLink{.file = file->path, .kernel = namesKernel ? name : ""};
}

Result<> setOverride(Workspace& workspace, const SetOverrideRequest& request)
{
    const Path& source = request.source.file;
    KS_CHECK(workspace.overrides.begin(source, request.source.kernel));
    if (request.useVariant) {
        KS_CHECK(useVariant(workspace, source, *request.useVariant));
    }
    if (request.replacement) {
        KS_TRY(text, kernels::readOverrideFile(*request.replacement, {}));
        workspace.overrides.replace(source, std::move(text));
    }
    switchOverride(workspace, source, request.enabled);
    if (request.acceptOriginal) {
        KS_TRY(original, kernels::readSource(source, {}));
        acceptOriginal(workspace, source, std::move(original));
    }
    if (request.keepAs) {
        keepVariant(workspace, source, *request.keepAs);
    }
    return {};
}

void switchOverride(Workspace& workspace, const Path& source, bool enabled)
{
    workspace.overrides.states[source].enabled = enabled;
}

void acceptOriginal(Workspace& workspace, const Path& source, std::optional<std::string> original)
{
    workspace.overrides.states[source].base = std::move(original);
}

Result<> removeOverride(Workspace& workspace, const RemoveOverrideRequest& request)
{
    KS_TRY(source, overriddenFileNamed(workspace.overrides, request.name));
    if (request.variant) {
        return removeVariant(workspace, source, *request.variant);
    }
    // Replacing the text first is what keeps it as a variant.
    workspace.overrides.replace(source, {});
    workspace.overrides.revert(source);
    return {};
}

Result<kernels::AbComparison> findPastComparison(const PastComparisonRequest& request, Problems& problems)
{
    const WorkspaceFile held = loadWorkspace(request.workspaceFile).value_or(WorkspaceFile());
    KS_TRY(launch, kernels::readLaunchFile(request.launch, held.workspace.launches));
    std::vector<kernels::PastComparison> past = kernels::comparisonsOf(launch.path, launch.kernelNames(), problems);
    if (request.number >= past.size()) {
        return fail(ErrorKind::Usage,
            Text::tr("there is no A/B comparison %1; the kernel has %2, counted from 0", request.number, past.size()));
    }
    return std::move(past[request.number].comparison);
}

Result<kernels::OverrideList> changeWorkspaceFile(const Path& path, const WorkspaceChange& change)
{
    KS_CHECK(os::checkWritableName(path));
    QLockFile lock(text::toQString(path) + ".lock");
    if (!lock.tryLock(std::chrono::seconds(30))) {
        return badInput(
            Text::tr("cannot be locked; another command is changing it, or its folder cannot be written"), {path});
    }
    WorkspaceFile held;
    if (os::stampOf(path)) {
        KS_SET(held, loadWorkspace(path));
    }
    KS_CHECK(change(held.workspace));
    KS_CHECK(saveWorkspace(held, path));
    return kernels::listOverrides(held.workspace.overrides);
}

} // namespace ks::workspace
