#include "core/workspace/input_files.h"

#include "core/base/overloaded.h"
#include "core/launch/planner.h"
#include "core/platform/output_file.h"
#include "core/workspace/document_kind.h"
#include "core/workspace/output_guard.h"

namespace ks {
namespace {

std::vector<Path> pathsNamedBy(const Tab& tab)
{
    using Paths = std::vector<Path>;
    const auto ofFile = [](const FileTab& file) {
        return documentKindOf(file.path) == DocumentKind::Launch ? inputsOfLaunch(file.path, {}) : Paths{file.path};
    };
    const auto ofStore = [](const StoreTab& store) {
        Paths paths{store.draft.original};
        for (const DraftItem& item : store.draft.items) {
            paths.push_back(item.payload.path);
        }
        return paths;
    };
    const auto ofTuning = [](const TuneTab& tune) {
        Paths paths = inputsOfLaunch(tune.launch, {});
        paths.push_back(tune.results);
        return paths;
    };
    return std::visit(Overloaded{ofFile, ofStore, ofTuning, [](const CompareTab&) { return Paths(); },
                          [](const DiffTab& diff) { return Paths{diff.before, diff.after}; },
                          [](const PayloadTab& payload) { return Paths{payload.path}; },
                          [](const CacheQuestion& question) { return inputsOf(question); },
                          [](const SelectTab& select) { return Paths{select.package}; },
                          [](const LibraryTab& library) { return Paths{library.folder}; },
                          [](const CaptureTab& capture) { return Paths{capture.folder}; }},
        tab);
}

/// People keep exports beside the files that they are about, so lying in the folder is not enough.
bool isReadFromFolder(const Path& file, const Path& folder)
{
    if (!isFolder(folder) || !resolvedPath(file).native().starts_with((resolvedPath(folder) / "").native())) {
        return false;
    }
    const auto kind = documentKindOf(file);
    return kind && kind != DocumentKind::Workspace && !isEarlierOutput(file, OutputKind::Page)
        && !isEarlierOutput(file, OutputKind::ChromeTrace) && !isEarlierOutput(file, OutputKind::Suggestions);
}

} // namespace

std::vector<Path> inputsOfLaunch(const Path& launch, const Overrides& overrides)
{
    std::vector<Path> inputs{launch};
    const auto file = readLaunchFile(launch, overrides.edits);
    if (!file) {
        return inputs;
    }
    inputs.push_back(file->localFrom);
    inputs.insert(inputs.end(), file->sources.begin(), file->sources.end());
    std::ranges::transform(dataFilesOf(*file), std::back_inserter(inputs), &DataFile::path);
    const KernelLibrary library = loadSources(*file, overrides).value_or(KernelLibrary());
    std::ranges::transform(library.sources, std::back_inserter(inputs), &SourceFile::path);
    std::ranges::transform(library.headers, std::back_inserter(inputs), &SourceFile::path);
    return inputs;
}

std::vector<Path> inputsOf(const CacheQuestion& question)
{
    std::vector<Path> inputs = question.traces;
    inputs.insert(inputs.end(), question.entries.begin(), question.entries.end());
    inputs.push_back(question.baseline);
    return inputs;
}

Result<> checkNotReadBy(const Tab& tab, const Path& output)
{
    if (!stampOf(output)) {
        return {};
    }
    std::vector<Path> inputs = pathsNamedBy(tab);
    if (std::ranges::any_of(inputs, [&](const Path& folder) { return isReadFromFolder(output, folder); })) {
        inputs.push_back(output);
    }
    return checkNotAnInput(output, inputs);
}

} // namespace ks
