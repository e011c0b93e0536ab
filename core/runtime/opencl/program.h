#pragma once

#include "core/runtime/opencl/cl.h"
#include "core/runtime/protocol/messages.h"

namespace ks::runtime::opencl {

struct Program { // NOLINT(bugprone-exception-escape): the bindings release handles when they are assigned
    cl::Device device;
    cl::Context context;
    cl::Program program;
    std::vector<KernelInfo> kernels;
};

struct BuildOutcome {
    std::optional<Program> program; ///< none when the source does not compile
    std::string log;
    /// The call and its status, where that is not the usual one for an error in the source.
    std::optional<Text> failure;
};

/// Changes the process's folder while it builds a source that has headers.
Result<BuildOutcome> buildProgram(const cl::Context& context, const cl::Device& device, const ProgramSource& source);

/// The one kernel of a source of our own. Throws if it does not build.
cl::Kernel buildOwnKernel(const cl::Context& context, const char* source);

} // namespace ks::runtime::opencl
