#include "core/kernels/isa/nvidia/cuda_tools.h"

#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/os/file.h"

#include <algorithm>

namespace ks::kernels {

namespace {

std::vector<Path> namedToolkits()
{
    std::vector<Path> toolkits;
    for (const char* variable : {"CUDA_PATH", "CUDA_HOME"}) {
        if (const char* prefix = std::getenv(variable)) {
            toolkits.emplace_back(prefix);
        }
    }
    return toolkits;
}

} // namespace

std::optional<Path> findCudaTool(const std::string& name)
{
    if (auto program = os::findProgram(name)) {
        return program;
    }
    for (const Path& toolkit : namedToolkits()) {
        if (const Path program = toolkit / "bin" / (onWindows ? name + ".exe" : name); os::exists(program)) {
            return os::resolvedPath(program);
        }
    }
    return std::nullopt;
}

std::optional<Path> findLibdevice()
{
    // The ptxas on the search path may be a script that starts the toolkit's, so its place is only the first guess.
    std::vector<Path> toolkits = namedToolkits();
    if (const auto ptxas = findCudaTool("ptxas")) {
        toolkits.insert(toolkits.begin(), os::resolvedPath(*ptxas).parent().parent());
    }
    toolkits.insert(toolkits.end(), {"/usr/local/cuda", "/usr/lib/nvidia-cuda-toolkit"});
    for (const Path& toolkit : toolkits) {
        for (const char* name : {"nvvm/libdevice/libdevice.10.bc", "libdevice/libdevice.10.bc"}) {
            if (os::exists(toolkit / name)) {
                return toolkit / name;
            }
        }
    }
    return std::nullopt;
}

Result<Path> findPtxas()
{
    if (const auto program = findCudaTool("ptxas")) {
        return *program;
    }
    return missingTool("ptxas",
        Text::tr("install the package nvidia-cuda-toolkit, or conda-forge's cuda-nvcc-tools, and put it on the search "
                 "path or set CUDA_PATH"));
}

Result<std::vector<std::string>> ptxasTargets(const Toolbox& tools)
{
    KS_TRY(ptxas, findPtxas());
    KS_TRY(help, tools.outputOf(ptxas, {"--help"}));
    std::vector<std::string> names = namesMatching(R"('(sm_\d+[af]?)')", help);
    std::ranges::stable_sort(names, {},
        [](const std::string& name) { return parseNumber<int>(leadingDigits(std::string_view(name).substr(3))); });
    return names;
}

} // namespace ks::kernels
