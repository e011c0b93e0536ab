#include "core/kernels/verify/written.h"

#include "core/kernels/device/device_session.h"

#include <bit>

namespace ks::kernels {
namespace {

Result<runtime::Ran> runPoisoned(DeviceSession& session, const VerifiedRun& run, const std::vector<std::size_t>& blank)
{
    PlannedLaunch launch = static_cast<const PlannedLaunch&>(run.launch);
    for (runtime::BufferPlan& buffer : launch.plan.buffers) {
        buffer.expected.reset();
    }
    for (const std::size_t index : blank) {
        launch.plan.buffers[index].initial.kind = runtime::Contents::Kind::Poison;
    }
    const auto before =
        std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::nanoseconds(run.ran.timing.hostNs));
    KS_CHECK(session.release(run.launch.handle));
    KS_TRY(staged, session.stage(std::move(launch)));
    return session.run(staged,
        {.marksChanges = true, .timeout = std::min(session.options().timeout, 4 * before + std::chrono::seconds(1))});
}

} // namespace

std::uint64_t countChanged(std::string_view bits)
{
    std::uint64_t count = 0;
    for (const char byte : bits) {
        count += static_cast<std::uint64_t>(std::popcount(static_cast<unsigned char>(byte)));
    }
    return count;
}

std::uint64_t endOfChanged(std::string_view bits)
{
    const std::size_t last = bits.find_last_not_of('\0');
    if (last == std::string_view::npos) {
        return 0;
    }
    return 8 * last + static_cast<std::uint64_t>(std::bit_width(static_cast<unsigned char>(bits[last])));
}

bool isChanged(std::string_view bits, std::uint64_t element)
{
    return element / 8 < bits.size() && (static_cast<unsigned char>(bits[element / 8]) & 1U << element % 8) != 0;
}

WrittenElements countWritten(DeviceSession& session, const VerifiedRun& run)
{
    WrittenElements written;
    std::vector<std::size_t> blank;
    for (std::size_t index = 0; index < run.ran.buffers.size(); ++index) {
        const runtime::BufferPlan& buffer = run.launch.plan.buffers[index];
        written.counts.push_back(countChanged(run.ran.buffers[index].changed));
        if (run.ran.buffers[index].writable && buffer.initial.kind == runtime::Contents::Kind::Zeros
            && written.counts.back() < buffer.count) {
            blank.push_back(index);
        }
    }
    written.areLowerBounds = !blank.empty();
    if (blank.empty() || run.device.type != runtime::DeviceType::Cpu || run.overran()) {
        return written;
    }
    auto again = runPoisoned(session, run, blank);
    if (!again) {
        return written;
    }
    written.areLowerBounds = false;
    // Poison in an input may change which elements the kernel writes elsewhere, so only the blank buffers count.
    for (const std::size_t index : blank) {
        std::string& bits = again->buffers[index].changed;
        const std::string& first = run.ran.buffers[index].changed;
        bits.resize(first.size());
        std::ranges::transform(
            bits, first, bits.begin(), [](char one, char other) { return static_cast<char>(one | other); });
        written.counts[index] = countChanged(bits);
    }
    return written;
}

} // namespace ks::kernels
