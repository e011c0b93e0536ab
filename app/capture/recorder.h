#pragma once

#include "app/capture/launches.h"

namespace ks::layer {

/// All that the layer knows of one process.
struct Recorder {
    explicit Recorder(const Control& shared)
        : control(shared)
    {
    }

    const Control& control;
    JournalWriter journal{control};
    Programs programs{control, journal};
    Kernels kernels{control, journal};
    Launches launches{control, journal, kernels};
    /// Queues whose profiling the layer has switched on, with the properties that the application gave.
    LiveHandles<std::vector<cl_queue_properties>> profiledQueues;
    /// The bytes of each mapping, by its pointer, for when it is unmapped.
    LiveHandles<std::uint64_t> mappings;
};

/// A global, since OpenCL passes no pointer of ours to the hooks. It is never destroyed, as calls still arrive after
/// static destructors have run.
inline Recorder* recorder = nullptr;

/// How the layer will learn of its end. That follows from the entry point by which the loader has started it.
enum class Ending : std::uint8_t { NotStarted, AtExit, ByLoader };
inline std::atomic<Ending> ending = Ending::NotStarted;

/// Exit handlers run in reverse order. Registering ours only at the first command of each kind makes it run before
/// those that the driver has registered for that command.
template <class Command>
void finishAtExit()
{
    if (ending == Ending::AtExit) {
        [[maybe_unused]] static const int registered = std::atexit([] { recorder->launches.finish(); });
    }
}

/// Lists a new buffer or image as live, until the driver destroys it. Null is ignored.
void noteMemory(cl_mem memory);

// Each puts its functions into the table.
void hookPrograms(cl_icd_dispatch& table);
void hookKernels(cl_icd_dispatch& table);
void hookQueues(cl_icd_dispatch& table);
void hookTransfers(cl_icd_dispatch& table);
void hookHandles(cl_icd_dispatch& table);
void hookExtensions(cl_icd_dispatch& table);

/// Calls `then(result)` after the driver's own function. `then` must capture nothing.
template <auto entry, class Returned, class... Arguments, class Then>
void hookAfter(Returned(CL_API_CALL*& slot)(Arguments...), Then /*then*/)
{
    slot = [](Arguments... arguments) {
        auto result = (driver.*entry)(arguments...);
        Then()(result);
        return result;
    };
}

template <auto... entries>
void hookAfter(cl_icd_dispatch& table, auto then)
{
    (hookAfter<entries>(table.*entries, then), ...);
}

} // namespace ks::layer
