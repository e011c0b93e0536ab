#include "core/base/system.h"
#include "core/kernels/isa/amd/code_object.h"
#include "core/kernels/isa/clang_command.h"
#include "core/os/file.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>

namespace ks::kernels {
namespace {

constexpr const char* amdLibclc = "amdgcn-amd-amdhsa.bc";

/// ROCm's own built-in functions, if a release that is new enough for this clang and this GPU is installed.
std::optional<Path> findRocmLibraries(std::string_view target)
{
    std::vector<Path> prefixes;
    for (const char* variable : {"ROCM_PATH", "CONDA_PREFIX"}) {
        if (const char* prefix = std::getenv(variable)) {
            prefixes.push_back(os::resolvedPath(prefix));
        }
    }
    prefixes.emplace_back("/opt/rocm");
    const std::string forTarget = "oclc_isa_version_" + std::string(target.substr(3)) + ".bc";
    for (const Path& prefix : prefixes) {
        for (const Path& folder : {prefix / "amdgcn/bitcode", prefix / "lib/amdgcn/bitcode"}) {
            if (os::exists(folder / "oclc_abi_version_600.bc") && os::exists(folder / forTarget)) {
                return folder;
            }
        }
    }
    return std::nullopt;
}

Result<LlvmTool> findClangWithLinker(const Toolbox& tools)
{
    KS_TRY(clang, findClang(tools));
    if (!os::exists(os::resolvedPath(clang.program).parent() / (onWindows ? "ld.lld.exe" : "ld.lld"))) {
        return missingTool("ld.lld", Text::tr("install the package lld-%1", clang.release));
    }
    return clang;
}

Result<std::vector<std::string>> amdTargets(const Toolbox& tools)
{
    KS_TRY(clang, findClangWithLinker(tools));
    if (!findRocmLibraries("gfx900")) {
        KS_CHECK(findLibclc(clang, amdLibclc));
    }
    KS_TRY(listed, tools.run(clang.program, {"--target=amdgcn-amd-amdhsa", "--print-supported-cpus"}));
    // Those before gfx7 have no code objects of this kind.
    return namesMatching(R"(\t(gfx(?:[7-9]|1\d)\w\w)\n)", listed.output + listed.errors);
}

/// The linker names a missing function on one line and its caller on the next. This puts them as a compiler would.
std::string withLinkerErrorsPlaced(const std::string& log)
{
    static const QRegularExpression missing(R"(ld\.lld: error: (undefined .*)\n>>> referenced by (\S+):(\d+).*)");
    return text::toQString(log).replace(missing, R"(\2:\3:0: error: \1)").toStdString();
}

Result<OfflineBuild> compileForAmd(
    const runtime::ProgramSource& source, const Target& target, Listing listing, const Toolbox& tools)
{
    KS_TRY(clang, findClangWithLinker(tools));
    ClangCommand command(source.options);
    // AMD's runtime internalises too. Without that, helpers stay calls, and take far more registers.
    command.add({"--target=amdgcn-amd-amdhsa", "-mcpu=" + target.name, "-gline-tables-only", "-mllvm",
        "-amdgpu-internalize-symbols", "-o", "built.hsaco"});
    const auto rocm = findRocmLibraries(target.name);
    if (rocm) {
        command.add({"--rocm-device-lib-path=" + rocm->utf8()});
    } else {
        KS_TRY(libclc, findLibclc(clang, amdLibclc));
        command.add({"-nogpulib"});
        command.linkBitcode(libclc);
    }
    KS_TRY(ran, tools.run(clang.program, command.arguments));
    OfflineBuild build{.log = withLinkerErrorsPlaced(ran.errors), .droppedOptions = command.droppedOptions};
    if (!ran.succeeded()) {
        return build;
    }
    KS_SET(build.binary, tools.read("built.hsaco"));
    KS_TRY(code, readCodeObject(build.binary));
    code.compiler += rocm ? ", ROCm device libraries" : ", libclc";
    if (!rocm) {
        code.cautions.push_back(Text::tr("functions such as tanh come from libclc, and may take more registers than "
                                         "ROCm's; set ROCM_PATH to use those"));
    }
    if (listing == Listing::Yes) {
        KS_CHECK(disassembleCodeObject(code, build.binary, tools));
    }
    build.code = std::move(code);
    return build;
}

} // namespace

OfflineCompiler amdCompiler()
{
    return {.targets = amdTargets, .compile = compileForAmd};
}

} // namespace ks::kernels
