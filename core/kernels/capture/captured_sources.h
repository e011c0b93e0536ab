#pragma once

#include "core/kernels/capture/capture.h"

namespace ks::kernels {

/// Finds what a program had built where a capture now has a file. The file itself cannot tell: its includes may have
/// been rewritten, it may have been edited in place, and it may be an override's text.
class CapturedSources {
public:
    explicit CapturedSources(const Task& task)
        : m_task(task)
    {
    }

    /// An override of the file, with only `kernels`, `replaces` and `options` filled in. Nothing if it is no source of
    /// a capture.
    Result<std::optional<runtime::LiveOverride>> targetOf(const Path& source);
    /// The same for a kernel's name, or for any source file.
    Result<runtime::LiveOverride> targetNamed(const std::string& name);
    /// The capture that has this source, read once. Null if there is none.
    Result<const Capture*> captureOf(const Path& source);

private:
    Path holderOf(const Path& folder, const Path& below) const;

    const Task& m_task;
    std::map<Path, Capture> m_captures;
};

} // namespace ks::kernels
