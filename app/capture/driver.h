#pragma once

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>

#include <algorithm>
#include <string>
#include <vector>

namespace ks::layer {

/// The functions of the next layer or the driver. The layer calls only these, since a call to the loader would come
/// back through its own hooks.
inline cl_icd_dispatch driver{};

/// The answer of a clGet...Info call, or zeros if it fails. `subject` is the call's arguments before the size.
template <class T>
T ask(auto call, auto... subject)
{
    T value{};
    // NOLINTNEXTLINE(bugprone-sizeof-expression): handles are pointers
    if (call(subject..., sizeof(T), static_cast<void*>(&value), nullptr) != CL_SUCCESS) {
        return T{};
    }
    return value;
}

template <class T>
std::vector<T> askList(auto call, auto... subject)
{
    std::size_t bytes = 0;
    call(subject..., 0, nullptr, &bytes);
    std::vector<T> list(bytes / sizeof(T)); // NOLINT(bugprone-sizeof-expression)
    if (list.empty() || call(subject..., bytes, static_cast<void*>(list.data()), nullptr) != CL_SUCCESS) {
        return {};
    }
    return list;
}

std::string askText(auto call, auto... subject)
{
    const std::vector<char> letters = askList<char>(call, subject...);
    return {letters.begin(), std::ranges::find(letters, '\0')};
}

/// OpenCL wants a null pointer for an empty list.
auto* listOrNull(auto& list)
{
    return list.empty() ? nullptr : list.data();
}

/// Answers a clGet...Info call in the driver's place.
inline cl_int answerWith(std::string_view bytes, std::size_t room, void* target, std::size_t* size)
{
    if (target && room < bytes.size()) {
        return CL_INVALID_VALUE;
    }
    if (target) {
        bytes.copy(static_cast<char*>(target), bytes.size());
    }
    if (size) {
        *size = bytes.size();
    }
    return CL_SUCCESS;
}

/// CL_COMPLETE once the command has ended, greater before that, and negative if it failed.
inline cl_int statusOf(cl_event event)
{
    // A driver that is shutting down may not answer, which must not pass for CL_COMPLETE.
    cl_int status = CL_INVALID_EVENT;
    driver.clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof(status), &status, nullptr);
    return status;
}

inline cl_device_id deviceOfQueue(cl_command_queue queue)
{
    return ask<cl_device_id>(driver.clGetCommandQueueInfo, queue, CL_QUEUE_DEVICE);
}

} // namespace ks::layer
