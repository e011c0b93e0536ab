#pragma once

#include "core/base/task.h"
#include "core/kernels/device/host.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::kernels {

/// Put this release's worker into the user's home on a host. Only the user may ask for it.
struct CopyWorkerRequest {
    std::string host;
};

struct CopyWorkerResult {
    std::string host;
    /// As uname gives it: "x86_64" or "aarch64".
    std::string machine;
    /// There. Removing it undoes the copy.
    std::string folder;
};

/// A worker that does not start there is not left behind, and replaces nothing.
Result<CopyWorkerResult> copyWorker(const CopyWorkerRequest& request, const Task& task);
present::Report report(const CopyWorkerResult& result);
text::JsonOut toJson(const CopyWorkerResult& result);
present::CommandLine commandLine(const CopyWorkerRequest& request);

} // namespace ks::kernels
