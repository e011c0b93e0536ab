#include "core/kernels/capture/open_capture.h"

#include "core/kernels/capture/unpacking.h"
#include "core/os/file.h"

namespace ks::kernels {

Result<Capture> openCapture(const OpenCaptureRequest& request, const Task& task)
{
    const Path& path = request.path;
    const Path folder = path.fileName() == runtime::manifestFile ? os::resolvedPath(path).parent() : path;
    KS_TRY(manifest, loadManifest(folder));
    KS_TRY(capture, readCapture(folder, std::move(manifest), task));
    if (capture.manifest.unpacked) {
        return std::move(capture);
    }
    if (const auto done = unpackCapture(capture, Unpacking::Missing, task); !done) {
        if (task.stopped()) {
            return cancelled();
        }
        capture.problems.push_back({Severity::Warning, done.error().message, done.error().location});
    }
    return std::move(capture);
}

present::CommandLine commandLine(const OpenCaptureRequest& request)
{
    return present::CommandLine("capture").file(request.path);
}

} // namespace ks::kernels
