#include "core/kernels/capture/open_capture.h"

#include "core/base/strings.h"
#include "core/kernels/capture/unpacking.h"
#include "core/os/file.h"
#include "core/text/archive.h"

namespace ks::kernels {

namespace {

Result<Capture> openWholeCapture(const Path& path, const Task& task)
{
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

} // namespace

Result<Capture> openCapture(const OpenCaptureRequest& request, const Task& task)
{
    KS_TRY(reached, text::reachThroughSoundArchive(request.path, task));
    KS_TRY(capture, openWholeCapture(reached.path, task));
    capture.problems.insert(capture.problems.begin(), reached.problems.begin(), reached.problems.end());
    if (request.range) {
        return captureWithin(capture, *request.range);
    }
    return std::move(capture);
}

present::CommandLine commandLine(const OpenCaptureRequest& request)
{
    present::CommandLine line("capture");
    line.file(request.path);
    if (request.range) {
        line.option("--from", shortest(request.range->from / 1e9)).option("--to", shortest(request.range->to / 1e9));
    }
    return line;
}

} // namespace ks::kernels
