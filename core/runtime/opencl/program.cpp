#include "core/runtime/opencl/program.h"

#include "core/base/native_path.h"
#include "core/base/strings.h"
#include "core/os/bare/unique_folder.h"
#include "core/runtime/opencl/worker_log.h"
#include "core/runtime/protocol/opencl_codes.h"
#include "core/runtime/protocol/own_folder.h"

#include <cstdlib>
#include <fstream>

namespace ks::runtime::opencl {
namespace {

/// Holds a build's headers and is the current folder meanwhile. PoCL takes no `-I` path with a space, and a
/// path that changed with each build would defeat the driver's cache; `-I .` has neither fault.
class HeaderFolder {
public:
    HeaderFolder() = default;
    HeaderFolder(const HeaderFolder&) = delete;
    HeaderFolder& operator=(const HeaderFolder&) = delete;

    ~HeaderFolder()
    {
        std::error_code ignored;
        for (const Path& file : m_files) {
            std::filesystem::remove(toNative(file), ignored);
        }
        if (!m_folder.empty()) {
            std::filesystem::current_path(toNative(m_previous), ignored);
            std::filesystem::remove_all(toNative(m_folder), ignored);
        }
    }

    Result<> enter(const std::vector<HeaderFile>& headers)
    {
        if (!std::getenv(ownFolderVariable)) {
            KS_CHECK(enterNewFolder());
        }
        for (const HeaderFile& header : headers) {
            std::ofstream file(toNative(m_files.emplace_back(Path(header.name).fileName())), std::ios::binary);
            if (!(file << header.text << std::flush)) {
                return fail(ErrorKind::Device,
                    Text::tr("the worker cannot write a header to %1", fromNative(std::filesystem::current_path())));
            }
        }
        return {};
    }

private:
    Result<> enterNewFolder()
    {
        std::error_code error;
        m_previous = fromNative(std::filesystem::current_path(error));
        const Path temporary = fromNative(std::filesystem::temp_directory_path(error));
        const auto made = error ? tl::unexpected(error) : os::makeUniqueFolder(temporary / "kernelscope-");
        if (!made) {
            return fail(ErrorKind::Device, Text::tr("the worker cannot create a temporary folder for the headers"));
        }
        m_folder = *made;
        std::filesystem::current_path(toNative(m_folder));
        return {};
    }

    std::vector<Path> m_files;
    Path m_previous;
    Path m_folder;
};

Parameter describeParameter(const cl::Kernel& kernel, cl_uint index)
{
    try {
        return describedParameter(kernel.getArgInfo<CL_KERNEL_ARG_NAME>(index),
            kernel.getArgInfo<CL_KERNEL_ARG_TYPE_NAME>(index),
            kernel.getArgInfo<CL_KERNEL_ARG_ADDRESS_QUALIFIER>(index),
            kernel.getArgInfo<CL_KERNEL_ARG_ACCESS_QUALIFIER>(index),
            kernel.getArgInfo<CL_KERNEL_ARG_TYPE_QUALIFIER>(index));
    } catch (const cl::Error& error) {
        // A driver need not describe parameters. The launch then goes ahead without a check of its arguments.
        logFailure(error);
        return {};
    }
}

KernelInfo describeKernel(const cl::Kernel& kernel, const cl::Device& device)
{
    KernelInfo info{.name = kernel.getInfo<CL_KERNEL_FUNCTION_NAME>()};
    for (cl_uint index = 0; index < kernel.getInfo<CL_KERNEL_NUM_ARGS>(); ++index) {
        info.parameters.push_back(describeParameter(kernel, index));
    }
    if (const auto required = kernel.getWorkGroupInfo<CL_KERNEL_COMPILE_WORK_GROUP_SIZE>(device); required[0] != 0) {
        info.requiredGroup.assign(required.begin(), required.end());
    }
    info.largestGroup = kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device);
    info.localMemory = kernel.getWorkGroupInfo<CL_KERNEL_LOCAL_MEM_SIZE>(device);
    info.privateMemory = kernel.getWorkGroupInfo<CL_KERNEL_PRIVATE_MEM_SIZE>(device);
    info.groupMultiple = kernel.getWorkGroupInfo<CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE>(device);
    return info;
}

std::string buildLogOf(const cl::Program& program, const cl::Device& device)
{
    try {
        return program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(device);
    } catch (const cl::Error& error) {
        logFailure(error);
        return {};
    }
}

std::vector<KernelInfo> describeKernels(cl::Program program, const cl::Device& device)
{
    std::vector<cl::Kernel> kernels;
    if (program.getInfo<CL_PROGRAM_NUM_KERNELS>() > 0) {
        program.createKernels(&kernels);
    }
    std::vector<KernelInfo> described;
    described.reserve(kernels.size());
    for (const cl::Kernel& kernel : kernels) {
        described.push_back(describeKernel(kernel, device));
    }
    return described;
}

} // namespace

Result<BuildOutcome> buildProgram(const cl::Context& context, const cl::Device& device, const ProgramSource& source)
{
    HeaderFolder folder;
    std::string options = source.options + " -cl-kernel-arg-info";
    if (contains(device.getInfo<CL_DEVICE_EXTENSIONS>(), "cl_nv_compiler_options")) {
        // With this, NVIDIA's build log says how many registers each kernel uses.
        options += " -cl-nv-verbose";
    }
    if (!source.headers.empty()) {
        KS_CHECK(folder.enter(source.headers));
        options += " -I .";
    }
    logText("building " + std::to_string(source.text.size()) + " bytes of source and "
        + std::to_string(source.headers.size()) + " headers, with options: " + std::string(trimmed(options)));
    const cl::Program program(context, source.text);
    const cl_int status = ::clBuildProgram(program(), 1, &device(), options.c_str(), nullptr, nullptr);
    const bool built = succeeded(status, "clBuildProgram");
    BuildOutcome outcome{.log = buildLogOf(program, device)};
    if (!trimmed(outcome.log).empty()) {
        constexpr std::size_t mostLogged = 16384;
        logText("build log:\n" + abridged(outcome.log, mostLogged));
    }
    if (status == CL_INVALID_BUILD_OPTIONS) {
        return fail(
            ErrorKind::Build, Text::tr("the driver refuses the build options \"%1\". %2", source.options, outcome.log));
    }
    if (!built) {
        if (status != CL_BUILD_PROGRAM_FAILURE) {
            outcome.failure = describe(cl::Error(status, "clBuildProgram"));
        }
        return outcome;
    }
    try {
        outcome.program = Program{
            .device = device, .context = context, .program = program, .kernels = describeKernels(program, device)};
    } catch (const cl::Error& error) {
        // Some drivers finish compiling only when a kernel is made.
        if (error.err() == CL_MEM_OBJECT_ALLOCATION_FAILURE) {
            throw;
        }
        logFailure(error);
        outcome.failure = describe(error);
    }
    return outcome;
}

cl::Kernel buildOwnKernel(const cl::Context& context, const char* source)
{
    // The bindings' own way to build asks for OpenCL C 2.0, which PoCL 7 and others refuse.
    cl::Program program(context, source);
    if (const cl_int status = ::clBuildProgram(program(), 0, nullptr, "", nullptr, nullptr); status != CL_SUCCESS) {
        logText("build log:\n" + buildLogOf(program, context.getInfo<CL_CONTEXT_DEVICES>().front()));
        throw cl::Error(status, "clBuildProgram");
    }
    std::vector<cl::Kernel> kernels;
    program.createKernels(&kernels);
    return kernels.at(0);
}

} // namespace ks::runtime::opencl
