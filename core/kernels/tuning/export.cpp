#include "core/kernels/tuning/export.h"

#include "core/kernels/tuning/interchange/t4.h"
#include "core/kernels/tuning/tuning_file.h"
#include "core/os/output_file.h"

namespace ks::kernels {

Result<> exportResults(const ResultsExportRequest& request)
{
    if (!request.mayLoseResults) {
        KS_CHECK(checkLosesNoResults(*request.tuning, request.output));
    }
    return saveTuning(*request.tuning, request.output);
}

Result<> exportT4(const T4ExportRequest& request)
{
    KS_CHECK(checkTuningOutput(request.output));
    return os::saveFile(request.output, t4Text(*request.tuning));
}

Result<Problems> exportTunerFile(const TunerFileExportRequest& request)
{
    const Trial* best = bestOf(*request.tuning);
    if (!best) {
        return badInput(Text::tr("No configuration works"));
    }
    std::string configId = request.tuning->configId;
    if (!request.launch.empty()) {
        KS_TRY(launch, readLaunchFile(request.launch, request.edits));
        configId = launch.configId;
    }
    return armcl::storeInTunerTable(request.output, configId, localSizeOf(best->configuration, 3), request.header);
}

} // namespace ks::kernels
