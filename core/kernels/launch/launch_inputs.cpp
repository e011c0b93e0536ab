#include "core/kernels/launch/launch_inputs.h"

#include "core/kernels/launch/planner.h"

#include <algorithm>

namespace ks::kernels {

std::vector<Path> inputsOfLaunch(const Path& launch, const Overrides& overrides)
{
    std::vector<Path> inputs{launch};
    const auto file = readLaunchFile(launch, overrides.edits);
    if (!file) {
        return inputs;
    }
    inputs.push_back(file->localFrom);
    inputs.push_back(file->reference.value_or(PythonFunction()).file);
    inputs.insert(inputs.end(), file->sources.begin(), file->sources.end());
    std::ranges::transform(dataFilesOf(*file), std::back_inserter(inputs), &DataFile::path);
    const KernelLibrary library = loadSources(*file, overrides).value_or(KernelLibrary());
    std::ranges::transform(library.sources, std::back_inserter(inputs), &SourceFile::path);
    std::ranges::transform(library.headers, std::back_inserter(inputs), &SourceFile::path);
    return inputs;
}

} // namespace ks::kernels
