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
        KS_NAMED(CL_OUT_OF_HOST_MEMORY), KS_NAMED(CL_BUILD_PROGRAM_FAILURE),
        KS_NAMED(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST), KS_NAMED(CL_INVALID_VALUE),
        KS_NAMED(CL_INVALID_COMMAND_QUEUE), KS_NAMED(CL_INVALID_MEM_OBJECT), KS_NAMED(CL_INVALID_SAMPLER),
        KS_NAMED(CL_INVALID_BUILD_OPTIONS), KS_NAMED(CL_INVALID_KERNEL_NAME), KS_NAMED(CL_INVALID_ARG_INDEX),
        KS_NAMED(CL_INVALID_ARG_VALUE), KS_NAMED(CL_INVALID_ARG_SIZE), KS_NAMED(CL_INVALID_KERNEL_ARGS),
        KS_NAMED(CL_INVALID_WORK_DIMENSION), KS_NAMED(CL_INVALID_WORK_GROUP_SIZE), KS_NAMED(CL_INVALID_WORK_ITEM_SIZE),
        KS_NAMED(CL_INVALID_GLOBAL_OFFSET), KS_NAMED(CL_INVALID_OPERATION), KS_NAMED(CL_INVALID_BUFFER_SIZE),
        KS_NAMED(CL_INVALID_GLOBAL_WORK_SIZE), KS_NAMED(CL_IMAGE_FORMAT_NOT_SUPPORTED),
        KS_NAMED(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR), KS_NAMED(CL_INVALID_IMAGE_SIZE),
        KS_NAMED(CL_MISALIGNED_SUB_BUFFER_OFFSET)};
#undef KS_NAMED
    const auto name = names.find(error.err());
    return name == names.end() ? Text::tr("%1 failed with %2", error.what(), error.err())
                               : Text::tr("%1 failed with %2 (%3)", error.what(), error.err(), name->second);
}

} // namespace ks::runtime::opencl
