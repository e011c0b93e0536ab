#include "core/runtime/opencl/cl.h"

#include <map>

namespace ks::runtime::opencl {

Text describe(const cl::Error& error)
{
#define KS_NAMED(code)                                                                                                 \
    {                                                                                                                  \
        code, #code                                                                                                    \
    }
    static const std::map<cl_int, const char*> names{KS_NAMED(CL_DEVICE_NOT_FOUND), KS_NAMED(CL_DEVICE_NOT_AVAILABLE),
        KS_NAMED(CL_COMPILER_NOT_AVAILABLE), KS_NAMED(CL_MEM_OBJECT_ALLOCATION_FAILURE), KS_NAMED(CL_OUT_OF_RESOURCES),
        KS_NAMED(CL_OUT_OF_HOST_MEMORY), KS_NAMED(CL_PROFILING_INFO_NOT_AVAILABLE), KS_NAMED(CL_MEM_COPY_OVERLAP),
        KS_NAMED(CL_IMAGE_FORMAT_MISMATCH), KS_NAMED(CL_IMAGE_FORMAT_NOT_SUPPORTED), KS_NAMED(CL_BUILD_PROGRAM_FAILURE),
        KS_NAMED(CL_MAP_FAILURE), KS_NAMED(CL_MISALIGNED_SUB_BUFFER_OFFSET),
        KS_NAMED(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST), KS_NAMED(CL_COMPILE_PROGRAM_FAILURE),
        KS_NAMED(CL_LINKER_NOT_AVAILABLE), KS_NAMED(CL_LINK_PROGRAM_FAILURE), KS_NAMED(CL_DEVICE_PARTITION_FAILED),
        KS_NAMED(CL_KERNEL_ARG_INFO_NOT_AVAILABLE), KS_NAMED(CL_INVALID_VALUE), KS_NAMED(CL_INVALID_DEVICE_TYPE),
        KS_NAMED(CL_INVALID_PLATFORM), KS_NAMED(CL_INVALID_DEVICE), KS_NAMED(CL_INVALID_CONTEXT),
        KS_NAMED(CL_INVALID_QUEUE_PROPERTIES), KS_NAMED(CL_INVALID_COMMAND_QUEUE), KS_NAMED(CL_INVALID_HOST_PTR),
        KS_NAMED(CL_INVALID_MEM_OBJECT), KS_NAMED(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR), KS_NAMED(CL_INVALID_IMAGE_SIZE),
        KS_NAMED(CL_INVALID_SAMPLER), KS_NAMED(CL_INVALID_BINARY), KS_NAMED(CL_INVALID_BUILD_OPTIONS),
        KS_NAMED(CL_INVALID_PROGRAM), KS_NAMED(CL_INVALID_PROGRAM_EXECUTABLE), KS_NAMED(CL_INVALID_KERNEL_NAME),
        KS_NAMED(CL_INVALID_KERNEL_DEFINITION), KS_NAMED(CL_INVALID_KERNEL), KS_NAMED(CL_INVALID_ARG_INDEX),
        KS_NAMED(CL_INVALID_ARG_VALUE), KS_NAMED(CL_INVALID_ARG_SIZE), KS_NAMED(CL_INVALID_KERNEL_ARGS),
        KS_NAMED(CL_INVALID_WORK_DIMENSION), KS_NAMED(CL_INVALID_WORK_GROUP_SIZE), KS_NAMED(CL_INVALID_WORK_ITEM_SIZE),
        KS_NAMED(CL_INVALID_GLOBAL_OFFSET), KS_NAMED(CL_INVALID_EVENT_WAIT_LIST), KS_NAMED(CL_INVALID_EVENT),
        KS_NAMED(CL_INVALID_OPERATION), KS_NAMED(CL_INVALID_GL_OBJECT), KS_NAMED(CL_INVALID_BUFFER_SIZE),
        KS_NAMED(CL_INVALID_MIP_LEVEL), KS_NAMED(CL_INVALID_GLOBAL_WORK_SIZE), KS_NAMED(CL_INVALID_PROPERTY),
        KS_NAMED(CL_INVALID_IMAGE_DESCRIPTOR), KS_NAMED(CL_INVALID_COMPILER_OPTIONS),
        KS_NAMED(CL_INVALID_LINKER_OPTIONS), KS_NAMED(CL_INVALID_DEVICE_PARTITION_COUNT),
        KS_NAMED(CL_PLATFORM_NOT_FOUND_KHR)};
#undef KS_NAMED
    const auto name = names.find(error.err());
    if (name == names.end()) {
        return Text::tr("%1 failed with %2", error.what(), error.err());
    }
    return Text::tr("%1 failed with %2 (%3)", error.what(), error.err(), name->second);
}

std::optional<Timestamps> timestampsOf(const cl::Event& event)
{
    Timestamps stamps;
    const auto read = [&](cl_profiling_info which, cl_ulong& time) {
        return ::clGetEventProfilingInfo(event(), which, sizeof(time), &time, nullptr) == CL_SUCCESS;
    };
    if (!read(CL_PROFILING_COMMAND_START, stamps.start) || !read(CL_PROFILING_COMMAND_END, stamps.end)
        || stamps.end < stamps.start) {
        return std::nullopt;
    }
    return stamps;
}

} // namespace ks::runtime::opencl
