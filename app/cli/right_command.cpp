#include "app/cli/right_command.h"

#include "core/documents/document_kind.h"

namespace ks::cli {
namespace {

/// Empty for what inspect opens itself.
std::string_view commandThatOpens(documents::DocumentKind kind)
{
    using enum documents::DocumentKind;
    switch (kind) {
    case Folder:
    case Artifact: return {};
    case Payload: return "payload";
    case Trace:
    case AscendProfile: return "explain";
    case FaultText: return "faults";
    case PackageIndex: return "select";
    case DescriptorPairs: return "compare --pairs";
    case KernelSource: return "build";
    case Launch: return "run";
    case Profile: return "profile";
    case Tuning:
    case TuningProblem:
    case TunerTable: return "tune";
    case Capture: return "capture";
    case StoreManifest: return "store build";
    case Workspace: return "overrides list --workspace";
    case Diagnosis: return "doctor";
    }
    return {};
}

} // namespace

Error withRightCommand(Error error, const Path& path)
{
    if (error.kind != ErrorKind::Input) {
        return error;
    }
    const std::string command(
        commandThatOpens(documents::documentKindOf(path).value_or(documents::DocumentKind::Artifact)));
    if (!command.empty()) {
        error.message = Text::tr("%1; it looks like a file for kernelscope-cli %2", error.message, command);
    }
    return error;
}

} // namespace ks::cli
