#pragma once

#include "core/base/result.h"
#include "core/base/task.h"

namespace ks::documents {

enum class DocumentKind : std::uint8_t {
    Folder,
    Artifact,
    /// A bare ELF or PTX file.
    Payload,
    /// A log, a singleop file or a list of descriptors.
    Trace,
    /// Of msprof or torch_npu: its folder, or any one of its files.
    AscendProfile,
    /// What a terminal showed of a device fault.
    FaultText,
    PackageIndex,
    DescriptorPairs,
    KernelSource,
    Launch,
    Profile,
    /// Ours, or another tuner's results.
    Tuning,
    /// T1.
    TuningProblem,
    /// Arm Compute Library's local sizes.
    TunerTable,
    /// Its folder, or its capture.json.
    Capture,
    StoreManifest,
    Workspace,
    /// What `doctor` has saved.
    Diagnosis,
};

/// What a path holds, by its content. Only source text, which has no mark of its own, may go by its suffix.
Result<DocumentKind> documentKindOf(const Path& path);

/// The same for a path that the user names, which may be an archive or lie in one. That is unpacked first.
Result<DocumentKind> reachDocument(const Path& path, const Task& task);

} // namespace ks::documents
