#pragma once

#include "core/kernels/isa/nvidia/cuda_tools.h"
#include "tests/support/support.h"

/// NVIDIA's tools are not in Debian's main archive, so `./dev test` cannot install them.
#define SKIP_WITHOUT_CUDA_TOOL(name)                                                                                   \
    if (!::ks::kernels::findCudaTool(name)) {                                                                          \
        GTEST_SKIP() << (name) << " is not on the search path";                                                        \
    }

/// Compiling OpenCL C also takes NVIDIA's mathematical functions, which conda-forge packages apart from ptxas.
#define SKIP_WITHOUT_NVIDIA_COMPILER()                                                                                 \
    SKIP_WITHOUT_CUDA_TOOL("ptxas");                                                                                   \
    if (!::ks::kernels::findLibdevice()) {                                                                             \
        GTEST_SKIP() << "libdevice.10.bc is not installed";                                                            \
    }
