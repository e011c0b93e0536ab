#include "core/artifacts/verify.h"

namespace ks::artifacts {

Result<InspectResult> verify(const VerifyRequest& request, const Task& task)
{
    return inspect({.path = request.path,
                       .as = request.as,
                       .hash = true,
                       .loader = request.loader,
                       .explains = false,
                       .comparesCode = false},
        task);
}

present::CommandLine commandLine(const VerifyRequest& request)
{
    return present::CommandLine("verify")
        .file(request.path)
        .option("--as", forcedFormatName(request.as))
        .option("--loader", loaderKey(request.loader));
}

} // namespace ks::artifacts
