#include "app/capture/recorder.h"

#include <pthread.h>

// The capture layer: a library that the OpenCL loader puts between a program and its driver.
//
// `recordProgram` (core/kernels/capture) writes a control file into the capture's folder, and starts the program with
// this library in OPENCL_LAYERS. The loader starts the layer with the driver's table of functions. The layer hands
// back a copy in which some are hooks (the *_hooks.cpp files), and these report to the process's one `Recorder`:
//
// - `Programs` records each build with its sources and headers. If an override applies, it builds that too, and the
//   application's kernels are then made from it.
// - `Kernels` tracks the arguments, and chooses the launches to save: by default, the first with each source, options
//   and sizes.
// - `Launches` queues a `Snapshot` of a chosen launch's memory before and after it. It times every launch by its
//   event, which it polls during the application's later calls; the layer has no thread of its own. The application's
//   transfers are timed in the same way.
// - `Refusals` records the launches that the driver turns down, with the limits that explain them.
// - `JournalWriter` appends all of this to a mapped file, which survives a crash of the program.
//
// The application must see no difference, so the hooks hide the profiling and the options that the layer adds. A launch
// that is not saved must stay cheap: it costs two journal records and no waiting. Launch files are written from the
// journals afterwards, outside the program.
//
// Newer loaders end the layer with clDeinitLayer, unload it, and may start it again. It is linked to stay in memory and
// keeps its state, since drivers still hold its callbacks, and a second start goes on with the same journal.

namespace ks::layer {
namespace {

void createRecorder()
{
    auto control = Control::fromEnvironment();
    if (!control) {
        return;
    }
    recorder = new Recorder(*new Control(std::move(*control)));
    recorder->journal.start();
    // A child gets a journal of its own, and none of the locks that its parent's other threads may hold.
    ::pthread_atfork(nullptr, nullptr, [] { recorder = new Recorder(recorder->control); });
}

cl_int startLayer(
    Ending how, cl_uint count, const cl_icd_dispatch* below, cl_uint* ownCount, const cl_icd_dispatch** own)
{
    static cl_icd_dispatch table{};
    if (!below || !ownCount || !own) {
        return CL_INVALID_VALUE;
    }
    // If OPENCL_LAYERS names this library twice, a second start would make it its own driver.
    if (ending != Ending::NotStarted) {
        return CL_INVALID_VALUE;
    }
    ending = how;
    *ownCount = std::min<cl_uint>(count, sizeof(table) / sizeof(void*));
    driver = {};
    std::memcpy(&driver, below, *ownCount * sizeof(void*));
    table = driver;
    *own = &table;
    if (recorder) {
        recorder->launches.resume();
    } else {
        createRecorder();
    }
    if (recorder) {
        hookPrograms(table);
        hookKernels(table);
        hookQueues(table);
        hookTransfers(table);
        hookHandles(table);
        hookExtensions(table);
    }
    return CL_SUCCESS;
}

} // namespace
} // namespace ks::layer

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)

extern "C" [[gnu::visibility("default")]] cl_int clGetLayerInfo(
    cl_layer_info name, size_t room, void* value, size_t* size)
{
    if (name != CL_LAYER_API_VERSION) {
        return CL_INVALID_VALUE;
    }
    const cl_layer_api_version version = CL_LAYER_API_VERSION_100;
    return ks::layer::answerWith({reinterpret_cast<const char*>(&version), sizeof(version)}, room, value, size);
}

extern "C" [[gnu::visibility("default")]] cl_int clInitLayer(
    cl_uint count, const cl_icd_dispatch* below, cl_uint* ownCount, const cl_icd_dispatch** own)
{
    return ks::layer::startLayer(ks::layer::Ending::AtExit, count, below, ownCount, own);
}

/// No property is defined yet, so the list is ignored.
extern "C" [[gnu::visibility("default")]] cl_int clInitLayerWithProperties(cl_uint count, const cl_icd_dispatch* below,
    cl_uint* ownCount, const cl_icd_dispatch** own, const cl_properties* /*properties*/)
{
    return ks::layer::startLayer(ks::layer::Ending::ByLoader, count, below, ownCount, own);
}

extern "C" [[gnu::visibility("default")]] cl_int clDeinitLayer()
{
    if (ks::layer::recorder) {
        ks::layer::recorder->launches.finish();
    }
    ks::layer::ending = ks::layer::Ending::NotStarted;
    return CL_SUCCESS;
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
