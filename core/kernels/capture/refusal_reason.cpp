#include "core/kernels/capture/refusal_reason.h"

#include "core/base/strings.h"
#include "core/kernels/launch/group_rules.h"

namespace ks::kernels {
namespace {

/// The statuses of clEnqueueNDRangeKernel.
enum class EnqueueStatus : std::int32_t {
    AllocationFailure = -4,
    OutOfResources = -5,
    OutOfHostMemory = -6,
    ImageFormatNotSupported = -10,
    MisalignedSubBuffer = -13,
    EventInListFailed = -14,
    InvalidValue = -30,
    InvalidContext = -34,
    InvalidQueue = -36,
    InvalidMemory = -38,
    InvalidImageSize = -40,
    InvalidExecutable = -45,
    InvalidKernel = -48,
    InvalidArguments = -52,
    InvalidDimension = -53,
    InvalidGroupSize = -54,
    InvalidItemSize = -55,
    InvalidOffset = -56,
    InvalidWaitList = -57,
    InvalidOperation = -59,
    InvalidGlobalSize = -63,
};

struct StatusMeaning {
    const char* name;
    Text meaning;
};

std::optional<StatusMeaning> meaningOf(EnqueueStatus status)
{
    using enum EnqueueStatus;
    switch (status) {
    case AllocationFailure:
        return {{"CL_MEM_OBJECT_ALLOCATION_FAILURE", Text::tr("the device has no room for the kernel's buffers")}};
    case OutOfResources:
        return {{"CL_OUT_OF_RESOURCES",
            Text::tr("the device lacks registers or memory for the launch, or an earlier kernel has faulted")}};
    case OutOfHostMemory: return {{"CL_OUT_OF_HOST_MEMORY", Text::tr("the driver has run out of the host's memory")}};
    case ImageFormatNotSupported:
        return {{"CL_IMAGE_FORMAT_NOT_SUPPORTED", Text::tr("an image has a format that the device lacks")}};
    case MisalignedSubBuffer:
        return {{"CL_MISALIGNED_SUB_BUFFER_OFFSET", Text::tr("a sub-buffer does not start at the device's alignment")}};
    case EventInListFailed:
        return {{"CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST", Text::tr("a command that it waits for has failed")}};
    case InvalidValue: return {{"CL_INVALID_VALUE", Text::tr("a value in the call is not valid")}};
    case InvalidContext:
        return {{"CL_INVALID_CONTEXT", Text::tr("the queue, the kernel and the events are not all of one context")}};
    case InvalidQueue: return {{"CL_INVALID_COMMAND_QUEUE", Text::tr("the queue is not valid")}};
    case InvalidMemory: return {{"CL_INVALID_MEM_OBJECT", Text::tr("an argument is not a valid buffer or image")}};
    case InvalidImageSize: return {{"CL_INVALID_IMAGE_SIZE", Text::tr("an image is too large for the device")}};
    case InvalidExecutable:
        return {{"CL_INVALID_PROGRAM_EXECUTABLE", Text::tr("the program is not built for the queue's device")}};
    case InvalidKernel: return {{"CL_INVALID_KERNEL", Text::tr("the kernel is not valid")}};
    case InvalidArguments: return {{"CL_INVALID_KERNEL_ARGS", Text::tr("an argument is not set, or not valid")}};
    case InvalidDimension: return {{"CL_INVALID_WORK_DIMENSION", Text::tr("a launch must have 1, 2 or 3 dimensions")}};
    case InvalidGroupSize:
        return {{"CL_INVALID_WORK_GROUP_SIZE", Text::tr("the driver does not take this local size for this kernel")}};
    case InvalidItemSize:
        return {{"CL_INVALID_WORK_ITEM_SIZE", Text::tr("the local size is too large in one dimension")}};
    case InvalidOffset:
        return {{"CL_INVALID_GLOBAL_OFFSET", Text::tr("the offset and the global size together are too large")}};
    case InvalidWaitList:
        return {{"CL_INVALID_EVENT_WAIT_LIST", Text::tr("the list of events to wait for is not valid")}};
    case InvalidOperation:
        return {{"CL_INVALID_OPERATION", Text::tr("the device lacks a kind of shared memory that the launch uses")}};
    case InvalidGlobalSize:
        return {{"CL_INVALID_GLOBAL_WORK_SIZE", Text::tr("the global size is missing, has a 0, or is too large")}};
    }
    return std::nullopt;
}

std::optional<Text> brokenRulesOf(const runtime::LaunchRefused& refused, std::string_view options)
{
    const runtime::LaunchLimits& limits = refused.limits;
    if (refused.shape.global.empty() || limits.deviceGroup == 0) {
        return std::nullopt;
    }
    GroupLimits group{.required = limits.requiredGroup,
        .largest = limits.deviceGroup,
        .largestSizes = limits.itemSizes,
        .nonUniform = limits.nonUniformGroups && asksForNonUniformGroups(options)};
    if (limits.kernelGroup > 0) {
        group.largest = std::min(group.largest, limits.kernelGroup);
    }
    // The search for the nearest legal size counts down from this, so a damaged journal must not make it endless.
    constexpr std::uint64_t largestBelievable = 1U << 20U;
    if (group.largest > largestBelievable || refused.shape.global.size() > 3) {
        return std::nullopt;
    }
    return brokenGroupRules(refused.shape.global, refused.shape.local, group);
}

/// What the recorded facts add to the status, if anything.
std::optional<Text> causeOf(const runtime::LaunchRefused& refused, std::string_view options)
{
    const auto status = static_cast<EnqueueStatus>(refused.status);
    const runtime::LaunchLimits& limits = refused.limits;
    if (status == EnqueueStatus::InvalidArguments && !refused.unsetArguments.empty()) {
        const auto named = [](const runtime::UnsetArgument& argument) {
            const std::string index = std::to_string(argument.index);
            return argument.name.empty() ? index : index + " (" + argument.name + ")";
        };
        return Text::tr("arguments that are not set: %1", joined(refused.unsetArguments, ", ", named));
    }
    const bool lacksRoom = status == EnqueueStatus::OutOfResources || status == EnqueueStatus::AllocationFailure;
    if (lacksRoom && limits.deviceLocalBytes > 0) {
        if (auto broken = brokenLocalMemoryRule(limits.kernelLocalBytes, limits.deviceLocalBytes)) {
            return broken;
        }
    }
    // A work-group may be too large only for the kernel's registers, which some drivers call a lack of resources.
    if (status == EnqueueStatus::OutOfResources) {
        return brokenRulesOf(refused, options);
    }
    return std::nullopt;
}

} // namespace

Text reasonOf(const runtime::LaunchRefused& refused, std::string_view options)
{
    const auto status = static_cast<EnqueueStatus>(refused.status);
    if (status == EnqueueStatus::InvalidGroupSize || status == EnqueueStatus::InvalidItemSize) {
        if (const auto rules = brokenRulesOf(refused, options)) {
            return *rules;
        }
    }
    const auto known = meaningOf(status);
    if (!known) {
        return Text::tr("the driver gave the status %1, which OpenCL does not define for a launch", refused.status);
    }
    return Text::tr("%1: %2", known->name, causeOf(refused, options).value_or(known->meaning));
}

} // namespace ks::kernels
