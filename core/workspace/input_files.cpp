#include "core/workspace/input_files.h"

#include "core/base/overloaded.h"
#include "core/documents/document_kind.h"
#include "core/documents/output_guard.h"
#include "core/kernels/launch/launch_inputs.h"
#include "core/os/output_file.h"

namespace ks::workspace {
namespace {

std::vector<Path> pathsNamedBy(const Tab& tab)
{
    using Paths = std::vector<Path>;
    const auto ofFile = [](const FileTab& file) {
        return documents::documentKindOf(file.path) == documents::DocumentKind::Launch
            ? kernels::inputsOfLaunch(file.path, {})
            : Paths{file.path};
    };
    const auto ofStore = [](const StoreTab& store) {
        Paths paths{store.draft.original};
        for (const artifacts::DraftItem& item : store.draft.items) {
            paths.push_back(item.payload.path);
        }
        return paths;
    };
    const auto ofTuning = [](const TuneTab& tune) {
        Paths paths = kernels::inputsOfLaunch(tune.launch, {});
        paths.push_back(tune.results);
        return paths;
    };
    return std::visit(Overloaded{ofFile, ofStore, ofTuning, [](const CompareTab&) { return Paths(); },
                          [](const DiffTab& diff) { return Paths{diff.before, diff.after}; },
                          [](const PayloadTab& payload) { return Paths{payload.path}; },
                          [](const caches::CacheQuestion& question) { return caches::inputsOf(question); },
                          [](const SelectTab& select) { return Paths{select.package}; },
                          [](const LibraryTab& library) { return Paths{library.folder}; },
                          [](const CaptureTab& capture) { return Paths{capture.folder}; }},
        tab);
}

/// People keep exports beside the files that they are about, so lying in the folder is not enough.
bool isReadFromFolder(const Path& file, const Path& folder)
{
    if (!os::isFolder(folder) || !os::resolvedPath(file).utf8().starts_with((os::resolvedPath(folder) / "").utf8())) {
        return false;
    }
    const auto kind = documents::documentKindOf(file);
    return kind && kind != documents::DocumentKind::Workspace
        && !documents::isEarlierOutput(file, documents::OutputKind::Page)
        && !documents::isEarlierOutput(file, documents::OutputKind::ChromeTrace)
        && !documents::isEarlierOutput(file, documents::OutputKind::Suggestions);
}

} // namespace

Result<> checkNotReadBy(const Tab& tab, const Path& output)
{
    if (!os::stampOf(output)) {
        return {};
    }
    std::vector<Path> inputs = pathsNamedBy(tab);
    if (std::ranges::any_of(inputs, [&](const Path& folder) { return isReadFromFolder(output, folder); })) {
        inputs.push_back(output);
    }
    return os::checkNotAnInput(output, inputs);
}

} // namespace ks::workspace
