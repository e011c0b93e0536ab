#include "tests/support/drivers.h"

#include <QUuid>

namespace ks::test {
namespace {

std::string uniqueWord()
{
    return QUuid::createUuid().toString(QUuid::Id128).left(12).toStdString();
}

Path compiled(const Path& source, const Path& output, const Words& flags)
{
    Words words{source, "-o", output};
    words.insert(words.end(), flags.begin(), flags.end());
    if (const Finished run = runProgram("/usr/bin/cc", words); run.status != 0) {
        throw std::runtime_error(run.err);
    }
    return output;
}

std::optional<Path> prefixIn(const char* variable)
{
    const char* prefix = std::getenv(variable);
    if (!prefix || *prefix == '\0') {
        return std::nullopt;
    }
    return Path(prefix);
}

} // namespace

Variables modelledGpu(const Scratch& scratch, const std::string& quirks)
{
    const std::string word = uniqueWord();
    const std::string usual = ".name = \"gpu-" + word + R"(", .kernel = "k", .memory = 8ull << 30, )";
    const Path layer = compiled(vectorPath("drivers/gpu_quirks.c"), scratch / ("quirks-" + word + ".so"),
        {"-shared", "-fPIC", "-DQUIRKS=" + usual + quirks});
    return {"OPENCL_LAYERS=" + layer.utf8()};
}

Variables layerOf(const Scratch& scratch, const std::string& source)
{
    const std::string before = R"(
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static cl_icd_dispatch driver;
static cl_int answer(const void* bytes, size_t count, void* value, size_t* size) {
    if (value) memcpy(value, bytes, count);
    if (size) *size = count;
    return CL_SUCCESS;
}
)";
    const std::string after = R"(
cl_int clGetLayerInfo(cl_layer_info what, size_t room, void* value, size_t* size) {
    const cl_layer_api_version version = CL_LAYER_API_VERSION_100;
    return what == CL_LAYER_API_VERSION ? answer(&version, sizeof version, value, size) : CL_INVALID_VALUE;
}
cl_int clInitLayer(cl_uint count, const cl_icd_dispatch* below, cl_uint* ownCount, const cl_icd_dispatch** own) {
    *ownCount = count < sizeof hooks / sizeof(void*) ? count : sizeof hooks / sizeof(void*);
    memcpy(&driver, below, *ownCount * sizeof(void*));
    *own = &hooks;
    return CL_SUCCESS;
}
)";
    return {"OPENCL_LAYERS=" + sharedLibrary(scratch, before + source + after).utf8()};
}

Path gpuClient(const Scratch& scratch)
{
    return compiled(vectorPath("drivers/gpu_client.c"), scratch / "gpu-client", {"-lOpenCL", "-ldl"});
}

Path sharedLibrary(const Scratch& scratch, const std::string& source, const Words& flags)
{
    const std::string name = "lib" + uniqueWord();
    Words all{"-shared", "-fPIC"};
    all.insert(all.end(), flags.begin(), flags.end());
    return compiled(scratch.write(name + ".c", source), scratch / (name + ".so"), all);
}

std::optional<Variables> intelRuntime()
{
    const auto prefix = prefixIn("KERNELSCOPE_INTEL_RUNTIME");
    if (!prefix) {
        return std::nullopt;
    }
    return Variables{"OCL_ICD_VENDORS=" + (*prefix / "etc/OpenCL/vendors").utf8(),
        "LD_PRELOAD=" + (*prefix / "lib/libstdc++.so.6").utf8()};
}

std::optional<Variables> cudaLoader()
{
    const auto prefix = prefixIn("KERNELSCOPE_CUDA_LOADER");
    if (!prefix) {
        return std::nullopt;
    }
    return Variables{"LD_LIBRARY_PATH=" + (*prefix / "targets/x86_64-linux/lib").utf8()};
}

} // namespace ks::test
