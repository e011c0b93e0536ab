#include "core/kernels/doctor/busy_launch.h"

namespace ks::kernels {
namespace {

// Each round starts from the last one's result, masked by a 0 that the compiler cannot see.
constexpr const char* busyKernel = R"(
kernel void k(global uint* out, uint steps, uint rounds, uint zero) {
    uint x = 0;
    for (uint round = 0; round < rounds; ++round) {
        x = (x & zero) + get_global_id(0);
        for (uint i = 0; i < steps; ++i) x = (x * 1664525u + 1013904223u) ^ (x >> 13);
    }
    out[get_global_id(0)] = x;
}
)";

} // namespace

Result<Path> writeBusyLaunch(const Examination& examination, const std::string& name, const BusyLaunch& launch)
{
    const auto scalar = [](const std::string& parameter, std::uint64_t value) {
        return R"(, {"name": ")" + parameter + R"(", "scalar": "u32", "value": )" + std::to_string(value) + "}";
    };
    const std::string items = std::to_string(launch.items);
    return examination.writeLaunch(name, busyKernel,
        R"("global": [)" + items + R"(], "args": [{"name": "out", "buffer": "u32", "count": )" + items + "}"
            + scalar("steps", launch.steps) + scalar("rounds", launch.rounds) + scalar("zero", 0) + "]");
}

Result<BusyLaunch> lengthened(Examination& examination, BusyLaunch launch, std::chrono::nanoseconds wanted)
{
    constexpr std::uint64_t mostSteps = 1U << 30U;
    KS_TRY(session, examination.openSession());
    while (true) {
        KS_TRY(file, writeBusyLaunch(examination, "busy", launch));
        KS_TRY(planned, planLaunch(file, {}));
        KS_TRY(first, runLaunch(session, std::move(planned), 0));
        KS_TRY(timed, session.time(first.launch, 3));
        launch.time = std::chrono::nanoseconds(std::ranges::min(timed.samplesNs));
        if (launch.time >= wanted || launch.steps >= mostSteps) {
            return launch;
        }
        const auto shortBy = static_cast<std::uint64_t>(wanted / std::max(launch.time, std::chrono::nanoseconds(1)));
        launch.steps = std::min(mostSteps, launch.steps * std::min<std::uint64_t>(shortBy + 1, 16));
    }
}

} // namespace ks::kernels
