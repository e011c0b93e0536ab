#include "core/documents/input_guard.h"

#include "core/documents/document_kind.h"
#include "core/documents/output_guard.h"
#include "core/kernels/launch/launch_inputs.h"
#include "core/os/output_file.h"

namespace ks::documents {
namespace {

/// People keep exports beside the files that they are about, so lying in the folder is not enough.
bool isReadFromFolder(const Path& file, const Path& folder)
{
    if (!os::isFolder(folder) || !os::resolvedPath(file).utf8().starts_with((os::resolvedPath(folder) / "").utf8())) {
        return false;
    }
    const auto kind = documentKindOf(file);
    return kind && kind != DocumentKind::Workspace && !isEarlierOutput(file, OutputKind::Page)
        && !isEarlierOutput(file, OutputKind::ChromeTrace) && !isEarlierOutput(file, OutputKind::Suggestions);
}

} // namespace

Result<> checkNotReadThrough(const std::vector<Path>& inputs, const Path& output)
{
    if (!os::stampOf(output)) {
        return {};
    }
    std::vector<Path> read = inputs;
    for (const Path& input : inputs) {
        if (isReadFromFolder(output, input)) {
            read.push_back(output);
        } else if (documentKindOf(input) == DocumentKind::Launch) {
            std::ranges::move(kernels::inputsOfLaunch(input, {}), std::back_inserter(read));
        }
    }
    return os::checkNotAnInput(output, read);
}

} // namespace ks::documents
