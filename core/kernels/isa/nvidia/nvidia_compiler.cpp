#include "core/base/strings.h"
#include "core/kernels/isa/clang_command.h"
#include "core/kernels/isa/nvidia/cuda_tools.h"
#include "core/kernels/isa/nvidia/ptx.h"

namespace ks::kernels {
namespace {

constexpr const char* nvidiaLibclc = "nvptx64--nvidiacl.bc";

Result<std::vector<std::string>> nvidiaTargets(const Toolbox& tools)
{
    KS_CHECK(findPtxas());
    KS_TRY(clang, findClang(tools));
    KS_CHECK(findLibclc(clang, nvidiaLibclc));
    return ptxasTargets(tools);
}

std::optional<std::uint64_t> takeRegisterLimit(std::vector<std::string>& options)
{
    constexpr std::string_view name = "-cl-nv-maxrregcount=";
    const auto option = std::ranges::find_if(options, [&](const std::string& each) { return each.starts_with(name); });
    const auto limit = option != options.end() ? parseNumber<std::uint64_t>(option->substr(name.size())) : std::nullopt;
    if (limit) {
        options.erase(option);
    }
    return limit;
}

Result<OfflineBuild> compileForNvidia(
    const runtime::ProgramSource& source, const Target& target, Listing listing, const Toolbox& tools)
{
    KS_CHECK(findPtxas());
    KS_TRY(clang, findClang(tools));
    KS_TRY(libclc, findLibclc(clang, nvidiaLibclc));
    ClangCommand command(source.options);
    // Clang makes a kernel a call of its body, whose spills ptxas would not count as the kernel's, so all is inlined.
    // ptxas takes no other form of lines than this.
    command.add({"--target=nvptx64-unknown-nvidiacl", "-march=" + target.name, "-nogpulib", "-mllvm",
        "-force-remove-attribute=noinline", "-mllvm", "-inline-threshold=100000", "-gline-directives-only",
        "-fno-dwarf-directory-asm", "-Xclang", "-cl-ext=+cl_khr_fp16", "-S", "-o", "built.ptx"});
    command.linkBitcode(libclc);
    const auto libdevice = findLibdevice();
    if (libdevice) {
        command.linkBitcode(*libdevice);
    }
    const auto mostRegisters = takeRegisterLimit(command.droppedOptions);
    KS_TRY(ran, tools.run(clang.program, command.arguments));
    if (!ran.succeeded()) {
        return OfflineBuild{.log = ran.errors, .droppedOptions = command.droppedOptions};
    }
    KS_TRY(ptx, tools.read("built.ptx"));
    KS_TRY(build,
        assemblePtx(std::move(ptx), {.target = target, .mostRegisters = mostRegisters, .listing = listing}, tools));
    if (!libdevice && contains(build.log, "'__nv_")) {
        return missingTool(
            "libdevice.10.bc", Text::tr("install conda-forge's cuda-nvvm-tools beside ptxas, or set CUDA_PATH"));
    }
    build.log.insert(0, ran.errors);
    build.droppedOptions = command.droppedOptions;
    if (build.code) {
        build.code->compiler = "clang " + std::to_string(clang.release) + ", " + build.code->compiler;
        build.code->cautions.push_back(
            Text::tr("NVIDIA's driver has another front end than clang, so this is an estimate"));
    }
    return std::move(build);
}

} // namespace

OfflineCompiler nvidiaCompiler()
{
    return {.targets = nvidiaTargets, .compile = compileForNvidia};
}

} // namespace ks::kernels
