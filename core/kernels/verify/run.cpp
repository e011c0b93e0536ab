#include "core/kernels/verify/run.h"

#include "core/kernels/device/device_session.h"
#include "core/kernels/verify/run_report.h"
#include "core/kernels/verify/value_report.h"
#include "core/kernels/verify/written.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

std::uint64_t bytesToReadBack(const RunRequest& request)
{
    if (request.saveTo || request.keepExpectedAs) {
        return wholeBuffers;
    }
    return request.readsValues ? shownBytesOfBuffer : 0;
}

} // namespace

Result<RunResult> runKernel(const RunRequest& request, const Task& task, JobDiagnostics& diagnostics)
{
    KS_TRY(planned, planLaunch(request.launch, request.device.timeout, task));
    if (request.saveTo) {
        // A folder that will be refused is refused before the run, whose time would be lost.
        KS_CHECK(filesForBuffers(planned, *request.saveTo));
    }
    KS_TRY(session, DeviceSession::open(request.device, task));
    auto outcome =
        runLaunch(session, std::move(planned), {.readBackBytes = bytesToReadBack(request), .marksChanges = true});
    diagnostics.addBuild(session.diagnostics());
    KS_TRY(run, std::move(outcome));
    run.written = countWritten(session, run);
    if (task.stopped()) {
        return cancelled();
    }
    RunResult result{.hasValues = request.readsValues};
    if (request.keepExpectedAs) {
        KS_TRY(fresh, DeviceSession::open(session.options(), task));
        KS_SET(result.kept, expectOutputOf(run, request.launch, *request.keepExpectedAs, fresh));
        diagnostics.add(result.kept->warnings);
    }
    if (request.saveTo) {
        result.saved = saveBuffers(run, *request.saveTo);
    }
    keepShownPart(run);
    result.run = std::make_shared<const VerifiedRun>(std::move(run));
    return result;
}

present::Report report(const RunResult& result)
{
    present::Report shown = runReport(result.run);
    if (result.hasValues) {
        addValues(shown, result.run);
    }
    return shown;
}

text::JsonOut toJson(const RunResult& result)
{
    text::JsonOut json = toJson(*result.run);
    json["written"] = result.saved.value_or(std::vector<Path>());
    return json;
}

present::CommandLine commandLine(const RunRequest& request)
{
    present::CommandLine command = commandOnLaunch("run", request.launch);
    addDeviceOptions(command, request.device);
    return command.fileOption("--keep-expected", request.keepExpectedAs.value_or(Path()))
        .fileOption("--save", request.saveTo.value_or(Path()));
}

Text outputCutNote()
{
    return Text::tr("the kernel's output is cut at 1 MiB");
}

} // namespace ks::kernels
