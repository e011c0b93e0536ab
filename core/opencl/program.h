#pragma once

#include "core/opencl/cl.h"
#include "core/protocol/messages.h"

namespace ks::opencl {

struct Program { // NOLINT(bugprone-exception-escape): the bindings release handles when they are assigned
    cl::Device device;
    cl::Context context;
    cl::Program program;
    std::vector<KernelInfo> kernels;
};

struct BuildOutcome {
    std::optional<Program> program; ///< none when the source does not compile
    std::string log;
};

/// Changes the process's folder while it builds a source that has headers.
Result<BuildOutcome> buildProgram(const cl::Context& context, const cl::Device& device, const ProgramSource& source);

} // namespace ks::opencl
