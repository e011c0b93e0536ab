#pragma once

#include "core/kernels/draft/guess.h"
#include "core/kernels/draft/parameter_types.h"

namespace ks::kernels {

/// What is known of a kernel once its program has been built.
struct BuiltKernel {
    runtime::KernelInfo info;
    KernelReading reading;
    std::vector<ParameterType> types;
    AssembledProgram program;
};

/// One for each parameter. Their buffers have room for a few squares of the size.
Result<std::vector<ArgumentGuess>> guessArguments(const BuiltKernel& kernel);
/// A launch from reading alone.
Result<LaunchGuess> firstGuess(const BuiltKernel& kernel);
/// The work-groups with which one work-item, or else one group, stands for each index below the size.
runtime::WorkSize usualGroups(const KernelReading& reading, const LaunchGuess& guess);
/// The value of the first of these macros that the options define, or nothing.
std::string definedIn(const std::string& options, const std::vector<std::string>& names);

} // namespace ks::kernels
