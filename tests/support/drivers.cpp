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
