#include "core/runtime/opencl/spinner.h"

#include "core/runtime/opencl/program.h"

namespace ks::runtime::opencl {
namespace {

// The store keeps the compiler from dropping the loop.
constexpr const char* spinSource = R"(
kernel void kernelscope_spin(global uint* result, uint steps) {
    uint x = get_global_id(0) + 1;
    for (uint i = 0; i < steps; ++i) x = (x * 1664525u + 1013904223u) ^ (x >> 13);
    if (x == 0) *result = steps;
})";

} // namespace

Spinner::Spinner(const cl::Context& context, const cl::Device& device)
    : m_queue(context, device, CL_QUEUE_PROFILING_ENABLE)
    , m_result(context, CL_MEM_WRITE_ONLY | CL_MEM_ALLOC_HOST_PTR, sizeof(cl_uint))
    , m_kernel(buildOwnKernel(context, spinSource))
    , m_items(std::size_t{1024} * device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>())
{
    m_kernel.setArg(0, m_result);
}

cl::Event Spinner::spin(cl_uint steps)
{
    cl::Event event;
    m_kernel.setArg(1, steps);
    m_queue.enqueueNDRangeKernel(m_kernel, cl::NullRange, m_items, cl::NullRange, nullptr, &event);
    m_queue.finish();
    return event;
}

cl::Event Spinner::tick()
{
    return spin(0);
}

void Spinner::keepBusy(std::chrono::nanoseconds time, TimeSource clock)
{
    using namespace std::chrono_literals;
    using std::chrono::steady_clock;
    constexpr cl_uint mostSteps = 1U << 24U;
    // A host that wakes very late would otherwise hold this up for ever.
    const auto giveUp = steady_clock::now() + 5 * time;
    for (auto start = steady_clock::now(); time > 0ns && start < giveUp; start = steady_clock::now()) {
        const cl::Event event = spin(m_steps);
        std::chrono::nanoseconds took = steady_clock::now() - start;
        if (clock == TimeSource::Device) {
            took = std::chrono::nanoseconds(timestampsOf(event).value_or(Timestamps()).duration());
        }
        time -= took;
        if (took < 6ms && m_steps < mostSteps) {
            m_steps *= 4;
        }
    }
}

} // namespace ks::runtime::opencl
