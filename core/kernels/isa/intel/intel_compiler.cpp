#include "core/base/strings.h"
#include "core/kernels/isa/intel/zebin.h"
#include "core/kernels/sources/kernel_library.h"

#include <future>

namespace ks::kernels {
namespace {

Result<Path> findOcloc()
{
    if (const auto program = os::findProgram("ocloc")) {
        return *program;
    }
    return missingTool("ocloc", Text::tr("install the packages intel-opencl-icd and libigc-tools"));
}

Result<std::vector<std::string>> intelTargets(const Toolbox& tools)
{
    KS_TRY(ocloc, findOcloc());
    KS_TRY(help, tools.run(ocloc, {"compile", "--help"}));
    const std::string_view list = after(help.output, "can be:").value_or("");
    std::vector<std::string> names = namesMatching(R"(([\w-]+),)", list.substr(0, list.find('\n')));
    // These stand for whole families, and give an archive of binaries.
    std::erase_if(names, [](const std::string& name) { return name.starts_with("gen") || name.starts_with("xe"); });
    return names;
}

std::string compilerName(const Path& ocloc, const Toolbox& tools)
{
    // The answer comes in a file that is named after the question.
    constexpr const char* question = "OCL_DRIVER_VERSION";
    const std::string version =
        tools.run(ocloc, {"query", question}).and_then([&](const auto&) { return tools.read(question); }).value_or("");
    return std::string(trimmed("ocloc " + version.substr(0, version.find('\0'))));
}

/// The log says "kernel NAME  compiled SIMD8 allocated 128 regs and spilled around 83".
void takeSpills(MachineCode& code, std::string_view log)
{
    for (KernelCode& kernel : code.kernels) {
        const std::string_view rest = after(log, "kernel " + kernel.name + " ").value_or("");
        const auto spilled = after(rest.substr(0, rest.find('\n')), "spilled around ");
        kernel.spills = parseNumber<std::uint64_t>(leadingDigits(spilled.value_or("0")));
    }
}

bool hasLines(const MachineCode& code)
{
    return std::ranges::all_of(code.kernels, [](const KernelCode& kernel) {
        return kernel.instructions.empty()
            || std::ranges::any_of(kernel.instructions, [](const Instruction& each) { return each.location.line > 0; });
    });
}

Result<OfflineBuild> compileForIntel(
    const runtime::ProgramSource& source, const Target& target, Listing listing, const Toolbox& tools)
{
    KS_TRY(ocloc, findOcloc());
    OfflineBuild build;
    // Unlike -g, this leaves the code as it is.
    std::string options = "-I . -gline-tables-only";
    for (const std::string& option : runtime::optionWords(source.options)) {
        if (option.starts_with("-cl-arm-") || option.starts_with("-cl-nv-")) {
            build.droppedOptions.push_back(option);
        } else {
            options += " " + option;
        }
    }
    const auto compile = [&](std::initializer_list<std::string> more) {
        std::vector<std::string> arguments{"compile", "-file", Toolbox::sourceName, "-device", target.name, "-options",
            options, "-out_dir", ".", "-output_no_suffix"};
        arguments.insert(arguments.end(), more);
        return tools.run(ocloc, std::move(arguments));
    };
    const std::vector<std::string> defined = kernelsDefinedIn(source.text);
    // A zebin of several kernels gets no lines, but the older format has them. Where that is foreseen, both are built
    // at once.
    const bool needsBoth = listing == Listing::Yes && defined.size() > 1;
    auto older = std::async(
        needsBoth ? std::launch::async : std::launch::deferred, [&] { return compile({"-output", "older"}); });

    KS_TRY(ran, compile({"--format", "zebin", "-output", "built"}));
    build.log = ran.output + ran.errors;
    if (!ran.succeeded()) {
        return build;
    }
    // Later releases add a suffix in any case.
    KS_SET(build.binary, tools.read("built").or_else([&](const Error&) { return tools.read("built.bin"); }));
    KS_TRY(code, readZebin(build.binary));
    code.target = target;
    code.compiler = compilerName(ocloc, tools);
    takeSpills(code, build.log);
    // The other compilers keep the order of the source.
    std::ranges::stable_sort(
        code.kernels, {}, [&](const KernelCode& kernel) { return std::ranges::find(defined, kernel.name); });
    if (listing == Listing::Yes) {
        KS_CHECK(disassembleZebin(code, build.binary, tools));
    }
    if (!hasLines(code)) {
        KS_CHECK(older.get());
        if (const auto debug = tools.read("older.dbg")) {
            KS_CHECK(placeByDebugFile(code, build.binary, *debug, tools));
        } else {
            code.cautions.push_back(Text::tr("ocloc gives no lines for these instructions"));
        }
    }
    build.code = std::move(code);
    return build;
}

} // namespace

OfflineCompiler intelCompiler()
{
    return {.targets = intelTargets, .compile = compileForIntel};
}

} // namespace ks::kernels
