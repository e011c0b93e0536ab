#include "app/capture/recorder.h"

#include <utility>

namespace ks::layer {
namespace {

void* allocateVirtual(cl_context context, cl_svm_mem_flags flags, std::size_t bytes, cl_uint alignment)
{
    void* base = driver.clSVMAlloc(context, flags, bytes, alignment);
    if (base) {
        recorder->launches.allocations().addVirtual(base, bytes);
    }
    return base;
}

void freeVirtual(cl_context context, void* base)
{
    recorder->launches.awaitReadsOf(base);
    recorder->launches.allocations().removeVirtual(base);
    driver.clSVMFree(context, base);
}

using FreeCallback = void(CL_CALLBACK*)(cl_command_queue, cl_uint, void**, void*);

cl_int enqueueFreeVirtual(cl_command_queue queue, cl_uint count, void** bases, FreeCallback callback, void* data,
    cl_uint waitCount, const cl_event* waitList, cl_event* event)
{
    // They are struck off first, since another thread may be given the same addresses as soon as they are free.
    // A callback frees them by clSVMFree, or keeps them.
    if (bases && !callback) {
        for (const void* base : std::span(bases, count)) {
            recorder->launches.allocations().removeVirtual(base);
        }
    }
    return driver.clEnqueueSVMFree(queue, count, bases, callback, data, waitCount, waitList, event);
}

cl_int releaseSampler(cl_sampler sampler)
{
    if (ask<cl_uint>(driver.clGetSamplerInfo, sampler, CL_SAMPLER_REFERENCE_COUNT) == 1) {
        recorder->launches.handles().remove(sampler);
    }
    return driver.clReleaseSampler(sampler);
}

cl_int setUserEventStatus(cl_event event, cl_int status)
{
    const cl_int outcome = driver.clSetUserEventStatus(event, status);
    if (outcome == CL_SUCCESS) {
        recorder->launches.userEvents().remove(event);
    }
    return outcome;
}

using EventCallback = void(CL_CALLBACK*)(cl_event, cl_int, void*);

/// Wraps the application's callback, so that a launch from inside it knows not to wait.
cl_int setEventCallback(cl_event event, cl_int when, EventCallback notify, void* data)
{
    using Callback = std::pair<EventCallback, void*>;
    const EventCallback marked = [](cl_event ended, cl_int status, void* held) {
        const std::unique_ptr<Callback> callback(static_cast<Callback*>(held));
        const bool before = std::exchange(insideCallback, true);
        callback->first(ended, status, callback->second);
        insideCallback = before;
    };
    auto* callback = new Callback(notify, data);
    const cl_int status = driver.clSetEventCallback(event, when, notify ? marked : nullptr, callback);
    if (status != CL_SUCCESS) {
        delete callback;
    }
    return status;
}

} // namespace

void noteMemory(cl_mem memory)
{
    if (memory) {
        recorder->launches.handles().add(memory, HandleKind::Memory);
        driver.clSetMemObjectDestructorCallback(
            memory, [](cl_mem gone, void* /*data*/) { recorder->launches.handles().remove(gone); }, nullptr);
    }
}

void hookHandles(cl_icd_dispatch& table)
{
    using Calls = cl_icd_dispatch;
    hookAfter<&Calls::clCreateBuffer, &Calls::clCreateBufferWithProperties, &Calls::clCreateSubBuffer,
        &Calls::clCreateImage, &Calls::clCreateImageWithProperties, &Calls::clCreateImage2D, &Calls::clCreateImage3D,
        &Calls::clCreatePipe, &Calls::clCreateFromGLBuffer, &Calls::clCreateFromGLTexture,
        &Calls::clCreateFromGLTexture2D, &Calls::clCreateFromGLTexture3D, &Calls::clCreateFromGLRenderbuffer,
        &Calls::clCreateFromEGLImageKHR>(table, [](cl_mem memory) { noteMemory(memory); });
    hookAfter<&Calls::clCreateSampler, &Calls::clCreateSamplerWithProperties>(
        table, [](cl_sampler sampler) { recorder->launches.handles().add(sampler, HandleKind::Sampler); });
    hookAfter<&Calls::clCreateUserEvent>(table, [](cl_event event) {
        if (event) {
            recorder->launches.userEvents().add(event, true);
        }
    });
    table.clSVMAlloc = allocateVirtual;
    table.clSVMFree = freeVirtual;
    table.clEnqueueSVMFree = enqueueFreeVirtual;
    table.clReleaseSampler = releaseSampler;
    table.clSetUserEventStatus = setUserEventStatus;
    table.clSetEventCallback = setEventCallback;
}

} // namespace ks::layer
