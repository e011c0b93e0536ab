#pragma once

#include "core/kernels/device/build.h"

namespace ks::kernels {

/// Expand a program's headers and macros, with the extensions of a device defined. Nothing is built.
struct PreprocessRequest {
    BuildRequest build;
};

struct PreprocessResult {
    std::string text;
};

Result<PreprocessResult> preprocessProgram(const PreprocessRequest& request, const Task& task);
present::Report report(const PreprocessResult& result);
text::JsonOut toJson(const PreprocessResult& result);
present::CommandLine commandLine(const PreprocessRequest& request);

} // namespace ks::kernels
