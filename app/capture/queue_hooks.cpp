#include "app/capture/recorder.h"

#include <utility>

// Device times need profiling on every queue. The application is not to notice that.

namespace ks::layer {
namespace {

using Properties = std::vector<cl_queue_properties>;

cl_command_queue noteQueue(cl_command_queue queue, cl_command_queue_properties asked, Properties given)
{
    recorder->launches.countQueue();
    if ((asked & CL_QUEUE_PROFILING_ENABLE) == 0) {
        recorder->profiledQueues.add(queue, std::move(given));
    } else {
        recorder->profiledQueues.remove(queue);
    }
    return queue;
}

cl_command_queue createQueue(cl_context context, cl_device_id device, cl_command_queue_properties asked, cl_int* status)
{
    return noteQueue(
        driver.clCreateCommandQueue(context, device, asked | CL_QUEUE_PROFILING_ENABLE, status), asked, {});
}

cl_command_queue createQueueWithProperties(
    cl_context context, cl_device_id device, const cl_queue_properties* list, cl_int* status)
{
    Properties given;
    Properties changed;
    cl_command_queue_properties asked = 0;
    for (const cl_queue_properties* pair = list; pair && pair[0] != 0; pair += 2) {
        given.insert(given.end(), pair, pair + 2);
        if (pair[0] == CL_QUEUE_PROPERTIES) {
            asked = pair[1];
        } else {
            changed.insert(changed.end(), pair, pair + 2);
        }
    }
    if (list) {
        // The list ends with a zero, which the application gets back too.
        given.push_back(0);
    }
    changed.insert(changed.end(), {CL_QUEUE_PROPERTIES, asked | CL_QUEUE_PROFILING_ENABLE, 0});
    return noteQueue(driver.clCreateCommandQueueWithProperties(context, device, changed.data(), status), asked, given);
}

cl_int getQueueInfo(
    cl_command_queue queue, cl_command_queue_info name, std::size_t room, void* value, std::size_t* size)
{
    const auto given = recorder->profiledQueues.find(queue);
    if (given && name == CL_QUEUE_PROPERTIES_ARRAY) {
        return answerWith({reinterpret_cast<const char*>(given->data()), given->size() * sizeof(cl_queue_properties)},
            room, value, size);
    }
    const cl_int status = driver.clGetCommandQueueInfo(queue, name, room, value, size);
    if (given && name == CL_QUEUE_PROPERTIES && value && status == CL_SUCCESS) {
        *static_cast<cl_command_queue_properties*>(value) &= ~cl_command_queue_properties{CL_QUEUE_PROFILING_ENABLE};
    }
    return status;
}

cl_int getProfilingInfo(cl_event event, cl_profiling_info name, std::size_t room, void* value, std::size_t* size)
{
    auto* queue = ask<cl_command_queue>(driver.clGetEventInfo, event, CL_EVENT_COMMAND_QUEUE);
    if (queue && recorder->profiledQueues.find(queue)) {
        return CL_PROFILING_INFO_NOT_AVAILABLE;
    }
    return driver.clGetEventProfilingInfo(event, name, room, value, size);
}

cl_int releaseQueue(cl_command_queue queue)
{
    recorder->launches.collect();
    return driver.clReleaseCommandQueue(queue);
}

} // namespace

void hookQueues(cl_icd_dispatch& table)
{
    using Calls = cl_icd_dispatch;
    table.clCreateCommandQueue = createQueue;
    table.clCreateCommandQueueWithProperties = createQueueWithProperties;
    table.clGetCommandQueueInfo = getQueueInfo;
    table.clGetEventProfilingInfo = getProfilingInfo;
    table.clReleaseCommandQueue = releaseQueue;
    // After this the program may know that its kernels have ended, and exit, so their times are collected now.
    hookAfter<&Calls::clGetEventInfo>(table, [](auto /*result*/) { recorder->launches.collect(); });
}

} // namespace ks::layer
