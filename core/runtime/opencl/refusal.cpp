#include "core/runtime/opencl/refusal.h"

#include "core/runtime/opencl/open_device.h"

#include <algorithm>

namespace ks::runtime::opencl {
namespace {

/// On a GPU, a kernel that faults takes its queue with it. The launch was accepted, and a later call fails.
bool followsKernelFault(cl_int status)
{
    constexpr cl_int nvidiaIllegalAccess = -9999;
    constexpr std::array afterFault{CL_OUT_OF_RESOURCES, CL_INVALID_COMMAND_QUEUE,
        CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, nvidiaIllegalAccess};
    return std::ranges::count(afterFault, status) > 0;
}

bool showsLackOfMemory(cl_int status, const WorkerRequest& request)
{
    const bool allocates = std::holds_alternative<Allocate>(request);
    return status == CL_MEM_OBJECT_ALLOCATION_FAILURE
        || (allocates && (status == CL_OUT_OF_RESOURCES || status == CL_OUT_OF_HOST_MEMORY));
}

} // namespace

Refused refusalOf(const cl::Error& error, const WorkerRequest& request)
{
    using enum Refused::Cause;
    Text failure = describe(error);
    if (const std::string said = takeDriverMessages(); !said.empty()) {
        failure = Text::tr("%1, and the driver says: %2", failure, said);
    }
    if (dynamic_cast<const DeviceTaken*>(&error)) {
        return {.kind = ErrorKind::Device,
            .message = Text::tr("the device does not open (%1). In exclusive mode it serves one process at a time: end "
                                "the other, or wait for it.",
                failure),
            .cause = DeviceBusy};
    }
    if (showsLackOfMemory(error.err(), request)) {
        return {.kind = ErrorKind::Launch,
            .message = Text::tr("too little of the device's memory is free (%1)", failure),
            .cause = DeviceBusy};
    }
    if (std::holds_alternative<Allocate>(request)) {
        return {.kind = ErrorKind::Launch,
            .message = failure,
            .cause = error.err() == CL_INVALID_BUFFER_SIZE ? BufferSize : Other};
    }
    if (!std::holds_alternative<Run>(request) && !std::holds_alternative<Time>(request)) {
        return {std::holds_alternative<Prepare>(request) ? ErrorKind::Launch : ErrorKind::Device, failure};
    }
    if (const auto* refused = dynamic_cast<const DispatchRefused*>(&error)) {
        return {.kind = ErrorKind::Launch, .message = failure, .cause = Dispatch, .dispatch = refused->dispatch};
    }
    const bool faulted = dynamic_cast<const KernelFault*>(&error) || followsKernelFault(error.err());
    return {faulted ? ErrorKind::Crash : ErrorKind::Launch, failure};
}

} // namespace ks::runtime::opencl
