#pragma once

#include "tests/support/support.h"

#include <optional>

namespace ks::test {

/// NAME=VALUE, as runProgram takes them.
using Variables = std::vector<std::string>;

/// Makes the driver look and behave like a GPU's. `quirks` sets members of the struct in gpu_quirks.c, such as
/// ".no_running_state = 1". The kernel under test is `k`, and the card has a name of its own unless one is given.
Variables modelledGpu(const Scratch& scratch, const std::string& quirks);

/// Puts a layer of the test's own before the driver. The C source defines `hooks`, and calls on through `driver`.
Variables layerOf(const Scratch& scratch, const std::string& source);

/// Builds gpu_client.c, a program that takes each argument as a step.
Path gpuClient(const Scratch& scratch);

/// Builds a shared library from C source.
Path sharedLibrary(const Scratch& scratch, const std::string& source, const Words& flags = {});

// These two come from ./dev test-drivers, which installs them and sets the variables that name them.

/// Makes Intel's CPU runtime the only driver. Nothing without KERNELSCOPE_INTEL_RUNTIME.
std::optional<Variables> intelRuntime();
/// Gives a program CUDA's loader, which has no layers. Nothing without KERNELSCOPE_CUDA_LOADER.
std::optional<Variables> cudaLoader();

} // namespace ks::test

/// Binds what intelRuntime or cudaLoader gives, or skips the test.
#define VARIABLES_OR_SKIP(name, installed)                                                                             \
    const auto name##IfInstalled = (installed);                                                                        \
    if (!name##IfInstalled) {                                                                                          \
        GTEST_SKIP() << "this needs a package that ./dev test-drivers installs";                                       \
    }                                                                                                                  \
    const ::ks::test::Variables& name = *name##IfInstalled // NOLINT(bugprone-macro-parentheses): it is declared here
