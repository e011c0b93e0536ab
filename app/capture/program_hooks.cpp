#include "app/capture/recorder.h"

namespace ks::layer {
namespace {

using BuildCallback = void(CL_CALLBACK*)(cl_program, void*);

std::string_view viewOf(const unsigned char* bytes, std::size_t size)
{
    return bytes ? std::string_view(reinterpret_cast<const char*>(bytes), size) : std::string_view();
}

cl_program createWithSource(
    cl_context context, cl_uint count, const char** strings, const std::size_t* lengths, cl_int* status)
{
    cl_program program = driver.clCreateProgramWithSource(context, count, strings, lengths, status);
    if (program) {
        std::string text;
        for (cl_uint index = 0; index < count; ++index) {
            const std::string_view part =
                lengths && lengths[index] > 0 ? std::string_view(strings[index], lengths[index]) : strings[index];
            // Some programs count the terminator in.
            text += part.substr(0, part.find('\0'));
        }
        recorder->programs.addSource(program, std::move(text));
    }
    return program;
}

cl_program createWithBinary(cl_context context, cl_uint count, const cl_device_id* devices, const std::size_t* lengths,
    const unsigned char** binaries, cl_int* statuses, cl_int* status)
{
    const std::string_view first = count > 0 && lengths && binaries ? viewOf(*binaries, *lengths) : "";
    if (!first.empty() && recorder->programs.refuses(first)) {
        if (statuses) {
            std::fill_n(statuses, count, CL_INVALID_BINARY);
        }
        if (status) {
            *status = CL_INVALID_BINARY;
        }
        return nullptr;
    }
    cl_program program = driver.clCreateProgramWithBinary(context, count, devices, lengths, binaries, statuses, status);
    if (program) {
        recorder->programs.addBinary(program, first);
    }
    return program;
}

cl_program createWithIl(cl_context context, const void* bytes, std::size_t size, cl_int* status)
{
    cl_program program = driver.clCreateProgramWithIL(context, bytes, size, status);
    if (program) {
        recorder->programs.addBinary(program, {static_cast<const char*>(bytes), size});
    }
    return program;
}

/// The layer always builds synchronously, so that it can time and override the build, and then calls the application's
/// callback itself. OpenCL allows that.
cl_int thenNotify(cl_int status, cl_program program, BuildCallback notify, void* data)
{
    constexpr std::array attempted{
        CL_SUCCESS, CL_BUILD_PROGRAM_FAILURE, CL_COMPILE_PROGRAM_FAILURE, CL_LINK_PROGRAM_FAILURE};
    if (notify && std::ranges::count(attempted, status) > 0) {
        notify(program, data);
    }
    return status;
}

cl_int buildProgram(cl_program program, cl_uint count, const cl_device_id* devices, const char* options,
    BuildCallback notify, void* data)
{
    if (data && !notify) {
        return CL_INVALID_VALUE;
    }
    return thenNotify(
        recorder->programs.build(program, {count, devices}, options ? options : ""), program, notify, data);
}

cl_int compileProgram(cl_program program, cl_uint count, const cl_device_id* devices, const char* options,
    cl_uint headerCount, const cl_program* headers, const char** names, BuildCallback notify, void* data)
{
    if ((data && !notify) || (headerCount > 0 && (!headers || !names))) {
        return CL_INVALID_VALUE;
    }
    return thenNotify(
        recorder->programs.compile(program, {count, devices}, options ? options : "", {headers, headerCount}, names),
        program, notify, data);
}

cl_program linkProgram(cl_context context, cl_uint count, const cl_device_id* devices, const char* options,
    cl_uint inputCount, const cl_program* inputs, BuildCallback notify, void* data, cl_int* status)
{
    cl_int outcome = CL_INVALID_VALUE;
    cl_program program = nullptr;
    if (inputs && (notify || !data)) {
        program =
            recorder->programs.link(context, {count, devices}, options ? options : "", {inputs, inputCount}, outcome);
    }
    thenNotify(outcome, program, notify, data);
    if (status) {
        *status = outcome;
    }
    return program;
}

cl_int getProgramInfo(cl_program program, cl_program_info name, std::size_t room, void* value, std::size_t* size)
{
    // Only questions about kernels go to an override. The binaries stay the application's own, as it may cache them.
    const bool ofKernels = name == CL_PROGRAM_NUM_KERNELS || name == CL_PROGRAM_KERNEL_NAMES;
    const cl_int status = driver.clGetProgramInfo(
        ofKernels ? recorder->programs.originOf(program).program : program, name, room, value, size);
    if (status == CL_SUCCESS && name == CL_PROGRAM_BINARIES && value) {
        const auto sizes = askList<std::size_t>(driver.clGetProgramInfo, program, CL_PROGRAM_BINARY_SIZES);
        for (std::size_t index = 0; index < std::min(sizes.size(), room / sizeof(void*)); ++index) {
            recorder->programs.noteBinary(program, viewOf(static_cast<unsigned char**>(value)[index], sizes[index]));
        }
    }
    return status;
}

cl_int getBuildInfo(cl_program program, cl_device_id device, cl_program_build_info name, std::size_t room, void* value,
    std::size_t* size)
{
    // The driver would show the option that the layer has added.
    if (name == CL_PROGRAM_BUILD_OPTIONS) {
        if (const auto options = recorder->programs.optionsOf(program)) {
            return answerWith({options->c_str(), options->size() + 1}, room, value, size);
        }
    }
    return driver.clGetProgramBuildInfo(recorder->programs.originOf(program).program, device, name, room, value, size);
}

cl_int releaseProgram(cl_program program)
{
    if (ask<cl_uint>(driver.clGetProgramInfo, program, CL_PROGRAM_REFERENCE_COUNT) == 1) {
        recorder->programs.forget(program);
    }
    return driver.clReleaseProgram(program);
}

} // namespace

void hookPrograms(cl_icd_dispatch& table)
{
    table.clCreateProgramWithSource = createWithSource;
    table.clCreateProgramWithBinary = createWithBinary;
    table.clCreateProgramWithIL = createWithIl;
    hookAfter<&cl_icd_dispatch::clCreateProgramWithBuiltInKernels>(
        table, [](cl_program program) { recorder->programs.forget(program); });
    table.clBuildProgram = buildProgram;
    table.clCompileProgram = compileProgram;
    table.clLinkProgram = linkProgram;
    table.clGetProgramInfo = getProgramInfo;
    table.clGetProgramBuildInfo = getBuildInfo;
    table.clReleaseProgram = releaseProgram;
}

} // namespace ks::layer
