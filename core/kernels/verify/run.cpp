#include "core/kernels/verify/run.h"

#include "core/kernels/device/device_session.h"
#include "core/kernels/verify/run_report.h"
#include "core/kernels/verify/value_report.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

std::uint64_t bytesToReadBack(const RunRequest& request)
{
    if (request.saveTo) {
        return wholeBuffers;
    }
    return request.readsValues ? shownBytesOfBuffer : 0;
}

} // namespace

Result<RunResult> runKernel(const RunRequest& request, const Task& task, JobDiagnostics& diagnostics)
{
    KS_TRY(planned, planLaunch(request.launch.file, request.launch.overrides));
    if (request.saveTo) {
        // A folder that will be refused is refused before the run, whose time would be lost.
        KS_CHECK(filesForBuffers(planned, *request.saveTo));
    }
    KS_TRY(session, DeviceSession::open(request.device, task));
    auto outcome = runLaunch(session, std::move(planned), bytesToReadBack(request));
    diagnostics.addBuild(session.diagnostics());
    KS_TRY(run, std::move(outcome));
    RunResult result{.hasValues = request.readsValues};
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
    return command.fileOption("--save", request.saveTo.value_or(Path()));
}

Text outputCutNote()
{
    return Text::tr("the kernel's output is cut at 1 MiB");
}

} // namespace ks::kernels
