#include "core/kernels/device/simulator.h"

#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/kernels/device/worker.h"
#include "core/os/output_file.h"
#include "core/os/program_output.h"

namespace ks::kernels {
namespace {

Path pluginFile()
{
    return os::programFolder().parent() / "lib/kernelscope/libkernelscope-oclgrind.so";
}

} // namespace

Result<os::Invocation> findSimulator(const Host& host)
{
    if (onWindows && host.isLocal()) {
        return fail(
            ErrorKind::Device, Text::tr("a simulation needs Oclgrind, which only Kernelscope for Linux can use"));
    }
    const auto program = host.isLocal() ? os::findProgram("oclgrind") : "oclgrind";
    if (!program) {
        return fail(ErrorKind::Device,
            Text::tr("a simulation needs Oclgrind on the search path; install the package oclgrind"));
    }
    // Oclgrind's default limits match no real device, so they are raised out of the way.
    return os::Invocation{.program = *program,
        .arguments = {"--global-mem-size", "4294967295", "--local-mem-size", "16777216", "--constant-mem-size",
            "16777216", "--max-wgsize", "8192"}};
}

std::string simulatorOptions(const std::string& options)
{
    // This hint, which CLBlast gives, becomes an intrinsic that Oclgrind does not know.
    return options + " -D__builtin_assume(condition)=";
}

Error simulatorGaveUp(std::string_view reason)
{
    Text why = Text::of(trimmed(reason));
    if (contains(reason, "Unsupported float size: 2")) {
        why = Text::tr("it has no half-precision arithmetic (%1)", why);
    } else if (contains(reason, "sub_group")) {
        why = Text::tr("it has no sub-groups (%1)", why);
    }
    return {ErrorKind::Launch, Text::tr("Oclgrind cannot simulate this kernel: %1", why)};
}

Result<> checkSimulatorWentOn(std::string_view errors)
{
    const std::size_t fatal = errors.find(runtime::simulatorFault);
    if (fatal == std::string_view::npos) {
        return {};
    }
    const std::vector<std::string_view> lines = split(errors.substr(fatal), '\n');
    return Failure(simulatorGaveUp(lines.size() > 1 ? lines[1] : lines[0]));
}

std::string SimulatorPlugin::simulatorName()
{
    return "Oclgrind " KERNELSCOPE_OCLGRIND;
}

Result<> SimulatorPlugin::checkFits(const os::Invocation& simulator, const Task& task)
{
    constexpr std::chrono::seconds limit{20};
    if (!os::exists(pluginFile())) {
        return fail(ErrorKind::Device, Text::tr("the plugin for Oclgrind is missing"), {pluginFile()});
    }
    KS_TRY(version, os::outputOf({simulator.program, {"--version"}}, limit, task));
    const std::string_view printed = trimmed(version.output);
    if (const std::string_view found = trimmed(printed.substr(0, printed.find('\n'))); found != simulatorName()) {
        return fail(ErrorKind::Device,
            Text::tr("Kernelscope's plugin fits %1 alone, and this is \"%2\". Install that release, or build "
                     "Kernelscope against yours.",
                simulatorName(), found),
            {simulator.program});
    }
    // Distributions build one release with different LLVMs. The system's loader can list what it would load.
    KS_TRY(libraries,
        os::outputOf({simulator.program, {"/usr/bin/env", "LD_TRACE_LOADED_OBJECTS=1", Worker::programOn({}).utf8()}},
            limit, task));
    if (!contains(libraries.output, "libLLVM-" KERNELSCOPE_LLVM ".")
        && !contains(libraries.output, "libLLVM.so." KERNELSCOPE_LLVM ".")) {
        return fail(ErrorKind::Device,
            Text::tr("Kernelscope's plugin fits an Oclgrind that was built with LLVM %1, and this one was not. Build "
                     "Kernelscope against it.",
                KERNELSCOPE_LLVM),
            {simulator.program});
    }
    return {};
}

SimulatorPlugin::SimulatorPlugin(os::ScratchFolder folder)
    : m_folder(std::move(folder))
{
}

Result<SimulatorPlugin> SimulatorPlugin::addTo(os::Invocation& simulator, const runtime::SimulationRequest& request)
{
    KS_TRY(folder, os::ScratchFolder::make());
    KS_CHECK(folder.write(runtime::simulationRequestFile, runtime::Encoder().frame(request)));
    simulator.environment[runtime::simulationVariable] = folder.path().utf8();
    simulator.environment["OCLGRIND_PLUGINS"] = pluginFile().utf8();
    return SimulatorPlugin(std::move(folder));
}

Result<std::vector<runtime::SimulationRecord>> SimulatorPlugin::takeRecords() const
{
    const Path file = m_folder.path() / runtime::simulationRecordsFile;
    if (!os::exists(file)) {
        return std::vector<runtime::SimulationRecord>();
    }
    KS_TRY(frames, os::readFile(file, 1024 * os::mebibyte));
    os::removeFile(file);
    return runtime::decodeSimulationRecords(frames);
}

} // namespace ks::kernels
