#include "core/kernels/isa/clang_command.h"

#include "core/base/strings.h"
#include "core/os/file.h"
#include "core/runtime/protocol/build_options.h"

#include <algorithm>

namespace ks::kernels {
namespace {

bool isTakenByClang(const std::string& option)
{
    constexpr auto whole = std::to_array<std::string_view>({"-cl-opt-disable", "-cl-mad-enable", "-cl-no-signed-zeros",
        "-cl-denorms-are-zero", "-cl-fast-relaxed-math", "-cl-finite-math-only", "-cl-unsafe-math-optimizations",
        "-cl-single-precision-constant", "-cl-fp32-correctly-rounded-divide-sqrt", "-cl-strict-aliasing",
        "-cl-kernel-arg-info", "-cl-uniform-work-group-size", "-w", "-Werror", "-O0", "-O1", "-O2", "-O3",
        "-mwavefrontsize64", "-mno-wavefrontsize64"});
    const bool hasValue = option.size() > 2 && (option.starts_with("-D") || option.starts_with("-U"));
    return hasValue || option.starts_with("-cl-std=") || std::ranges::count(whole, option) > 0;
}

} // namespace

Result<LlvmTool> findClang(const Toolbox& tools)
{
    if (const auto clang = tools.findLlvm("clang")) {
        return *clang;
    }
    return missingTool("clang " + std::to_string(leastLlvm),
        Text::tr("install the packages clang-%1, lld-%1, llvm-%1 and libclc-%1", leastLlvm));
}

Result<Path> findLibclc(const LlvmTool& clang, const std::string& name)
{
    const Path prefix = os::resolvedPath(clang.program).parent().parent();
    std::vector<Path> folders{"/usr/lib/clc", "/usr/lib64/clc", prefix / "share/clc"};
    if (const char* named = std::getenv("KERNELSCOPE_LIBCLC")) {
        folders = {os::resolvedPath(named)};
    }
    for (const Path& folder : folders) {
        if (os::exists(folder / name)) {
            return folder / name;
        }
    }
    return missingTool(name, Text::tr("install the package libclc-%1", clang.release));
}

ClangCommand::ClangCommand(const std::string& options)
    : arguments{"-x", "cl", "-cl-std=CL1.2", "-O3", "-fno-color-diagnostics", "-fno-crash-diagnostics",
          "-D__OPENCL_VERSION__=200", "-D__IMAGE_SUPPORT__=1", Toolbox::sourceName}
{
    const std::vector<std::string> words = runtime::optionWords(options);
    for (std::size_t index = 0; index < words.size(); ++index) {
        std::string option = words[index];
        if ((option == "-D" || option == "-U") && index + 1 < words.size()) {
            option += words[++index];
        }
        std::erase(option, '"');
        if (isTakenByClang(option)) {
            arguments.push_back(std::move(option));
        } else {
            droppedOptions.push_back(std::move(option));
        }
    }
}

} // namespace ks::kernels
