#include "app/capture/recorder.h"

namespace ks::layer {
namespace {

cl_kernel createKernel(cl_program program, const char* name, cl_int* status)
{
    const KernelOrigin origin = recorder->programs.originOf(program);
    cl_kernel kernel = driver.clCreateKernel(origin.program, name, status);
    if (kernel) {
        recorder->kernels.add(kernel, origin);
    }
    return kernel;
}

cl_int createKernels(cl_program program, cl_uint room, cl_kernel* kernels, cl_uint* count)
{
    const KernelOrigin origin = recorder->programs.originOf(program);
    cl_uint made = 0;
    const cl_int status = driver.clCreateKernelsInProgram(origin.program, room, kernels, &made);
    if (status != CL_SUCCESS) {
        return status;
    }
    if (count) {
        *count = made;
    }
    if (kernels) {
        for (cl_kernel kernel : std::span(kernels, made)) {
            recorder->kernels.add(kernel, origin);
        }
    }
    return status;
}

cl_kernel cloneKernel(cl_kernel original, cl_int* status)
{
    cl_kernel copy = driver.clCloneKernel(original, status);
    if (copy) {
        recorder->kernels.clone(copy, original);
    }
    return copy;
}

cl_int getKernelInfo(cl_kernel kernel, cl_kernel_info name, std::size_t room, void* value, std::size_t* size)
{
    const cl_int status = driver.clGetKernelInfo(kernel, name, room, value, size);
    if (status == CL_SUCCESS && name == CL_KERNEL_PROGRAM && value) {
        auto* program = static_cast<cl_program*>(value);
        *program = recorder->programs.ownerOf(*program);
    }
    return status;
}

cl_int releaseKernel(cl_kernel kernel)
{
    if (ask<cl_uint>(driver.clGetKernelInfo, kernel, CL_KERNEL_REFERENCE_COUNT) == 1) {
        recorder->kernels.forget(kernel);
    }
    return driver.clReleaseKernel(kernel);
}

cl_int setArgument(cl_kernel kernel, cl_uint index, std::size_t size, const void* value)
{
    const cl_int status = driver.clSetKernelArg(kernel, index, size, value);
    if (status == CL_SUCCESS) {
        recorder->kernels.setArgument(
            kernel, index, value ? GivenArgument::Kind::Bytes : GivenArgument::Kind::Null, size, value);
    }
    return status;
}

cl_int setSharedPointer(cl_kernel kernel, cl_uint index, const void* pointer)
{
    const cl_int status = driver.clSetKernelArgSVMPointer(kernel, index, pointer);
    if (status == CL_SUCCESS) {
        recorder->kernels.setPointer(kernel, index, pointer);
    }
    return status;
}

/// Whether the setting lets the kernel reach memory that is not among its arguments.
bool allowsIndirectAccess(cl_kernel_exec_info name, std::size_t size, const void* value)
{
    switch (name) {
    case CL_KERNEL_EXEC_INFO_SVM_PTRS:
    case CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL: return size > 0;
    case CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM:
    case CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL:
    case CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL:
    case CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL:
        return value && size == sizeof(cl_bool) && *static_cast<const cl_bool*>(value) != CL_FALSE;
    default: return false;
    }
}

cl_int setExecInfo(cl_kernel kernel, cl_kernel_exec_info name, std::size_t size, const void* value)
{
    const cl_int status = driver.clSetKernelExecInfo(kernel, name, size, value);
    if (status == CL_SUCCESS && allowsIndirectAccess(name, size, value)) {
        recorder->kernels.setReachesSharedMemory(kernel);
    }
    return status;
}

/// None if the call has no global size, or an invalid number of dimensions.
LaunchSizes sizesOfCall(cl_uint rank, const std::size_t* offset, const std::size_t* global, const std::size_t* local)
{
    if (!global || rank < 1 || rank > 3) {
        return {};
    }
    LaunchSizes sizes{.global = {global, rank}};
    if (local) {
        sizes.local = {local, rank};
    }
    if (offset) {
        sizes.offset = {offset, rank};
    }
    return sizes;
}

cl_int enqueueRange(cl_command_queue queue, cl_kernel kernel, cl_uint rank, const std::size_t* offset,
    const std::size_t* global, const std::size_t* local, cl_uint waitCount, const cl_event* waitList, cl_event* event)
{
    LaunchSizes sizes = sizesOfCall(rank, offset, global, local);
    // The driver gets an invalid call as it is, and gives the error.
    if (!queue || !kernel || sizes.global.empty() || (waitCount > 0) != (waitList != nullptr)) {
        const cl_int status =
            driver.clEnqueueNDRangeKernel(queue, kernel, rank, offset, global, local, waitCount, waitList, event);
        if (status != CL_SUCCESS) {
            recorder->launches.noteRefused(queue, kernel, sizes, status);
        }
        return status;
    }
    // Falling back to the old sizes would run the new source wrongly.
    const auto resized = recorder->kernels.resized(kernel, sizes);
    if (!resized) {
        return CL_INVALID_GLOBAL_WORK_SIZE;
    }
    if (const auto& size = *resized) {
        sizes = {size->global, size->local, size->offset};
    }
    finishAtExit<runtime::LaunchBegun>();
    return recorder->launches.launch(
        queue, kernel, sizes, {waitList, waitCount}, event, [&](std::span<const cl_event> waits, cl_event* own) {
            return driver.clEnqueueNDRangeKernel(queue, kernel, static_cast<cl_uint>(sizes.global.size()),
                listOrNull(sizes.offset), sizes.global.data(), listOrNull(sizes.local),
                static_cast<cl_uint>(waits.size()), listOrNull(waits), own);
        });
}

cl_int enqueueTask(
    cl_command_queue queue, cl_kernel kernel, cl_uint waitCount, const cl_event* waitList, cl_event* event)
{
    constexpr std::size_t one = 1;
    return enqueueRange(queue, kernel, 1, nullptr, &one, &one, waitCount, waitList, event);
}

} // namespace

void hookKernels(cl_icd_dispatch& table)
{
    table.clCreateKernel = createKernel;
    table.clCreateKernelsInProgram = createKernels;
    table.clCloneKernel = cloneKernel;
    table.clGetKernelInfo = getKernelInfo;
    table.clReleaseKernel = releaseKernel;
    table.clSetKernelArg = setArgument;
    table.clSetKernelArgSVMPointer = setSharedPointer;
    table.clSetKernelExecInfo = setExecInfo;
    table.clEnqueueNDRangeKernel = enqueueRange;
    table.clEnqueueTask = enqueueTask;
}

} // namespace ks::layer
